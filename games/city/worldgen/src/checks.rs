//! What a layout must satisfy before it is saved.

use std::collections::{HashSet, VecDeque};

use anyhow::{Context, Result, ensure};
use city_rules::courier;
use city_rules::driving::{TOP_SPEED, body};
use city_rules::space::{Heading, RUN, TILE, tiles_under};
use city_rules::story::{Chapter, RAMPAGE_KILLS};
use city_rules::streets::{PITCH, has_exit, junction_tile, lane_point};
use city_rules::weapons::SHOTGUN;
use scanbeam_core::math::{Point, Rect};

use crate::layout::Layout;

/// Refuses an island unless its art is whole, every place can be reached, every job fits its clock
/// and the lanes connect.
pub fn check_island(island: &Layout) -> Result<()> {
    art(island)?;
    for class in ["station_door", "shop_door", "phone", "drop", "free_pistol", "bay", "garage"] {
        reachable(island, "start", class)?;
    }
    lanes(island)?;
    courier_clocks(island)?;
    chapter_clocks(island)
}

/// Refuses a room unless its art is whole and every place in it can be reached.
pub fn check_room(room: &Layout) -> Result<()> {
    art(room)?;
    room.places.iter().try_for_each(|place| reachable(room, "door", place.class))
}

fn art(map: &Layout) -> Result<()> {
    for layer in map.layers() {
        let (sheet, missing) = (layer.sheet.name, &layer.missing);
        ensure!(missing.is_empty(), "{sheet}.tsx lacks tiles of these classes: {missing:?}");
    }
    for tile in map.bounds().points().filter_map(|at| map.props.get(at)) {
        ensure!(tile.has_cutout, "prop `{}` has no cut-out in tile {}", tile.stamp, tile.id);
    }
    Ok(())
}

/// The steps from one tile to every other, over tiles with nothing solid in them.
struct Distances {
    bounds: Rect,
    steps: Vec<Option<u32>>,
}

impl Distances {
    fn new(map: &Layout, from: Point) -> Self {
        let bounds = map.bounds();
        let mut steps = vec![None; (bounds.width * bounds.height) as usize];
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((at, distance)) = queue.pop_front() {
            let index = (at.y * bounds.width + at.x) as usize;
            if bounds.contains(at) && steps[index].is_none() && map.is_open(at) {
                steps[index] = Some(distance);
                queue.extend(Heading::ALL.map(|way| (at + way.step(), distance + 1)));
            }
        }
        Self { bounds, steps }
    }

    /// The ticks that the way to a tile takes at `speed`.
    fn ticks(&self, to: Point, speed: i32) -> Result<u32> {
        let steps = self.steps.get((to.y * self.bounds.width + to.x) as usize).copied().flatten();
        let steps = steps.with_context(|| format!("no way leads to tile {}, {}", to.x, to.y))?;
        Ok(steps * (TILE * 256) as u32 / speed as u32)
    }
}

fn reachable(map: &Layout, from: &str, class: &str) -> Result<()> {
    map.first(class)?;
    let distances = Distances::new(map, map.first(from)?);
    for at in map.all(class) {
        distances.ticks(at, RUN).with_context(|| format!("a {class} cannot be reached"))?;
    }
    Ok(())
}

/// Every lane is clear road, and leads to every other with no U-turn.
fn lanes(map: &Layout) -> Result<()> {
    let is_road = |at| map.ground.is(at, "road");
    let grid = Rect::new(0, 0, map.bounds().width / PITCH, map.bounds().height / PITCH);
    let ways = grid.points().flat_map(|junction| Heading::ALL.map(|way| (junction, way)));
    let lanes: Vec<_> = ways.filter(|&(junction, way)| has_exit(junction, way, is_road)).collect();
    let name = |(junction, way): (Point, Heading)| {
        let Point { x, y } = junction_tile(junction);
        format!("the lane that runs {way:?} from tile {x}, {y}")
    };
    for &(junction, way) in &lanes {
        let cars = (0..=PITCH).map(|step| body(lane_point(junction, way, step * TILE), way));
        let clear =
            cars.flat_map(|car| tiles_under(car).points()).all(|at| is_road(at) && map.is_open(at));
        ensure!(clear, "{} is blocked", name((junction, way)));
    }
    for &first in &lanes {
        let (mut seen, mut open) = (HashSet::new(), vec![first]);
        while let Some((junction, way)) = open.pop() {
            let next = junction + way.step();
            let exits = [way, way.left(), way.right()].map(|exit| (next, exit)).into_iter();
            open.extend(exits.filter(|&lane| has_exit(next, lane.1, is_road) && seen.insert(lane)));
        }
        ensure!(seen.len() == lanes.len(), "{} does not connect to all others", name(first));
    }
    Ok(())
}

fn courier_clocks(map: &Layout) -> Result<()> {
    let drops = map.all("drop");
    for &from in &drops {
        let distances = Distances::new(map, from);
        for &to in &drops {
            let (needed, allowed) = (distances.ticks(to, RUN)?, courier::allowance(from, to));
            ensure!(
                needed < allowed,
                "a parcel from {from:?} to {to:?} takes {needed} of {allowed} ticks"
            );
        }
    }
    Ok(())
}

fn chapter_clocks(map: &Layout) -> Result<()> {
    /// Finding a car, crossing the station and firing twice.
    const ON_FOOT: u32 = 220;
    /// One shell in four misses.
    const KILL: u32 = SHOTGUN.cooldown as u32 * 4 / 3;
    /// A turn keeps three quarters of a car's speed, so it always averages more than this.
    const DRIVE: i32 = TOP_SPEED * 3 / 4;
    let phones = map.all("phone");
    ensure!(phones.len() == Chapter::ALL.len(), "there must be a phone for each chapter");
    for (chapter, phone) in Chapter::ALL.into_iter().zip(phones) {
        let (legs, mut needed): (&[_], _) = match chapter {
            Chapter::Delivery => (&[("bay", RUN), ("garage", DRIVE)], 0),
            Chapter::Hit => (&[("station_door", DRIVE)], ON_FOOT),
            Chapter::Rampage => (&[("park_middle", RUN)], u32::from(RAMPAGE_KILLS) * KILL),
        };
        let (mut from, mut tiles) = (phone, 0);
        for &(class, speed) in legs {
            let to = map.first(class)?;
            needed += Distances::new(map, from).ticks(to, speed)?;
            (from, tiles) = (to, tiles + from.manhattan(to));
        }
        let allowed = chapter.allowance(tiles);
        ensure!(needed < allowed, "chapter {chapter:?} takes {needed} of {allowed} ticks");
    }
    Ok(())
}
