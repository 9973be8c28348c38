//! Cuts the shapes of Tiled's collision editor into the convex pieces that the physics takes.

use super::Object;
use crate::error::Outcome;
use crate::limits;
use crate::picture::Area;
use std::f64::consts::{PI, TAU};

/// The most corners of a polygon, and the most pieces of a tile.
const MAX_PARTS: usize = 256;

/// How far the polygon that stands for an ellipse may fall short of it, in pixels.
const TOLERANCE: f64 = 0.15;

/// Coordinates this close are the same.
const EPSILON: f64 = 1.0 / 1024.0;

type Corner = (f64, f64);

/// A convex part of a tile's collision shapes, in the pixels of its picture.
#[derive(Clone, Debug)]
pub enum Convex {
    Rect(Area),
    /// The circle in this square.
    Circle(Area),
    /// Corners that go clockwise on the screen. Two make a line.
    Polygon(Vec<Corner>),
}

impl Convex {
    /// The whole pixels round it.
    pub fn bounds(&self) -> Area {
        match self {
            Self::Rect(area) | Self::Circle(area) => *area,
            Self::Polygon(corners) => {
                let dot = |x: f64, y: f64| Area { x: x as i32, y: y as i32, width: 0, height: 0 };
                let both_ways =
                    |&(x, y): &Corner| [dot(x.floor(), y.floor()), dot(x.ceil(), y.ceil())];
                corners.iter().flat_map(both_ways).reduce(Area::union).unwrap_or_default()
            }
        }
    }
}

/// Adds the pieces of `shape`, whose size before any rotation is `size`. A point has none.
pub fn add_pieces(pieces: &mut Vec<Convex>, shape: &Object, size: (f64, f64)) -> Outcome {
    let Object { area, at, degrees, .. } = *shape;
    let side = i64::from(limits::SIDE);
    let is_near = |start: i32, length: u32| {
        -side <= start.into() && i64::from(start) + i64::from(length) <= side
    };
    if !is_near(area.x, area.width) || !is_near(area.y, area.height) {
        return Err(format!(
            "a collision shape must lie within {side} pixels of its tile's corner"
        ));
    }
    if shape.points.len() > MAX_PARTS {
        return Err(format!("a collision shape may have {MAX_PARTS} corners; simplify this one"));
    }
    let points = Vec::from_iter(shape.points.iter().map(|&(x, y)| (x.into(), y.into())));
    let is_upright = degrees % 90 == 0;
    let (size, at, degrees) = match is_upright {
        true => ((area.width.into(), area.height.into()), (area.x, area.y), 0),
        false => (size, at, degrees),
    };
    let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
    let place =
        |(x, y): Corner| (f64::from(at.0) + x * cos - y * sin, f64::from(at.1) + x * sin + y * cos);
    let rounded = |radii| convex(rounded_rectangle(size, radii).map(place).collect());
    let radius = size.0.min(size.1) / 2.0;
    match shape.shape {
        _ if (area.width, area.height) == (0, 0) => {}
        "Rectangle" if is_upright => pieces.push(Convex::Rect(area)),
        "Rectangle" => pieces.extend(rounded((0.0, 0.0))),
        "Ellipse" | "Capsule" if is_upright && area.width == area.height => {
            pieces.push(Convex::Circle(area));
        }
        "Ellipse" => pieces.extend(rounded((size.0 / 2.0, size.1 / 2.0))),
        "Capsule" => pieces.extend(rounded((radius, radius))),
        "Polyline" => pieces.extend(lines(&points)),
        "Polygon" => match fill(&points) {
            // All its corners are in a row.
            filled if filled.is_empty() => pieces.extend(lines(&points)),
            filled => pieces.extend(filled),
        },
        _ => {}
    }
    if pieces.len() > MAX_PARTS {
        return Err(format!(
            "this tile's shapes make over {MAX_PARTS} convex parts; simplify them"
        ));
    }
    Ok(())
}

fn lines(points: &[Corner]) -> impl Iterator<Item = Convex> {
    points.windows(2).filter_map(|ends| convex(ends.to_vec()))
}

/// The outline of a rectangle at the origin whose corners are quarters of an ellipse.
fn rounded_rectangle(size: (f64, f64), radii: (f64, f64)) -> impl Iterator<Item = Corner> {
    let widest_step = 2.0 * (1.0 - TOLERANCE / radii.0.max(radii.1).max(TOLERANCE)).acos();
    let steps = (TAU / 4.0 / widest_step).ceil() as u32;
    let (right, bottom) = (size.0 - radii.0, size.1 - radii.1);
    let centers = [(right, bottom), (radii.0, bottom), radii, (right, radii.1)];
    centers.into_iter().zip(0..).flat_map(move |((x, y), quarter)| {
        (0..=steps).map(move |step| {
            let angle = (f64::from(quarter) + f64::from(step) / f64::from(steps)) * PI / 2.0;
            (x + radii.0 * angle.cos(), y + radii.1 * angle.sin())
        })
    })
}

/// A convex outline that goes clockwise, without its needless corners. A dot is nothing.
fn convex(mut corners: Vec<Corner>) -> Option<Convex> {
    corners.dedup_by(|a, b| is_same(*a, *b));
    if corners.len() > 1 && is_same(corners[0], corners[corners.len() - 1]) {
        corners.pop();
    }
    let is_needless = |corners: &[Corner], at: usize| {
        let [a, b, c] = [corners.len() - 1, 0, 1].map(|step| corners[(at + step) % corners.len()]);
        let goes_on = (b.0 - a.0) * (c.0 - b.0) + (b.1 - a.1) * (c.1 - b.1) > 0.0;
        goes_on && turn(a, b, c).abs() < EPSILON
    };
    while let Some(at) = (0..corners.len()).find(|&at| is_needless(&corners, at)) {
        corners.remove(at);
    }
    (corners.len() > 1).then_some(Convex::Polygon(corners))
}

fn is_same(a: Corner, b: Corner) -> bool {
    (a.0 - b.0).abs() < EPSILON && (a.1 - b.1).abs() < EPSILON
}

/// It is positive where the way from `a` through `b` to `c` turns clockwise on the screen.
fn turn(a: Corner, b: Corner, c: Corner) -> f64 {
    (b.0 - a.0) * (c.1 - b.1) - (b.1 - a.1) * (c.0 - b.0)
}

/// A convex piece that is growing to the right. Both lists go from left to right.
struct Strip {
    top: Vec<Corner>,
    bottom: Vec<Corner>,
}

impl Strip {
    /// Whether it is still convex with `next`, a trapezoid, joined to its right side.
    fn continues_into(&self, next: &Self) -> bool {
        let bend = |own: &[Corner], next: &[Corner]| {
            let &[before, end] = own.last_chunk()?;
            is_same(end, next[0]).then(|| turn(before, end, next[1]))
        };
        !is_same(next.top[0], next.bottom[0])
            && bend(&self.top, &next.top).is_some_and(|turn| turn > -EPSILON)
            && bend(&self.bottom, &next.bottom).is_some_and(|turn| turn < EPSILON)
    }

    fn finish(self) -> Option<Convex> {
        convex(self.top.into_iter().chain(self.bottom.into_iter().rev()).collect())
    }
}

/// The inside of any polygon, even one that crosses itself. It is cut upright at each corner and
/// crossing, which gives the same kind of seam as between two tiles, and joined again where it can be.
fn fill(points: &[Corner]) -> Vec<Convex> {
    let ends = points.iter().zip(points.iter().cycle().skip(1));
    let edges = Vec::from_iter(ends.map(|(&a, &b)| if a.0 < b.0 { (a, b) } else { (b, a) }));
    let height = |&(a, b): &(Corner, Corner), x: f64| a.1 + (b.1 - a.1) * (x - a.0) / (b.0 - a.0);
    let mut cuts = Vec::from_iter(points.iter().map(|point| point.0));
    for (number, first) in edges.iter().enumerate() {
        for second in &edges[..number] {
            let (left, right) = (first.0.0.max(second.0.0), first.1.0.min(second.1.0));
            let apart = |x| height(first, x) - height(second, x);
            if left < right && apart(left) * apart(right) < 0.0 {
                cuts.push(left + (right - left) * apart(left) / (apart(left) - apart(right)));
            }
        }
    }
    cuts.sort_by(f64::total_cmp);
    cuts.dedup_by(|a, b| (*a - *b).abs() < EPSILON);

    let (mut pieces, mut open) = (Vec::new(), Vec::<Strip>::new());
    for (&left, &right) in cuts.iter().zip(cuts.iter().skip(1)) {
        let middle = (left + right) / 2.0;
        let mut crossed =
            Vec::from_iter(edges.iter().filter(|(a, b)| a.0 < middle && middle < b.0));
        crossed.sort_by(|a, b| height(a, middle).total_cmp(&height(b, middle)));
        let mut ended = std::mem::take(&mut open);
        for &[top, bottom] in crossed.as_chunks().0 {
            if height(bottom, middle) - height(top, middle) < EPSILON {
                continue;
            }
            let side = |edge| [left, right].map(|x| (x, height(edge, x))).to_vec();
            let mut strip = Strip { top: side(top), bottom: side(bottom) };
            if let Some(at) = ended.iter().position(|before| before.continues_into(&strip)) {
                let mut longer = ended.swap_remove(at);
                longer.top.push(strip.top[1]);
                longer.bottom.push(strip.bottom[1]);
                strip = longer;
            }
            open.push(strip);
        }
        pieces.extend(ended.into_iter().filter_map(Strip::finish));
        if pieces.len() > MAX_PARTS {
            break;
        }
    }
    pieces.extend(open.into_iter().filter_map(Strip::finish));
    pieces
}

#[cfg(all(test, feature = "engine"))]
#[test]
fn the_pieces_of_any_polygon_cover_what_a_ray_count_says_is_inside() {
    for seed in 0..300 {
        let rng = &mut scanbeam_core::math::Rng::new(seed);
        let count = rng.range(3..12);
        let mut number = |scale: i32| f64::from(rng.range(0..=16 * scale)) / f64::from(scale);
        let points = Vec::from_iter((0..count).map(|_| (number(1), number(1))));
        let pieces = fill(&points);
        let sides = |corners: &[Corner]| {
            Vec::from_iter(corners.iter().copied().zip(corners.iter().copied().cycle().skip(1)))
        };
        for _ in 0..200 {
            let (x, y) = (number(997) + 1e-5, number(991) + 2e-5);
            let crosses = |(a, b): &&(Corner, Corner)| {
                (a.1 < y) != (b.1 < y) && x < a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1)
            };
            let holds = |piece: &&Convex| {
                matches!(piece, Convex::Polygon(corners)
                    if sides(corners).iter().all(|&(a, b)| turn(a, b, (x, y)) > 0.0))
            };
            let expected = sides(&points).iter().filter(crosses).count() % 2;
            assert_eq!(pieces.iter().filter(holds).count(), expected, "{points:?} at {x}, {y}");
        }
    }
}
