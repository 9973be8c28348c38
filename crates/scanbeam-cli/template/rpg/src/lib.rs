//! A slice of an action RPG: bring the Sunstone back from the slimes' cave.
#![no_std]

use scanbeam::prelude::*;

scanbeam::maps!(mod world, "assets/village.tmx", "assets/cave.tmx");

/// The number of a map, and a point on it.
type Place = (usize, Point);

const HOME: Place = (0, world::village::named::START.at);

/// All that the game remembers.
#[derive(Default)]
pub struct Glade {
    /// Where the hero's feet are.
    pub at: Vec2,
    map: usize,
    camera: Camera,
}

impl Game<Sound> for Glade {
    const TITLE: &str = "Glade";
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, _: &mut Context<Sound>) {
        self.enter(HOME);
    }

    fn update(&mut self, _: &mut Context<Sound>) {
        self.camera.follow(self.at);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_world(canvas);
    }
}

impl Glade {
    /// The map that the hero is on.
    fn level(&self) -> &'static world::MapEntry {
        &world::MAPS[self.map]
    }

    fn enter(&mut self, (map, at): Place) {
        (self.map, self.at) = (map, at.into());
        self.camera = Camera::new().with_dead_zone((24, 24)).with_bounds(self.level().map.bounds);
        self.camera.jump_to(at);
    }

    fn draw_world(&self, canvas: &mut Canvas) {
        let level = self.level();
        canvas.camera(&self.camera);
        canvas.map(level.map);
    }
}
