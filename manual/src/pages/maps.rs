use scanbeam::gameplay::TileObject;
use scanbeam::prelude::*;

use crate::album::Album;

/// The size of the park and of the cave.
const SIZE: (i32, i32) = (176, 128);
const TEXT: TextStyle = TextStyle::new(Color::WHITE).shadow(Color::BLACK);

scanbeam::map!(mod park, "assets/park.tmx");

fn draw(canvas: &mut Canvas) {
    canvas.map(&park::MAP);
    for tree in park::objects::TREE {
        tree.draw(canvas);
    }
}

pub fn pictures(album: &mut Album) {
    album.still("park", SIZE, draw);
    album.still("ground", SIZE, |canvas| canvas.layer(&park::GROUND));
    album.still("props", SIZE, |canvas| {
        canvas.clear(Color::hex(0x585878));
        canvas.layer(&park::PROPS);
    });
    album.still("flags", SIZE, solid_cells);
    album.still("isometric", (240, 184), isometric::draw);
    album.still("objects", SIZE, objects);
    album.still("tile-objects", SIZE, trunks);
    album.still("kept", (184, 76), kept_tiles);
    album.still("level-0", SIZE, |canvas| several::draw(canvas, 0));
    album.still("level-1", SIZE, |canvas| several::draw(canvas, 1));
    album.still("winter", SIZE, seasons::draw);
}

fn is_solid(at: Point) -> bool {
    let flags = park::GROUND.flags_at(at) | park::PROPS.flags_at(at);
    flags & park::flags::SOLID != 0
}

fn solid_cells(canvas: &mut Canvas) {
    canvas.map(&park::MAP);
    for cell in Rect::from(park::GROUND.size()).points() {
        let area = park::PROJECTION.bounds(cell);
        if is_solid(area.center()) {
            canvas.fill_rect(area, Color::RED.alpha(80));
            canvas.rect(area, Color::RED.alpha(160));
        }
    }
}

mod isometric {
    use super::*;

    scanbeam::map!(mod hall, "../games/dungeon/assets/hall.tmx");

    pub fn draw(canvas: &mut Canvas) {
        canvas.scroll_to((0, 16));
        canvas.map(&hall::MAP);
        hall::objects::PROP.iter().for_each(|prop| prop.draw(canvas));
    }
}

fn door_at(feet: Point) -> Option<&'static str> {
    let door = park::objects::DOOR.iter().find(|door| door.area.contains(feet))?;
    Some(door.target)
}

fn objects(canvas: &mut Canvas) {
    draw(canvas);
    let (start, door) = (park::named::START.at, &park::objects::DOOR[0]);
    canvas.fill_circle(start, 3, Color::BLACK);
    canvas.fill_circle(start, 2, Color::YELLOW);
    canvas.fill_rect(door.area, Color::YELLOW.alpha(120));
    canvas.rect(door.area, Color::BLACK);
    let target = door_at(door.area.center()).expect("that is in the door");
    for (label, x) in [("start".into(), start.x + 6), (format!("Door: {target}"), 102)] {
        canvas.fill_rect(Rect::at((x, 67), TEXT.measure(&label)).grown(1), Color::hex(0x282848));
        canvas.text(&label, (x, 68), Color::YELLOW);
    }
}

fn hits_a_tree(feet: Rect) -> bool {
    park::objects::TREE.iter().any(|tree| tree.overlaps(feet))
}

fn trunks(canvas: &mut Canvas) {
    draw(canvas);
    for tree in park::objects::TREE {
        canvas.rect(tree.area, Color::YELLOW);
        for at in tree.area.points().filter(|&at| hits_a_tree(Rect::at(at, (1, 1)))) {
            canvas.pixel(at, Color::CYAN.alpha(170));
        }
    }
}

/// Every tile of park.png, as the game has it.
fn kept_tiles(canvas: &mut Canvas) {
    canvas.clear(Color::hex(0x282848));
    for tile in 0..24 {
        let area = Rect::new(7 + tile % 8 * 22, 8 + tile / 8 * 22, 16, 16);
        TileObject::new(&park::TILESET, Cell::new(tile as u16), area).draw(canvas);
    }
}

fn open_chest(edits: &mut TileEdits, cell: Point) {
    edits.set(&park::PROPS, cell, park::tiles::OPEN_CHEST).expect("there is room for the edit");
}

mod keep {
    scanbeam::map!(mod some, "assets/park.tmx", keep = [18, 20..24]);
    scanbeam::map!(mod every, "assets/park.tmx", keep = all);

    #[test]
    fn a_tile_that_nothing_refers_to_is_there_only_if_it_is_kept() {
        let has = |tile| {
            let tilesets = [&super::park::TILESET, &some::TILESET, &every::TILESET];
            tilesets.map(|tileset| tileset.has(super::Cell::new(tile)))
        };
        assert_eq!(
            [has(17), has(18), has(19)],
            [[true; 3], [false, true, true], [false, false, true]]
        );
    }
}

mod large {
    scanbeam::map!(mod park, "assets/park.tmx", compact = true);
}

mod several {
    use super::*;

    scanbeam::maps!(mod world, "assets/park.tmx", "assets/cave.tmx");

    pub fn draw(canvas: &mut Canvas, number: usize) {
        let level = &world::MAPS[number];
        canvas.map(level.map);
        for tree in level.objects.tree {
            tree.draw(canvas);
        }
        canvas.text(level.properties.title, (4, 4), TEXT);
    }
}

mod seasons {
    use super::*;

    scanbeam::tileset!(mod winter, "assets/winter.tsx");

    static SNOWY_GROUND: TileLayer = park::GROUND.with_tileset(&winter::TILESET);
    static SNOWY_PROPS: TileLayer = park::PROPS.with_tileset(&winter::TILESET);

    pub fn draw(canvas: &mut Canvas) {
        canvas.layer(&SNOWY_GROUND);
        canvas.layer(&SNOWY_PROPS);
    }
}
