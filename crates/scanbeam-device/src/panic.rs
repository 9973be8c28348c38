use core::fmt::Display;

use scanbeam_core::graphics::{Color, TextStyle};
use scanbeam_core::render::Canvas;

/// Draws the screen that says why a game has stopped. It reads well in monochrome too.
pub fn draw_panic(canvas: &mut Canvas, reason: &dyn Display) {
    canvas.clear(Color::hex(0x30_00_00));
    canvas.text(reason, (2, 2), TextStyle::new(Color::WHITE).wrap(canvas.size().width - 4));
}
