//! The balls, and all that the physics engine does for the game.

use scanbeam::physics::{Body, BodyId, Collider, Event, Hit, Shape, World};
use scanbeam::prelude::*;

use super::{Court, Happening, Report};
use crate::rules::{aim, ladder};

pub const MAX_BALLS: usize = 5;

const BALL: u8 = 1;
const BRICK: u8 = 2;
const PADDLE: u8 = 4;
const RAIL: u8 = 8;

/// Three rails, the paddle and the balls.
pub type Bodies = World<{ 4 + MAX_BALLS }, 16, 1>;

#[derive(Clone, Copy)]
pub struct Ball {
    body: BodyId,
    /// Where it is, and where it was on the ticks before.
    pub trail: [Point; 4],
}

impl Court {
    /// Adds the rails and the paddle to an empty world.
    pub(super) fn build_bodies(&mut self) {
        let Rect { x, y, width, height } = self.layout.field;
        let (right, height) = (x + width, height + 40);
        let rails =
            [(x - 10, y, 10, height), (right, y, 10, height), (x - 10, y - 10, width + 20, 10)];
        self.bodies.tile_layer = BRICK;
        let mut add = |body| self.bodies.add(body).expect("the world is sized for these");
        for rail in rails {
            add(Body::fixed(Rect::from(rail)).with_layers(RAIL, BALL));
        }
        // Being one-way, it can never crush a ball against a rail.
        self.paddle_body =
            add(Body::kinematic(self.layout.paddle).with_layers(PADDLE, BALL).one_way());
    }

    /// Puts a ball in play, unless there are as many as can be.
    pub(super) fn add_ball(&mut self, at: Point, heading: i32) {
        let ball =
            Body::rigid(Shape::circle(at, self.layout.ball_radius())).with_restitution(fx!(1));
        let ball = ball.with_layers(BALL, self.ball_mask()).with_velocity(self.velocity(heading));
        if let Ok(body) = self.bodies.add(ball) {
            let added = self.balls.insert(Ball { body, trail: [at; 4] });
            debug_assert!(added.is_ok(), "the pool and the world hold as many balls");
        }
    }

    pub(super) fn move_balls(&mut self, report: Report) {
        let paddle = self.paddle();
        if let Some(body) = self.bodies.get_mut(self.paddle_body) {
            body.set_shape(paddle);
        }
        for event in self.bodies.step_in(&self.wall) {
            let Event::Hit(Hit { body, other, .. }) = event else { continue };
            match other {
                Collider::Tile(cell) => self.strike(cell, 1, report),
                Collider::Body(id) if id == self.paddle_body => self.return_ball(body, report),
                Collider::Body(_) => report(Happening::RailHit),
            }
        }
        let mut balls = core::mem::take(&mut self.balls);
        balls.retain(|ball| self.follow(ball, report));
        self.balls = balls;
    }

    /// Applies the game's own rules to a ball after the step. Returns whether it is still in play.
    fn follow(&mut self, ball: &mut Ball, report: Report) -> bool {
        let Some(&body) = self.bodies.get(ball.body) else { return false };
        if body.bounds().y > self.layout.field.bottom() {
            self.bodies.remove(ball.body);
            return false;
        }
        ball.trail.rotate_right(1);
        ball.trail[0] = body.position.round();

        while body.mask & BRICK == 0
            && let Some(cell) = self.wall.touched_by(body.bounds().grown(1))
        {
            self.strike(cell, u8::MAX, report);
        }
        if body.velocity.y > Fixed::ZERO && body.bounds().overlaps(self.paddle()) {
            // A save with the very end of the paddle.
            self.return_ball(ball.body, report);
        } else {
            self.aim(ball.body, aim::heading(body.velocity.angle().to_degrees()));
        }
        true
    }

    fn return_ball(&mut self, id: BodyId, report: Report) {
        let Some(at) = self.bodies.get(id).map(|body| body.position) else { return };
        let offset = (at.x - self.paddle.x) * 200 / self.paddle().width;
        // The wobble stops a paddle that stands still from repeating one path for ever.
        let heading = aim::english(offset.round()) + self.rng.range(-2..=2);
        (self.returns, self.score.streak, self.paddle.dip) = (self.returns.saturating_add(1), 0, 6);
        self.aim(id, heading);
        report(Happening::Returned(at.round()));
    }

    fn aim(&mut self, id: BodyId, heading: i32) {
        let (velocity, mask) = (self.velocity(heading), self.ball_mask());
        if let Some(body) = self.bodies.get_mut(id) {
            (body.velocity, body.mask) = (velocity, mask);
        }
    }

    fn velocity(&self, heading: i32) -> Vec2 {
        let speed = self.layout.speed(ladder::ball_speed(self.level, self.returns));
        Angle::degrees(aim::playable(heading) - 90).direction() * speed
    }

    /// A ball on fire goes through the bricks.
    fn ball_mask(&self) -> u8 {
        RAIL | PADDLE | if self.powers.fire.is_running() { 0 } else { BRICK }
    }

    /// The position and the velocity of each ball in play.
    pub fn balls(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let bodies = self.balls.values().filter_map(|ball| self.bodies.get(ball.body));
        bodies.map(|body| (body.position, body.velocity))
    }
}
