//! Brick, glass and neon, with the square, the station and the shop in the middle.

use scanbeam_core::math::{Point, Rect};

use crate::builder::{Builder, inset};

const LOW_RISE: [&str; 7] = [
    "brick-red",
    "brick-ochre",
    "shops-pink",
    "glass-blue",
    "shops-mint",
    "brick-red",
    "shops-lemon",
];

pub fn block(city: &mut Builder, block: Point, area: Rect) {
    city.pave(area, "pavement-downtown");
    let district = city.plan.downtown;
    let square_at = Point::new((district.width - 1) / 2, district.height - 1);
    let (north, south) = (Rect { height: 5, ..area }, Rect::at(inset(area, 0, 6), (11, 5)));
    match block - square_at {
        Point { x: 0, y: 0 } => square(city, area),
        Point { x: -1, y: -1 } => station(city, area),
        Point { x: 0, y: -1 } => {
            terrace(city, north, None);
            let shop = city.landmark(south.top_left(), "shop");
            city.map.mark("shop_door", inset(shop, 2, shop.height));
            city.any_of(inset(shop, 1, 1), "roof-fitting");
            let roof = city.building(Rect::at(inset(south, 5, 0), (6, 5)), "brick-red", 1);
            furnish_roof(city, roof);
        }
        _ if (block.x + 2 * block.y) % 3 == 0 => tower(city, area),
        _ => {
            // A small downtown needs a car park in every block.
            let parking =
                city.rng.range(0..if district.width * district.height < 15 { 2 } else { 3 });
            terrace(city, north, (parking == 0).then_some(3));
            terrace(city, south, (parking == 1).then_some(0));
        }
    }
}

/// A row of buildings. One gives way to a car park if there is a `bay_row`.
fn terrace(city: &mut Builder, row: Rect, bay_row: Option<i32>) {
    let widths: &[i32] = city.pick(&[&[4, 3, 4][..], &[5, 6], &[6, 5], &[4, 4, 3], &[3, 4, 4]]);
    let (first_style, gap) = (city.rng.range(0..7) as usize, city.rng.range(0..2) as usize);
    let mut x = 0;
    for (i, &width) in widths.iter().enumerate() {
        let lot = Rect::at(inset(row, x, 0), (width, row.height));
        x += width;
        if let Some(bay_row) = bay_row.filter(|_| i == gap) {
            city.car_park(lot, bay_row);
        } else {
            let storeys = 1 + i32::from(city.rng.chance(1, 3));
            let roof = city.building(lot, LOW_RISE[(first_style + i) % LOW_RISE.len()], storeys);
            furnish_roof(city, roof);
        }
    }
}

fn tower(city: &mut Builder, area: Rect) {
    let style = city.pick(&["glass-blue", "glass-green", "glass-green", "brick-ochre"]);
    let roof = city.building(Rect::at(area.top_left(), (7, 9)), style, 4);
    furnish_roof(city, roof);
    city.map.ground.fill(Rect::at(inset(area, 0, 9), (7, 2)), "plaza");
    for x in [0, 1, 5, 6] {
        city.any_of(inset(area, x, 9), "bush");
    }
    city.car_park(Rect::at(inset(area, 7, 6), (4, 5)), 0);
    city.map.ground.fill(Rect::at(inset(area, 8, 0), (3, 5)), "lawn");
    city.map.props.stamp(inset(area, 8, 0), "oak");
    city.map.props.stamp(inset(area, 9, 2), "maple");
    city.map.props.stamp(inset(area, 8, 5), "bin");
}

pub fn furnish_roof(city: &mut Builder, roof: Rect) {
    if roof.width >= 4 && city.rng.chance(2, 5) {
        let sign =
            ["sign-hotel", "sign-jazz", "sign-diner"][(roof.x / 4 + roof.y / 6) as usize % 3];
        let at = inset(roof, roof.width / 2 - 1, roof.height - 1);
        city.map.props.stamp(at, sign);
        city.light().stamp(at, sign);
    }
    let clear = Rect::new(roof.x + 1, roof.y, roof.width - 2, roof.height - 1);
    if roof.width >= 5 && roof.height >= 3 {
        let at = city.somewhere(Rect { width: clear.width - 1, height: clear.height - 1, ..clear });
        city.map.props.stamp(at, "water-tank");
    }
    for _ in 0..roof.width - 1 {
        let at = city.somewhere(if roof.height > 2 { roof.grown(-1) } else { clear });
        if city.map.props.get(at).is_none() {
            city.any_of(at, "roof-fitting");
        }
    }
}

fn square(city: &mut Builder, area: Rect) {
    city.map.ground.fill(area, "plaza");
    city.fountain(area.center());
    for (x, y) in [(0, 0), (8, 0), (0, 8), (8, 8)] {
        city.map.ground.fill(Rect::at(inset(area, x, y), (3, 2)), "lawn");
        city.map.ground.fill(Rect::at(inset(area, x, y + 2), (3, 1)), "flowers");
        city.map.props.stamp(inset(area, x + x / 8, y), "cherry");
    }
    for (x, y) in [(1, 4), (9, 4), (1, 6), (9, 6)] {
        city.map.props.stamp(inset(area, x, y), "bench");
    }
    for (x, y) in [(3, 2), (7, 2), (3, 8), (7, 8)] {
        city.lamp(inset(area, x, y));
    }
    city.map.props.stamp(inset(area, 4, 0), "payphone");
    city.map.mark("phone", inset(area, 4, 1));
    city.map.mark("start", inset(area, 6, 0));
    city.map.mark("free_pistol", inset(area, 5, 8));
}

fn station(city: &mut Builder, area: Rect) {
    let station = city.landmark(inset(area, 0, 2), "station");
    city.map.ground.fill(Rect::at(inset(area, 0, 8), (7, 3)), "plaza");
    city.map.mark("station_door", inset(station, 3, station.height));
    city.map.mark("station_steps", inset(station, 3, station.height + 1));
    for x in [0, 5] {
        city.map.props.fill(Rect::at(inset(area, x, 8), (2, 1)), "hedge");
    }
    city.map.ground.fill(Rect { height: 2, ..area }, "lawn");
    for x in [0, 3, 6, 9] {
        city.map.props.stamp(inset(area, x, 0), "oak");
    }
    city.map.props.fill(Rect::at(inset(area, 8, 4), (2, 1)), "bin");
    city.car_park(Rect::at(inset(area, 7, 6), (4, 5)), 0);
}
