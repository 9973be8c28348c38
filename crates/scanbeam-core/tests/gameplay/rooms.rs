//! The dungeon's tests show that mistakes in real maps fail the build. These are the other cases.

use scanbeam_core::gameplay::{Door, Entry, Room};
use scanbeam_core::prelude::*;

fn room(name: &'static str, doors: &[([i32; 2], &'static str, [i32; 2])]) -> Room {
    let point = |[x, y]: [i32; 2]| Point::new(x, y);
    let doors =
        doors.iter().map(|&(cell, to, end)| Door { cell: point(cell), to, arrival: point(end) });
    Room { name, bounds: Rect::default(), doors: Vec::from_iter(doors).leak() }
}

fn graph(rooms: &[Room]) -> RoomGraph {
    RoomGraph::new(rooms.to_vec().leak())
}

#[test]
fn each_of_several_doors_between_two_rooms_faces_inwards() {
    let graph = graph(&[
        room("a", &[([0, 0], "ab", [8, 9]), ([5, 0], "ab", [-3, 1])]),
        room("ab", &[([-3, 0], "a", [5, 1]), ([9, 9], "a", [1, 0])]),
    ]);
    let entry = |room, cell: (i32, i32), facing: (i32, i32)| {
        Some(Entry { room, cell: cell.into(), facing: facing.into() })
    };
    assert_eq!(graph.entry(0, Point::new(0, 0)), entry(1, (8, 9), (-1, 0)));
    assert_eq!(graph.entry(0, Point::new(5, 0)), entry(1, (-3, 1), (0, 1)));
    assert_eq!(graph.entry(1, Point::new(9, 9)), entry(0, (1, 0), (1, 0)));
    assert_eq!([graph.entry(0, Point::new(9, 9)), graph.entry(2, Point::ZERO)], [None; 2]);
}

#[test]
#[should_panic(expected = "two rooms are called a")]
fn names_are_unique() {
    graph(&[room("a", &[]), room("a", &[])]);
}

#[test]
#[should_panic(expected = "room a, cell (-12, 0): there are two doors here")]
fn a_cell_has_one_door() {
    graph(&[room("a", &[([-12, 0], "a", [-11, 0]); 2])]);
}
