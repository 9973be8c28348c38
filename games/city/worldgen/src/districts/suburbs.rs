//! Four houses to a block, with lawns, drives and pools.

use scanbeam_core::math::Rect;

use crate::builder::{Builder, inset};

const HOUSES: [&str; 4] = ["house-red", "house-slate", "house-teal", "house-plum"];

pub fn block(city: &mut Builder, area: Rect) {
    city.map.ground.fill(area, "lawn");
    city.map.props.fill(Rect::at(inset(area, 0, 5), (11, 1)), "hedge");
    for y in [0, 2, 7] {
        city.map.props.stamp(inset(area, 5, y), "pine");
    }
    let (first, court) = (city.rng.range(0..4), city.rng.range(0..5));
    for (i, (x, y)) in (0..).zip([(0, 0), (6, 0), (0, 6), (6, 6)]) {
        let plot = Rect::at(inset(area, x, y), (5, 5));
        let faces_street = y > 0;
        if i == court && !faces_street {
            city.map.ground.stamp(inset(plot, 0, 1), "court");
            city.map.props.stamp(inset(plot, 1, 0), "bench");
            continue;
        }
        city.landmark(plot.top_left(), HOUSES[(first + i) as usize % HOUSES.len()]);
        if faces_street { front_garden(city, plot) } else { back_garden(city, plot) }
    }
}

fn front_garden(city: &mut Builder, plot: Rect) {
    city.map.ground.fill(Rect::at(inset(plot, 4, 1), (1, 4)), "drive");
    city.map.ground.fill(Rect::at(inset(plot, 2, 3), (1, 2)), "drive");
    city.map.ground.fill(Rect::at(inset(plot, 0, 3), (2, 1)), "flowers");
    city.any_of(inset(plot, 3, 3), "bush");
    let edge = city.pick(&["fence", "fence", "hedge"]);
    city.map.props.fill(Rect::at(inset(plot, 0, 4), (2, 1)), edge);
    if city.rng.chance(2, 3) {
        city.bays.push(inset(plot, 4, 2));
    }
}

fn back_garden(city: &mut Builder, plot: Rect) {
    if city.rng.chance(1, 2) {
        city.map.ground.stamp(inset(plot, 0, 3), "pool");
        city.map.props.put(inset(plot, 3, 4), "towel", (city.rng.range(0..2), 0));
    } else {
        city.map.ground.fill(Rect::at(inset(plot, 0, 4), (2, 1)), "flowers");
        let tree = city.pick(&["oak", "maple", "cherry"]);
        city.map.props.stamp(inset(plot, 3, 3), tree);
    }
}
