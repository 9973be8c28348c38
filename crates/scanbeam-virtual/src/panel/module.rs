use scanbeam_core::math::{Point, Size};

/// The chip behind the glass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chip {
    St7789,
    St7735,
    Ili9341,
    Ili9342,
    St7796,
    Gc9a01,
    Ssd1306,
    Sh1106,
}

/// A panel as it is sold: a controller, and how its maker wired the glass to it.
///
/// The public fields can be changed to model a module that differs from the usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Module {
    /// The name that `--panel` takes.
    pub name: &'static str,
    pub(super) chip: Chip,
    pub(super) ram: Size,
    /// The pixels that show.
    pub glass: Size,
    /// Where the glass starts in the controller's RAM.
    pub offset: Point,
    /// Whether the picture is a negative until the controller inverts it.
    pub inverted: bool,
    /// Whether the red and blue filters are swapped.
    pub bgr: bool,
    /// Whether the columns run from right to left.
    pub mirrored: bool,
}

impl Module {
    /// Every module that is modelled.
    pub const ALL: [Self; 22] = [
        Self::new("st7789-240x240", Chip::St7789, [240, 320], [240, 240]).invert(),
        Self::new("st7789-240x320", Chip::St7789, [240, 320], [240, 320]).invert(),
        Self::new("st7789-240x320-cyd", Chip::St7789, [240, 320], [240, 320]),
        Self::new("st7789-135x240", Chip::St7789, [240, 320], [135, 240]).at(52, 40).invert(),
        Self::new("st7789-170x320", Chip::St7789, [240, 320], [170, 320]).at(35, 0).invert(),
        Self::new("st7789-172x320", Chip::St7789, [240, 320], [172, 320]).at(34, 0).invert(),
        Self::new("st7789-240x280", Chip::St7789, [240, 320], [240, 280]).at(0, 20).invert(),
        Self::new("st7735-128x160", Chip::St7735, [128, 160], [128, 160]),
        Self::new("st7735-128x160-red", Chip::St7735, [128, 160], [128, 160]).swap_colors(),
        Self::new("st7735-128x160-green", Chip::St7735, [132, 162], [128, 160])
            .at(2, 1)
            .swap_colors(),
        Self::new("st7735-128x128", Chip::St7735, [132, 132], [128, 128]).at(2, 1).swap_colors(),
        Self::new("st7735-128x128-b", Chip::St7735, [128, 160], [128, 128]).swap_colors(),
        Self::new("st7735-80x160", Chip::St7735, [128, 160], [80, 160]).at(24, 0),
        Self::new("st7735-80x160-ribbon", Chip::St7735, [132, 162], [80, 160])
            .at(26, 1)
            .invert()
            .swap_colors(),
        Self::new("ili9341-240x320", Chip::Ili9341, [240, 320], [240, 320]).swap_colors().mirror(),
        Self::new("ili9342-320x240", Chip::Ili9342, [320, 240], [320, 240]).invert().swap_colors(),
        Self::new("st7796-320x480", Chip::St7796, [320, 480], [320, 480]).swap_colors().mirror(),
        Self::new("gc9a01-240x240", Chip::Gc9a01, [240, 240], [240, 240]).invert().swap_colors(),
        Self::new("ssd1306-128x64", Chip::Ssd1306, [128, 64], [128, 64]),
        Self::new("ssd1306-128x32", Chip::Ssd1306, [128, 64], [128, 32]),
        Self::new("ssd1306-72x40", Chip::Ssd1306, [128, 64], [72, 40]).at(28, 0),
        Self::new("sh1106-128x64", Chip::Sh1106, [132, 64], [128, 64]).at(2, 0),
    ];

    /// The module called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|module| module.name == name)
    }

    pub(super) fn is_oled(&self) -> bool {
        matches!(self.chip, Chip::Ssd1306 | Chip::Sh1106)
    }

    /// The clock at which such a module is usually driven over SPI.
    pub fn usual_hertz(&self) -> u32 {
        match self.chip {
            Chip::St7789 | Chip::Ili9341 | Chip::Ili9342 | Chip::St7796 | Chip::Gc9a01 => {
                40_000_000
            }
            Chip::St7735 => 26_666_667,
            Chip::Ssd1306 => 10_000_000,
            Chip::Sh1106 => 4_000_000,
        }
    }

    const fn new(name: &'static str, chip: Chip, ram: [i32; 2], glass: [i32; 2]) -> Self {
        Self {
            name,
            chip,
            ram: Size::new(ram[0], ram[1]),
            glass: Size::new(glass[0], glass[1]),
            offset: Point::new(0, 0),
            inverted: false,
            bgr: false,
            mirrored: false,
        }
    }

    const fn at(self, x: i32, y: i32) -> Self {
        Self { offset: Point::new(x, y), ..self }
    }

    const fn invert(self) -> Self {
        Self { inverted: true, ..self }
    }

    const fn swap_colors(self) -> Self {
        Self { bgr: true, ..self }
    }

    const fn mirror(self) -> Self {
        Self { mirrored: true, ..self }
    }
}
