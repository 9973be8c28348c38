use crate::graphics::TileLayer;
use crate::math::{Point, Rect};
use crate::message::Message;

/// A cell that leads to another room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    /// Where it is in its own room.
    pub cell: Point,
    /// The name of the room that it leads to.
    pub to: &'static str,
    /// Where one lands in that room: next to a door that leads back.
    pub arrival: Point,
}

/// One room of a [`RoomGraph`].
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// What doors and error messages call it.
    pub name: &'static str,
    /// The part of the world that the camera may show.
    pub bounds: Rect,
    /// The ways out.
    pub doors: &'static [Door],
}

/// The event of coming into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    /// The room's place in the graph.
    pub room: usize,
    /// The cell to stand on.
    pub cell: Point,
    /// The step from the door to that cell, which faces into the room.
    pub facing: Point,
}

/// Rooms and the doors between them, checked when the game is built.
///
/// ```
/// # use scanbeam_core::{gameplay::{Door, Room}, prelude::*};
/// # const fn door(x: i32, to: &'static str, arrival_x: i32) -> Door {
/// #     Door { cell: Point::new(x, 3), to, arrival: Point::new(arrival_x, 3) }
/// # }
/// const SCREEN: Rect = Rect::new(0, 0, 240, 240);
/// const HOUSE: RoomGraph = RoomGraph::new(&[
///     Room { name: "hall", bounds: SCREEN, doors: &[door(6, "yard", 1)] },
///     Room { name: "yard", bounds: SCREEN, doors: &[door(0, "hall", 5)] },
/// ]);
/// let entry = HOUSE.entry(0, Point::new(6, 3)).unwrap();
/// assert_eq!((entry.room, entry.cell, entry.facing), (1, Point::new(1, 3), Point::new(1, 0)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RoomGraph {
    rooms: &'static [Room],
}

/// Runs the body for each item of a slice, which `for` cannot do in a constant.
macro_rules! each {
    ($item:ident in $slice:expr => $body:block) => {
        let mut rest: &[_] = $slice;
        while let [$item, others @ ..] = rest {
            rest = others;
            $body
        }
    };
}

impl RoomGraph {
    /// A graph of these rooms.
    ///
    /// # Panics
    /// If two rooms share a name or two doors a cell, a door leads nowhere or only one way, or an
    /// arrival is on a door or not next to one that leads back. In a constant, that fails the
    /// build, naming the room and the cell.
    pub const fn new(rooms: &'static [Room]) -> Self {
        let (graph, mut index) = (Self { rooms }, 0);
        each!(room in rooms => {
            if !matches!(graph.find(room.name), Some(first) if first == index) {
                Message::new().text("two rooms are called ").text(room.name).fail();
            }
            each!(door in room.doors => {
                if room.doors_at(door.cell) > 1 {
                    room.fail(door.cell, "there are two doors here");
                }
                if let Err((room, cell, problem)) = graph.through(room, door) {
                    room.fail(cell, problem);
                }
            });
            index += 1;
        });
        graph
    }

    /// Checks a room against its layer, whose tiles have these flags for walls and for doorways.
    ///
    /// # Panics
    /// If a door is off a doorway, a doorway has no door, or an arrival is in a wall or where there
    /// is no tile. In a constant, that fails the build, naming the room and the cell.
    pub const fn check_tiles(&self, room: usize, layer: &TileLayer, wall: u32, doorway: u32) {
        let own = &self.rooms[room];
        each!(door in own.doors => {
            if flags(layer, door.cell) & doorway == 0 {
                own.fail(door.cell, "this door is not on a doorway tile");
            }
        });
        let mut next = 0;
        while let Some(cell) = next_flagged(layer, doorway, &mut next) {
            if own.doors_at(cell) == 0 {
                own.fail(cell, "this doorway tile has no door");
            }
        }
        each!(other in self.rooms => {
            each!(door in other.doors => {
                let is_void = layer.const_cell(door.arrival).tile().is_none();
                if same(door.to, own.name) && (is_void || flags(layer, door.arrival) & wall != 0) {
                    own.fail(door.arrival, "this arrival is in a wall or off the floor");
                }
            });
        });
    }

    /// Checks that a room's props stand on exactly the tiles that have `flag`.
    ///
    /// # Panics
    /// If they don't. In a constant, that fails the build, naming the room and the cell.
    pub const fn check_props(&self, room: usize, layer: &TileLayer, flag: u32, props: &[Point]) {
        let room = &self.rooms[room];
        each!(prop in props => {
            if flags(layer, *prop) & flag == 0 {
                room.fail(*prop, "this prop is not on a prop tile");
            }
        });
        let mut next = 0;
        while let Some(cell) = next_flagged(layer, flag, &mut next) {
            let mut is_taken = false;
            each!(prop in props => { is_taken |= prop.manhattan(cell) == 0 });
            if !is_taken {
                room.fail(cell, "this prop tile has no prop");
            }
        }
    }

    /// The rooms, in the order that they were given.
    pub const fn rooms(&self) -> &'static [Room] {
        self.rooms
    }

    /// What stepping on `cell` of `room` leads to, if there is a door.
    pub fn entry(&self, room: usize, cell: Point) -> Option<Entry> {
        let room = self.rooms.get(room)?;
        self.through(room, room.doors.iter().find(|door| door.cell == cell)?).ok()
    }

    const fn find(&self, name: &str) -> Option<usize> {
        let mut index = 0;
        while index < self.rooms.len() && !same(self.rooms[index].name, name) {
            index += 1;
        }
        if index < self.rooms.len() { Some(index) } else { None }
    }

    /// Where a door leads, or else the room and cell of its mistake.
    const fn through<'a>(
        &self,
        room: &'a Room,
        door: &Door,
    ) -> Result<Entry, (&'a Room, Point, &'static str)> {
        let Some(index) = self.find(door.to) else {
            return Err((room, door.cell, "this door leads to a room that does not exist"));
        };
        let (target, cell) = (&self.rooms[index], door.arrival);
        if target.doors_at(cell) > 0 {
            return Err((target, cell, "this arrival is on a door"));
        }
        let mut mistake = (room, door.cell, "this door is one-way: no door leads back");
        each!(back in target.doors => {
            if same(back.to, room.name) {
                if back.cell.manhattan(cell) == 1 {
                    let facing = Point::new(cell.x - back.cell.x, cell.y - back.cell.y);
                    return Ok(Entry { room: index, cell, facing });
                }
                mistake = (target, cell, "this arrival is not next to the door that leads back");
            }
        });
        Err(mistake)
    }
}

impl Room {
    const fn doors_at(&self, cell: Point) -> usize {
        let mut count = 0;
        each!(door in self.doors => { count += (door.cell.manhattan(cell) == 0) as usize });
        count
    }

    const fn fail(&self, cell: Point, problem: &str) -> ! {
        let room = Message::new().text("room ").text(self.name);
        room.text(", cell (")
            .signed(cell.x)
            .text(", ")
            .signed(cell.y)
            .text("): ")
            .text(problem)
            .fail()
    }
}

const fn same(a: &str, b: &str) -> bool {
    let mut index = 0;
    while index < a.len() && index < b.len() && a.as_bytes()[index] == b.as_bytes()[index] {
        index += 1;
    }
    index == a.len() && index == b.len()
}

const fn flags(layer: &TileLayer, cell: Point) -> u32 {
    layer.data().tileset.tile(layer.const_cell(cell)).kind.flags
}

/// The first cell from number `next` on whose tile has `flag`. It moves `next` past it.
const fn next_flagged(layer: &TileLayer, flag: u32, next: &mut i32) -> Option<Point> {
    let size = layer.size();
    while *next < size.width * size.height {
        let cell = Point::new(*next % size.width, *next / size.width);
        *next += 1;
        if flags(layer, cell) & flag != 0 {
            return Some(cell);
        }
    }
    None
}
