use super::xml::Element;
use crate::error::{Outcome, Result};
use crate::limits;
use crate::picture::Area;

/// How a map's cells lie in the world.
#[derive(Clone, Copy)]
pub struct Grid {
    pub isometric: bool,
    pub cell_width: i32,
    pub cell_height: i32,
    /// The x of the corner of Tiled's cell (0, 0).
    origin_x: i32,
    /// The cells that are kept, as Tiled numbers them. An infinite map need not start at (0, 0).
    pub cells: Area,
}

impl Grid {
    /// The inside of one tile, which is all one cell.
    pub const TILE: Self = Self {
        isometric: false,
        cell_width: i32::MAX,
        cell_height: i32::MAX,
        origin_x: 0,
        cells: Area { x: 0, y: 0, width: 1, height: 1 },
    };

    pub fn read(map: Element) -> Result<Self> {
        let isometric = match map.get("orientation").unwrap_or("orthogonal") {
            "orthogonal" => false,
            "isometric" => true,
            other => {
                let fix = "make the map orthogonal or isometric";
                return Err(map.error(format!("{other} maps are not supported; {fix}")));
            }
        };
        let (width, height) = (map.required("tilewidth")?, map.required("tileheight")?);
        map.check(limits::check_sides(width, height))?;
        if isometric && (width | height) & 1 == 1 {
            return Err(map.error("an isometric map needs an even tile width and height"));
        }
        let (cell_width, cell_height) = (width as i32, height as i32);
        let grid = Self { isometric, cell_width, cell_height, ..Self::TILE };
        let grid =
            map.check(grid.over(Area::sized(map.required("width")?, map.required("height")?)))?;
        let origin_x = if isometric { grid.cells.height * width / 2 } else { 0 };
        Ok(Self { origin_x: origin_x as i32, ..grid })
    }

    /// The same grid with other cells kept.
    pub fn over(self, cells: Area) -> Outcome<Self> {
        let (Area { x, y, width, height }, limit) = (cells, limits::MAP_SIDE);
        if width.max(height).max(x.unsigned_abs()).max(y.unsigned_abs()) > limit {
            return Err(format!("a map may reach {limit} cells each way; split this one up"));
        }
        Ok(Self { cells, ..self })
    }

    /// Refuses a map with parts that no position can name.
    pub fn check_reach(self) -> Outcome {
        let Area { x, y, width, height } = self.bounds();
        let reach = |start: i32, length: u32| {
            (-i64::from(start)).max(i64::from(start) + i64::from(length) - 1)
        };
        match reach(x, width).max(reach(y, height)) {
            ..=32_767 => Ok(()),
            reach => Err(format!(
                "this map reaches {reach} pixels from its origin, and a position holds up to 32767; \
                 split it into several maps"
            )),
        }
    }

    /// The steps to the next cell in x and in y.
    pub fn axes(self) -> [(i32, i32); 2] {
        let (width, height) = (self.cell_width, self.cell_height);
        match self.isometric {
            true => [(width / 2, height / 2), (-width / 2, height / 2)],
            false => [(width, 0), (0, height)],
        }
    }

    /// The corner where the first cell that is kept begins.
    pub fn origin(self) -> (i32, i32) {
        let ([across, down], Area { x, y, .. }) = (self.axes(), self.cells);
        (self.origin_x + x * across.0 + y * down.0, x * across.1 + y * down.1)
    }

    /// The part of the world that the cells cover.
    pub fn bounds(self) -> Area {
        let ([across, down], (x, y)) = (self.axes(), self.origin());
        let (columns, rows) = (self.cells.width as i32, self.cells.height as i32);
        let (width, height) =
            (columns * across.0 - rows * down.0, columns * across.1 + rows * down.1);
        Area { x: x + rows * down.0, y, width: width as u32, height: height as u32 }
    }

    /// The place in the world of an object's coordinates, which in an isometric map run along the
    /// cells' axes.
    pub fn world(self, (x, y): (f64, f64)) -> (f64, f64) {
        if !self.isometric {
            return (x, y);
        }
        let aspect = f64::from(self.cell_width) / f64::from(self.cell_height);
        (f64::from(self.origin_x) + (x - y) * aspect / 2.0, (x + y) / 2.0)
    }

    /// The kept cell that holds an object's coordinates.
    pub fn cell(self, (x, y): (f64, f64)) -> (i32, i32) {
        let width = if self.isometric { self.cell_height } else { self.cell_width };
        let along = |at: f64, step: i32, first: i32| {
            ((at / f64::from(step)).floor() - f64::from(first)) as i32
        };
        (along(x, width, self.cells.x), along(y, self.cell_height, self.cells.y))
    }
}
