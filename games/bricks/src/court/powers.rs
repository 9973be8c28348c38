//! Capsules, and what they do when they are caught.

use scanbeam::prelude::*;

use super::{Court, Happening, Report};
use crate::rules::score::LIVES;

const RELOAD_TICKS: u32 = 24;
/// With no brick hit for this long, a laser is dropped to finish the job.
const PATIENCE: u32 = ticks_in(8000);

/// In the order of their pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Wide,
    Split,
    Fire,
    Laser,
    Life,
}

#[derive(Default)]
pub struct Powers {
    pub wide: Timer,
    pub fire: Timer,
    pub laser: Timer,
    pub capsules: Pool<(Power, Vec2), 3>,
    pub bolts: Pool<Point, 6>,
    /// Hits on bricks since the last capsule.
    hits: i32,
    /// Ticks since the last of those.
    lull: u32,
}

impl Court {
    /// Now and then, lets a capsule fall from a brick that was hit. The odds rise with each hit, so
    /// there is neither a glut nor a drought.
    pub(super) fn roll_for_capsule(&mut self, at: Point) {
        use Power::*;
        (self.powers.hits, self.powers.lull) = (self.powers.hits + 1, 0);
        if self.rng.chance(self.powers.hits - 2, 9) {
            let rare = if self.score.lives < LIVES { Life } else { Split };
            let choices = [Wide, Wide, Wide, Split, Split, Split, Fire, Fire, Laser, Laser, rare];
            let power = *self.rng.pick(&choices).unwrap_or(&rare);
            self.drop_capsule(power, at);
        }
    }

    pub(super) fn run_powers(&mut self, report: Report) {
        let Powers { wide, fire, laser, lull, .. } = &mut self.powers;
        for timer in [wide, fire, laser] {
            timer.update();
        }
        *lull = (*lull + 1) % PATIENCE;
        if *lull == PATIENCE - 1 {
            let brick = self.wall.standing().last().map(|cell| self.layout.brick(cell));
            self.drop_capsule(Power::Laser, brick.unwrap_or_default().center());
        }
        self.move_capsules(report);
        self.shoot(report);
    }

    fn drop_capsule(&mut self, power: Power, at: Point) {
        // With three in the air already, the next hit tries again.
        if self.powers.capsules.insert((power, at.into())).is_ok() {
            self.powers.hits = 0;
        }
    }

    fn move_capsules(&mut self, report: Report) {
        let (paddle, field, speed) = (self.paddle(), self.layout.field, self.layout.speed(80));
        let mut capsules = core::mem::take(&mut self.powers.capsules);
        capsules.retain(|(power, at)| {
            at.y += speed;
            let rect = Rect::centered(*at, self.layout.capsule());
            if rect.overlaps(paddle) {
                self.grant(*power);
                report(Happening::Caught(*power, at.round()));
            }
            !rect.overlaps(paddle) && rect.overlaps(field)
        });
        self.powers.capsules = capsules;
    }

    fn grant(&mut self, power: Power) {
        self.score.catch();
        match power {
            Power::Wide => self.powers.wide = Timer::after(ticks_in(15_000)),
            Power::Fire => self.powers.fire = Timer::after(ticks_in(4_500)),
            Power::Laser => self.powers.laser = Timer::after(ticks_in(6_000)),
            Power::Life => self.score.lives = (self.score.lives + 1).min(LIVES),
            Power::Split => {
                self.add_ball(self.serving_spot(), -25);
                self.add_ball(self.serving_spot(), 25);
            }
        }
    }

    fn shoot(&mut self, report: Report) {
        let mut bolts = core::mem::take(&mut self.powers.bolts);
        if self.powers.laser.left() % RELOAD_TICKS == RELOAD_TICKS - 1 {
            for cannon in self.cannons() {
                // A bolt crosses the field before the pool can fill.
                _ = bolts.insert(cannon);
            }
            report(Happening::Shot);
        }
        let step = self.layout.speed(340).round();
        bolts.retain(|at| {
            at.y -= step;
            let cell = self.wall.touched_by(Rect::new(at.x - 1, at.y, 2, step));
            if let Some(cell) = cell {
                self.strike(cell, 1, report);
            }
            cell.is_none() && at.y > self.layout.field.y
        });
        self.powers.bolts = bolts;
    }

    pub(crate) fn cannons(&self) -> [Point; 2] {
        let paddle = self.paddle();
        [paddle.x + 4, paddle.right() - 4].map(|x| Point::new(x, paddle.y))
    }
}
