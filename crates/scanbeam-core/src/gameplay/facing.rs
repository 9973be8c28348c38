use crate::graphics::{Animation, Sprite, SpriteStyle};
use crate::math::{Point, Vec2};

/// The way that a character looks, on the screen. [`Poses`] has a picture for each.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut facing = Facing::default();
/// facing.turn_four_ways((1, 0));
/// assert_eq!(facing, Facing::Right);
///
/// // Neither a diagonal nor a rest turns it.
/// facing.turn_four_ways((1, -1));
/// facing.turn_four_ways((0, 0));
/// assert_eq!(facing.step(), Point::new(1, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Facing {
    Right,
    DownRight,
    #[default]
    Down,
    DownLeft,
    Left,
    UpLeft,
    Up,
    UpRight,
}

impl Facing {
    /// All eight, clockwise from the right.
    pub const ALL: [Self; 8] = {
        use Facing::*;
        [Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight]
    };

    /// The nearest of the eight ways to `direction`, unless that is zero.
    pub fn toward(direction: impl Into<Vec2>) -> Option<Self> {
        // 12/29 is the tangent of 22.5 degrees.
        Self::nearest(direction.into(), |along, aside| aside > along / 29 * 12)
    }

    /// Turns up, down, left or right, to follow the D-pad or a velocity. It stays as it is at rest,
    /// and while `direction` is within 56 degrees of it, so a diagonal does not make it flicker.
    pub fn turn_four_ways(&mut self, direction: impl Into<Vec2>) {
        let direction = direction.into();
        let (along, aside) = self.parts_of(direction);
        if self.is_diagonal() || 2 * aside >= 3 * along {
            *self = Self::nearest(direction, |_, _| false).unwrap_or(*self);
        }
    }

    /// Like [`turn_four_ways`](Self::turn_four_ways), with the diagonals too. It stays as it is
    /// while `direction` is within 30 degrees of it.
    pub fn turn_eight_ways(&mut self, direction: impl Into<Vec2>) {
        let direction = direction.into();
        let (along, aside) = self.parts_of(direction);
        if 7 * aside >= 4 * along {
            *self = Self::toward(direction).unwrap_or(*self);
        }
    }

    /// The step to the next cell this way: -1, 0 or 1 on each axis.
    pub const fn step(self) -> Point {
        const ACROSS: [i8; 8] = [1, 1, 0, -1, -1, -1, 0, 1];
        Point::new(ACROSS[self as usize] as i32, ACROSS[(self as usize + 6) % 8] as i32)
    }

    /// A vector of length 1 that points this way.
    pub fn direction(self) -> Vec2 {
        Vec2::from(self.step()).normalized()
    }

    /// The other way.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// With left and right swapped.
    const fn mirrored(self) -> Self {
        Self::ALL[(12 - self as usize) % 8]
    }

    const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// How far `direction` goes this way, and how far to either side.
    fn parts_of(self, direction: Vec2) -> (i64, i64) {
        let [x, y] = [direction.x, direction.y].map(|part| i64::from(part.to_bits()));
        let [across, down] = [self.step().x, self.step().y].map(i64::from);
        (x * across + y * down, (x * down - y * across).abs())
    }

    /// `is_diagonal` is given the longer part of `direction`, and the shorter.
    fn nearest(direction: Vec2, is_diagonal: impl Fn(u32, u32) -> bool) -> Option<Self> {
        let (x, y) = (direction.x.to_bits(), direction.y.to_bits());
        let (across, down) = (x.unsigned_abs(), y.unsigned_abs());
        let way = match (is_diagonal(across.max(down), across.min(down)), y < 0) {
            (false, _) if across >= down => Self::Right,
            (false, false) => Self::Down,
            (false, true) => Self::Up,
            (true, false) => Self::DownRight,
            (true, true) => Self::UpRight,
        };
        (across | down != 0).then_some(if x < 0 { way.mirrored() } else { way })
    }
}

/// An animation for each [`Facing`], from a sheet that may have only some of them. A missing way
/// shows the other side mirrored, or else the nearest way that there is.
///
/// `T` can be anything else that differs by facing, such as an array of frames.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// // The sheet has only a view from the right, so the left is its mirror image.
/// static WALK: Poses = Poses::new(&[(Facing::Right, &WAVE)]);
/// assert_draws(|canvas| {
///     canvas.sprite(WALK.frame_at(Facing::Right, canvas.time()), (0, 0));
///     canvas.sprite(WALK.frame_at(Facing::Left, canvas.time()), (4, 0));
/// }, "
///     WRR.RRW
///     WRR.RRW
///     W.....W
/// ");
///
/// let names = Poses::new(&[(Facing::Down, "front"), (Facing::Right, "side")]);
/// assert_eq!(names.get(Facing::UpLeft), ("side", true));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Poses<T = &'static Animation> {
    poses: [T; 8],
    is_mirrored: [bool; 8],
}

impl<T: Copy> Poses<T> {
    /// From the ways that the sheet has.
    ///
    /// # Panics
    /// If there are none, or one comes twice. In a constant, that fails the build.
    pub const fn new(drawn: &[(Facing, T)]) -> Self {
        assert!(!drawn.is_empty(), "give a pose for at least one facing");
        let mut all = Self { poses: [drawn[0].1; 8], is_mirrored: [false; 8] };
        let (mut misfits, mut given, mut index) = ([i32::MAX; 8], [false; 8], 0);
        while index < drawn.len() {
            let (facing, pose) = drawn[index];
            assert!(!given[facing as usize], "a facing has two poses");
            given[facing as usize] = true;
            let mut each = 0;
            while each < 16 {
                let (wanted, is_mirrored) = (each % 8, each >= 8);
                let shown = if is_mirrored { facing.mirrored() } else { facing };
                let misfit = 2 * misfit(Facing::ALL[wanted], shown) + is_mirrored as i32;
                if misfit < misfits[wanted] {
                    (misfits[wanted], all.poses[wanted]) = (misfit, pose);
                    all.is_mirrored[wanted] = is_mirrored;
                }
                each += 1;
            }
            index += 1;
        }
        all
    }

    /// The pose for `facing`, and whether to mirror it.
    pub const fn get(&self, facing: Facing) -> (T, bool) {
        (self.poses[facing as usize], self.is_mirrored[facing as usize])
    }
}

impl Poses {
    /// The picture `ticks` after the start, going round and round.
    pub fn frame_at(&self, facing: Facing, ticks: u32) -> Sprite<'static> {
        let (animation, is_mirrored) = self.get(facing);
        animation.frame_at(ticks).flip_x(is_mirrored)
    }

    /// The picture `ticks` after the start, stopping on the last one.
    pub fn once_at(&self, facing: Facing, ticks: u32) -> Sprite<'static> {
        let (animation, is_mirrored) = self.get(facing);
        animation.once_at(ticks).flip_x(is_mirrored)
    }
}

/// How badly `shown` stands for `wanted`. Of two that are as near, a side view is better, and then
/// one that shows the face.
const fn misfit(wanted: Facing, shown: Facing) -> i32 {
    let (eighths, step) = ((wanted as i32 - shown as i32).abs(), shown.step());
    let eighths = if eighths > 4 { 8 - eighths } else { eighths };
    4 * eighths + 2 * (step.x == 0) as i32 + (step.y < 0) as i32
}
