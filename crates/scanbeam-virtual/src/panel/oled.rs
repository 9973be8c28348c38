//! The SSD1306 and SH1106. Their RAM is kept the way round that `A1 C8` shows upright.

use scanbeam_core::math::Rect;

use super::glass::{Drive, Ram};
use super::module::Chip;
use super::{Module, Violation};

const ADDRESSING: u8 = 0x20;
const COLUMN_RANGE: u8 = 0x21;
const PAGE_RANGE: u8 = 0x22;
const START_LINE: u8 = 0x40;
const CHARGE_PUMP: u8 = 0x8D;
const MULTIPLEX: u8 = 0xA8;
/// The SH1106's supply, and the SSD1306's current reference.
const SUPPLY: u8 = 0xAD;
const DISPLAY_OFFSET: u8 = 0xD3;
const COM_PINS: u8 = 0xDA;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Addressing {
    Horizontal,
    Vertical,
    Page,
}

/// A monochrome controller after a reset.
pub(super) struct Oled {
    module: Module,
    /// A command whose parameters are still coming, and how many of its bytes are here.
    pending: [u8; 3],
    received: usize,
    /// The last parameter of each command.
    settings: [u8; 256],
    addressing: Addressing,
    columns: [u8; 2],
    pages: [u8; 2],
    column: u8,
    page: u8,
    remapped: bool,
    on: bool,
    drive: Drive,
    /// Whether data has come since the last command.
    writing: bool,
}

impl Oled {
    pub fn new(module: &Module) -> Self {
        let mut settings = [0; 256];
        settings[usize::from(MULTIPLEX)] = 63;
        settings[usize::from(COM_PINS)] = 0x12;
        Self {
            module: *module,
            pending: [0; 3],
            received: 0,
            settings,
            addressing: Addressing::Page,
            columns: [0, 127],
            pages: [0, 7],
            column: 0,
            page: 0,
            remapped: false,
            on: false,
            drive: Drive { bottom_up: true, ..Drive::default() },
            writing: false,
        }
    }

    pub fn drive(&self) -> Option<Drive> {
        self.on.then_some(self.drive)
    }

    /// Whether the settings suit the glass, as they must while it is on.
    fn check_settings(&self) -> Result<(), Violation> {
        let Module { chip, glass, .. } = self.module;
        let needed = [
            Some(if chip == Chip::Sh1106 { (SUPPLY, 0x8B) } else { (CHARGE_PUMP, 0x14) }),
            (glass.width == 72).then_some((SUPPLY, 0x30)),
            Some((MULTIPLEX, glass.height as u8 - 1)),
            Some((COM_PINS, if glass.height == 32 { 0x02 } else { 0x12 })),
            Some((DISPLAY_OFFSET, 0)),
            Some((START_LINE, 0)),
        ];
        let is_wrong = |&(code, value): &(u8, u8)| self.settings[usize::from(code)] != value;
        match needed.into_iter().flatten().find(is_wrong) {
            Some((code, _)) if self.on => Err(Violation::WrongSetting(code)),
            _ => Ok(()),
        }
    }

    /// How many parameters a command takes, if the controller has it in its present mode.
    fn parameter_count(&self, code: u8) -> Option<usize> {
        let paged = self.addressing == Addressing::Page;
        match code {
            0x00..=0x1F | 0xB0..=0xB7 if paged => Some(0),
            0x40..=0x7F | 0xA0 | 0xA1 | 0xA4..=0xA7 | 0xAE | 0xAF | 0xC0 | 0xC8 | 0xE3 => Some(0),
            0x81 | MULTIPLEX | SUPPLY | DISPLAY_OFFSET | 0xD5 | 0xD9 | COM_PINS | 0xDB => Some(1),
            _ if self.module.chip == Chip::Sh1106 => (0x30..=0x33).contains(&code).then_some(0),
            0x2E => Some(0),
            ADDRESSING | CHARGE_PUMP => Some(1),
            COLUMN_RANGE | PAGE_RANGE if !paged => Some(2),
            _ => None,
        }
    }

    pub fn command(&mut self, byte: u8) -> Result<(), Violation> {
        self.writing = false;
        self.pending[self.received] = byte;
        let [code, first, second] = self.pending;
        if self.received < self.parameter_count(code).ok_or(Violation::UnknownCommand(code))? {
            self.received += 1;
            return Ok(());
        }
        self.received = 0;
        match code {
            0x00..=0x0F => self.column = self.column & 0xF0 | code,
            0x10..=0x1F => self.column = self.column & 0x0F | code << 4,
            0xB0..=0xB7 => self.page = code & 7,
            ADDRESSING => {
                let modes = [Addressing::Horizontal, Addressing::Vertical, Addressing::Page];
                self.addressing =
                    *modes.get(usize::from(first)).ok_or(Violation::BadParameter(code))?;
            }
            COLUMN_RANGE if first <= second && second < 128 => {
                (self.columns, self.column) = ([first, second], first);
            }
            PAGE_RANGE if first <= second && second < 8 => {
                (self.pages, self.page) = ([first, second], first);
            }
            COLUMN_RANGE | PAGE_RANGE => return Err(Violation::BadWindow),
            0x40..=0x7F => self.settings[usize::from(START_LINE)] = code & 0x3F,
            0xA0 | 0xA1 => self.remapped = code == 0xA1,
            0xA4 | 0xA5 => self.drive.all_lit = code == 0xA5,
            0xA6 | 0xA7 => self.drive.inverted = code == 0xA7,
            0xAE | 0xAF => self.on = code == 0xAF,
            0xC0 | 0xC8 => self.drive.bottom_up = code == 0xC0,
            _ => self.settings[usize::from(code)] = first,
        }
        self.check_settings()
    }

    pub fn data(&mut self, ram: &mut Ram, bytes: &[u8]) -> Result<(), Violation> {
        if self.received > 0 {
            return Err(Violation::ParameterCount(self.pending[0]));
        }
        let width = ram.size.width;
        for &byte in bytes {
            let (column, top) = (i32::from(self.column), i32::from(self.page) * 8);
            if column >= width {
                return Err(Violation::Overrun);
            }
            let x = if self.remapped { column } else { width - 1 - column };
            for bit in 0..8 {
                let lit = u16::from(byte >> bit & 1);
                ram.pixels[((top + bit) * width + x) as usize] = lit * 0xFFFF;
            }
            self.note_written(ram, Rect::new(x, top, 1, 8));
            self.advance();
        }
        Ok(())
    }

    fn note_written(&mut self, ram: &mut Ram, area: Rect) {
        match ram.windows.last_mut() {
            Some(last) if self.writing => {
                let (right, bottom) =
                    (last.right().max(area.right()), last.bottom().max(area.bottom()));
                *last = Rect::from_edges(last.x.min(area.x), last.y.min(area.y), right, bottom);
            }
            _ => ram.windows.push(area),
        }
        self.writing = true;
    }

    fn advance(&mut self) {
        // Moves on within a range, and tells whether that wrapped round.
        let step = |at: &mut u8, [first, last]: [u8; 2]| {
            let wraps = *at >= last;
            *at = if wraps { first } else { *at + 1 };
            wraps
        };
        match self.addressing {
            Addressing::Page => self.column += 1,
            Addressing::Horizontal => {
                _ = step(&mut self.column, self.columns) && step(&mut self.page, self.pages);
            }
            Addressing::Vertical => {
                _ = step(&mut self.page, self.pages) && step(&mut self.column, self.columns);
            }
        }
    }
}
