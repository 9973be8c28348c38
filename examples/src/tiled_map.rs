//! A Tiled map: its tiles' `solid` property stops the walker, and its objects name the places.

use scanbeam::prelude::*;

scanbeam::map!(mod garden, "assets/garden.tmx");

/// Someone out for a walk with the arrow keys.
pub struct TiledMap {
    at: Point,
    camera: Camera,
}

impl Default for TiledMap {
    fn default() -> Self {
        Self { at: garden::named::START.at, camera: Camera::new().with_bounds(garden::MAP.bounds) }
    }
}

impl Game for TiledMap {
    fn update(&mut self, ctx: &mut Context) {
        let next = self.at + ctx.input.dpad();
        let cell = garden::PROJECTION.cell_at(next);
        if (garden::GROUND.flags(cell) | garden::PLANTS.flags(cell)) & garden::flags::SOLID == 0 {
            self.at = next;
        }
        self.camera.follow(self.at);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.camera(&self.camera);
        canvas.map(&garden::MAP);
        canvas.fill_circle(self.at, 4, Color::hex(0xD83040));
        canvas.hud();
        if let Some(place) = garden::objects::AREA.iter().find(|each| each.area.contains(self.at)) {
            canvas.text(place.title, (4, 4), TextStyle::new(Color::WHITE).shadow(Color::BLACK));
        }
    }
}
