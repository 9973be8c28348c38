/// A pixel at the engine's precision: RGB565, then an alpha byte, then its index in the file's
/// palette, if that has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pixel(pub u32);

impl Pixel {
    pub const CLEAR: Self = Self(0);

    pub fn new([red, green, blue, alpha]: [u8; 4]) -> Self {
        if alpha == 0 {
            return Self::CLEAR;
        }
        let color = (red as u32 >> 3) << 11 | (green as u32 >> 2) << 5 | blue as u32 >> 3;
        Self(color | (alpha as u32) << 16)
    }

    /// The pixel as entry `index` of a palette. All transparent pixels are the same.
    pub fn indexed(self, index: u8) -> Self {
        if self.0 == 0 { self } else { Self(self.plain().0 | (index as u32) << 24) }
    }

    // Macros run unoptimised, where only these are inlined.
    #[inline(always)]
    pub fn plain(self) -> Self {
        Self(self.0 & 0xFF_FFFF)
    }

    #[inline(always)]
    pub fn color(self) -> u16 {
        self.0 as u16
    }

    #[inline(always)]
    pub fn alpha(self) -> u8 {
        (self.0 >> 16) as u8
    }

    #[inline(always)]
    pub fn index(self) -> u8 {
        (self.0 >> 24) as u8
    }

    pub fn is_partial(self) -> bool {
        !matches!(self.alpha(), 0 | 255)
    }
}

/// A rectangle of pixels or cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    pub fn sized(width: u32, height: u32) -> Self {
        Self { x: 0, y: 0, width, height }
    }

    pub fn count(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    pub fn right(self) -> i64 {
        i64::from(self.x) + i64::from(self.width)
    }

    pub fn bottom(self) -> i64 {
        i64::from(self.y) + i64::from(self.height)
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let length = |from: i32, to: i64| u32::try_from(to - i64::from(from)).unwrap_or(u32::MAX);
        let width = length(x, self.right().max(other.right()));
        Self { x, y, width, height: length(y, self.bottom().max(other.bottom())) }
    }
}

/// Pixels row by row, before they are packed.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<Pixel>,
    /// The point that is placed at a sprite's position.
    pub anchor: Option<(i32, i32)>,
}

impl Picture {
    /// A copy of `area`, if that lies inside the picture.
    pub fn crop(&self, area: Area) -> Option<Self> {
        let (x, y) = (usize::try_from(area.x).ok()?, usize::try_from(area.y).ok()?);
        if area.right() > self.width.into() || area.bottom() > self.height.into() {
            return None;
        }
        let mut pixels = Vec::with_capacity(area.count() as usize);
        for row in y..y + area.height as usize {
            let start = row * self.width as usize + x;
            pixels.extend_from_slice(&self.pixels[start..start + area.width as usize]);
        }
        Some(Self { width: area.width, height: area.height, pixels, anchor: None })
    }

    /// The part inside the transparent margins.
    pub fn content(&self) -> Area {
        let shows = |pixel: &Pixel| pixel.0 != 0;
        let rows =
            self.pixels.chunks(self.width.max(1) as usize).zip(0..).filter_map(|(row, y)| {
                let (first, last) = (row.iter().position(shows)?, row.iter().rposition(shows)?);
                Some(Area { x: first as i32, y, width: (last + 1 - first) as u32, height: 1 })
            });
        rows.reduce(Area::union).unwrap_or_default()
    }
}
