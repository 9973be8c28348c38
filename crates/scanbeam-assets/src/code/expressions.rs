//! Small values as Rust expressions.

use crate::map::TileRef;
use crate::picture::Area;

/// The items with commas between them, in square brackets.
pub fn array(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}

pub fn option(value: Option<String>) -> String {
    value.map_or("None".into(), |value| format!("Some({value})"))
}

pub fn point((x, y): (i32, i32)) -> String {
    format!("__m::Point::new({x}, {y})")
}

pub fn rect(Area { x, y, width, height }: Area) -> String {
    let limit = i32::MAX as u32;
    format!("__m::Rect::new({x}, {y}, {}, {})", width.min(limit), height.min(limit))
}

pub fn color(rgb565: u16) -> String {
    format!("__g::Color::from_rgb565({rgb565:#06x})")
}

/// An expression for a cell.
pub fn cell(tile: Option<TileRef>) -> String {
    match tile {
        None => "__g::Cell::EMPTY".into(),
        Some(TileRef { tile, flip_x: false, flip_y: false, transpose: false }) => {
            format!("__g::Cell::new({tile})")
        }
        Some(TileRef { tile, flip_x, flip_y, transpose }) => format!(
            "__g::Cell::new({tile})\
             .with_orientation(__g::Orientation::new({flip_x}, {flip_y}, {transpose}))"
        ),
    }
}
