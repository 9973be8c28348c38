use super::{Contents, SpriteOptions};
use crate::error::{Error, Outcome, Result};
use crate::files::Files;
use crate::limits;
use crate::picture::Area;
use crate::png_file::{Png, PngFile};
use std::path::Path;

/// Reads a PNG as one image, or as the cells of a sheet, row by row.
pub(super) fn read(files: &mut Files, path: &Path, options: &SpriteOptions) -> Result<Contents> {
    let file = PngFile::open(files, path)?;
    let cells = cut(&file, options).map_err(|why| Error::new(path, why))?;
    let Png { picture, palette } = file.decode(None)?;
    let frames = cells.into_iter().map(|cell| picture.crop(cell).expect("the cells fit the sheet"));
    Ok(Contents { frames: frames.collect(), palette, ..Contents::default() })
}

fn cut(sheet: &PngFile, options: &SpriteOptions) -> Outcome<Vec<Area>> {
    let (width, height) = options.cell.unwrap_or((sheet.width, sheet.height));
    limits::check_sides(width, height)?;
    let (margin, spacing) = (u64::from(options.margin), u64::from(options.spacing));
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
        Ok::<_, String>(Vec::from_iter((0..fit / step).map(|cell| (margin + cell * step) as i32)))
    };
    let columns = starts(sheet.width, width, "width")?;
    let rows = starts(sheet.height, height, "height")?;
    limits::check_items(columns.len() * rows.len(), "frames")?;
    let cells =
        rows.iter().flat_map(|&y| columns.iter().map(move |&x| Area { x, y, width, height }));
    Ok(cells.collect())
}
