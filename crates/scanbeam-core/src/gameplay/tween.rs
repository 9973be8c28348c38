use super::Timer;
use crate::fx;
use crate::graphics::Color;
use crate::math::{Fixed, Point, Vec2, saturate};

/// How a movement speeds up and slows down on its way.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// // How far each has come when half of the time has passed.
/// let halfway = [Ease::In, Ease::Linear, Ease::Out].map(|ease| ease.at(fx!(0.5)));
/// assert_eq!(halfway, [fx!(0.25), fx!(0.5), fx!(0.75)]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ease {
    /// Steady.
    #[default]
    Linear,
    /// Starts slowly.
    In,
    /// Ends slowly.
    Out,
    /// Starts and ends slowly.
    InOut,
    /// Goes a tenth too far, and comes back.
    Overshoot,
    /// Lands like a dropped ball.
    Bounce,
}

impl Ease {
    /// How far a movement that lasts for `length` ticks has come after `ticks`.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// assert_eq!([10, 999].map(|ticks| Ease::In.after(ticks, 20)), [fx!(0.25), fx!(1)]);
    /// ```
    #[inline]
    pub fn after(self, ticks: u32, length: u16) -> Fixed {
        match u32::from(length) {
            length if ticks < length => self.at(Fixed::ratio(ticks as i32, length as i32)),
            _ => Fixed::ONE,
        }
    }

    /// How far a movement has come at `time`. Both run from 0 to 1.
    pub fn at(self, time: Fixed) -> Fixed {
        let time = time.clamp(Fixed::ZERO, Fixed::ONE);
        let rest = Fixed::ONE - time;
        match self {
            _ if time == Fixed::ZERO || rest == Fixed::ZERO => time,
            Self::Linear => time,
            Self::In => time * time,
            Self::Out => Fixed::ONE - rest * rest,
            Self::InOut => time * time * (fx!(3) - time * 2),
            Self::Overshoot => Fixed::ONE - rest * rest * (rest * fx!(2.7) - fx!(1.7)),
            Self::Bounce => {
                // A fall and two hops, in fifths of the time: each has a top and a half-width.
                let fifths = time * 5;
                let (top, half) = match fifths.floor() {
                    ..2 => (fx!(0), fx!(2)),
                    2..4 => (fx!(3), fx!(1)),
                    _ => (fx!(4.5), fx!(0.5)),
                };
                Fixed::ONE - (half * half - (fifths - top) * (fifths - top)) / 4
            }
        }
    }
}

/// What a [`Tween`] can move.
pub trait Blend: Copy {
    /// The value `amount` of the way to `end`.
    fn blend(self, end: Self, amount: Fixed) -> Self;
}

impl Blend for i32 {
    fn blend(self, end: Self, amount: Fixed) -> Self {
        let way = (i64::from(end) - i64::from(self)) * i64::from(amount.to_bits());
        saturate(i64::from(self) + (way.saturating_add(1 << 15) >> 16))
    }
}

impl Blend for Fixed {
    fn blend(self, end: Self, amount: Fixed) -> Self {
        self.saturating_lerp(end, amount)
    }
}

impl Blend for Vec2 {
    fn blend(self, end: Self, amount: Fixed) -> Self {
        self.saturating_lerp(end, amount)
    }
}

impl Blend for Point {
    fn blend(self, end: Self, amount: Fixed) -> Self {
        Self::new(self.x.blend(end.x, amount), self.y.blend(end.y, amount))
    }
}

impl Blend for Color {
    fn blend(self, end: Self, amount: Fixed) -> Self {
        self.mix(end, amount.saturating_mul(255).round().clamp(0, 255) as u8)
    }
}

/// A number, position or colour on its way from one value to another.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut y = Tween::new(-20, 60, 2).ease(Ease::Out);
/// y.update();
/// assert_eq!(y.value(), 40);
/// assert!(y.update() && y.value() == 60);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tween<T> {
    from: T,
    to: T,
    timer: Timer,
    ease: Ease,
}

impl<T: Blend> Tween<T> {
    /// Moves steadily from `from` to `to` in `ticks` ticks.
    pub const fn new(from: T, to: T, ticks: u32) -> Self {
        Self { from, to, timer: Timer::after(ticks), ease: Ease::Linear }
    }

    /// At another pace.
    pub const fn ease(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }

    /// Sets off for `to` from where it is now.
    pub fn head_for(&mut self, to: T, ticks: u32) {
        *self = Self::new(self.value(), to, ticks).ease(self.ease);
    }

    /// Lets a tick pass, and says whether it arrived on it.
    pub fn update(&mut self) -> bool {
        self.timer.update()
    }

    /// Whether it has arrived.
    pub const fn is_done(&self) -> bool {
        !self.timer.is_running()
    }

    /// Where it is now.
    pub fn value(&self) -> T {
        if self.is_done() {
            return self.to;
        }
        self.from.blend(self.to, self.ease.at(self.timer.progress()))
    }
}
