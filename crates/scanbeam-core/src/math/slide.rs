//! Walking without a physics world.

use super::{Fixed, Vec2};

/// How many pixels away a walker who is inside a wall looks for the way out.
const EXIT_RANGE: i32 = 64;

impl Vec2 {
    /// This position after as much of `step` as `is_free` allows. It goes along one axis at a time,
    /// so a walker who meets a wall at an angle slides along it.
    ///
    /// It asks about every pixel on the way, so it stops at the wall at any speed. A walker who is
    /// inside a wall already, as when a door has closed on it, can walk out but no further in.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// let left_of_wall = |at: Vec2| at.x < fx!(10);
    /// assert_eq!(Vec2::pixels(5, 0).slid(Vec2::pixels(20, 1), left_of_wall), Vec2::pixels(9, 1));
    /// ```
    #[must_use]
    pub fn slid(self, step: Self, mut is_free: impl FnMut(Self) -> bool) -> Self {
        let across = walk(self, step.x, |x| Self::new(x, Fixed::ZERO), &mut is_free);
        walk(across, step.y, |y| Self::new(Fixed::ZERO, y), &mut is_free)
    }
}

/// Goes up to `distance` along one axis, a pixel at a time.
fn walk(
    mut at: Vec2,
    mut distance: Fixed,
    along_axis: fn(Fixed) -> Vec2,
    is_free: &mut dyn FnMut(Vec2) -> bool,
) -> Vec2 {
    while distance != Fixed::ZERO {
        let stride = distance.clamp(-Fixed::ONE, Fixed::ONE);
        let next = at.saturating_add(along_axis(stride));
        if !is_free(next) && (is_free(at) || depth(next, is_free) > depth(at, is_free)) {
            break;
        }
        (at, distance) = (next, distance - stride);
    }
    at
}

/// How many pixels it is from a place inside a wall to the nearest free one in its row or column.
fn depth(at: Vec2, is_free: &mut dyn FnMut(Vec2) -> bool) -> i32 {
    let is_exit = |&n: &i32| {
        [(n, 0), (-n, 0), (0, n), (0, -n)]
            .into_iter()
            .any(|offset| is_free(at.saturating_add(offset.into())))
    };
    (1..EXIT_RANGE).find(is_exit).unwrap_or(EXIT_RANGE)
}
