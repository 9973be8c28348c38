//! The controllers' commands: starting up, and addressing pixels.

use bytemuck::must_cast_slice_mut;

use super::tuning::{self, Tuning};
use super::{BandBuffer, Bus, Controller, Format, Rows, Screen};
use crate::math::{Area, Point, Size};

const SOFTWARE_RESET: u8 = 0x01;
const SLEEP_OUT: u8 = 0x11;
const NORMAL_MODE: u8 = 0x13;
const INVERSION_OFF: u8 = 0x20;
const DISPLAY_ON: u8 = 0x29;
const COLUMNS: u8 = 0x2A;
const ROWS: u8 = 0x2B;
const WRITE: u8 = 0x2C;
const COLOR_TABLE: u8 = 0x2D;
const ADDRESS_MODE: u8 = 0x36;
const PIXEL_FORMAT: u8 = 0x3A;

const MIRROR_ROWS: u8 = 0x80;
const MIRROR_COLUMNS: u8 = 0x40;
const SWAP_AXES: u8 = 0x20;
const BLUE_FIRST: u8 = 0x08;

/// A bus that counts what it is given.
pub(super) struct Wire<'a> {
    pub bus: &'a mut dyn Bus,
    pub bytes: u32,
}

impl Wire<'_> {
    fn command(&mut self, code: u8, parameters: &[u8]) {
        self.bytes += 1 + parameters.len() as u32;
        self.bus.command(code, parameters);
    }

    pub fn send_band(&mut self, bytes: usize) {
        self.bytes += bytes as u32;
        self.bus.send_band(bytes);
    }

    pub fn send_rows(&mut self, rows: Rows) {
        self.bytes += rows.total() as u32;
        self.bus.send_rows(rows);
    }

    #[inline(never)]
    fn tune(&mut self, tuning: Tuning) {
        for &(code, parameters) in tuning {
            // A command takes only six parameters along, so more go in a band.
            let (short, long) =
                parameters.split_at(if parameters.len() > 6 { 0 } else { parameters.len() });
            self.command(code, short);
            if !long.is_empty() {
                let band: &mut [u8] = must_cast_slice_mut(self.bus.band());
                band.iter_mut().zip(long).for_each(|(byte, long)| *byte = *long);
                self.send_band(long.len());
            }
        }
    }

    fn send_zeros(&mut self, mut bytes: usize) {
        while bytes > 0 {
            let part = bytes.min(size_of::<BandBuffer>());
            self.bus.band()[..part.div_ceil(4)].fill(0);
            self.send_band(part);
            bytes -= part;
        }
    }
}

pub(super) struct Driver {
    /// From the upright picture to the controller's addresses.
    offset: Point,
    address_mode: u8,
    /// The column and row ranges that the controller has, which need not be sent again.
    ranges: [u32; 2],
    /// A board's panel is a constant, so it links only the commands of its own kind.
    kind: &'static Kind,
}

struct Kind {
    /// Wakes the panel, which stays dark.
    wake: fn(&Driver, &Screen, &mut Wire),
    /// Fills its RAM with black.
    blank: fn(&mut Driver, &Screen, &mut Wire),
    display_on: u8,
    /// What a colour controller is sent before it leaves its sleep, and after.
    asleep: Tuning,
    awake: Tuning,
}

impl Kind {
    const LCD: Self = Self {
        wake: Driver::wake_lcd,
        blank: Driver::blank_lcd,
        display_on: DISPLAY_ON,
        asleep: &[],
        awake: &[],
    };
    const OLED: Self =
        Self { wake: Driver::wake_oled, blank: Driver::blank_oled, display_on: 0xAF, ..Self::LCD };
}

/// No range ends before it starts.
const UNKNOWN_RANGE: u32 = 1 << 16;

impl Driver {
    #[inline(always)]
    pub const fn new(screen: &Screen) -> Self {
        let panel = &screen.panel;
        let turns =
            [0, MIRROR_COLUMNS | SWAP_AXES, MIRROR_COLUMNS | MIRROR_ROWS, MIRROR_ROWS | SWAP_AXES];
        let mode =
            turns[screen.rotation as usize] ^ if panel.mirrored { MIRROR_COLUMNS } else { 0 };
        let Point { mut x, mut y } = panel.offset;
        if mode & MIRROR_COLUMNS != 0 {
            x = panel.ram.width - panel.size.width - x;
        }
        if mode & MIRROR_ROWS != 0 {
            y = panel.ram.height - panel.size.height - y;
        }
        let offset = if mode & SWAP_AXES != 0 { Point::new(y, x) } else { Point::new(x, y) };
        Self {
            offset,
            address_mode: mode | if panel.bgr { BLUE_FIRST } else { 0 },
            ranges: [UNKNOWN_RANGE; 2],
            kind: match panel.controller {
                Controller::St7789 | Controller::Ili9342 => &Kind::LCD,
                Controller::St7735 => &Kind { awake: tuning::ST7735, ..Kind::LCD },
                Controller::Ili9341 => &Kind { awake: tuning::ILI9341, ..Kind::LCD },
                Controller::St7796 => &Kind { awake: tuning::ST7796, ..Kind::LCD },
                Controller::Gc9a01 => &Kind { asleep: tuning::GC9A01, ..Kind::LCD },
                Controller::Ssd1306 | Controller::Sh1106 => &Kind::OLED,
            },
        }
    }

    /// Wakes the panel, and turns it on once its RAM, which starts out random, is black.
    pub fn start(&mut self, screen: &Screen, wire: &mut Wire) {
        (self.kind.wake)(self, screen, wire);
        self.blank(screen, wire);
        wire.command(self.kind.display_on, &[]);
    }

    fn wake_oled(&self, screen: &Screen, wire: &mut Wire) {
        let panel = &screen.panel;
        wire.command(0xAE, &[]); // Off.
        wire.command(0xD5, &[0x80]); // The clock.
        wire.command(0xA8, &[panel.size.height as u8 - 1]); // Rows in use.
        wire.command(0xD3, &[0x00]); // No shift,
        wire.command(0x40, &[]); // from the first row.
        if panel.controller == Controller::Sh1106 {
            wire.command(0xAD, &[0x8B]); // The panel's supply.
        } else {
            wire.command(0x8D, &[0x14]); // The panel's supply.
            wire.command(0x20, &[0x02]); // Page mode, which a module with no reset pin may have left.
            if panel.size.width == 72 {
                wire.command(0xAD, &[0x30]); // These modules have no resistor to set the current.
            }
        }
        wire.command(if panel.mirrored { 0xA0 } else { 0xA1 }, &[]); // The order of columns,
        wire.command(0xC8, &[]); // and of rows.
        wire.command(0xDA, &[if panel.size.height == 32 { 0x02 } else { 0x12 }]); // How rows are wired.
        wire.command(0x81, &[0xCF]); // Contrast.
        wire.command(0xA4, &[]); // Show the RAM.
        wire.command(0xA6 + u8::from(panel.inverted), &[]);
    }

    fn wake_lcd(&self, screen: &Screen, wire: &mut Wire) {
        wire.command(SOFTWARE_RESET, &[]);
        wire.bus.pause(150);
        wire.tune(self.kind.asleep);
        wire.command(SLEEP_OUT, &[]);
        wire.bus.pause(120);
        wire.tune(self.kind.awake);
        wire.command(PIXEL_FORMAT, &[if screen.format == Format::Rgb444 { 0x53 } else { 0x55 }]);
        if (screen.panel.controller, screen.format) == (Controller::St7735, Format::Rgb444) {
            load_12_bit_table(wire);
        }
        wire.command(ADDRESS_MODE, &[self.address_mode]);
        wire.command(INVERSION_OFF + u8::from(screen.panel.inverted), &[]);
        wire.command(NORMAL_MODE, &[]);
    }

    /// Stops trusting what the controller was told.
    pub fn forget(&mut self) {
        self.ranges = [UNKNOWN_RANGE; 2];
    }

    /// Makes the whole panel black.
    pub fn blank(&mut self, screen: &Screen, wire: &mut Wire) {
        self.forget();
        // This takes whole bands, and a scaled picture takes halves.
        wire.bus.pause(0);
        (self.kind.blank)(self, screen, wire);
        wire.bus.pause(0);
    }

    fn blank_oled(&mut self, screen: &Screen, wire: &mut Wire) {
        for page in 0..(screen.panel.size.height + 7) / 8 {
            open_page(screen, page, 0, wire);
            wire.send_zeros(screen.panel.size.width as usize);
        }
    }

    fn blank_lcd(&mut self, screen: &Screen, wire: &mut Wire) {
        let Size { width, height } = screen.panel_size();
        self.open_window(Area::new(0, 0, width, height), wire);
        wire.send_zeros(super::pack::bytes(screen.format, (width * height) as usize));
    }

    /// Sends the pixels that follow to `area` of a colour panel's upright picture.
    pub fn open_window(&mut self, area: Area, wire: &mut Wire) {
        let area = area.moved(self.offset);
        let ranges = [(COLUMNS, area.left, area.right), (ROWS, area.top, area.bottom)];
        for ((code, start, end), known) in ranges.into_iter().zip(&mut self.ranges) {
            let range = (start << 16 | (end - 1)) as u32;
            if core::mem::replace(known, range) != range {
                wire.command(code, &range.to_be_bytes());
            }
        }
        wire.command(WRITE, &[]);
    }
}

/// Sends the bytes that follow to a page of an OLED, from `column` on.
pub(super) fn open_page(screen: &Screen, page: i32, column: i32, wire: &mut Wire) {
    let Point { x, y } = screen.panel.offset;
    let column = (column + x) as u8;
    wire.command(0xB0 + (page + y / 8) as u8, &[column & 0x0F, 0x10 | column >> 4]);
}

/// The ST7735 widens colours through a table, which its datasheet says is random at power-up.
fn load_12_bit_table(wire: &mut Wire) {
    wire.command(COLOR_TABLE, &[]);
    let table: &mut [u8] = must_cast_slice_mut(wire.bus.band());
    // Red starts at 0, green at 32 and blue at 96. Each uses its first 16 entries.
    for (index, entry) in table[..128].iter_mut().enumerate() {
        let level = index as u8 % 16;
        *entry = level << 2 | level >> 2;
    }
    wire.send_band(128);
}
