use crate::error::Outcome;
use crate::limits;
use crate::picture::Area;
use scanbeam_format::StaggeredGrid;

/// The shape of a grid's cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Orthogonal,
    /// With the x of the top corner of the editor's cell (0, 0).
    Isometric {
        origin_x: i32,
    },
    Staggered(StaggeredGrid),
}

/// How the cells of a map or a layer lie in the world.
#[derive(Clone, Copy)]
pub struct Grid {
    pub layout: Layout,
    pub cell_width: i32,
    pub cell_height: i32,
    /// The cells that are kept, as the editor numbers them. An infinite map starts at any even
    /// column and row.
    pub cells: Area,
}

impl Grid {
    /// The inside of one tile, which is all one cell.
    pub const TILE: Self = Self {
        layout: Layout::Orthogonal,
        cell_width: i32::MAX,
        cell_height: i32::MAX,
        cells: Area { x: 0, y: 0, width: 1, height: 1 },
    };

    /// For what has no cells.
    pub const PIXELS: Self = Self { cell_width: 1, cell_height: 1, ..Self::TILE };

    /// The same grid with other cells kept.
    pub fn over(self, cells: Area) -> Outcome<Self> {
        let Area { x, y, width, height } = cells;
        limits::check_map_side(width.max(height).max(x.unsigned_abs()).max(y.unsigned_abs()))?;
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

    pub fn is_isometric(self) -> bool {
        matches!(self.layout, Layout::Isometric { .. })
    }

    fn origin_x(self) -> i32 {
        if let Layout::Isometric { origin_x } = self.layout { origin_x } else { 0 }
    }

    /// The steps to the next cell in x and in y.
    pub fn axes(self) -> [(i32, i32); 2] {
        let (width, height) = (self.cell_width, self.cell_height);
        match self.layout {
            Layout::Orthogonal => [(width, 0), (0, height)],
            Layout::Isometric { .. } => [(width / 2, height / 2), (-width / 2, height / 2)],
            Layout::Staggered(grid) => [(grid.steps().0, 0), (0, grid.steps().1)],
        }
    }

    /// The corner where the first cell that is kept begins.
    pub fn origin(self) -> (i32, i32) {
        let ([across, down], Area { x, y, .. }) = (self.axes(), self.cells);
        (self.origin_x() + x * across.0 + y * down.0, x * across.1 + y * down.1)
    }

    /// The part of the world that the cells cover.
    pub fn bounds(self) -> Area {
        let ([across, down], (x, y)) = (self.axes(), self.origin());
        let (columns, rows) = (self.cells.width as i32, self.cells.height as i32);
        let (mut width, mut height) =
            (columns * across.0 - rows * down.0, columns * across.1 + rows * down.1);
        if let Layout::Staggered(grid) = self.layout {
            let lines = if grid.stagger.moves_columns() { columns } else { rows };
            let shift = if lines > 1 { grid.shift() } else { (0, 0) };
            width += self.cell_width - across.0 + shift.0;
            height += self.cell_height - down.1 + shift.1;
        }
        Area { x: x + rows * down.0, y, width: width as u32, height: height as u32 }
    }

    /// The place in the world of an object's coordinates, which in an isometric map run along the
    /// cells' axes.
    pub fn world(self, (x, y): (f64, f64)) -> (f64, f64) {
        if !self.is_isometric() {
            return (x, y);
        }
        let aspect = f64::from(self.cell_width) / f64::from(self.cell_height);
        (f64::from(self.origin_x()) + (x - y) * aspect / 2.0, (x + y) / 2.0)
    }

    /// The kept cell that holds an object's coordinates.
    pub fn cell(self, (x, y): (f64, f64)) -> (i32, i32) {
        if let Layout::Staggered(grid) = self.layout {
            let (column, row) = grid.cell_at((x.floor() as i32, y.floor() as i32));
            return (column - self.cells.x, row - self.cells.y);
        }
        let width = if self.is_isometric() { self.cell_height } else { self.cell_width };
        let along = |at: f64, step: i32, first: i32| {
            ((at / f64::from(step)).floor() - f64::from(first)) as i32
        };
        (along(x, width, self.cells.x), along(y, self.cell_height, self.cells.y))
    }
}
