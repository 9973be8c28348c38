//! How the fox answers the buttons. Speeds are in pixels a tick.

use scanbeam::prelude::*;

use crate::assets::map;
use crate::event::{Event, Events};

pub const SIZE: Size = Size::new(10, 14);
pub const GRAVITY: Vec2 = Vec2::new(fx!(0), fx!(0.25));

const RUN_SPEED: Fixed = fx!(1.75);
const GROUND_GRIP: Fixed = fx!(0.25);
const AIR_GRIP: Fixed = fx!(0.1875);
const JUMP_SPEED: Fixed = fx!(4.75);
const FLUTTER_SPEED: Fixed = fx!(4.25);
const FALL_SPEED: Fixed = fx!(5);

/// Letting go of the button makes gravity this much stronger, which cuts a jump short.
const RELEASED_GRAVITY: Fixed = fx!(3);

/// A jump still works for this many ticks after running off a ledge.
const GRACE_TICKS: u32 = 6;

/// A press is kept for this many ticks, so one that comes just before landing counts.
const BUFFER_TICKS: u32 = 7;

/// What the fox is doing. Each has its own animation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Move {
    /// Standing.
    #[default]
    Idle,
    /// Running.
    Run,
    /// In the air, on the way up or down.
    Jump,
    /// On a ladder.
    Climb,
}

/// All that there is to the fox apart from its body, which is in the physics world.
#[derive(Default)]
pub struct Hero {
    /// What it is doing, and since when.
    pub moves: StateMachine<Move>,
    /// Which way it looks.
    pub faces_left: bool,
    /// Whether it has found the feather, which gives a second jump.
    pub has_feather: bool,
    can_flutter: bool,
    grace: Timer,
    buffered_jump: Timer,
}

impl Hero {
    /// Sets the body's velocity for the coming step.
    pub(crate) fn control(&mut self, body: &mut Body, input: &Input, events: &mut Events) {
        let dpad = input.dpad();
        let was_climbing = self.moves.state() == Move::Climb;
        let has_footing = was_climbing || body.touching().floor();
        if was_climbing {
            body.velocity = Vec2::ZERO;
        }

        let next = if self.jump(body, input, has_footing, events) {
            Move::Jump
        } else if holds_ladder(body, dpad.y, was_climbing) {
            Move::Climb
        } else if !has_footing {
            Move::Jump
        } else if dpad.x != 0 {
            Move::Run
        } else {
            Move::Idle
        };
        if self.moves.update(next).is_some_and(|change| change.entered == Move::Climb) {
            // From a whole pixel, the climb ends exactly level with the ladder's top.
            body.position = body.position.round().into();
        }

        body.drops_through = next == Move::Climb;
        match next {
            Move::Climb => climb(body, dpad.y),
            Move::Jump => steer(body, input, AIR_GRIP),
            Move::Idle | Move::Run => steer(body, input, GROUND_GRIP),
        }
        if dpad.x != 0 {
            self.faces_left = dpad.x < 0;
        }
    }

    /// Jumps if the player wants to and may, and returns whether it did.
    fn jump(
        &mut self,
        body: &mut Body,
        input: &Input,
        has_footing: bool,
        events: &mut Events,
    ) -> bool {
        self.grace.update();
        self.buffered_jump.update();
        if has_footing {
            // This tick counts too.
            self.grace = Timer::after(GRACE_TICKS + 1);
            self.can_flutter = true;
        }
        let is_pressed = input.pressed(Button::A) || input.pressed(Button::B);
        if is_pressed {
            self.buffered_jump = Timer::after(BUFFER_TICKS);
        }

        if self.buffered_jump.is_running() && self.grace.is_running() {
            body.velocity.y = -JUMP_SPEED;
            events.push(Event::Jumped);
        } else if is_pressed && self.has_feather && self.can_flutter {
            body.velocity.y = -FLUTTER_SPEED;
            self.can_flutter = false;
            events.push(Event::Fluttered(feet(body)));
        } else {
            return false;
        }
        self.grace.stop();
        self.buffered_jump.stop();
        true
    }
}

/// The middle of the body's bottom edge.
pub fn feet(body: &Body) -> Vec2 {
    body.position + Vec2::pixels(0, SIZE.height / 2)
}

fn steer(body: &mut Body, input: &Input, grip: Fixed) {
    body.velocity.x = body.velocity.x.approach(RUN_SPEED * input.dpad().x, grip);
    body.velocity.y = body.velocity.y.min(FALL_SPEED);
    let is_cut_short = body.velocity.y < fx!(0) && !input.held(Button::A) && !input.held(Button::B);
    body.set_gravity_scale(if is_cut_short { RELEASED_GRAVITY } else { fx!(1) });
}

/// Whether the fox takes or keeps hold of a ladder. `direction` is -1 for up and 1 for down.
fn holds_ladder(body: &Body, direction: i32, was_climbing: bool) -> bool {
    // It does not catch hold on the way up, or it could never jump off with Up held.
    let wants_to = was_climbing || (direction != 0 && body.velocity.y >= fx!(0));
    // Going down takes ladder below the feet, and going up takes ladder above them. So it steps
    // off at both ends.
    let rung = feet(body).round() - Point::new(0, i32::from(direction <= 0));
    wants_to && map::LADDERS.flags(map::LADDERS.cell_at(rung)) & map::flags::LADDER != 0
}

fn climb(body: &mut Body, direction: i32) {
    let ladder = Vec2::from(map::PROJECTION.center(map::LADDERS.cell_at(body.position)));
    let to_middle = (ladder.x - body.position.x).clamp(fx!(-2), fx!(2));
    body.velocity = Vec2::new(to_middle, direction.into());
    body.set_gravity_scale(fx!(0));
}
