//! Chooses where the jobs happen and where cars are parked.

use anyhow::{Context, Result, ensure};
use city_rules::driving::PARKED_CARS;
use scanbeam_core::math::{Point, Rect};

use crate::builder::{Builder, inset};
use crate::layout::Place;
use crate::plan::lots;

pub fn choose(city: &mut Builder) -> Result<()> {
    let plan = city.plan;
    let (marina, suburbs, park) = (lots(plan.marina), lots(plan.suburbs), lots(plan.park));

    let garage = inset(suburbs, suburbs.width - 7, suburbs.height + 1);
    city.map.mark("garage", garage);
    phone(city, inset(suburbs, suburbs.width - 6, suburbs.height - 17))?;
    phone(city, inset(marina, 2, 10))?;

    // The first drop is in sight of the start, and the rest lie round every other block.
    let start = city.map.first("start")?;
    city.map.mark("drop", start + Point::new(3, -1));
    for block in plan.blocks.points().filter(|block| (block.x + block.y) % 2 == 1) {
        let wish = city.somewhere(lots(Rect::at(block, (1, 1))));
        let at = nearest(city, wish, |at| is_kerb(city, at) && is_free(city, at))?;
        city.map.mark("drop", at);
    }

    let marked = city.bays.iter().rposition(|&bay| marina.contains(bay));
    let marked = city.bays.remove(marked.context("the marina has no car park")?);
    let mut bays = vec![marked];
    // Small islands have few car parks, so fill more of their bays.
    let is_bay = |at: Point| city.map.ground.shows(at, "bay");
    let spare = |&at: &Point| is_bay(at) && is_bay(at + Point::new(0, 1)) && at != marked;
    let mut spare: Vec<_> = city.map.bounds().points().filter(spare).collect();
    spare.retain(|at| !city.bays.contains(at));
    while bays.len() < PARKED_CARS {
        let pool = if city.bays.is_empty() { &mut spare } else { &mut city.bays };
        ensure!(!pool.is_empty(), "there is room to park only {} cars", bays.len());
        bays.push(pool.remove(city.rng.range(0..pool.len() as i32) as usize));
    }
    let bays = bays.into_iter().map(|at| Place { class: "bay", area: Rect::at(at, (1, 2)) });
    city.map.places.extend(bays);

    // Each district takes in the streets round it. The game uses the first that holds the player.
    let downtown = lots(plan.downtown);
    for (class, area) in
        [("park", park), ("marina", marina), ("suburbs", suburbs), ("downtown", downtown)]
    {
        let area = match class {
            "park" => area.grown(2),
            "marina" => Rect { height: area.height + 11, ..area.grown(3) },
            _ => area.grown(4),
        };
        city.map.places.push(Place { class, area });
    }
    Ok(())
}

fn is_free(city: &Builder, at: Point) -> bool {
    city.map.is_open(at)
        && city.map.props.get(at).is_none()
        && city.map.places.iter().all(|place| !place.area.grown(1).contains(at))
}

fn is_kerb(city: &Builder, at: Point) -> bool {
    let by_road = |(x, y)| city.map.ground.shows(at + Point::new(x, y), "asphalt");
    city.map.ground.shows(at, "pavement")
        && [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(by_road)
}

fn nearest(city: &Builder, wish: Point, suits: impl Fn(Point) -> bool) -> Result<Point> {
    let near = Rect::centered(wish, (81, 81)).intersection(city.map.bounds()).points();
    let found = near.filter(|&at| suits(at)).min_by_key(|at| at.manhattan(wish));
    found.with_context(|| format!("no free pavement near tile {}, {}", wish.x, wish.y))
}

/// A payphone at the back of a pavement, and the spot in front of it.
fn phone(city: &mut Builder, wish: Point) -> Result<()> {
    let below = Point::new(0, 1);
    let booth = nearest(city, wish, |at| {
        let ground = ["lawn", "boardwalk", "pavement"].iter().any(|g| city.map.ground.shows(at, g));
        let front = at + below;
        ground
            && !is_kerb(city, at)
            && is_free(city, at)
            && is_free(city, front)
            && is_kerb(city, front)
    })?;
    city.map.props.stamp(booth, "payphone");
    city.map.mark("phone", booth + below);
    Ok(())
}
