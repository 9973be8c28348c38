//! How each level is harder than the last. Levels count from 1.

/// The bricks in a row.
pub const COLUMNS: i32 = 7;
/// The most rows in a wall.
pub const MAX_ROWS: i32 = 7;

/// The hits that the brick in a cell takes, from 1 to 4, or 0 where there is none. Row 0 is the top.
pub fn hit_points(level: u16, column: i32, row: i32) -> u8 {
    let extra = i32::from(level / 2);
    let rows = (3 + extra).min(MAX_ROWS);
    let is_chequered_out = level.is_multiple_of(2) && (row + column) % 2 == 0;
    let is_in_gap = level >= 3 && row == 1 && (2..=4).contains(&column);
    match level {
        _ if row >= rows || is_chequered_out || is_in_gap => 0,
        1 => 1,
        _ => (rows - row + extra).clamp(1, 4) as u8,
    }
}

/// The ball's speed in pixels a second on a screen 240 high, after `returns` hits of the paddle.
pub fn ball_speed(level: u16, returns: u8) -> i32 {
    (170 + 9 * (i32::from(level) - 1)).min(260) + 3 * i32::from(returns.min(20))
}

/// The speed of the music, in thousandths.
pub fn music_speed(level: u16) -> i32 {
    1180 + 32 * (i32::from(level.min(25)) - 1)
}
