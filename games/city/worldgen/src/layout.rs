//! A map in the making.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use scanbeam_core::math::{Point, Rect, Size};

use crate::art::{Sheet, Tile};

/// One layer of tiles.
#[derive(Clone)]
pub struct Layer<'a> {
    pub(crate) name: &'static str,
    pub(crate) sheet: &'a Sheet,
    /// Stamps that the layout asked for and the tileset lacks.
    pub(crate) missing: BTreeSet<String>,
    size: Size,
    cells: Vec<Option<&'a Tile>>,
}

impl<'a> Layer<'a> {
    pub(crate) fn new(name: &'static str, sheet: &'a Sheet, size: Size) -> Self {
        let cells = vec![None; (size.width * size.height) as usize];
        Self { name, sheet, missing: BTreeSet::new(), size, cells }
    }

    fn index(&self, at: Point) -> Option<usize> {
        Rect::from(self.size).contains(at).then(|| (at.y * self.size.width + at.x) as usize)
    }

    /// The tile in a cell.
    pub fn get(&self, at: Point) -> Option<&'a Tile> {
        self.cells[self.index(at)?]
    }

    /// Changes a cell.
    pub fn set(&mut self, at: Point, tile: Option<&'a Tile>) {
        if let Some(index) = self.index(at) {
            self.cells[index] = tile;
        }
    }

    /// Whether the tile in a cell has a flag.
    pub(crate) fn is(&self, at: Point, flag: &str) -> bool {
        self.get(at).is_some_and(|tile| tile.is(flag))
    }

    /// Whether a cell shows a stamp whose name starts like this.
    pub(crate) fn shows(&self, at: Point, stamp: &str) -> bool {
        self.get(at).is_some_and(|tile| tile.stamp.starts_with(stamp))
    }

    /// Puts one tile of a stamp in a cell.
    pub(crate) fn put(&mut self, at: Point, stamp: &str, part: (i32, i32)) {
        let tile = self.sheet.tile(stamp, part.into());
        if tile.is_none() {
            self.missing.insert(stamp.into());
        }
        self.set(at, tile);
    }

    /// Covers `area` with a stamp, repeated.
    pub fn fill(&mut self, area: Rect, stamp: &str) {
        let Size { width, height } = self.sheet.stamp(stamp).size();
        for at in area.points() {
            self.put(at, stamp, ((at.x - area.x) % width.max(1), (at.y - area.y) % height.max(1)));
        }
    }

    /// The cells that a stamp covers with its top left `at`.
    pub(crate) fn footprint(&self, at: Point, stamp: &str) -> Rect {
        let Size { width, height } = self.sheet.stamp(stamp).size();
        Rect::at(at, (width.max(1), height.max(1)))
    }

    /// Places a whole stamp, and returns the cells that it covers.
    pub(crate) fn stamp(&mut self, at: Point, stamp: &str) -> Rect {
        let area = self.footprint(at, stamp);
        self.fill(area, stamp);
        area
    }
}

/// Something that the game looks up: a door, a phone, a district.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// What it is.
    pub class: &'static str,
    /// The tiles that it covers.
    pub area: Rect,
}

/// A map: the island or a room.
#[derive(Clone)]
pub struct Layout<'a> {
    /// Opaque terrain and buildings, which collide by tile.
    pub ground: Layer<'a>,
    /// Cut-outs, which the player collides with by pixel.
    pub props: Layer<'a>,
    /// Shadows by day; lamps and windows by night.
    pub light: Option<Layer<'a>>,
    /// The places, in the order that the game counts them.
    pub places: Vec<Place>,
}

impl<'a> Layout<'a> {
    /// Every cell.
    pub fn bounds(&self) -> Rect {
        self.ground.size.into()
    }

    /// The top-left tiles of the places of a class.
    pub fn all(&self, class: &str) -> Vec<Point> {
        let places = self.places.iter().filter(|place| place.class == class);
        places.map(|place| place.area.top_left()).collect()
    }

    /// The top-left tile of the first place of a class.
    pub fn first(&self, class: &str) -> Result<Point> {
        self.all(class).first().copied().with_context(|| format!("the map has no {class}"))
    }

    pub(crate) fn mark(&mut self, class: &'static str, at: Point) {
        self.places.push(Place { class, area: Rect::at(at, (1, 1)) });
    }

    pub(crate) fn layers(&self) -> impl Iterator<Item = &Layer<'a>> {
        [&self.ground, &self.props].into_iter().chain(&self.light)
    }

    /// Whether nothing in a cell stops a car or a walker.
    pub(crate) fn is_open(&self, at: Point) -> bool {
        self.bounds().contains(at) && !self.ground.is(at, "solid") && !self.props.is(at, "solid")
    }
}
