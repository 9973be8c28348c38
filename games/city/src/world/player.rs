//! The player on foot.

use city_rules::space::{RUN, WALK, feet, per_tick, stride};
use scanbeam::prelude::*;

use super::car::runs_into_car;
use super::{Cue, Space, World};

/// The player's body.
#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    /// The middle of the feet, or of the car.
    pub at: Vec2,
    /// One of eight directions.
    pub facing: Point,
    /// The number of the car being driven.
    pub car: Option<usize>,
    /// Ticks since getting into it, up to 255.
    pub seated: u8,
    /// The distance gone since standing still, in 256ths of a pixel. It wraps.
    pub paced: u16,
    /// Ticks for which the player still flashes from a hit.
    pub flash: u8,
    /// The ticks left of lying on the ground.
    pub down: u8,
}

impl World {
    pub(super) fn control(&mut self, input: Input) {
        self.player.flash = self.player.flash.saturating_sub(1);
        self.kit.health.tick();
        if let Some(gun) = &mut self.kit.gun {
            gun.tick();
        }
        if let Some(action) = self.action().filter(|_| input.pressed(Button::A)) {
            return self.act(action);
        }
        if let Some(index) = self.player.car {
            self.player.seated = self.player.seated.saturating_add(1);
            self.drive(index, input.dpad());
            if input.pressed(Button::B) {
                self.cues.add(Cue::Horn);
            }
        } else {
            self.walk(input.dpad(), if input.held(Button::A) { RUN } else { WALK });
            if input.held(Button::B) {
                self.pull_trigger();
            }
        }
    }

    fn walk(&mut self, dpad: Point, speed: i32) {
        const FOOTFALL: u16 = 16 * 256;
        if dpad == Point::ZERO {
            self.player.paced = 0;
            return;
        }
        if dpad != self.player.facing {
            // From a whole pixel, a diagonal steps on both axes at once, so the view does not jitter.
            let Point { x, y } = self.player.at.round();
            (self.player.at, self.player.facing) = (Vec2::pixels(x, y), dpad);
        }
        let step = stride(dpad, speed);
        let across = dpad.x != 0 && self.slide(Vec2::new(step.x, Fixed::ZERO));
        let down = dpad.y != 0 && self.slide(Vec2::new(Fixed::ZERO, step.y));
        if !across && !down && (dpad.x == 0 || dpad.y == 0) {
            self.round_corner(dpad, speed);
        }
        let before = self.player.paced;
        self.player.paced = before.wrapping_add(speed as u16);
        if before / FOOTFALL != self.player.paced / FOOTFALL {
            self.cues.add(Cue::Footstep);
        }
    }

    /// Steps sideways if that would get round what is in the way.
    fn round_corner(&mut self, dpad: Point, speed: i32) {
        let (at, side) = (self.player.at.round(), Point::new(dpad.y, dpad.x));
        let mut detours = [3, -3, 6, -6, 9, -9].into_iter();
        if let Some(pixels) = detours.find(|&pixels| self.can_stand(at + dpad * 2 + side * pixels))
        {
            self.slide(Vec2::from(side) * per_tick(speed * pixels.signum()));
        }
    }

    /// Moves the player, unless something is in the way.
    pub(super) fn slide(&mut self, by: Vec2) -> bool {
        let to = self.player.at + by;
        let free = self.can_stand(to.round());
        if free {
            self.player.at = to;
        }
        free
    }

    /// Whether the player could be at a pixel.
    pub fn can_stand(&self, at: Point) -> bool {
        let cars = if self.space == Space::Island { &self.cars[..] } else { &[] };
        self.space.is_clear_for_feet(feet(at))
            && !runs_into_car(cars, feet(self.player.at.round()), feet(at))
    }
}
