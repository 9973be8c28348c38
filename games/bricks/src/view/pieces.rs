//! The bricks, the paddle, the balls and the capsules.

use scanbeam::prelude::*;

use super::art;
use crate::court::wall::{CELLS, FLASH_TICKS};
use crate::court::{Court, Stage};
use crate::layout::{Art, BRICK_HEIGHTS, BRICK_WIDTHS};

// A row for each size, with a column for each number of hit points.
scanbeam::sprites!(mod sheet, "assets/bricks.png", cell = (42, 14));

pub fn draw_wall(canvas: &mut Canvas, court: &Court, ticks: u32) {
    let Rect { width, height, .. } = court.layout.first_brick;
    let place = |sizes: &[i32], size| sizes.iter().position(|&it| it == size).unwrap_or(0);
    let row = place(&BRICK_HEIGHTS, height) * BRICK_WIDTHS.len() + place(&BRICK_WIDTHS, width);
    // Every few seconds a gleam crosses the wall from corner to corner.
    let gleam = (ticks % 400 / 4) as i32 - 8;

    for cell in CELLS.points() {
        let (brick, at) = (court.wall.brick(cell), court.layout.brick(cell).top_left());
        let image = sheet::FRAMES[4 * row + usize::from(brick.hit_points.max(1)) - 1];
        let glow = match brick.flash {
            0 if brick.hit_points == 0 => continue,
            0 if cell.x + cell.y == gleam => 70,
            0 => {
                canvas.sprite(image, at);
                continue;
            }
            flash => 255 / FLASH_TICKS * flash,
        };
        let image = image.opacity(if brick.hit_points == 0 { glow } else { 255 });
        canvas.tinted(Tint::fade(Color::WHITE, glow), |canvas| canvas.sprite(image, at));
    }
}

pub fn draw_paddle(canvas: &mut Canvas, court: &Court) {
    if matches!(court.stage, Stage::Miss(_) | Stage::GameOver) {
        return;
    }
    let half = if court.layout.art == Art::Low { &art::THIN_PADDLE } else { &art::PADDLE };
    let (dip, whole) = (Point::new(0, court.paddle.dip / 2), court.paddle());
    let sides = Grid::row(whole.moved(dip), 2);
    let (left, right) = (sides.cell(0), sides.cell(1));
    let half = half.opacity(if is_running_out(&court.powers.wide) { 150 } else { 255 });
    canvas.clipped(left, |canvas| canvas.sprite(half, left.top_left()));
    let mirrored_at = (right.right() - half.bounds(Point::ZERO).width, right.y);
    canvas.clipped(right, |canvas| canvas.sprite(half.flip_x(true), mirrored_at));

    if court.powers.laser.is_running() && !is_running_out(&court.powers.laser) {
        for cannon in court.cannons() {
            canvas.sprite(&art::CANNON, cannon + dip);
        }
    }
}

pub fn draw_flying(canvas: &mut Canvas, court: &Court) {
    for &at in court.powers.bolts.values() {
        canvas.sprite(&art::BOLT, at);
    }
    for &(power, at) in court.powers.capsules.values() {
        canvas.sprite(&art::CAPSULES[power as usize], at);
    }
    let is_burning = court.powers.fire.is_running() && !is_running_out(&court.powers.fire);
    let image = &art::BALL[usize::from(is_burning)];
    let wake = if is_burning { Color::hex(0xFF8820) } else { Color::hex(0x68D0F8) };
    for ball in court.balls.values() {
        for (&at, (size, opacity)) in ball.trail[1..].iter().zip([(6, 150), (4, 120), (2, 110)]) {
            canvas.fill_ellipse(Rect::centered(at, (size, size)), wake.alpha(opacity));
        }
        canvas.sprite(image, ball.trail[0]);
    }
    if court.stage == Stage::Serve {
        canvas.sprite(image, court.serving_spot());
    }
}

/// Blinks during a power's last second.
pub fn is_running_out(power: &Timer) -> bool {
    power.left() < 64 && power.left() % 16 >= 8
}
