//! Small values as Rust expressions.

use crate::map::TileRef;
use crate::picture::Area;

/// The items with commas between them, in square brackets.
pub fn array(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}

/// `bytes` as an array of little-endian integers, whose type the context gives. A byte string is one
/// token, where an array of numbers takes the compiler seconds.
pub fn integers(bytes: &[u8]) -> String {
    let mut text = Vec::with_capacity(4 * bytes.len());
    for &byte in bytes {
        let digits = b"0123456789abcdef";
        text.extend_from_slice(&[
            b'\\',
            b'x',
            digits[byte as usize / 16],
            digits[byte as usize % 16],
        ]);
    }
    format!("::scanbeam::__cast(*b\"{}\")", String::from_utf8(text).expect("escapes are ASCII"))
}

/// An array of the type `kind`, with the expression `element` for each of `rows`. That knows a row's
/// numbers by the names of the `columns`. The compiler runs this loop several times faster than it
/// checks thousands of expressions.
pub fn table<const N: usize>(
    kind: &str,
    columns: [&str; N],
    rows: &[[usize; N]],
    element: &str,
) -> String {
    if rows.is_empty() {
        return "[]".into();
    }
    let bytes = Vec::from_iter(rows.as_flattened().iter().map(|&it| (it as u32).to_le_bytes()));
    let (count, rows, columns) = (rows.len(), integers(bytes.as_flattened()), columns.join(", "));
    format!(
        "const {{ const fn element([{columns}]: [u32; {N}]) -> {kind} {{ {element} }} \
         let rows: [[u32; {N}]; {count}] = {rows}; \
         let (mut all, mut n) = ([element(rows[0]); {count}], 1); \
         while n < {count} {{ all[n] = element(rows[n]); n += 1; }} all }}"
    )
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

/// An expression for an array of cells.
pub fn cells(tiles: &[Option<TileRef>]) -> String {
    let row = |tile: &Option<TileRef>| {
        let TileRef { tile, flip_x, flip_y, transpose } = tile.unwrap_or(TileRef::upright(0xFFFF));
        [tile.into(), flip_x.into(), flip_y.into(), transpose.into()]
    };
    let element = "match tile { 0xFFFF => __g::Cell::EMPTY, \
                   _ if flip_x | flip_y | transpose == 0 => __g::Cell::new(tile as u16), \
                   _ => __g::Cell::new(tile as u16).with_orientation(\
                   __g::Orientation::new(flip_x > 0, flip_y > 0, transpose > 0)) }";
    let rows = Vec::from_iter(tiles.iter().map(row));
    table("__g::Cell", ["tile", "flip_x", "flip_y", "transpose"], &rows, element)
}
