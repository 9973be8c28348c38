//! One level in play. It makes no sound and draws nothing: it reports what happens.

mod balls;
mod paddle;
mod powers;
pub mod wall;

pub use powers::Power;
use scanbeam::physics::BodyId;
use scanbeam::prelude::*;

use self::balls::{Ball, Bodies, MAX_BALLS};
use self::paddle::Paddle;
use self::powers::Powers;
use self::wall::Wall;
use crate::layout::Layout;
use crate::rules::aim;
use crate::rules::score::Score;

/// What the player is doing on this tick.
pub struct Controls {
    pub direction: i32,
    pub finger: Option<Point>,
    pub serve: bool,
}

pub enum Happening {
    Served,
    RailHit,
    Returned(Point),
    /// A brick that had `hit_points` was hit, as part of a streak of this length.
    Struck {
        at: Point,
        hit_points: u8,
        broke: bool,
        points: u32,
        streak: u8,
    },
    Shot,
    Caught(Power, Point),
    /// The last ball was missed, by the paddle at this point.
    Lost(Point),
}

type Report<'a> = &'a mut dyn FnMut(Happening);

/// What the ball is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It rides the paddle.
    Serve,
    /// It is in play.
    Rally,
    /// It has just been lost.
    Miss(Timer),
    /// It has broken every brick.
    Cleared,
    /// There is no other.
    GameOver,
}

/// The paddle, the balls and the wall of one level.
pub struct Court {
    /// The level, from 1.
    pub level: u16,
    /// The points and lives.
    pub score: Score,
    /// What the ball is doing.
    pub stage: Stage,
    pub(crate) layout: Layout,
    pub(crate) wall: Wall,
    pub(crate) paddle: Paddle,
    pub(crate) balls: Pool<Ball, MAX_BALLS>,
    pub(crate) powers: Powers,
    bodies: Bodies,
    paddle_body: BodyId,
    /// Hits of the paddle since the serve.
    returns: u8,
    /// Its own, so that a change to the particles cannot change a recorded game.
    rng: Rng,
}

impl Court {
    /// A level before its first serve.
    pub fn new(level: u16, score: Score, screen: Size, seed: u32) -> Self {
        let mut court = Self::without_bodies(level, score, screen, seed);
        court.build_bodies();
        court
    }

    /// The same in place, with the score so far. It takes half the stack.
    pub(crate) fn begin(&mut self, level: u16, screen: Size, seed: u32) {
        *self = Self::without_bodies(level, self.score, screen, seed);
        self.build_bodies();
    }

    fn without_bodies(level: u16, score: Score, screen: Size, seed: u32) -> Self {
        let layout = Layout::new(screen);
        Self {
            level,
            score,
            stage: Stage::Serve,
            layout,
            wall: Wall::build(level, layout),
            paddle: Paddle::new(&layout),
            balls: Pool::new(),
            powers: Powers::default(),
            bodies: Bodies::new(),
            paddle_body: BodyId::default(),
            returns: 0,
            rng: Rng::new(seed.into()),
        }
    }

    /// Where the ball can go.
    pub fn field(&self) -> Rect {
        self.layout.field
    }

    /// Where the paddle is.
    pub fn paddle(&self) -> Rect {
        self.paddle.rect(&self.layout)
    }

    /// Where the bricks that still stand are.
    pub fn bricks(&self) -> impl Iterator<Item = Rect> {
        self.wall.standing().map(|cell| self.layout.brick(cell))
    }

    /// Where the falling capsules are.
    pub fn capsules(&self) -> impl Iterator<Item = Vec2> {
        self.powers.capsules.values().map(|&(_, at)| at)
    }

    pub(crate) fn serving_spot(&self) -> Point {
        Point::new(self.paddle.x.round(), self.layout.paddle.y - self.layout.ball_radius() - 1)
    }

    pub(crate) fn update(&mut self, controls: &Controls, report: Report) {
        self.wall.cool();
        let is_wide = self.powers.wide.is_running();
        self.paddle.steer(controls.direction, controls.finger, is_wide, &self.layout);
        match &mut self.stage {
            Stage::Serve if controls.serve => {
                let side = if self.paddle.velocity < Fixed::ZERO { -1 } else { 1 };
                (self.stage, self.returns) = (Stage::Rally, 0);
                self.add_ball(self.serving_spot(), side * aim::SERVE);
                report(Happening::Served);
            }
            Stage::Rally => self.rally(report),
            Stage::Miss(wait) => {
                if wait.update() {
                    self.paddle = Paddle::new(&self.layout);
                    self.stage = if self.score.lives > 0 { Stage::Serve } else { Stage::GameOver };
                }
            }
            Stage::Serve | Stage::Cleared | Stage::GameOver => {}
        }
    }

    fn rally(&mut self, report: Report) {
        self.move_balls(report);
        self.run_powers(report);
        if self.wall.standing().next().is_none() {
            self.stage = Stage::Cleared;
            self.balls.clear();
        } else if self.balls.is_empty() {
            self.stage = Stage::Miss(Timer::after(45));
            (self.score.lives, self.score.streak) = (self.score.lives.saturating_sub(1), 0);
            report(Happening::Lost(self.paddle().center()));
        } else {
            return;
        }
        self.powers = Powers::default();
    }

    fn strike(&mut self, cell: Point, damage: u8, report: Report) {
        let hit_points = self.wall.strike(cell, damage).hit_points;
        // Two balls can hit one brick on the same tick.
        if hit_points > 0 {
            let (at, broke) = (self.layout.brick(cell).center(), hit_points <= damage);
            let (streak, points) = (self.score.streak, self.score.hit(broke));
            report(Happening::Struck { at, hit_points, broke, points, streak });
            self.roll_for_capsule(at);
        }
    }
}
