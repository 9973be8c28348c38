use core::fmt::Display;

use scanbeam_core::graphics::{Color, TextStyle};
use scanbeam_core::panel::{self, Bus, Screen};
use scanbeam_core::render::{Canvas, Command};

/// Draws the screen that says why a game has stopped. It reads well in monochrome too.
pub fn draw_panic(canvas: &mut Canvas, reason: &dyn Display) {
    canvas.clear(Color::hex(0x30_00_00));
    canvas.text(reason, (2, 2), TextStyle::new(Color::WHITE).wrap(canvas.size().width - 4));
}

/// What [`report_panic`] needs of a board whose game has stopped.
pub trait PanicHost {
    /// Turns interrupts off for good. Nothing more is mixed, so the speaker runs dry.
    fn stop_interrupts(&mut self);

    /// Counts this panic, and returns how many came before it.
    fn count_panic(&mut self) -> u8;

    /// Writes to the serial port.
    fn print(&mut self, reason: &dyn Display);

    /// Opens the panel's bus afresh, whatever it was doing. It is asked once at most.
    fn open_bus(&mut self) -> impl Bus + use<Self>;

    /// Turns the backlight on.
    fn light(&mut self);
}

/// Stops the sound, and shows `reason` on the serial port and then the panel. Either may panic in
/// its turn, so each further panic tries one step fewer.
#[inline(always)]
pub fn report_panic(board: &mut impl PanicHost, screen: Screen, reason: &dyn Display) {
    board.stop_interrupts();
    let earlier = board.count_panic();
    if earlier < 2 {
        board.print(reason);
    }
    if earlier == 0 {
        let bus = &mut board.open_bus();
        // A small logical size would leave no room for the message.
        let list = &mut [Command::EMPTY; 8][..];
        let mut display = panel::Display::with_list(screen.unscaled(), list);
        display.start(bus);
        display.show(bus, 0, |canvas| draw_panic(canvas, reason));
        // With no interrupts, only waiting sends what is still queued.
        bus.pause(0);
        board.light();
    }
}
