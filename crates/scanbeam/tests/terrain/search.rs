//! Seeded searches over random levels. `SCANBEAM_CASES` sets the number of seeds.

use std::collections::VecDeque;

use scanbeam::physics::{Event, Kind};
use scanbeam::prelude::*;

use crate::level::*;
use crate::shapes::{flags, tiles};

/// The columns and rows of a level, with a wall round it.
const CELLS: Size = Size::new(16, 12);

/// How deep a body may seem to be in a shape: for the raster's grain, and ellipses being polygons.
const SKIN: f64 = 0.3;

fn search(usual: u64, run: fn(&mut Rng) -> Result<(), String>) {
    let cases = std::env::var("SCANBEAM_CASES").map_or(usual, |cases| cases.parse().unwrap());
    let fault = |seed| Some(format!("seed {seed}: {}", run(&mut Rng::new(seed)).err()?));
    let faults = Vec::from_iter((0..cases).filter_map(fault));
    assert!(
        faults.is_empty(),
        "{} failed:\n{}",
        faults.len(),
        faults[..faults.len().min(12)].join("\n")
    );
}

/// A closed room, of which `shaft` is clear.
fn random_level(rng: &mut Rng, shaft: Rect) -> &'static TileLayer {
    let (inside, density) = (Rect::from(CELLS).grown(-1), rng.range(10..45));
    // Tiles reach past their cells.
    let clear = if shaft.is_empty() { shaft } else { shaft.grown(2) };
    let cells = Rect::from(CELLS).points().map(|at| match at {
        _ if !inside.contains(at) => tiles::BLOCK,
        _ if clear.contains(at) || !rng.chance(density, 100) => Cell::EMPTY,
        _ => Cell::new(rng.range(0..i32::from(TILE_COUNT)) as u16)
            .with_orientation(orientation(rng.range(0..8))),
    });
    layer(CELLS.width, cells.collect())
}

fn anywhere(rng: &mut Rng) -> Point {
    Point::new(rng.range(20..CELLS.width * 16 - 20), rng.range(20..CELLS.height * 16 - 20))
}

#[test]
fn queries_find_the_shapes_as_drawn() {
    search(40, |rng| {
        let layer = random_level(rng, Rect::default());
        let (raster, terrain) = (Raster::of(layer), terrain(layer));
        for _ in 0..300 {
            let area = Rect::at(anywhere(rng), (rng.range(1..20), rng.range(1..20)));
            let half = (f64::from(area.width) / 2.0, f64::from(area.height) / 2.0);
            let center = (f64::from(area.x) + half.0, f64::from(area.y) + half.1);
            // The tip of a sharp corner can lie between samples.
            let under =
                |margin: f64| raster.flags_under(center, (half.0 + margin, half.1 + margin), false);
            let (surely, maybe, found) = (under(-SKIN), under(0.8), terrain.flags_in(area));
            let is_solid = found & (flags::SOLID | flags::SLOPE) != 0;
            if surely & !found != 0
                || found & !maybe != 0
                || terrain.overlaps(area) != is_solid
                || Shape::from(area).overlaps_tiles(&terrain) != is_solid
            {
                return Err(format!("{area:?} has the flags {found}, not {surely} to {maybe}"));
            }
        }
        let terrain = terrain.one_way(0);
        for _ in 0..100 {
            let (from, to) = (Vec2::from(anywhere(rng)), Vec2::from(anywhere(rng)));
            if raster.is_solid(place(from), (1.0, 1.0), false) {
                continue;
            }
            let hit = World::<1>::new().ray_cast_in(&terrain, from, to, 1).map(|hit| hit.point);
            let end = hit.unwrap_or(to);
            let is_buried = |step| {
                let (x, y) = place(from.lerp(end, Fixed::ratio(step, 400)));
                let corners = [(-0.4, -0.4), (0.4, -0.4), (-0.4, 0.4), (0.4, 0.4), (0.0, 0.0)];
                corners.iter().all(|(u, v)| raster.is_solid((x + u, y + v), (0.125, 0.125), false))
            };
            // It may end in a crack that is too fine for the raster.
            let steps = 400 - 1200 / from.distance(end).ceil().max(1);
            if (0..steps).any(is_buried)
                || hit.is_some_and(|at| !raster.is_solid(place(at), (1.5, 1.5), false))
            {
                return Err(format!("a ray from {from:?} to {to:?} ends at {hit:?}"));
            }
        }
        Ok(())
    });
}

/// A body, and what the oracle knows of it.
struct Actor {
    id: BodyId,
    size: Size,
    is_round: bool,
    /// Where it has been, the latest last.
    trail: Vec<Place>,
    thrown_at: usize,
}

impl Actor {
    fn spawn(
        rng: &mut Rng,
        world: &mut World<12, 64>,
        at: Point,
        size: Size,
        is_round: bool,
    ) -> Self {
        let shape =
            if is_round { Shape::circle(at, size.width / 2) } else { Shape::rect(at, size) };
        let body = if rng.chance(1, 2) { Body::character(shape) } else { Body::rigid(shape) };
        let body =
            body.with_mass(rng.range(1..30) as u8).with_friction(Fixed::ratio(rng.range(0..3), 4));
        let id = world.add(body.with_restitution(Fixed::ratio(rng.range(0..3), 4))).unwrap();
        Self { id, size, is_round, trail: Vec::new(), thrown_at: 0 }
    }

    fn at(&self) -> Place {
        self.trail[self.trail.len() - 1]
    }

    fn half(&self, margin: f64) -> Place {
        (f64::from(self.size.width) / 2.0 + margin, f64::from(self.size.height) / 2.0 + margin)
    }

    /// Whether it could get from one place to another in a tick without passing through anything.
    fn can_reach(&self, raster: &Raster, from: Place, to: Place) -> bool {
        // A flood in half pixels, over the places where its core fits.
        let range = 2 * ((to.0 - from.0).hypot(to.1 - from.1) as i32 + 24);
        let (mut seen, mut queue) = (std::collections::HashSet::new(), VecDeque::from([(0, 0)]));
        while let Some((x, y)) = queue.pop_front() {
            let at = (from.0 + f64::from(x) / 2.0, from.1 + f64::from(y) / 2.0);
            if x.max(-x).max(y).max(-y) > range
                || !seen.insert((x, y))
                || raster.is_solid(at, self.half(-1.0), self.is_round)
            {
                continue;
            }
            if (at.0 - to.0).hypot(at.1 - to.1) < 0.6 {
                return true;
            }
            queue.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
        }
        false
    }

    fn check(&mut self, body: &Body, raster: &Raster) -> Result<(), String> {
        let at = place(body.position);
        let fault = |what| {
            Err(format!(
                "{what} on tick {}, from {:?}: {body:?}",
                self.trail.len(),
                self.trail.last()
            ))
        };
        if raster.is_solid(at, self.half(-SKIN), self.is_round) {
            return fault("inside a tile");
        }
        // A step shorter than its own size cannot pass through anything unseen.
        if let Some(&from) = self.trail.last()
            && let length = (at.0 - from.0).hypot(at.1 - from.1)
            && length > f64::from(self.size.width.min(self.size.height)) / 2.0
            && (1..length as i32).map(|n| f64::from(n) / length).any(|part| {
                let on_line = (from.0 + (at.0 - from.0) * part, from.1 + (at.1 - from.1) * part);
                raster.is_solid(on_line, self.half(-1.0), self.is_round)
            })
            && !self.can_reach(raster, from, at)
        {
            return fault("through a tile");
        }
        let is_still = |recent: &[Place; 20]| {
            recent.iter().all(|was| (was.0 - at.0).hypot(was.1 - at.1) < 0.05)
        };
        if body.kind == Kind::Character
            && self.trail[self.thrown_at..].last_chunk().is_some_and(is_still)
            && !body.touching().floor()
        {
            return fault("at rest with no floor");
        }
        self.trail.push(at);
        Ok(())
    }
}

/// How deep `a` would overlap `b` if it were at `from`.
fn depth(a: &Actor, from: Place, b: &Actor) -> f64 {
    let radius = |actor: &Actor| if actor.is_round { actor.half(0.0).0 } else { 0.0 };
    let (radius, to) = (radius(a) + radius(b), b.at());
    let x = (from.0 - to.0).abs() - a.half(0.0).0 - b.half(0.0).0 + radius;
    let y = (from.1 - to.1).abs() - a.half(0.0).1 - b.half(0.0).1 + radius;
    radius - x.max(0.0).hypot(y.max(0.0)) - x.max(y).min(0.0)
}

/// Whether an open way leads straight to a place with room for `actor`. Two bodies may have been
/// put into a hollow that holds only one.
fn has_room(actor: &Actor, all: &[Actor], raster: &Raster) -> bool {
    [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].into_iter().any(|(x, y)| {
        let (from, others) = (actor.at(), all.iter().filter(|other| other.id != actor.id));
        (0..60)
            .map(|step| (from.0 + x * f64::from(step), from.1 + y * f64::from(step)))
            .take_while(|&at| {
                raster.flags_under(at, actor.half(0.0), actor.is_round) & !flags::SPIKES == 0
            })
            .any(|at| others.clone().all(|other| depth(actor, at, other) < -1.0))
    })
}

#[test]
fn no_body_ends_inside_passes_through_or_rests_without_a_floor() {
    search(60, |rng| {
        let shaft =
            if rng.chance(1, 2) { Rect::new(rng.range(2..11), 1, 3, 10) } else { Rect::default() };
        let layer = random_level(rng, shaft);
        let (raster, terrain) = (Raster::of(layer), terrain(layer));
        let mut world = World::<12, 64>::new().with_gravity(GRAVITY);
        let mut actors = Vec::from_iter((0..6).map(|_| {
            let (is_round, width) = (rng.chance(1, 2), rng.range(2..=10) * 2);
            let size = Size::new(width, if is_round { width } else { rng.range(4..=24) });
            let at = anywhere(rng);
            Actor::spawn(rng, &mut world, at, size, is_round)
        }));
        let lift = (!shaft.is_empty()).then(|| {
            let top = Point::new(shaft.x * 16 + 24, 150);
            for level in 0..4 {
                actors.push(Actor::spawn(
                    rng,
                    &mut world,
                    top - Point::new(0, 5 + 10 * level),
                    Size::new(14, 10),
                    false,
                ));
            }
            world.add(Body::kinematic(Rect::new(top.x - 20, top.y, 40, 4))).unwrap()
        });
        for tick in 0..420 {
            if let Some(lift) = lift.and_then(|lift| world.get_mut(lift)) {
                lift.velocity =
                    if tick < 240 { Vec2::pixels(0, tick / 60 % 2 * 2 - 1) } else { Vec2::ZERO };
            }
            for actor in &mut actors[..6] {
                let body = world.get_mut(actor.id).unwrap();
                if tick < 240 && rng.chance(1, 60) {
                    actor.thrown_at = actor.trail.len();
                    body.velocity =
                        Vec2::new(rng.between(fx!(0), fx!(40)), fx!(0)).rotated(rng.angle());
                } else if body.kind == Kind::Character && (tick >= 240 || rng.chance(1, 3)) {
                    let walks = tick < 330 && actor.size.width % 4 == 0;
                    body.velocity.x =
                        if walks { fx!(1.5) * (tick / 45 % 2 * 2 - 1) } else { fx!(0) };
                }
            }
            assert!(world.step_in(&terrain).all(|event| event != Event::Overflow));
            for actor in &mut actors {
                actor.check(world.get(actor.id).unwrap(), &raster)?;
            }
        }
        for a in &actors {
            if let Some(b) = actors.iter().find(|b| a.id != b.id && depth(a, a.at(), b) > SKIN)
                && has_room(a, &actors, &raster)
            {
                return Err(format!("{:?} ends inside {:?}", world.get(a.id), world.get(b.id)));
            }
        }
        Ok(())
    });
}

#[test]
fn a_body_that_is_placed_inside_comes_out_by_about_the_shortest_way() {
    search(40, |rng| {
        let layer = random_level(rng, Rect::default());
        let (raster, terrain) = (Raster::of(layer), terrain(layer));
        for _ in 0..10 {
            let (mut world, start) = (World::new(), anywhere(rng));
            let (is_round, width) = (rng.chance(1, 2), rng.range(2..=8) * 2);
            let size = Size::new(width, if is_round { width } else { rng.range(4..=24) });
            let actor = Actor::spawn(rng, &mut world, start, size, is_round);
            world.step_in(&terrain);
            let end = world.get(actor.id).unwrap().position;
            // It tries some directions, not all.
            let nearer = (end.distance(start.into()) * 2 / 3).floor() - 2;
            let fits = |at: &Point| {
                Vec2::from(*at).is_within(Fixed::new(nearer), start.into())
                    && !raster.is_solid(place((*at).into()), actor.half(1.5), is_round)
            };
            if let Some(at) = Rect::at(start, (1, 1)).grown(nearer).points().find(fits) {
                return Err(format!("{size:?} went from {start:?} to {end:?}, and fits at {at:?}"));
            }
        }
        Ok(())
    });
}
