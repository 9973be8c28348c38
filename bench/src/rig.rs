//! Counts frames from the first canvas call to the last byte handed to the bus.

use alloc::boxed::Box;
use alloc::vec::Vec;

use scanbeam_core::graphics::{Cell, Keys};
use scanbeam_core::panel::{BandBuffer, Bus, Display, Rows, Screen};
use scanbeam_core::render::Canvas;
use scanbeam_guest::{count, report, stack_used, uncounted};
use scanbeam_virtual::VirtualPanel;

/// What a board's bus holds: two buffers, a chain of DMA descriptors, a queue and a driver.
const BUS_RAM: usize = 2 * size_of::<BandBuffer>() + 12 * Rows::MOST + 224;

/// Hands everything to a virtual panel, outside the count.
struct Wire {
    panel: VirtualPanel,
}

impl Bus for Wire {
    fn command(&mut self, code: u8, parameters: &[u8]) {
        uncounted(|| self.panel.command(code, parameters));
    }

    fn band(&mut self) -> &mut BandBuffer {
        self.panel.band()
    }

    fn half_band(&mut self) -> (&mut [u32], &mut [u32]) {
        self.panel.half_band()
    }

    fn send_band(&mut self, bytes: usize) {
        uncounted(|| self.panel.send_band(bytes));
    }

    fn send_rows(&mut self, rows: Rows) {
        uncounted(|| self.panel.send_rows(rows));
    }

    fn is_band_free(&mut self) -> bool {
        true
    }

    fn pause(&mut self, millis: u32) {
        self.panel.pause(millis);
    }

    fn take_fault(&mut self) -> bool {
        false
    }
}

/// Reports the instructions, bus bytes and CRC of each frame, and the RAM that they took. `tick`
/// runs before each, outside the count.
pub fn count_frames(screen: Screen, frames: u32, tick: &dyn Fn(), draw: &dyn Fn(&mut Canvas, u32)) {
    let screen = core::hint::black_box(screen);
    let mut display = Box::new(Display::new(screen));
    let mut wire = Box::new(Wire { panel: VirtualPanel::of(&screen) });
    display.start(&mut *wire);
    let stack = stack_used(|| {
        for frame in 0..frames {
            uncounted(tick);
            uncounted(|| wire.panel.clear_traffic());
            let instructions = count(|| {
                display.show(&mut *wire, frame, |canvas| draw(canvas, frame));
            });
            uncounted(|| {
                report("instructions", instructions);
                report("bus_bytes", wire.panel.traffic().bytes);
                report("crc32", wire.panel.picture().expect("the panel accepts it").crc32());
            });
        }
    });
    report("ram_bytes", (size_of::<Display>() + BUS_RAM) as u32 + stack);
}

/// Art lives in flash, which here is memory that is never freed.
pub fn flash<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

/// A layer's legend and keys, as the map importer makes them.
pub fn keyed(cells: impl Iterator<Item = Cell> + Clone) -> (&'static [Cell], Keys) {
    let mut legend = Vec::from_iter(cells.clone().find(|&cell| cell == Cell::EMPTY));
    let key = |cell| {
        legend.iter().position(|&known| known == cell).unwrap_or_else(|| {
            legend.push(cell);
            legend.len() - 1
        })
    };
    let keys: Vec<usize> = cells.map(key).collect();
    let keys = match legend.len() {
        ..=256 => Keys::Narrow(Vec::from_iter(keys.iter().map(|&key| key as u8)).leak()),
        _ => Keys::Wide(Vec::from_iter(keys.iter().map(|&key| key as u16)).leak()),
    };
    (legend.leak(), keys)
}
