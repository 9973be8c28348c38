//! Two rooms joined by a door. The arrow keys walk.

use scanbeam::gameplay::{Door, Room};
use scanbeam::math::Projection;
use scanbeam::prelude::*;

const VIEW: Projection = Projection::orthogonal(16, 16);

/// Move an arrival away from its door, and the build fails.
const HOUSE: RoomGraph = RoomGraph::new(&[
    Room {
        name: "Hall",
        bounds: Rect::new(0, 0, 112, 80),
        doors: &[Door { cell: Point::new(6, 2), to: "Gallery", arrival: Point::new(1, 1) }],
    },
    Room {
        name: "Gallery",
        bounds: Rect::new(0, 0, 400, 48),
        doors: &[Door { cell: Point::new(0, 1), to: "Hall", arrival: Point::new(5, 2) }],
    },
]);

/// A visitor in one of the rooms.
#[derive(Default)]
pub struct Rooms {
    room: usize,
    visitor: GridMotion,
    camera: Camera,
}

impl Game for Rooms {
    fn update(&mut self, ctx: &mut Context) {
        let direction = ctx.input.dpad();
        if HOUSE.rooms()[self.room].bounds.contains(VIEW.center(self.visitor.cell() + direction)) {
            self.visitor.step(direction, 8);
        }
        if let Some(entry) = self.visitor.update().and_then(|cell| HOUSE.entry(self.room, cell)) {
            (self.room, self.visitor) = (entry.room, GridMotion::at(entry.cell));
        }
        self.camera = self.camera.with_bounds(HOUSE.rooms()[self.room].bounds);
        self.camera.follow(self.visitor.position(&VIEW));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let room = &HOUSE.rooms()[self.room];
        canvas.text(room.name, (4, 4), Color::WHITE);
        canvas.camera(&self.camera);
        canvas.fill_rect(room.bounds, Color::hex(0x404878));
        for door in room.doors {
            canvas.fill_rect(VIEW.bounds(door.cell), Color::YELLOW);
        }
        canvas.fill_circle(self.visitor.position(&VIEW), 6, Color::ORANGE);
    }
}
