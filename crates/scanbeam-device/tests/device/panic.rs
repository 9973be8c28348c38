//! What a board does after a panic.

use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

use scanbeam_core::math::Size;
use scanbeam_core::panel::{self, BandBuffer, Bus, Panel, Screen};
use scanbeam_device::{PanicHost, draw_panic, report_panic};
use scanbeam_virtual::VirtualPanel;

const REASON: &str = "panicked at src/lib.rs:7:9:\nattempt to divide by zero";

struct Board {
    panel: Rc<RefCell<VirtualPanel>>,
    has_interrupts: bool,
    panics: u8,
    serial: Vec<String>,
    opens: u32,
    /// What the glass showed when the backlight came on.
    lit: Option<Vec<u16>>,
}

impl PanicHost for Board {
    fn stop_interrupts(&mut self) {
        self.has_interrupts = false;
    }

    fn count_panic(&mut self) -> u8 {
        self.panics += 1;
        self.panics - 1
    }

    fn print(&mut self, reason: &dyn Display) {
        assert!(!self.has_interrupts, "the sound plays on");
        self.serial.push(reason.to_string());
    }

    fn open_bus(&mut self) -> impl Bus + use<> {
        assert_eq!(self.serial, [REASON], "a broken panel would hide the reason");
        self.opens += 1;
        Lazy { panel: self.panel.clone(), band: [0; _], queued: 0 }
    }

    fn light(&mut self) {
        self.lit = Some(self.panel.borrow_mut().picture().unwrap().pixels().to_vec());
    }
}

/// A bus with no interrupt: a band stays queued until something waits for it.
struct Lazy {
    panel: Rc<RefCell<VirtualPanel>>,
    band: BandBuffer,
    queued: usize,
}

impl Bus for Lazy {
    fn command(&mut self, code: u8, parameters: &[u8]) {
        self.band();
        self.panel.borrow_mut().command(code, parameters);
    }

    fn band(&mut self) -> &mut BandBuffer {
        if self.queued > 0 {
            let mut panel = self.panel.borrow_mut();
            *panel.band() = self.band;
            panel.send_band(std::mem::take(&mut self.queued));
        }
        &mut self.band
    }

    fn send_band(&mut self, bytes: usize) {
        self.queued = bytes;
    }

    fn is_band_free(&mut self) -> bool {
        self.queued == 0
    }

    fn pause(&mut self, millis: u32) {
        self.band();
        self.panel.borrow_mut().pause(millis);
    }

    fn take_fault(&mut self) -> bool {
        false
    }
}

#[test]
fn the_reason_reaches_the_port_and_the_whole_panel_and_further_panics_do_less() {
    for module in Panel::ALL {
        let screen = Screen::new(module).unscaled();
        let (mut expected, mut display) = (VirtualPanel::of(&screen), panel::Display::new(screen));
        display.start(&mut expected);
        display.show(&mut expected, 0, |canvas| draw_panic(canvas, &REASON));

        let panel = Rc::new(RefCell::new(VirtualPanel::of(&screen)));
        let mut board =
            Board { panel, has_interrupts: true, panics: 0, serial: vec![], opens: 0, lit: None };
        for reason in [REASON, "the bus panicked", "printing panicked"] {
            report_panic(&mut board, screen.with_logical(Size::new(16, 16)), &reason);
        }
        assert!(board.lit.unwrap() == expected.picture().unwrap().pixels(), "{}", module.name);
        assert_eq!(
            (board.serial, board.opens),
            (vec![REASON.into(), "the bus panicked".into()], 1)
        );
    }
}
