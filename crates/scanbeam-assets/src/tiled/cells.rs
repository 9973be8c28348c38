//! The cells of tile layers, in each of Tiled's encodings.

use crate::document::Element;
use crate::error::{Outcome, Result};
use crate::files::unpack;
use crate::limits::Budget;
use crate::picture::Area;
use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};

/// Tiled rounds the bounds of an infinite map to squares of this many cells.
const CHUNK_SIDE: i32 = 16;

/// A rectangle of a layer's cells, as Tiled's global tile ids.
pub struct Chunk {
    pub area: Area,
    pub ids: Vec<u32>,
}

impl Chunk {
    /// The place and id of each cell that has a tile.
    pub fn tiles(&self) -> impl Iterator<Item = (i32, i32, u32)> {
        let rows = self.ids.chunks(self.area.width.max(1) as usize).zip(self.area.y..);
        rows.flat_map(|(row, y)| {
            row.iter()
                .zip(self.area.x..)
                .filter(|(id, _)| **id != 0)
                .map(move |(&id, x)| (x, y, id))
        })
    }

    /// The part of an infinite map that Tiled counts as used by this chunk.
    pub fn used(&self) -> Option<Area> {
        let (round, side) = (|at: i32| at & -CHUNK_SIDE, CHUNK_SIDE as u32);
        let square = |(x, y, _)| Area { x: round(x), y: round(y), width: side, height: side };
        self.tiles().map(square).reduce(Area::union)
    }
}

/// A [`Chunk`] that has yet to be decoded.
pub struct Part<'a> {
    layer: Element<'a>,
    data: Element<'a>,
    holder: Element<'a>,
    area: Area,
}

/// The parts of a layer. That of a finite map has one.
pub fn find<'a>(layer: Element<'a>, infinite: bool, budget: &mut Budget) -> Result<Vec<Part<'a>>> {
    let data = layer.child("data").ok_or_else(|| layer.error("this layer has no <data>"))?;
    let mut part = |sized: Element, holder| {
        let (x, y) = (sized.or("x", 0i16)?.into(), sized.or("y", 0i16)?.into());
        let area =
            Area { x, y, width: sized.required("width")?, height: sized.required("height")? };
        sized.check(budget.spend(area.count()))?;
        Ok(Part { layer, data, holder, area })
    };
    if infinite {
        data.children("chunk").map(|each| part(each, each)).collect()
    } else {
        Ok(vec![part(layer, data)?])
    }
}

impl Part<'_> {
    pub fn read(&self) -> Result<Chunk> {
        let Self { layer, data, holder, area } = *self;
        let ids = decode(data, holder, area.count() as usize).map_err(|why| {
            let name = layer.name();
            holder.error(format!("the layer {name:?} is damaged ({why}); save it again from Tiled"))
        })?;
        Ok(Chunk { area, ids })
    }
}

fn decode(data: Element, holder: Element, count: usize) -> Outcome<Vec<u32>> {
    let number =
        |text: &str| text.trim_ascii().parse().map_err(|_| "a cell is not a number".to_owned());
    let ids: Outcome<Vec<u32>> = match data.get("encoding") {
        None => {
            holder.children("tile").map(|tile| number(tile.get("gid").unwrap_or("0"))).collect()
        }
        Some("csv") => {
            holder.text().trim().split_terminator(',').take(count + 1).map(number).collect()
        }
        Some("base64") => {
            let text: String = holder.text().split_ascii_whitespace().collect();
            let packed =
                base64::prelude::BASE64_STANDARD.decode(text).map_err(|e| e.to_string())?;
            let bytes =
                decompress(&packed, data.get("compression").unwrap_or_default(), 4 * count)?;
            Ok(bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect())
        }
        Some(other) => Err(format!("unknown encoding {other:?}")),
    };
    Some(ids?).filter(|ids| ids.len() == count).ok_or(format!("it should have {count} cells"))
}

fn decompress(packed: &[u8], method: &str, length: usize) -> Outcome<Vec<u8>> {
    match method {
        "" => unpack(packed, length),
        "zlib" => unpack(ZlibDecoder::new(packed), length),
        "gzip" => unpack(GzDecoder::new(packed), length),
        "zstd" => {
            let decoder = ruzstd::decoding::StreamingDecoder::new(packed);
            unpack(decoder.map_err(|error| error.to_string())?, length)
        }
        other => Err(format!("unknown compression {other:?}")),
    }
}
