//! A player that sees what is on the screen, and uses only the D-pad and A.

use bricks::rules::aim;
use bricks::{Court, Stage};
use scanbeam::input::Buttons;
use scanbeam::prelude::*;

/// The buttons of someone who wants to win.
pub fn play(court: &Court, tick: u32) -> Buttons {
    if court.stage != Stage::Rally {
        return press_now_and_then(tick);
    }
    let paddle = court.paddle();
    let target = match next_landing(court) {
        Some((ticks, x)) if ticks < 36 => x - english(court, x),
        landing => {
            let capsule = court.capsules().map(Vec2::round).filter(|at| at.y > paddle.y - 40);
            let capsule = capsule.max_by_key(|at| at.y).map(|at| at.x);
            capsule.or(landing.map(|(_, x)| x)).unwrap_or(paddle.center().x)
        }
    };
    steer(court, target)
}

/// The buttons of someone who keeps out of the ball's way.
pub fn lose(court: &Court, tick: u32) -> Buttons {
    match next_landing(court) {
        _ if court.stage != Stage::Rally => press_now_and_then(tick),
        Some((_, x)) if x < court.field().center().x => Button::Right.into(),
        Some(_) => Button::Left.into(),
        None => Buttons::NONE,
    }
}

fn press_now_and_then(tick: u32) -> Buttons {
    if tick % 90 == 40 { Button::A.into() } else { Buttons::NONE }
}

/// In how many ticks the next falling ball comes down to the paddle, and where.
fn next_landing(court: &Court) -> Option<(i32, i32)> {
    let room = court.field().grown(-3);
    let falling = court.balls().filter(|(_, velocity)| velocity.y > Fixed::ZERO);
    let landings = falling.map(|(at, velocity)| {
        let ticks = (Fixed::new(court.paddle().y - 3) - at.y) / velocity.y;
        let unfolded = ((at.x + velocity.x * ticks).round() - room.x).rem_euclid(2 * room.width);
        (ticks.round(), room.right() - (unfolded - room.width).abs())
    });
    landings.filter(|&(ticks, _)| ticks >= 0).min()
}

/// How far from the paddle's middle to take a ball that lands at `x`, to send it at a brick.
fn english(court: &Court, x: i32) -> i32 {
    let (paddle, brick) = (court.paddle(), court.bricks().last().unwrap_or_default().center());
    let degrees = aim::heading(Vec2::from(brick - Point::new(x, paddle.y)).angle().to_degrees());
    degrees.clamp(-40, 40) * paddle.width / 120
}

fn steer(court: &Court, x: i32) -> Buttons {
    match x - court.paddle().center().x {
        ..-3 => Button::Left.into(),
        4.. => Button::Right.into(),
        _ => Buttons::NONE,
    }
}
