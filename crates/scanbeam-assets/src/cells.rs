use crate::error::Outcome;
use crate::limits;
use crate::picture::Area;

/// How a sheet is divided into equal cells.
pub struct Cells {
    pub cell: (u32, u32),
    pub margin: u32,
    pub spacing: u32,
}

impl Cells {
    /// The cells of a sheet of this size, row by row.
    pub fn of(&self, sheet_width: u32, sheet_height: u32) -> Outcome<Vec<Area>> {
        let (width, height) = self.cell;
        limits::check_sides(width, height)?;
        let (margin, spacing) = (u64::from(self.margin), u64::from(self.spacing));
        let starts = |length: u32, cell: u32, side: &str| {
            let step = u64::from(cell) + spacing;
            // Packers differ on whether spacing and a margin follow the last cell.
            let fit = [2 * margin, margin, 2 * margin + spacing, margin + spacing]
                .into_iter()
                .filter_map(|edges| (u64::from(length) + spacing).checked_sub(edges))
                .find(|&span| span > 0 && span % step == 0)
                .ok_or(format!(
                    "its {side} of {length} does not divide into cells of {cell} with a margin of \
                 {margin} and a spacing of {spacing}; correct `cell`, `margin` or `spacing`"
                ))?;
            Ok::<_, String>(Vec::from_iter(
                (0..fit / step).map(|cell| (margin + cell * step) as i32),
            ))
        };
        let columns = starts(sheet_width, width, "width")?;
        let rows = starts(sheet_height, height, "height")?;
        limits::check_items(columns.len() * rows.len(), "frames")?;
        let cells =
            rows.iter().flat_map(|&y| columns.iter().map(move |&x| Area { x, y, width, height }));
        Ok(cells.collect())
    }
}
