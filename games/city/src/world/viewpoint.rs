//! The part of the island that the player has in view.

use city_rules::driving::TOP_SPEED;
use city_rules::space::tile_at;
use scanbeam::prelude::*;

use super::{Car, Cue, District, Events, Notice, Player};

/// The camera, and the spot that the streets are filled round.
#[derive(Clone, Debug, Default)]
pub struct Viewpoint {
    /// Follows the player, and looks ahead of a car.
    pub camera: Camera,
    /// The district that the player is in.
    pub district: District,
    lead: Vec2,
    focus: Point,
}

impl Viewpoint {
    /// Goes straight to a player who has been moved.
    pub(super) fn cut_to(&mut self, player: &Player) {
        self.camera = Camera::new().with_bounds(player.space.bounds());
        self.camera.jump_to(player.at);
        (self.lead, self.focus) = (Vec2::ZERO, player.street_position());
        self.district = District::at(tile_at(self.focus), self.district);
    }

    pub(super) fn follow(&mut self, player: &Player, car: Option<&Car>, events: &mut Events) {
        const LEAD_PIXELS: i32 = 32;
        let ahead = car.map_or(Point::ZERO, |car| {
            car.motion.heading.step() * (car.motion.speed * LEAD_PIXELS / TOP_SPEED)
        });
        self.lead += (Vec2::from(ahead) - self.lead) / 24;
        self.camera.follow(player.at.round() + self.lead.round());
        self.focus = player.street_position() + self.lead.round();

        let district = District::at(tile_at(player.street_position()), self.district);
        if district != self.district {
            self.district = district;
            events.push(Cue::District.into());
            events.push(Notice::District(district).into());
        }
    }

    /// The middle of the street's part of the view, also while the player is indoors.
    pub(super) const fn focus(&self) -> Point {
        self.focus
    }

    /// Whether `at` is within `margin` pixels of what the largest screen could show.
    pub const fn shows(&self, at: Point, margin: i32) -> bool {
        (at.x - self.focus.x).abs() < 160 + margin && (at.y - self.focus.y).abs() < 112 + margin
    }
}
