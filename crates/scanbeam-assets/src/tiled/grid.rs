use crate::document::Element;
use crate::error::Result;
use crate::limits;
use crate::map::{Grid, Layout};
use crate::picture::Area;
use scanbeam_format::{Stagger, StaggeredGrid};

/// The grid of a `<map>`.
pub fn read(map: Element) -> Result<Grid> {
    let (mut width, mut height) = (map.required("tilewidth")?, map.required("tileheight")?);
    map.check(limits::check_sides(width, height))?;
    let cells = Area::sized(map.required("width")?, map.required("height")?);
    map.check(limits::check_map_side(cells.width.max(cells.height)))?;
    let layout = match map.get("orientation").unwrap_or("orthogonal") {
        "orthogonal" => Layout::Orthogonal,
        "isometric" if (width | height) & 1 == 1 => {
            return Err(map.error("an isometric map needs an even tile width and height"));
        }
        "isometric" => Layout::Isometric { origin_x: (cells.height * width / 2) as i32 },
        kind @ ("staggered" | "hexagonal") => {
            // Tiled rounds these down.
            (width, height) = (width & !1, height & !1);
            let side = if kind == "hexagonal" { map.or("hexsidelength", 0)? } else { 0 };
            Layout::Staggered(staggered(map, width as u16, height as u16, side)?)
        }
        other => {
            let fix = "make the map orthogonal, isometric, staggered or hexagonal";
            return Err(map.error(format!("{other} maps are not supported; {fix}")));
        }
    };
    Ok(Grid { layout, cell_width: width as i32, cell_height: height as i32, cells })
}

fn staggered(map: Element, width: u16, height: u16, side: u16) -> Result<StaggeredGrid> {
    let (stagger, room) =
        match (map.get("staggeraxis") == Some("x"), map.get("staggerindex") == Some("even")) {
            (false, false) => (Stagger::OddRows, height),
            (false, true) => (Stagger::EvenRows, height),
            (true, false) => (Stagger::OddColumns, width),
            (true, true) => (Stagger::EvenColumns, width),
        };
    if width == 0 || height == 0 || side > room {
        return Err(map.error("its tiles are too small for their sides; correct the map's sizes"));
    }
    Ok(StaggeredGrid { width, height, side, stagger })
}
