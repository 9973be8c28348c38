//! The two interiors.

use anyhow::Result;
use scanbeam_core::math::{Point, Rect, Size};

use crate::art::Art;
use crate::checks::check_room;
use crate::layout::{Layer, Layout};

/// `P` is an officer's post and `C` the captain's. Capitals mark the top left of large props.
const STATION: [&str; 15] = [
    "               ",
    "               ",
    " B,,B,|p~~C~~l ",
    " ,,,,,|~~D.~~l ",
    " ,,,,,|~~~~~~~ ",
    " #####|....|ll ",
    " ......P...... ",
    " lD...D....D.w ",
    " l............ ",
    " l.P........P. ",
    " ===t=+...D... ",
    " ............. ",
    " p...........p ",
    " .sss.....sss. ",
    "               ",
];

/// `K` is the keeper, and `x` is where to stand to be served.
const SHOP: [&str; 15] = [
    "               ",
    "               ",
    " ffff.hhhhhh.p ",
    " .......K..... ",
    " .....==t=+=== ",
    " .......x..... ",
    " hhh.......... ",
    " ..........hhh ",
    " ............. ",
    " hhhh.....hhhh ",
    " ............. ",
    " ............. ",
    " oooo......ooo ",
    " p...........w ",
    "               ",
];

const SIDE: i32 = 15;

/// The station and the shop, by name.
pub fn rooms(art: &Art) -> Result<[(&'static str, Layout<'_>); 2]> {
    Ok([("station", room(art, "station", STATION)?), ("shop", room(art, "shop", SHOP)?)])
}

fn room<'a>(art: &'a Art, name: &str, plan: [&str; 15]) -> Result<Layout<'a>> {
    let layer = |name| Layer::new(name, &art.indoors, Size::new(SIDE, SIDE));
    let mut room =
        Layout { ground: layer("ground"), props: layer("props"), light: None, places: Vec::new() };
    room.ground.fill(room.bounds(), "wall-top");
    room.ground.fill(Rect::new(0, 0, 1, SIDE - 1), "wall-west");
    room.ground.fill(Rect::new(SIDE - 1, 0, 1, SIDE - 1), "wall-east");
    room.ground.fill(Rect::new(1, SIDE - 1, SIDE - 2, 1), "wall-south");
    for at in Rect::new(1, 0, SIDE - 2, 2).points() {
        room.ground.put(at, &format!("wall-{name}"), ([0, 1, 0, 2, 2][at.x as usize % 5], at.y));
    }
    for at in Rect::new(1, 2, SIDE - 2, SIDE - 3).points() {
        let row = plan[at.y as usize].as_bytes();
        let symbol = row[at.x as usize];
        let floor = match (row.contains(&b','), row.contains(&b'~')) {
            (true, _) if at.x < 6 => "floor-cell".into(),
            (_, true) if at.x > 6 => "carpet".into(),
            _ => format!("floor-{name}"),
        };
        room.ground.stamp(at, &floor);
        furnish(&mut room, at, symbol);
    }
    let door = Point::new(SIDE / 2, SIDE - 2);
    room.ground.stamp(door, "mat");
    room.ground.stamp(door + Point::new(0, 1), "exit");
    room.mark("door", door);
    check_room(&room)?;
    Ok(room)
}

fn furnish(room: &mut Layout, at: Point, symbol: u8) {
    let (stamp, variant) = match symbol {
        b'P' => return room.mark("post", at),
        b'C' => return room.mark("captain", at),
        b'K' => return room.mark("keeper", at),
        b'x' => return room.mark("till", at),
        b'B' => return room.props.fill(Rect::at(at, (1, 2)), "bunk"),
        b'D' => return room.props.fill(Rect::at(at, (2, 1)), "desk"),
        b'=' => ("counter", 0),
        b't' => ("counter", 1),
        b'+' => ("counter", 2),
        b'h' => ("shelf", (at.x + at.y) % 3),
        b'o' => ("fruit", at.x % 3),
        b'#' => ("bars", 0),
        b'|' => ("partition", 0),
        b'f' => ("fridge", 0),
        b'l' => ("locker", 0),
        b'p' => ("plant", 0),
        b's' => ("seats", 0),
        b'w' => ("cooler", 0),
        _ => return,
    };
    room.props.put(at, stamp, (variant, 0));
}
