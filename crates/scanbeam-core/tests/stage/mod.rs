//! A panel to draw on.

use scanbeam_core::panel::{Panel, Screen};
use scanbeam_core::prelude::*;
use scanbeam_virtual::VirtualBoard;

pub const SCREEN: Size = Size::new(240, 240);

pub struct Drawing<F>(pub F);

impl<F: Fn(&mut Canvas)> Game for Drawing<F> {
    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas) {
        self.0(canvas);
    }
}

/// The pixels that `draw` puts on the panel, row by row.
pub fn pixels(draw: impl Fn(&mut Canvas)) -> Vec<Color> {
    let mut board = VirtualBoard::new(Drawing(draw), Screen::new(Panel::ST7789_240X240), 0);
    board.present();
    board.panel.picture().unwrap().pixels().iter().map(|&bits| Color::from_rgb565(bits)).collect()
}

/// The rectangle round the pixels of `color`.
pub fn extent(pixels: &[Color], color: Color) -> Rect {
    let found = || Rect::from(SCREEN).points().zip(pixels).filter(|(_, it)| **it == color);
    let (xs, ys) = (|| found().map(|(at, _)| at.x), || found().map(|(at, _)| at.y));
    match (xs().min(), ys().min(), xs().max(), ys().max()) {
        (Some(left), Some(top), Some(x), Some(y)) => Rect::from_edges(left, top, x + 1, y + 1),
        _ => Rect::default(),
    }
}
