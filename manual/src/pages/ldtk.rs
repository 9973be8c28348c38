use scanbeam::prelude::*;

use crate::album::Album;

/// The size of a level.
const SIZE: (i32, i32) = (160, 128);
const TEXT: TextStyle = TextStyle::new(Color::WHITE).shadow(Color::BLACK);

scanbeam::maps!(mod world, "assets/hills.ldtk");

fn draw(canvas: &mut Canvas) {
    canvas.map(&world::meadow::MAP);
}

pub fn pictures(album: &mut Album) {
    album.still("meadow", SIZE, draw);
    album.still("world", (320, 128), whole_world);
    album.still("int-grid", SIZE, int_grid);
    album.still("entities", SIZE, entities);
}

fn whole_world(canvas: &mut Canvas) {
    use world::{cliff, meadow};

    for (map, place) in [(&meadow::MAP, meadow::PLACE), (&cliff::MAP, cliff::PLACE)] {
        canvas.clipped(place, |canvas| canvas.shifted(place.top_left(), |canvas| canvas.map(map)));
    }
}

fn hurts(feet: Point) -> bool {
    world::meadow::COLLISIONS.flags_at(feet) & world::flags::SPIKES != 0
}

fn int_grid(canvas: &mut Canvas) {
    let layer = &world::meadow::COLLISIONS;
    draw(canvas);
    for cell in Rect::from(layer.size()).points() {
        let Some(value) = world::tiles::value(layer.cell(cell)) else { continue };
        let area = layer.projection().bounds(cell);
        let color = if hurts(area.center()) { Color::RED } else { Color::hex(0x40A0FF) };
        canvas.fill_rect(area, color.alpha(80));
        canvas.rect(area, color);
        canvas.text(value, (area.x + 8, area.y + 4), TEXT.center());
    }
}

fn entities(canvas: &mut Canvas) {
    draw(canvas);
    for pickup in world::meadow::objects::PICKUP {
        pickup.draw(canvas);
        let color = match pickup.item {
            world::enums::Item::Orb => Color::YELLOW,
            world::enums::Item::Feather => Color::CYAN,
        };
        canvas.text(pickup.score, pickup.at - Point::new(0, 20), TEXT.color(color).center());
    }
}
