use crate::math::{Point, Size};

/// The chip behind the glass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// Colour, up to 240x320.
    St7789,
    /// Colour, up to 132x162.
    St7735,
    /// Colour, 240x320. It has no RGB444.
    Ili9341,
    /// Colour, 320x240. It has no RGB444.
    Ili9342,
    /// Colour, 320x480. It has no RGB444.
    St7796,
    /// Colour, 240x240 behind round glass. It is not driven in RGB444.
    Gc9a01,
    /// A monochrome OLED.
    Ssd1306,
    /// A monochrome OLED with 132 columns of RAM.
    Sh1106,
}

impl Controller {
    /// Whether it has one bit a pixel.
    pub const fn is_monochrome(self) -> bool {
        matches!(self, Self::Ssd1306 | Self::Sh1106)
    }

    /// Whether it takes 12 bits a pixel.
    pub const fn has_rgb444(self) -> bool {
        matches!(self, Self::St7789 | Self::St7735)
    }
}

/// A display module: a controller, and the way that its maker wired the glass to it.
///
/// For a module that looks wrong, start from the nearest one and change a field:
///
/// ```
/// # use scanbeam_core::panel::Panel;
/// const MINE: Panel = Panel { inverted: false, ..Panel::named("st7789-240x240").unwrap() };
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panel {
    /// Its name on the command line and in board descriptions.
    pub name: &'static str,
    /// The chip.
    pub controller: Controller,
    /// The visible pixels, before any rotation.
    pub size: Size,
    /// The controller's RAM, as wired.
    pub ram: Size,
    /// The place in RAM of the first visible pixel. A noisy edge means that this is wrong.
    pub offset: Point,
    /// Whether the controller must invert. A negative picture means that this is wrong.
    pub inverted: bool,
    /// Whether the glass has blue first. Swapped red and blue mean that this is wrong.
    pub bgr: bool,
    /// Whether the columns run from right to left. Mirrored text means that this is wrong.
    pub mirrored: bool,
}

impl Panel {
    /// The 1.3 and 1.54 inch square modules, and the simulator's default.
    pub const ST7789_240X240: Self = Self::ALL[0];

    /// Every module that the engine knows.
    pub const ALL: [Self; 22] = {
        use Controller::*;
        [
            Self::module("st7789-240x240", St7789, (240, 240), (240, 320), (0, 0)).invert(),
            Self::module("st7789-240x320", St7789, (240, 320), (240, 320), (0, 0)).invert(),
            Self::module("st7789-240x320-cyd", St7789, (240, 320), (240, 320), (0, 0)),
            Self::module("st7789-135x240", St7789, (135, 240), (240, 320), (52, 40)).invert(),
            Self::module("st7789-170x320", St7789, (170, 320), (240, 320), (35, 0)).invert(),
            Self::module("st7789-172x320", St7789, (172, 320), (240, 320), (34, 0)).invert(),
            Self::module("st7789-240x280", St7789, (240, 280), (240, 320), (0, 20)).invert(),
            Self::module("st7735-128x160", St7735, (128, 160), (128, 160), (0, 0)),
            Self::module("st7735-128x160-red", St7735, (128, 160), (128, 160), (0, 0)).blue_first(),
            Self::module("st7735-128x160-green", St7735, (128, 160), (132, 162), (2, 1))
                .blue_first(),
            Self::module("st7735-128x128", St7735, (128, 128), (132, 132), (2, 1)).blue_first(),
            Self::module("st7735-128x128-b", St7735, (128, 128), (128, 160), (0, 0)).blue_first(),
            Self::module("st7735-80x160", St7735, (80, 160), (128, 160), (24, 0)),
            Self::module("st7735-80x160-ribbon", St7735, (80, 160), (132, 162), (26, 1))
                .invert()
                .blue_first(),
            Self::module("ili9341-240x320", Ili9341, (240, 320), (240, 320), (0, 0))
                .blue_first()
                .mirror(),
            Self::module("ili9342-320x240", Ili9342, (320, 240), (320, 240), (0, 0))
                .invert()
                .blue_first(),
            Self::module("st7796-320x480", St7796, (320, 480), (320, 480), (0, 0))
                .blue_first()
                .mirror(),
            Self::module("gc9a01-240x240", Gc9a01, (240, 240), (240, 240), (0, 0))
                .invert()
                .blue_first(),
            Self::module("ssd1306-128x64", Ssd1306, (128, 64), (128, 64), (0, 0)),
            Self::module("ssd1306-128x32", Ssd1306, (128, 32), (128, 64), (0, 0)),
            Self::module("ssd1306-72x40", Ssd1306, (72, 40), (128, 64), (28, 0)),
            Self::module("sh1106-128x64", Sh1106, (128, 64), (132, 64), (2, 0)),
        ]
    };

    /// The module with this name, in either case.
    pub const fn named(name: &str) -> Option<Self> {
        let mut index = 0;
        while index < Self::ALL.len() {
            if Self::ALL[index].name.eq_ignore_ascii_case(name) {
                return Some(Self::ALL[index]);
            }
            index += 1;
        }
        None
    }

    const fn module(
        name: &'static str,
        controller: Controller,
        size: (i32, i32),
        ram: (i32, i32),
        offset: (i32, i32),
    ) -> Self {
        let (size, ram) = (Size::new(size.0, size.1), Size::new(ram.0, ram.1));
        let offset = Point::new(offset.0, offset.1);
        Self { name, controller, size, ram, offset, inverted: false, bgr: false, mirrored: false }
    }

    const fn invert(self) -> Self {
        Self { inverted: true, ..self }
    }

    const fn mirror(self) -> Self {
        Self { mirrored: true, ..self }
    }

    const fn blue_first(self) -> Self {
        Self { bgr: true, ..self }
    }
}
