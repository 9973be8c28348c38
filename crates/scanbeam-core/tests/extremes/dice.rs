//! Arguments made from bytes. They favour the ends of each range, and the numbers that games use.

use scanbeam_core::input::Buttons;
use scanbeam_core::prelude::*;

/// The bytes that are left. After the last, all are zero.
pub struct Dice<'a>(pub &'a [u8]);

impl Dice<'_> {
    pub fn has_more(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn below(&mut self, count: usize) -> usize {
        usize::from(self.byte()) % count
    }

    pub fn flag(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn number(&mut self) -> i32 {
        let (kind, small) = (self.below(16), i32::from(self.byte() as i8));
        match kind {
            0..7 => small & 63,
            7 | 8 => small,
            9 => self.pick(&[i32::MIN, i32::MAX, 0, -1]),
            10 => i32::MAX.wrapping_add(small),
            11 | 12 => (self.pick(&[1i32, -1]) << self.below(32)).wrapping_add(small / 32),
            13 => small << 16,
            _ => i32::from_le_bytes([(); 4].map(|()| self.byte())) >> (small & 15),
        }
    }

    pub fn unsigned(&mut self) -> u32 {
        self.number() as u32
    }

    pub fn index(&mut self) -> usize {
        self.number() as usize
    }

    pub fn fixed(&mut self) -> Fixed {
        if self.flag() {
            Fixed::from_bits(self.number())
        } else {
            Fixed::saturating_new(self.number())
        }
    }

    pub fn vector(&mut self) -> Vec2 {
        Vec2::new(self.fixed(), self.fixed())
    }

    pub fn point(&mut self) -> Point {
        Point::new(self.number(), self.number())
    }

    pub fn size(&mut self) -> Size {
        Size::new(self.number(), self.number())
    }

    pub fn rect(&mut self) -> Rect {
        Rect::at(self.point(), self.size())
    }

    pub fn color(&mut self) -> Color {
        Color::from_rgb565(u16::from_le_bytes([self.byte(), self.byte()]))
    }

    pub fn opacity(&mut self) -> u8 {
        if self.flag() { self.byte() } else { 255 }
    }

    pub fn buttons(&mut self) -> Buttons {
        Buttons::from_bits(self.byte() & self.byte())
    }

    pub fn text(&mut self) -> &'static str {
        const LONG: &str = "  Über 漢字 WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW€€€€€€€€€€€€ \
            a\tb\r\n\n\u{FEFF}\n \u{A0}\0 c d e f g h i j k l m n o p q r s t u v w x y z 𝄞\n";
        let [a, b] = [(); 2].map(|()| LONG.floor_char_boundary(self.byte().into()));
        &LONG[a.min(b)..a.max(b)]
    }
}
