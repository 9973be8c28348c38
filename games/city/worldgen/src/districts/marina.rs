//! Boat sheds, cafés and the harbour.

use scanbeam_core::math::{Point, Rect};

use super::downtown::furnish_roof;
use crate::builder::{Builder, inset};

pub fn block(city: &mut Builder, block: Point, area: Rect) {
    city.pave(area, "pavement-marina");
    let part = |x, y, width, height| Rect::at(inset(area, x, y), (width, height));
    if (block.x + block.y) % 2 == 0 {
        city.building(part(0, 0, 6, 5), "shed-blue", 1);
        city.building(part(7, 0, 4, 5), "shed-rust", 1);
        city.car_park(part(0, 6, 5, 5), 0);
        for (x, y) in [(8, 6), (7, 8)] {
            let container = city.pick(&["container-red", "container-green"]);
            city.map.props.stamp(inset(area, x, y), container);
        }
        city.scatter(part(6, 6, 5, 4), "pavement", 0, 5, &["crate"]);
    } else {
        for (lot, style) in [(part(0, 0, 5, 5), "shops-mint"), (part(5, 0, 6, 5), "shops-lemon")] {
            let roof = city.building(lot, style, 1);
            furnish_roof(city, roof);
        }
        city.map.ground.fill(part(0, 5, 11, 6), "boardwalk");
        for (x, y) in [(0, 6), (3, 8), (6, 6), (9, 8)] {
            let parasol = city.pick(&["parasol-red", "parasol-blue"]);
            city.map.props.stamp(inset(area, x, y), parasol);
        }
        city.map.props.stamp(inset(area, 0, 9), "palm");
        city.map.props.stamp(inset(area, 9, 5), "palm");
        city.lamp(inset(area, 4, 6));
    }
}

/// A basin that opens to the south, with a boardwalk round it and boats at its piers.
pub fn harbor(city: &mut Builder, lots: Rect) {
    let area = Rect { height: lots.height + 5, ..lots };
    city.map.ground.fill(area, "boardwalk");
    let basin = Rect::from_edges(area.x + 2, area.y + 2, area.right() - 2, area.bottom());
    for at in basin.points() {
        let column = 1 - i32::from(at.x == basin.x) + i32::from(at.x == basin.right() - 1);
        match (column, at.y > basin.y) {
            (1, true) => city.map.ground.put(at, "shallows", (0, 0)),
            (_, below) => city.map.ground.put(at, "quay", (column, below.into())),
        }
    }
    for x in (basin.x + 3..basin.right() - 3).step_by(7) {
        let pier = Rect::new(x, basin.y, 2, city.rng.range(8..=11));
        for at in pier.points() {
            city.map.ground.put(at, "pier", (at.x - x, (at.y == pier.bottom() - 1).into()));
        }
        city.lamp(inset(pier, 1, pier.height - 3));
        city.lamp(inset(pier, -1, -1));
        for y in (1..pier.height - 2).step_by(3) {
            for side in [-2, 2] {
                let boat = city.pick(&["yacht", "sloop", "sloop", "yacht", "dinghy"]);
                if city.rng.chance(4, 5) {
                    city.map.props.stamp(inset(pier, side, y), boat);
                }
            }
        }
    }
    let mouth = Rect::new(basin.x, basin.bottom() - 2, basin.width, 8);
    city.scatter(mouth, "shallows", 1, 10, &["buoy", "buoy", "sloop"]);
    let lighthouse = Point::new(area.right(), area.bottom());
    city.map.props.stamp(lighthouse, "lighthouse");
    city.light().stamp(lighthouse, "lighthouse");
}
