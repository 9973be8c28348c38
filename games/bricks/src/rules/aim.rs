//! The ball's headings, in degrees clockwise from straight up, from -180 to 180.

/// How far from the vertical a serve goes.
pub const SERVE: i32 = 45;
/// The nearest that the ball comes to the vertical.
pub const STEEPEST: i32 = 7;
/// The furthest that it strays from the vertical.
pub const FLATTEST: i32 = 68;

/// The heading of a direction that is given in degrees clockwise from the right.
pub fn heading(degrees: i32) -> i32 {
    (degrees + 270).rem_euclid(360) - 180
}

/// The heading off the paddle. `offset` runs from -100 at its left end to 100 at its right.
pub fn english(offset: i32) -> i32 {
    offset.clamp(-100, 100) * 60 / 100
}

/// The nearest heading that is neither too flat nor too steep, so that the ball cannot be trapped.
pub fn playable(heading: i32) -> i32 {
    let clockwise = match heading.abs() {
        rising @ ..=90 => rising.clamp(STEEPEST, FLATTEST),
        falling => falling.clamp(180 - FLATTEST, 180 - STEEPEST),
    };
    if heading < 0 { -clockwise } else { clockwise }
}
