use scanbeam::graphics::EditError;
use scanbeam::prelude::*;
use scanbeam_examples::maze::Maze;
use scanbeam_examples::sand::Sand;
use scanbeam_sim::Playtest;

use super::drawing::FOX;
use crate::album::Album;

scanbeam::map!(mod level, "../examples/assets/caves.tmx");

pub fn pictures(album: &mut Album) {
    let picture = postcard();
    album.still("bitmap", (240, 120), |canvas| {
        canvas.sprite(picture.zoom(3), (0, 0));
    });
    album
        .screenshot("sand", Playtest::new(Sand::default()).play("60\n40 left\n100\n80 right\n160"));
    let cave = dig().unwrap();
    album.still("cave", (240, 128), |canvas| {
        canvas.layer(level::GROUND.with_cells(&cave));
    });
    album.still("plasma", (240, 96), plasma);
    album.screenshot("maze", Playtest::new(Maze::default()).play("20"));
}

fn postcard() -> Bitmap<80, 40> {
    let mut picture = Bitmap::<80, 40>::new(Color::hex(0x506890)); // 6,400 bytes
    for x in 0..80 {
        let y = 30 + (Angle::degrees(9 * x).sin() * 5).round();
        picture.set((x, y), Color::CYAN);
    }
    picture.draw(|canvas| {
        canvas.sprite(FOX, (20, 26));
        canvas.text("Hello!", (40, 6), Color::WHITE);
    });
    picture
}

fn dig() -> Result<TileMap<15, 8>, EditError> {
    use level::tiles::{FACE, FLOOR, GEM_FACE, MUSHROOMS, ROCK};

    let mut cave = TileMap::<15, 8>::filled(ROCK);
    for room in [Rect::new(1, 2, 5, 5), Rect::new(9, 2, 5, 4), Rect::new(6, 4, 3, 1)] {
        cave.fill(room, FLOOR)?;
        cave.fill((room.x, room.y - 1, room.width, 1), FACE)?; // The wall behind it.
    }
    cave.set((11, 1), GEM_FACE)?;
    cave.set((2, 5), MUSHROOMS)?;
    Ok(cave)
}

#[test]
fn a_map_in_ram_collides() {
    let cave = dig().unwrap();
    let walls = Terrain::new(level::GROUND.with_cells(&cave), level::flags::SOLID);
    assert!(walls.overlaps(Rect::new(0, 0, 8, 8)));
    assert!(!walls.overlaps(Rect::new(32, 48, 8, 8)));
}

fn plasma(canvas: &mut Canvas) {
    let wave = |pixels: i32| (Angle::degrees(pixels * 3).sin() * 42).round();
    canvas.paint((0, 0, 240, 96), |at, row| {
        for (x, pixel) in (at.x..).zip(row) {
            let amount = 128 + wave(x) + wave(at.y * 2) + wave(x / 2 + at.y);
            *pixel = Color::hex(0x401880).mix(Color::hex(0xFFB050), amount as u8);
        }
    });
}
