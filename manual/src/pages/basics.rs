use scanbeam::input::Buttons;
use scanbeam_sim::Playtest;

use super::drawing::{BACKDROP, CAPTION, FOX, LABEL, coin, fox};
use crate::album::Album;

use scanbeam::prelude::*;

/// All that the game remembers.
#[derive(Default)]
pub struct Chase {
    player: Vec2,
    coin: Vec2,
    score: u32,
}

impl Game for Chase {
    fn start(&mut self, ctx: &mut Context) {
        self.coin = ctx.screen.center().into();
    }

    fn update(&mut self, ctx: &mut Context) {
        self.player = (self.player + ctx.input.direction() * 2).kept_in(ctx.screen);
        if self.player.is_within(fx!(10), self.coin) {
            self.score += 1;
            let x = ctx.rng.range(8..ctx.screen.width - 8);
            let y = ctx.rng.range(20..ctx.screen.height - 8);
            self.coin = Vec2::pixels(x, y);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x284060));
        canvas.fill_circle(self.coin, 4, Color::YELLOW);
        canvas.fill_circle(self.player, 7, Color::ORANGE);
        canvas.text(format_args!("Score {}", self.score), (4, 2), Color::WHITE);
    }
}

pub fn pictures(album: &mut Album) {
    let chase = || Playtest::with_flags(Chase::default(), "--panel st7735-128x160 --rotation 90");
    album.film("chase", &mut chase(), &chasing(chase()));
    album.still("buttons", (240, 84), button_chart);
    album.still("coordinates", (240, 130), |canvas| {
        axes(canvas);
        canvas.shifted(ORIGIN, coordinates);
    });
    album.animation("speeds", (240, 84), 120, race);
    album.animation("angles", (160, 96), 120, |canvas| {
        canvas.clear(BACKDROP);
        canvas.circle((80, 48), 36, CAPTION);
        for (degrees, at) in [(0, (104, 43)), (90, (81, 70)), (180, (58, 43)), (270, (81, 15))] {
            canvas.text(format_args!("{degrees}°"), at, LABEL);
        }
        orbit(canvas);
    });
    let mut sky = Playtest::with_flags(Sky::default(), "--panel st7735-128x160 --rotation 90");
    album.screenshot("stars", sky.play("1"));
}

/// The script of a player who heads straight for each coin.
fn chasing(mut test: Playtest<Chase>) -> String {
    for _ in 0..220 {
        let Point { x, y } = (test.game().coin - test.game().player).round();
        let ways = [
            (x > 2, Button::Right),
            (x < -2, Button::Left),
            (y > 2, Button::Down),
            (y < -2, Button::Up),
        ];
        test.tick(Buttons::from_iter(ways.into_iter().filter(|way| way.0).map(|way| way.1)));
    }
    assert!(test.game().score >= 3);
    test.recording().to_string()
}

struct Hero {
    at: Vec2,
    velocity: Vec2,
    cursor: Point,
    repeat: DpadRepeat,
}

impl Hero {
    fn aim(&mut self, ctx: &mut Context) {
        let next = self.cursor + self.repeat.update(&ctx.input);
        if Rect::new(0, 0, 8, 8).contains(next) {
            self.cursor = next;
        }
    }

    fn steer(&mut self, ctx: &mut Context) {
        let speed = if ctx.input.held(Button::B) { 2 } else { 1 }; // Hold B to run.
        self.at += ctx.input.direction() * speed;
        if ctx.input.pressed(Button::A) {
            self.velocity.y = fx!(-4); // One jump for each press.
        }
    }

    fn log(&self) {
        info!("the hero is at {}, {}", self.at.x, self.at.y);
    }
}

/// What a real `Input` answers on each tick of one press.
fn button_chart(canvas: &mut Canvas) {
    canvas.clear(BACKDROP);
    let mut input = Input::default();
    for (name, y) in [("tick", 6), ("held", 25), ("pressed", 44), ("released", 63)] {
        canvas.text(name, (54, y), LABEL.right());
    }
    for tick in 0..9 {
        input.update(if (2..6).contains(&tick) { Button::A.into() } else { Buttons::NONE });
        let x = 71 + 19 * tick;
        canvas.text(tick, (x + 1, 6), LABEL);
        let answers =
            [Input::held, Input::pressed, Input::released].map(|ask| ask(&input, Button::A));
        for (is_true, y) in answers.into_iter().zip([30, 49, 68]) {
            let color = Color::hex(if is_true { 0xF8C848 } else { 0x384060 });
            canvas.fill_rounded_rect(Rect::centered((x, y), (16, 14)), 3, color);
        }
    }
}

const ORIGIN: Point = Point::new(28, 18);

fn axes(canvas: &mut Canvas) {
    canvas.clear(BACKDROP);
    canvas.shifted(ORIGIN, |canvas| {
        let faint = Color::hex(0x384060);
        for x in (0..=180).step_by(20) {
            canvas.line((x, 0), (x, 90), faint);
        }
        for y in (0..=80).step_by(20) {
            canvas.line((0, y), (190, y), faint);
            canvas.text(y, (-4, y - 5), LABEL.right());
        }
        for x in (0..=160).step_by(40) {
            canvas.text(x, (x + 1, -13), LABEL);
        }
        canvas.line((0, 0), (192, 0), CAPTION);
        canvas.line((0, 0), (0, 92), CAPTION);
        canvas.fill_triangle((192, -3), (192, 4), (199, 0), CAPTION);
        canvas.fill_triangle((-3, 92), (4, 92), (0, 99), CAPTION);
        canvas.text("x", (205, -6), LABEL);
        canvas.text("y", (1, 98), LABEL);
    });
}

fn coordinates(canvas: &mut Canvas) {
    canvas.fill_circle((40, 20), 8, Color::ORANGE); // x, y

    let door = Rect::new(100, 40, 60, 40); // x, y, width, height
    canvas.fill_rect(door, Color::hex(0x4A90F8));
    canvas.fill_circle(door.center(), 2, Color::WHITE);
}

fn race(canvas: &mut Canvas) {
    canvas.clear(BACKDROP);
    for (speed, y) in [(fx!(0.25), 26), (fx!(0.5), 52), (fx!(1.5), 78)] {
        canvas.text(format_args!("{speed}"), (20, y - 14), LABEL);
        canvas.line((40, y), (236, y), Color::hex(0x384060));
        let at = Vec2::pixels(50, y) + Vec2::new(speed, Fixed::ZERO) * canvas.time() as i32;
        canvas.sprite(fox::RUN.frame_at((speed * canvas.time() as i32).round() as u32), at);
    }
}

#[test]
fn fractions_add_up() {
    let mut at = Vec2::pixels(50, 26);
    let velocity = Vec2::new(fx!(0.25), fx!(0)); // A quarter of a pixel on each tick.
    for _ in 0..40 {
        at += velocity;
    }
    assert_eq!(at.round(), Point::new(60, 26));
}

#[test]
fn large_products_have_a_way_round() {
    let x = fx!(1500);
    assert_eq!(x.mul_div(240, 3000), fx!(120)); // `x * 240 / 3000` would overflow.
}

fn orbit(canvas: &mut Canvas) {
    let angle = Angle::cycle(canvas.time(), 120); // One turn in 120 ticks.
    let center = Vec2::pixels(80, 48);
    canvas.sprite(coin::FRAMES[0], center + angle.direction() * 36);
    canvas.sprite(FOX.centered(), center);
}

#[derive(Default)]
struct Sky {
    stars: [(Point, i32, Color); 32],
}

impl Game for Sky {
    fn start(&mut self, ctx: &mut Context) {
        for star in &mut self.stars {
            let at = Point::new(ctx.rng.range(0..160), ctx.rng.range(0..128));
            let radius = if ctx.rng.chance(1, 4) { 2 } else { 1 };
            let color = *ctx.rng.pick(&[Color::WHITE, Color::YELLOW, Color::CYAN]).unwrap();
            *star = (at, radius, color);
        }
    }

    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x101838));
        for (at, radius, color) in self.stars {
            canvas.fill_circle(at, radius + 1, color.alpha(50));
            canvas.line(at - Point::new(radius + 1, 0), at + Point::new(radius + 1, 0), color);
            canvas.line(at - Point::new(0, radius + 1), at + Point::new(0, radius + 1), color);
        }
    }
}
