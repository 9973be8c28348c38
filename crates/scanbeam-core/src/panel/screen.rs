use core::fmt;

use super::{Controller, Panel};
use crate::math::{Point, Rect, Size};

/// How far the picture is turned clockwise on the panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rotation {
    /// The panel's own way up.
    #[default]
    Deg0,
    /// A quarter turn, which swaps width and height.
    Deg90,
    /// Upside down.
    Deg180,
    /// Three quarters, which swaps width and height.
    Deg270,
}

impl Rotation {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self::Deg0, Self::Deg90, Self::Deg180, Self::Deg270];

    /// The rotation by 0, 90, 180 or 270 degrees.
    pub const fn from_degrees(degrees: u32) -> Option<Self> {
        if degrees.is_multiple_of(90) && degrees < 360 {
            Some(Self::ALL[degrees as usize / 90])
        } else {
            None
        }
    }

    /// Whether width and height change places.
    pub const fn is_sideways(self) -> bool {
        matches!(self, Self::Deg90 | Self::Deg270)
    }
}

/// How pixels cross the bus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// 16 bits a pixel.
    Rgb565,
    /// 12 bits a pixel, which takes a quarter less bus time.
    Rgb444,
    /// For OLEDs: lit where the colour is at least half as bright as white.
    Threshold,
    /// For OLEDs: shades become a fixed 4x4 pattern.
    Dither,
}

impl Format {
    /// Each one, under its name in flags and board descriptions.
    pub const NAMED: [(&str, Self); 4] = [
        ("rgb565", Self::Rgb565),
        ("rgb444", Self::Rgb444),
        ("dither", Self::Dither),
        ("threshold", Self::Threshold),
    ];
}

/// How a logical size that is not the panel's is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    /// As large as fits with square pixels, between black bars.
    #[default]
    Aspect,
    /// Over the whole panel.
    Stretch,
    /// Pixel for pixel in the middle. A picture too large for that is shrunk to fit.
    Center,
}

impl Fit {
    /// Each one, under its name in flags and board descriptions.
    pub const NAMED: [(&str, Self); 3] =
        [("aspect", Self::Aspect), ("stretch", Self::Stretch), ("center", Self::Center)];
}

/// A panel, and how a game is shown on it.
///
/// ```
/// # use scanbeam_core::{panel::*, prelude::*};
/// let screen = Screen::new(Panel::ST7789_240X240).with_logical(Size::new(160, 120));
/// assert_eq!(screen.viewport(), Rect::new(0, 30, 240, 180));
///
/// let fastest = screen.with_logical(Screen::PRESETS[0]).with_format(Format::Rgb444);
/// assert_eq!((fastest.logical_size(), fastest.check()), (Size::new(96, 96), Ok(())));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    /// The module.
    pub panel: Panel,
    /// Which way up it is held.
    pub rotation: Rotation,
    /// The size that the game draws at, if it is not the panel's.
    pub logical: Option<Size>,
    /// How that size is fitted to the panel.
    pub fit: Fit,
    /// How pixels are sent.
    pub format: Format,
}

impl Screen {
    /// The longest logical side. The shortest is 8.
    pub const MAX_LOGICAL: i32 = 640;

    /// Square logical sizes that have a fast path on a 240x240 panel, as has any exact doubling.
    pub const PRESETS: [Size; 5] = [
        Size::new(96, 96),
        Size::new(120, 120),
        Size::new(128, 128),
        Size::new(160, 160),
        Size::new(240, 240),
    ];

    /// The panel at its own size, in RGB565, or dithered on an OLED.
    pub const fn new(panel: Panel) -> Self {
        let format = if panel.controller.is_monochrome() { Format::Dither } else { Format::Rgb565 };
        Self { panel, rotation: Rotation::Deg0, logical: None, fit: Fit::Aspect, format }
    }

    /// Turned.
    pub const fn with_rotation(self, rotation: Rotation) -> Self {
        Self { rotation, ..self }
    }

    /// Drawn at another size, and scaled by nearest neighbour.
    pub const fn with_logical(self, logical: Size) -> Self {
        Self { logical: Some(logical), ..self }
    }

    /// Fitted another way.
    pub const fn with_fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// Sent in another format.
    pub const fn with_format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// For a game that needs `minimum`: a smaller panel shows that size, scaled to fit. A logical
    /// size that was chosen stays.
    #[inline(always)]
    pub const fn at_least(self, minimum: Size) -> Self {
        let size = self.panel_size();
        let too_small = size.width < minimum.width || size.height < minimum.height;
        if self.logical.is_none() && too_small { self.with_logical(minimum) } else { self }
    }

    /// With the most room for text: the whole panel, or the square that round glass shows whole.
    #[inline(always)]
    pub const fn unscaled(self) -> Self {
        let side = self.panel.size.width * 7 / 10;
        match self.panel.controller {
            Controller::Gc9a01 => self.with_logical(Size::new(side, side)).with_fit(Fit::Center),
            _ => Self { logical: None, ..self },
        }
    }

    /// The panel's size as the player sees it.
    pub const fn panel_size(&self) -> Size {
        if self.rotation.is_sideways() { self.panel.size.transposed() } else { self.panel.size }
    }

    /// The size that the game draws at.
    pub const fn logical_size(&self) -> Size {
        match self.logical {
            Some(size) => size,
            None => self.panel_size(),
        }
    }

    /// The part of the upright panel that shows the game.
    #[inline(always)]
    pub const fn viewport(&self) -> Rect {
        let (panel, logical) = (self.panel_size(), self.logical_size());
        let fits = logical.width <= panel.width && logical.height <= panel.height;
        let size = match self.fit {
            Fit::Stretch => panel,
            Fit::Center if fits => logical,
            _ if logical.width * panel.height >= logical.height * panel.width => Size::new(
                panel.width,
                (logical.height * panel.width + logical.width - 1) / logical.width,
            ),
            _ => Size::new(
                (logical.width * panel.height + logical.height - 1) / logical.height,
                panel.height,
            ),
        };
        Rect::new(
            (panel.width - size.width) / 2,
            (panel.height - size.height) / 2,
            size.width,
            size.height,
        )
    }

    /// The logical pixel that shows at a point of the upright panel, or the nearest one.
    pub fn logical_at(&self, point: Point) -> Point {
        let (shown, logical) = (self.viewport(), self.logical_size());
        let source =
            |at: i32, shown: i32, logical| at.min(shown - 1).max(0) * logical / shown.max(1);
        let Point { x, y } = point - shown.top_left();
        Point::new(source(x, shown.width, logical.width), source(y, shown.height, logical.height))
    }

    /// Whether the settings go together.
    #[inline(always)]
    pub const fn check(&self) -> Result<(), ScreenError> {
        const fn within(length: i32, low: i32, high: i32) -> bool {
            low <= length && length <= high
        }
        let (Panel { controller, size, ram, offset, .. }, logical) =
            (self.panel, self.logical_size());
        let widest = if controller.is_monochrome() { 132 } else { 480 };
        let in_ram = within(ram.width, 8, widest)
            && within(ram.height, 8, 480)
            && within(size.width, 8, ram.width)
            && within(size.height, 8, ram.height)
            && within(offset.x, 0, ram.width - size.width)
            && within(offset.y, 0, ram.height - size.height);
        Err(match (controller, self.format) {
            _ if !in_ram => ScreenError::OutsideRam,
            _ if !within(logical.width, 8, Self::MAX_LOGICAL)
                || !within(logical.height, 8, Self::MAX_LOGICAL) =>
            {
                ScreenError::LogicalSize
            }
            (_, Format::Rgb565 | Format::Rgb444) if controller.is_monochrome() => {
                ScreenError::NoColor
            }
            (_, Format::Rgb444) if !controller.has_rgb444() => ScreenError::NoRgb444,
            (_, Format::Threshold | Format::Dither) if !controller.is_monochrome() => {
                ScreenError::NotMonochrome
            }
            _ => return Ok(()),
        })
    }
}

/// Why a [`Screen`] cannot work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenError {
    /// The size and offset lie outside the controller's RAM.
    OutsideRam,
    /// The logical size is too small or too large.
    LogicalSize,
    /// RGB444 on a controller without it.
    NoRgb444,
    /// A colour format on an OLED.
    NoColor,
    /// A monochrome format on a colour panel.
    NotMonochrome,
}

impl ScreenError {
    /// The cause and the fix.
    pub const fn message(self) -> &'static str {
        match self {
            Self::OutsideRam => "the panel's size and offset lie outside its RAM: use smaller ones",
            Self::LogicalSize => "each side of the logical size must be from 8 to 640 pixels",
            Self::NoRgb444 => "this controller has no RGB444 mode: use rgb565",
            Self::NoColor => "an OLED has no colour: use dither or threshold",
            Self::NotMonochrome => "dither and threshold are for OLEDs: use rgb565 or rgb444",
        }
    }
}

impl fmt::Display for ScreenError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for ScreenError {}
