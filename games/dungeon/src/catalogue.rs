//! The rooms, as the Tiled maps describe them. Maps that disagree fail the build here.

use scanbeam::gameplay::{Door, Room};
use scanbeam::prelude::*;

scanbeam::maps!(pub mod maps, "assets/altar.tmx", "assets/hall.tmx", "assets/shrine.tmx");

use maps::flags;

/// The opening room.
pub const ALTAR: usize = 0;
/// The pillar hall.
pub const HALL: usize = 1;
/// The room with the ember.
pub const SHRINE: usize = 2;

/// The part of the world that the camera may show. Each room fills a square panel.
const BOUNDS: Rect = Rect::new(0, 0, 240, 240);

/// What is in a room.
pub struct Contents {
    /// Its name for the player.
    pub title: &'static str,
    /// All that lies behind the things that stand in it.
    pub map: &'static Map,
    /// The floor, the walls and the doorways.
    pub floor: &'static TileLayer,
    /// What stands still and is in the way.
    pub props: &'static [maps::Prop],
    /// The spikes.
    pub traps: &'static [maps::Trap],
}

/// An array with a value for each item of a constant slice.
macro_rules! map_each {
    ($items:expr, |$item:ident| $value:expr, $blank:expr) => {{
        let (mut values, mut index) = ([$blank; $items.len()], 0);
        while index < values.len() {
            let $item = &$items[index];
            values[index] = $value;
            index += 1;
        }
        values
    }};
}

macro_rules! catalogue {
    ($($index:ident: $name:ident),*) => {
        /// The doors between the rooms.
        pub const GRAPH: RoomGraph = RoomGraph::new(&[$(Room {
            name: stringify!($name),
            bounds: BOUNDS,
            doors: const { &map_each!(
                maps::$name::objects::DOOR,
                |door| Door {
                    cell: door.cell,
                    to: door.to,
                    arrival: Point::new(door.arrival_x, door.arrival_y),
                },
                Door { cell: Point::ZERO, to: "", arrival: Point::ZERO }
            ) },
        }),*]);

        /// What is in each room.
        pub static ROOMS: [Contents; GRAPH.rooms().len()] = [$({
            use maps::$name::{FLOOR, MAP, objects, properties};
            let cells = map_each!(objects::PROP, |prop| prop.cell, Point::ZERO);
            GRAPH.check_tiles($index, &FLOOR, flags::SOLID | flags::PLINTH, flags::DOORWAY);
            GRAPH.check_props($index, &FLOOR, flags::PLINTH, &cells);
            let (props, traps) = (objects::PROP, objects::TRAP);
            Contents { title: properties::TITLE, map: &MAP, floor: &FLOOR, props, traps }
        }),*];
    };
}

catalogue!(ALTAR: altar, HALL: hall, SHRINE: shrine);

/// Where the hall's blocks start.
pub const BLOCKS: [GridMotion; maps::hall::objects::BLOCK.len()] = map_each!(
    maps::hall::objects::BLOCK,
    |block| GridMotion::at(block.cell),
    GridMotion::at(Point::ZERO)
);

impl Contents {
    /// The cells whose floor tile has `flag`.
    pub fn cells_with(&self, flag: u32) -> impl Iterator<Item = Point> {
        Rect::from(self.floor.size()).points().filter(move |&at| self.floor.flags(at) & flag != 0)
    }

    /// Whether `cell` has a floor or a doorway, with no prop on it.
    pub fn is_open(&self, cell: Point) -> bool {
        let is_blocked = self.floor.flags(cell) & (flags::SOLID | flags::PLINTH) != 0;
        self.floor.cell(cell) != Cell::EMPTY && !is_blocked
    }
}
