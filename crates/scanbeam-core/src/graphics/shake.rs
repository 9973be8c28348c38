use crate::math::Point;

/// A shaking that dies away. A [`Camera`](super::Camera) has one of its own. This is for a game with
/// no camera, or to shake the HUD too. The default one is still.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// let mut shake = Shake::new(1, 8);
/// shake.update(); // Once a tick.
/// assert_draws(|canvas| {
///     canvas.shifted(shake.offset(), |canvas| canvas.pixel((1, 1), Color::RED));
/// }, "
///     ...
///     ..R
///     ...
/// ");
///
/// (0..7).for_each(|_| shake.update());
/// assert_eq!(shake.offset(), Point::ZERO);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shake {
    pixels: u8,
    ticks: u16,
    left: u16,
}

impl Shake {
    /// One of up to `pixels`, which lasts for `ticks`.
    pub const fn new(pixels: u8, ticks: u32) -> Self {
        let ticks = if ticks > u16::MAX as u32 { u16::MAX } else { ticks as u16 };
        Self { pixels, ticks, left: ticks }
    }

    /// Lets a tick pass.
    #[inline]
    pub fn update(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    /// The same one, `ticks` later.
    pub(super) fn after(self, ticks: u32) -> Self {
        Self { left: u32::from(self.left).saturating_sub(ticks) as u16, ..self }
    }

    /// How far it moves the picture on this tick. It is zero only when the shake is over.
    pub fn offset(&self) -> Point {
        const JOLTS: [(i32, i32); 7] =
            [(1, 0), (-1, 1), (0, -1), (1, 1), (-1, 0), (1, -1), (-1, -1)];
        let (left, total) = (u32::from(self.left), u32::from(self.ticks.max(1)));
        let strength = (u32::from(self.pixels) * left).div_ceil(total);
        Point::from(JOLTS[left as usize % JOLTS.len()]) * strength as i32
    }
}
