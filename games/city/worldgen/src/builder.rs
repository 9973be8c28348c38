//! The tools that every district builds with.

use scanbeam_core::math::{Point, Rect, Rng};

use crate::art::Art;
use crate::layout::{Layer, Layout};
use crate::plan::Plan;

/// A building's lights cover its lowest rows: a storey and the street front.
const LIT_ROWS: i32 = 2;

pub struct Builder<'a> {
    pub map: Layout<'a>,
    pub plan: Plan,
    pub rng: Rng,
    /// The upper tile of each spot where a car could be parked.
    pub bays: Vec<Point>,
}

/// The tile `x` right of and `y` below the top left of `area`.
pub fn inset(area: Rect, x: i32, y: i32) -> Point {
    area.top_left() + Point::new(x, y)
}

impl<'a> Builder<'a> {
    pub fn new(art: &'a Art, plan: Plan, seed: u64) -> Self {
        let map = Layout {
            ground: Layer::new("ground", &art.ground, plan.size),
            props: Layer::new("props", &art.props, plan.size),
            light: Some(Layer::new("light", &art.light, plan.size)),
            places: Vec::new(),
        };
        Self { map, plan, rng: Rng::new(seed), bays: Vec::new() }
    }

    pub fn light(&mut self) -> &mut Layer<'a> {
        self.map.light.as_mut().expect("an island has a light layer")
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        *self.rng.pick(options).expect("there is something to pick")
    }

    pub fn somewhere(&mut self, area: Rect) -> Point {
        inset(area, self.rng.range(0..area.width), self.rng.range(0..area.height))
    }

    /// Covers `area` with the middle tile of a pavement.
    pub fn pave(&mut self, area: Rect, pavement: &str) {
        area.points().for_each(|at| self.map.ground.put(at, pavement, (1, 1)));
    }

    /// Places one of the single tiles that stand side by side in a prop's stamp.
    pub fn any_of(&mut self, at: Point, stamp: &str) {
        let variant = self.rng.range(0..self.map.props.sheet.stamp(stamp).width);
        self.map.props.put(at, stamp, (variant, 0));
    }

    /// Whether `area` is all of one ground, with no props on it.
    pub fn is_bare(&self, area: Rect, ground: &str) -> bool {
        area.points()
            .all(|at| self.map.ground.shows(at, ground) && self.map.props.get(at).is_none())
    }

    /// Tries `tries` spots of `area` for props that stand on bare `ground` with `gap` round them.
    pub fn scatter(&mut self, area: Rect, ground: &str, gap: i32, tries: i32, stamps: &[&str]) {
        for _ in 0..tries {
            let (at, stamp) = (self.somewhere(area), self.pick(stamps));
            let whole = self.map.props.footprint(at, stamp);
            let variants = whole.height == 1;
            let covered = if variants { Rect::at(at, (1, 1)) } else { whole };
            if self.is_bare(covered.grown(gap), ground) {
                if variants {
                    self.any_of(at, stamp);
                } else {
                    self.map.props.stamp(at, stamp);
                }
            }
        }
    }

    /// A street lamp, and its pool of light on the ground round it.
    pub fn lamp(&mut self, at: Point) {
        self.map.props.stamp(at, "lamp");
        for part in Rect::new(0, 0, 3, 3).points() {
            let cell = at + part - Point::new(1, 1);
            if !self.map.ground.is(cell, "wall") {
                self.light().put(cell, "lamp", (part.x, part.y));
            }
        }
    }

    /// The middle of a fountain is ground, since a prop needs a cut-out.
    pub fn fountain(&mut self, middle: Point) {
        self.map.ground.stamp(middle, "fountain");
        self.map.props.stamp(middle - Point::new(1, 1), "fountain");
    }

    /// A building of fixed size, with its lit windows and its shadow.
    pub fn landmark(&mut self, at: Point, stamp: &str) -> Rect {
        let area = self.map.ground.stamp(at, stamp);
        self.light().stamp(inset(area, 0, area.height - LIT_ROWS), family(stamp));
        self.cast_shadow(area);
        area
    }

    /// A building of any size, stretched from a stamp whose columns are left, middle, door and
    /// right, and whose rows are three of roof, a storey and the street front. Returns the roof.
    pub fn building(&mut self, area: Rect, stamp: &str, storeys: i32) -> Rect {
        let roof = Rect { height: area.height - storeys - 1, ..area };
        for at in area.points() {
            let column = match at.x - area.x {
                0 => 0,
                x if x == area.width - 1 => 3,
                x if x == area.width / 2 => 2,
                _ => 1,
            };
            let row = match at.y - area.y {
                0 => 0,
                y if y < roof.height - 1 => 1,
                y if y < roof.height => 2,
                y if y < area.height - 1 => 3,
                _ => 4,
            };
            self.map.ground.put(at, stamp, (column, row));
            self.light().set(at, None);
            if row == 4 || (row == 3 && self.rng.chance(2, 3)) {
                let light = self.light();
                light.set(at, light.sheet.tile(family(stamp), Point::new(column, row - 3)));
            }
        }
        self.cast_shadow(area);
        roof
    }

    fn cast_shadow(&mut self, building: Rect) {
        for y in building.y..building.bottom() {
            let at = Point::new(building.right(), y);
            if !self.map.ground.is(at, "wall") {
                self.light().put(at, "shadow", (0, i32::from(y > building.y)));
            }
        }
    }

    /// Tarmac with a row of bays, `row` tiles from its top.
    pub fn car_park(&mut self, area: Rect, row: i32) {
        self.map.ground.fill(area, "tarmac");
        let bays = Rect::new(area.x, area.y + row, area.width, 2);
        self.map.ground.fill(bays, "bay");
        let spots = [self.rng.range(0..area.width / 2), self.rng.range(area.width / 2..area.width)];
        self.bays.extend(spots.map(|x| inset(bays, x, 0)));
    }
}

/// `brick-red` and `brick-ochre` are both lit by `brick`.
fn family(stamp: &str) -> &str {
    stamp.split_once('-').map_or(stamp, |(family, _)| family)
}
