use super::hull::gap_between;
use super::{Gap, Hull, NEAR, NOISE, ONE, SLOP, Vector, fraction, mul};

/// Flat faces take up to four rounds and curves a few more. Running out stops short, which is safe.
const MAX_ROUNDS: u32 = 12;

/// Where a moving shape first touches another.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// The part of the travel that comes before it.
    pub time: i32,
    /// The movement that leaves the two touching.
    pub offset: Vector,
    /// Points out of the obstacle.
    pub normal: Vector,
    pub at_corner: bool,
}

/// Moves `mover` along `travel` until it meets `obstacle`, whose bounds must meet its path.
///
/// Returns the gap at the start as well. Shapes that overlap already may part, but not sink deeper.
///
/// The gap between convex shapes never closes faster than it does now. So each round may safely
/// skip ahead by the time that the present gap would take to close.
#[inline(always)]
pub fn sweep(mover: &Hull, travel: Vector, obstacle: &Hull) -> (i32, Option<Impact>) {
    let apart = mover.aabb.center - obstacle.aabb.center;
    let (mut time, mut offset) = (0, Vector::ZERO);
    let (mut round, mut at_start) = (0, 0);
    loop {
        let gap = gap_between(mover, obstacle, apart + offset, travel);
        if round == 0 {
            at_start = gap.distance;
        }
        round += 1;
        let closing = -travel.dot(gap.normal);
        if closing <= NOISE || gap.distance >= mul(closing, ONE - time) {
            return (at_start, None);
        }
        let before = offset;
        if gap.distance > 0 {
            time += fraction(gap.distance, closing);
            offset = travel.times(time);
        }
        if gap.distance > NEAR && round < MAX_ROUNDS {
            continue;
        }
        if gap.curve == 0 {
            offset = offset - excess(&gap, offset - before);
        } else if round < MAX_ROUNDS
            && let Some(skip) = graze_time(&gap, travel, closing)
        {
            // A flat face may follow the curve, so the search goes on.
            time += skip;
            if time >= ONE {
                return (at_start, None);
            }
            offset = travel.times(time);
            continue;
        }
        let impact = Impact { time, offset, normal: gap.normal, at_corner: gap.at_corner };
        return (at_start, Some(impact));
    }
}

/// What rounding has left of a flat gap after `moved`. Without it, a body rests exactly on a floor.
fn excess(gap: &Gap, moved: Vector) -> Vector {
    let left = gap.distance + moved.dot(gap.normal);
    // Correcting the last bits on a slope would make a resting body creep.
    let is_noise = gap.normal.x != 0 && gap.normal.y != 0 && left.abs() <= 4 * NOISE;
    if left.abs() > 2 * SLOP || is_noise { Vector::ZERO } else { gap.normal.times(left) }
}

/// How far to carry straight on, if that only shaves a curve, as when a ball rolls over a seam.
fn graze_time(gap: &Gap, travel: Vector, closing: i32) -> Option<i32> {
    let sideways = travel.dot(gap.normal.tangent()).abs();
    if closing >= sideways {
        return None;
    }
    let slope = fraction(closing, sideways);
    let to_nearest = mul(gap.curve, slope);
    (mul(to_nearest, slope) - gap.distance < SLOP)
        .then(|| fraction((to_nearest + NEAR).min(sideways), sideways))
}
