//! The island from afar.

use city_rules::space::{RADAR_TILES, tile_at};
use scanbeam::prelude::*;

use super::{BLUE, CYAN, GOLD, PALE, PINK, RED, blink};
use crate::assets::{Icon, radar};
use crate::world::{Site, World};

/// Draws the part of the island round the player in `frame`. Places that lie further off
/// are shown at the edge.
pub fn draw(canvas: &mut Canvas, world: &World, frame: Rect) {
    let origin = frame.center() - on_radar(world.player.street_position());
    canvas.rect(frame, PALE);
    canvas.clipped(frame.grown(-1), |canvas| {
        canvas.clear(Color::hex(0x224477));
        canvas.sprite(&radar::IMAGE, origin);
        for car in world.traffic.patrols() {
            let color = if blink(world, 8) { RED } else { BLUE };
            blip(canvas, origin + on_radar(car.at.round()), color);
        }
        let inside = frame.grown(-3);
        for (place, color) in [
            (Some(world.player.street_position()), Color::WHITE),
            (world.jobs.parcel(), GOLD),
            (world.jobs.ringing_phone().map(Site::pixel), CYAN),
            (world.jobs.site(&world.player, &world.traffic), PINK),
        ] {
            let Some(at) = place.map(|place| origin + on_radar(place)) else { continue };
            let x = at.x.min(inside.right() - 1).max(inside.x);
            let y = at.y.min(inside.bottom() - 1).max(inside.y);
            blip(canvas, Point::new(x, y), color);
        }
    });
}

/// The pixel of the radar's picture that shows a pixel of the island.
fn on_radar(place: Point) -> Point {
    let Point { x, y } = tile_at(place);
    Point::new(x / RADAR_TILES, y / RADAR_TILES)
}

fn blip(canvas: &mut Canvas, at: Point, color: Color) {
    canvas.tint(Tint::multiply(color));
    canvas.sprite(Icon::Blip.image(), at - Point::new(4, 4));
}
