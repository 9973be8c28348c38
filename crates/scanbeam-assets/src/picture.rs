/// The red, green and blue that stand for transparency in a file, if any do.
pub type ColorKey = Option<[u8; 3]>;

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

    /// The same, and transparent if it has exactly the colour `key`.
    #[inline(always)]
    pub fn keyed(rgba: [u8; 4], key: ColorKey) -> Self {
        match key {
            Some(key) if rgba[..3] == key => Self::CLEAR,
            _ => Self::new(rgba),
        }
    }

    /// Red, green, blue and alpha, each from 0 to 255.
    pub fn rgba(self) -> [u8; 4] {
        let [red, green, blue] =
            [self.0 >> 11 & 31, self.0 >> 5 & 63, self.0 & 31].map(|n| n as u8);
        [red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2, self.alpha()]
    }

    /// The pixel painted over `under`.
    pub fn over(self, under: Self, opacity: u8) -> Self {
        match (self.alpha(), opacity) {
            (0, _) | (_, 0) => under,
            (255, 255) => self,
            _ => Self::new(over(under.rgba(), self.rgba(), opacity)),
        }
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

/// The product of two fractions of 255.
pub fn scale(a: u8, b: u8) -> u8 {
    ((a as u32 * b as u32 + 127) / 255) as u8
}

/// `top` painted over `under`, rounded as Aseprite rounds. Each is red, green, blue and alpha.
pub fn over(under: [u8; 4], mut top: [u8; 4], opacity: u8) -> [u8; 4] {
    top[3] = scale(top[3], opacity);
    if under[3] == 0 || top[3] == 255 {
        return top;
    }
    let alpha = under[3] - scale(under[3], top[3]) + top[3];
    let channel = |n: usize| {
        let (from, to) = (i32::from(under[n]), i32::from(top[n]));
        (from + (to - from) * i32::from(top[3]) / i32::from(alpha)) as u8
    };
    [channel(0), channel(1), channel(2), alpha]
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

    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let length = |from: i32, to: i64| (to - i64::from(from)).max(0) as u32;
        let width = length(x, self.right().min(other.right()));
        Self { x, y, width, height: length(y, self.bottom().min(other.bottom())) }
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
    pub fn new(width: u32, height: u32, pixels: Vec<Pixel>) -> Self {
        Self { width, height, pixels, anchor: None }
    }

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
