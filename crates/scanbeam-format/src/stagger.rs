/// Which rows or columns of a grid are moved on by half a cell, counting from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stagger {
    /// Rows 1, 3 and so on are moved right.
    OddRows,
    /// Rows 0, 2 and so on are moved right.
    EvenRows,
    /// Columns 1, 3 and so on are moved down.
    OddColumns,
    /// Columns 0, 2 and so on are moved down.
    EvenColumns,
}

impl Stagger {
    /// Whether columns are moved, and not rows.
    #[inline]
    pub const fn moves_columns(self) -> bool {
        matches!(self, Self::OddColumns | Self::EvenColumns)
    }

    /// Whether the row or column with this number is moved.
    #[inline]
    pub const fn moves(self, line: i32) -> bool {
        (line & 1 == 1) == matches!(self, Self::OddRows | Self::OddColumns)
    }

    /// Swaps x and y if columns are moved, so that what holds for rows serves both.
    #[inline]
    const fn as_rows(self, (x, y): (i32, i32)) -> (i32, i32) {
        if self.moves_columns() { (y, x) } else { (x, y) }
    }
}

/// Interlocking hexagons, or diamonds, in columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StaggeredGrid {
    /// The even width of the rectangle round a cell.
    pub width: u16,
    /// Its even height.
    pub height: u16,
    /// The length of the two sides that a cell shares within its row, or its column if columns are
    /// moved. A diamond has 0.
    pub side: u16,
    /// What is moved.
    pub stagger: Stagger,
}

impl StaggeredGrid {
    /// From one column to the next, and from one row to the next.
    #[inline]
    pub const fn steps(self) -> (i32, i32) {
        let (along, across) = self.stagger.as_rows((self.width as i32, self.height as i32));
        self.stagger.as_rows((along, (across + self.side as i32) / 2))
    }

    /// How far the rows or columns that are moved lie from their place.
    #[inline]
    pub const fn shift(self) -> (i32, i32) {
        self.stagger.as_rows((self.stagger.as_rows(self.steps()).0 / 2, 0))
    }

    /// How far one cell is moved.
    #[inline]
    pub const fn shift_of(self, cell: (i32, i32)) -> (i32, i32) {
        if self.stagger.moves(self.stagger.as_rows(cell).1) { self.shift() } else { (0, 0) }
    }

    /// The cell that holds the middle of a pixel.
    pub const fn cell_at(self, pixel: (i32, i32)) -> (i32, i32) {
        const fn in_row(stagger: Stagger, x: i32, width: i32, row: i32) -> (i32, i32) {
            let x = x.saturating_sub(if stagger.moves(row) { width / 2 } else { 0 });
            (x.div_euclid(width), x.rem_euclid(width))
        }
        let stagger = self.stagger;
        let ((x, y), (width, step)) = (stagger.as_rows(pixel), stagger.as_rows(self.steps()));
        let (row, depth, tip) = (y.div_euclid(step), y.rem_euclid(step), step - self.side as i32);
        // Beside a cell's pointed tip lie the ends of the row before.
        let off_middle = (2 * in_row(stagger, x, width, row).1 + 1 - width).abs();
        let row = row.saturating_sub((2 * off_middle * tip > (2 * depth + 1) * width) as i32);
        stagger.as_rows((in_row(stagger, x, width, row).0, row))
    }
}
