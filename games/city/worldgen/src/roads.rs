//! Roads, crossings, pavements and what stands on them.

use city_rules::space::Heading;
use city_rules::streets::{PITCH, junction_tile};
use scanbeam_core::math::{Point, Rect};

use crate::builder::Builder;
use crate::plan::lots;

/// Each street, as the tile in the middle of its first junction and the way that it runs.
fn streets(city: &Builder) -> Vec<(Point, Heading)> {
    let ways = city.plan.junctions().flat_map(|at| [(at, Heading::East), (at, Heading::South)]);
    let streets = ways.filter(|&(at, heading)| city.plan.has_street(at, heading));
    streets.map(|(at, heading)| (junction_tile(at), heading)).collect()
}

pub fn lay(city: &mut Builder) {
    for (start, heading) in streets(city) {
        let across = heading == Heading::East;
        for (along, aside) in Rect::new(-1, -1, PITCH + 3, 3).points().map(|at| (at.x, at.y)) {
            let at = start + heading.step() * along + heading.right().step() * aside;
            let (stamp, variant) = match (along.min(PITCH - along), aside) {
                (2, _) => (if across { "crossing-down" } else { "crossing-across" }, 0),
                (4.., 0) => (if across { "line-across" } else { "line-down" }, 0),
                _ if city.rng.chance(1, 24) => ("asphalt-worn", city.rng.range(0..3)),
                _ => ("asphalt", 0),
            };
            city.map.ground.put(at, stamp, (variant, 0));
        }
    }
    let plan = city.plan;
    for at in city.map.bounds().points() {
        let road = |x: i32, y: i32| city.map.ground.is(at + Point::new(x, y), "road");
        if !road(0, 0) && Rect::new(-1, -1, 3, 3).points().any(|near| road(near.x, near.y)) {
            let kerb = |before, after| 1 - i32::from(before) + i32::from(after);
            let part = (kerb(road(-1, 0), road(1, 0)), kerb(road(0, -1), road(0, 1)));
            let beside = |blocks| lots(blocks).grown(1).contains(at);
            let stamp = if beside(plan.downtown) {
                "pavement-downtown"
            } else if beside(plan.suburbs) || beside(plan.park) {
                "pavement-suburbs"
            } else {
                "pavement-marina"
            };
            city.map.ground.put(at, stamp, part);
        }
    }
}

/// Stands lamps and hydrants on the north and east pavements, which no shadow falls on.
pub fn light(city: &mut Builder) {
    for (start, heading) in streets(city) {
        let kerb = |along: i32| start + heading.step() * along + heading.left().step() * 2;
        let hydrant = city.rng.range(3..=36);
        for along in 3..=PITCH - 3 {
            let (at, behind) = (kerb(along), kerb(along) + heading.left().step());
            let is_way_in =
                ["drive", "tarmac"].iter().any(|way| city.map.ground.shows(behind, way))
                    || city.map.places.iter().any(|place| place.area.grown(1).contains(at));
            if is_way_in {
                continue;
            }
            if along == 4 || along == PITCH - 4 {
                city.lamp(at);
            } else if along == hydrant {
                city.map.props.stamp(at, "hydrant");
            }
        }
    }
}
