use scanbeam::prelude::*;
use scanbeam_examples::{events, particles, pool, scenes, states, tweens};
use scanbeam_sim::Playtest;

use crate::album::Album;
use crate::plot::{self, INKS, LABEL, PAPER, RULE};

scanbeam::sprites!(mod ship, "../examples/assets/ship.png", cell = (32, 20), anchor = (20, 10));
scanbeam::sprites!(mod grove, "../examples/assets/grove.png", cell = (32, 32), anchor = (16, 30));

/// The flags for screens whose pictures suit a page.
pub const SMALL: &str = "--panel st7735-128x160 --rotation 90";
pub const WIDE: &str = "--panel st7789-135x240 --rotation 90";

pub fn pictures(album: &mut Album) {
    let mut tour = Playtest::with_flags(scenes::Tour::default(), SMALL);
    album.film("scenes", &mut tour, "40\n1 a\n65\n1 right\n65\n1 a\n55\n1 a\n15\n1 b\n31");
    album.film(
        "curtains",
        &mut Playtest::with_flags(Doors::default(), "--panel st7735-80x160 --rotation 90"),
        "240",
    );

    let mut fireworks = Playtest::with_flags(particles::Fireworks::default(), SMALL);
    album.film("particles", fireworks.play("119"), "25\n1 a\n34");

    let mut bubbles = Playtest::with_flags(pool::Bubbles::default(), SMALL);
    album.screenshot("pool", bubbles.play(&"1 a\n13\n".repeat(5)));

    cooldown(album);
    eases(album);
    album.film("tweens", &mut Playtest::with_flags(tweens::Race::default(), SMALL), "188");

    let mut crossing = Playtest::with_flags(states::States::default(), SMALL);
    album.film("states", &mut crossing, "20\n1 a\n90");

    let mut catch = Playtest::with_flags(events::Events::default(), SMALL);
    album.film("events", &mut catch, "28\n1 a\n60\n1 a\n30");
}

#[derive(Default)]
struct Doors {
    room: usize,
    door: Transition<usize>,
}

const CURTAINS: [(&str, Curtain); 4] = [
    ("FADE", Curtain::FADE),
    ("WIPE_LEFT", Curtain::WIPE_LEFT),
    ("IRIS", Curtain::IRIS),
    ("WIPE_DOWN", Curtain::WIPE_DOWN),
];

impl Game for Doors {
    fn update(&mut self, ctx: &mut Context) {
        let is_at_door = ctx.time % 60 == 10;
        let (curtain, next_room) = (CURTAINS[self.room % 4].1, self.room + 1);
        if is_at_door {
            self.door.start(curtain, next_room);
        }
        if let Some(room) = self.door.update() {
            self.room = room;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.door.draw(canvas, |canvas| draw_room(canvas, self.room));
        canvas.fill_rect((0, 65, 160, 15), PAPER);
        let name = CURTAINS[(canvas.time().saturating_sub(1) / 60 % 4) as usize].0;
        canvas.text(format_args!("Curtain::{name}"), (80, 67), LABEL.color(Color::WHITE).center());
    }
}

fn draw_room(canvas: &mut Canvas, room: usize) {
    let (sky, ground, tree) = [(0x88C8F0, 0x58B848, 40), (0xF0A870, 0xB88848, 120)][room % 2];
    canvas.clear(Color::hex(sky));
    canvas.fill_circle((160 - tree, 18), 8, Color::hex(0xFFF8D0));
    canvas.fill_rect((0, 48, 160, 32), Color::hex(ground));
    canvas.sprite(grove::FRAMES[0], (tree, 56));
}

#[derive(Clone, Default)]
struct Gun {
    reload: Timer,
    shots: Pool<Point, 4>,
}

impl Gun {
    fn update(&mut self, wants_to_fire: bool) {
        self.reload.update();
        if wants_to_fire && !self.reload.is_running() {
            self.fire();
            self.reload = Timer::after(ticks_in(640));
        }
        self.shots.retain(|shot| {
            shot.x += 3;
            shot.x < 210
        });
    }

    fn fire(&mut self) {
        self.shots.insert(Point::new(44, 18)).expect("at most two are in flight");
    }
}

/// What `state` is after each of `ticks` calls of `update`, for an animation to draw.
pub fn history<T: Clone>(mut state: T, ticks: usize, mut update: impl FnMut(&mut T)) -> Vec<T> {
    let next = |_| {
        update(&mut state);
        state.clone()
    };
    (0..ticks).map(next).collect()
}

/// Films each of `states` for a tick.
pub fn animate<T>(
    album: &mut Album,
    name: &str,
    size: (i32, i32),
    states: &[T],
    draw: impl Fn(&mut Canvas, &T),
) {
    album.animation(name, size, states.len(), |canvas| {
        canvas.clear(PAPER);
        draw(canvas, &states[(canvas.time() as usize).clamp(1, states.len()) - 1]);
    });
}

fn cooldown(album: &mut Album) {
    let guns = history(Gun::default(), 120, |gun| gun.update(true));
    animate(album, "timer", (200, 54), &guns[40..], |canvas, gun| {
        for &shot in gun.shots.values() {
            canvas.fill_rounded_rect(Rect::centered(shot, (10, 4)), 1, INKS[1]);
        }
        canvas.sprite(ship::FRAMES[1], (30, 18));
        canvas.text("reload.progress()", (6, 38), LABEL);
        Theme::DEFAULT.bar(canvas, (104, 39, 90, 9), gun.reload.progress());
    });
}

struct Title {
    banner_y: Tween<i32>,
}

impl Title {
    fn new() -> Self {
        // When the title appears: from y = -20 to y = 60, in 30 ticks.
        let banner_y = Tween::new(-20, 60, 30).ease(Ease::Bounce);
        Self { banner_y }
    }

    fn update(&mut self) {
        // In `update`:
        self.banner_y.update();
    }

    fn draw(&self, canvas: &mut Canvas) {
        // In `draw`:
        canvas.text("Level 1", (40, self.banner_y.value()), Color::WHITE);
    }
}

fn eases(album: &mut Album) {
    let eases = [
        ("Linear", Ease::Linear),
        ("In", Ease::In),
        ("Out", Ease::Out),
        ("InOut", Ease::InOut),
        ("Overshoot", Ease::Overshoot),
        ("Bounce", Ease::Bounce),
    ];
    album.still("eases", (270, 156), |canvas| {
        plot::panels(canvas, 3, &eases, |canvas, area, ease, ink| {
            let height = area.height - 6;
            for y in [area.bottom(), area.bottom() - height] {
                canvas.fill_rect((area.x, y, area.width, 1), RULE);
            }
            let at = |x| {
                let rise = ease.at(Fixed::ratio(x, area.width)) * height;
                Point::new(area.x + x, area.bottom() - rise.round())
            };
            (0..area.width).for_each(|x| canvas.line(at(x), at(x + 1), ink));
        });
    });
}

fn explode(particles: &mut Particles, at: Vec2, ctx: &mut Context, canvas: &mut Canvas) {
    // When something blows up:
    particles.emit(&ParticleStyle::EXPLOSION, at, &mut ctx.rng);
    // In `update`:
    particles.update();
    // In `draw`:
    particles.draw(canvas);
}
