//! Fonts drawn as a picture, with a character in each cell.

use super::face::{Face, RawGlyph};
use super::ink;
use crate::cells::Cells;
use crate::error::{Error, Result};
use crate::raster::RasterFile;
use std::collections::BTreeMap;
use std::path::Path;

/// The pixels between one glyph's ink and the next's.
const GAP: i32 = 1;

/// `order` has the character of each cell. With none, they count up from the space, or from 0 if
/// there are 128 or 256 cells with a blank at 32.
pub(super) fn read(
    file: &RasterFile,
    cells: &Cells,
    order: Option<&[char]>,
    path: &Path,
) -> Result<Face> {
    let refuse = |why| Error::new(path, why);
    let areas = cells.of(file.width, file.height).map_err(refuse)?;
    let sheet = ink::mask(file.first_frame(None)?);
    let pictures = Vec::from_iter(areas.iter().filter_map(|&area| sheet.crop(area)));
    let is_blank = |cell: usize| pictures.get(cell).is_some_and(|it| it.content().count() == 0);
    let order = match order {
        Some(order) if order.len() > areas.len() => {
            let (named, cells) = (order.len(), areas.len());
            return Err(refuse(format!("has {cells} cells, but `order` has {named} characters")));
        }
        Some(order) => order.to_vec(),
        // A whole code page. Only its ASCII is the same in all of them.
        None if [128, 256].contains(&areas.len()) && is_blank(32) => ('\0'..='~').collect(),
        None if is_blank(0) => (' '..='~').collect(),
        None => {
            let fix = "say what its cells hold, as in `order = ['A'..='Z', \"0123456789\"]`";
            return Err(refuse(format!("does not start with a space, as ASCII does; {fix}")));
        }
    };
    let mut drawings = BTreeMap::new();
    for (character, picture) in order.into_iter().zip(pictures) {
        let ink = picture.content();
        if ink.count() > 0 && !character.is_control() && character != ' ' {
            let (left, advance) = (-ink.x, ink.width as i32 + GAP);
            drawings.entry(character).or_insert(RawGlyph { picture, left, top: 0, advance });
        }
    }
    let advances: i32 = drawings.values().map(|drawing| drawing.advance).sum();
    let mean = advances.checked_div(drawings.len() as i32);
    let mean = mean.ok_or_else(|| refuse("has no ink in the cells of its characters".into()))?;
    drawings.insert(' ', RawGlyph { advance: mean / 2 + GAP, ..RawGlyph::default() });
    Ok(Face { drawings, line_height: cells.cell.1 as i32 })
}
