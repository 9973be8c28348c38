//! A bus as a user would write one.

use scanbeam_core::panel::*;
use scanbeam_core::prelude::*;
use scanbeam_virtual::VirtualPanel;

use crate::rig::Rig;

/// It gives out a fresh half band after each transfer, and leaves `send_rows` as it is.
struct TwoBuffers<'a>(&'a mut VirtualPanel);

impl Bus for TwoBuffers<'_> {
    fn command(&mut self, code: u8, parameters: &[u8]) {
        self.0.command(code, parameters);
    }

    fn band(&mut self) -> &mut BandBuffer {
        self.0.band()
    }

    fn half_band(&mut self) -> (&mut [u32], &mut [u32]) {
        self.0.half_band()
    }

    fn send_band(&mut self, bytes: usize) {
        self.0.send_band(bytes);
    }

    fn is_band_free(&mut self) -> bool {
        true
    }

    fn pause(&mut self, millis: u32) {
        self.0.pause(millis);
    }

    fn take_fault(&mut self) -> bool {
        false
    }
}

#[test]
fn a_bus_with_two_buffers_shows_an_enlarged_picture() {
    let size = Size::new(160, 160);
    let shade = |y: i32| Color::from_rgb565(400 * y as u16);
    let mut rig = Rig::new(Screen::new(Panel::ST7789_240X240).with_logical(size));
    rig.display.show(&mut TwoBuffers(&mut rig.panel), 0, |canvas| {
        (0..size.height).for_each(|y| canvas.fill_rect((0, y, size.width, 1), shade(y)));
    });
    let logical = Vec::from_iter(Rect::from(size).points().map(|at| shade(at.y)));
    rig.assert_shows(&logical, &vec![false; logical.len()], "stripes");
}
