//! What stands on the park's lawns and on the beach.

use city_rules::streets::WIDTH;
use scanbeam_core::math::{Point, Rect};

use crate::builder::Builder;
use crate::plan::lots;
use crate::terrain::park_features;

pub fn park(city: &mut Builder, area: Rect) {
    let (_, fountain) = park_features(area);
    let terrace = Rect::centered(fountain, (7, 7));
    city.map.ground.fill(terrace, "plaza");
    city.fountain(fountain);
    for corner in [(-3, -2), (3, -2), (-3, 2), (3, 2)] {
        city.lamp(fountain + corner.into());
    }
    city.map.mark("park_middle", fountain + Point::new(0, 3));
    for at in area.grown(-1).points() {
        let beside_path = city.map.ground.shows(at + Point::new(0, 1), "verge");
        if beside_path && city.is_bare(Rect::at(at, (1, 1)), "grass") && (at.x + at.y) % 3 == 0 {
            let unlit =
                Rect::centered(at, (5, 5)).points().all(|at| city.light().get(at).is_none());
            if unlit {
                city.lamp(at);
            } else if city.rng.chance(1, 2) {
                city.map.props.stamp(at, "bench");
            }
        }
    }
    let tiles = area.width * area.height;
    city.scatter(area, "grass", 0, tiles / 5, &["oak", "oak", "oak", "cherry", "maple", "pine"]);
    city.scatter(area, "grass", 0, tiles / 30, &["bush", "bush", "rock"]);
    city.scatter(area, "shallows", 0, tiles / 6, &["lilies", "lilies", "duck"]);
}

pub fn beach(city: &mut Builder) {
    let (all, town) = (city.map.bounds(), lots(city.plan.blocks).grown(WIDTH));
    for at in town.grown(2).points().filter(|&at| !town.contains(at) && (at.x + at.y) % 6 == 0) {
        let spot = Rect::at(at, (2, 2));
        let uncrowded = spot.grown(1).points().all(|at| city.map.props.get(at).is_none());
        if city.is_bare(spot, "sand") && uncrowded {
            city.map.props.stamp(at, "palm");
        }
    }
    let tiles = all.width * all.height;
    city.scatter(all, "sand", 1, tiles / 5, &["parasol-red", "parasol-blue"]);
    city.scatter(all, "sand", 0, tiles / 9, &["towel"]);
    city.scatter(all, "sand", 0, tiles / 80, &["rock"]);
    city.scatter(all, "sea", 1, tiles / 25, &["buoy", "buoy", "sloop", "yacht"]);
}
