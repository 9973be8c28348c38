//! Fonts from BDF, TrueType and BMFont files, and from pictures.

mod bdf;
mod bmfont;
mod face;
mod grid;
mod ink;
mod outline;

use crate::cells::Cells;
use crate::error::{Error, Outcome, Result};
use crate::files::{Files, extension};
use crate::limits;
use crate::raster::RasterFile;
use face::{Face, INK, RawGlyph};
use scanbeam_format::Glyph;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The options of `font!`.
#[derive(Clone, Debug, Default)]
pub struct FontOptions {
    /// The pixels to the em of a TrueType font. A pixel font is sharp at its design size.
    pub size: Option<u8>,
    /// The characters to keep. With none: the Latin-1 of a TrueType font, or all of any other.
    pub chars: Option<BTreeSet<char>>,
    /// From the top of one line to the top of the next, in place of the font's own.
    pub line_height: Option<u8>,
    /// The width and height of the cells of a font that is a picture.
    pub cell: Option<(u32, u32)>,
    /// The pixels round the edge of that picture.
    pub margin: u32,
    /// The pixels between its cells.
    pub spacing: u32,
    /// The character of each of its cells, row by row. With none, they are ASCII.
    pub order: Option<Vec<char>>,
}

/// Kept whenever a font has them: the space, and what stands in for a missing character.
const ALWAYS_KEPT: [char; 2] = [' ', '?'];

/// A bitmap font, packed for flash.
pub struct Typeface {
    pub(crate) glyphs: Vec<Glyph>,
    pub(crate) bitmap: Vec<u8>,
    pub(crate) line_height: u8,
    pub(crate) files: Vec<PathBuf>,
}

fn read(
    files: &mut Files,
    path: &Path,
    options: &FontOptions,
    wanted: &Option<BTreeSet<char>>,
) -> Result<Face> {
    let FontOptions { size, cell, margin, spacing, ref order, .. } = *options;
    let (kind, refuse) = (extension(path), |why: &str| Error::new(path, why));
    let is_cut = cell.is_some() || order.is_some() || (margin, spacing) != (0, 0);
    match (kind.as_str(), size) {
        ("bdf" | "ttf" | "otf" | "fnt" | "xml", _) if is_cut => {
            Err(refuse("`cell`, `margin`, `spacing` and `order` are for a font that is a picture"))
        }
        ("ttf" | "otf", Some(size @ 1..=127)) => {
            outline::read(&files.bytes(path)?, size, wanted.clone()).map_err(|why| refuse(&why))
        }
        ("ttf" | "otf", _) => Err(refuse("give it a size of 1 to 127, as in `size = 8`")),
        (_, Some(_)) => Err(refuse("only a TrueType font has a choice of sizes; leave `size` out")),
        ("bdf", _) => bdf::read(&files.bytes(path)?, path, wanted.clone()),
        ("fnt" | "xml", _) => bmfont::read(files, path),
        _ => {
            let file = RasterFile::open(files, path)?;
            let cell =
                cell.ok_or_else(|| refuse("give the size of its cells, as in `cell = (8, 8)`"))?;
            grid::read(&file, &Cells { cell, margin, spacing }, order.as_deref(), path)
        }
    }
}

impl Typeface {
    /// Imports a `.bdf`, `.ttf`, `.otf` or `.fnt` file, or a picture with a character in each cell.
    pub fn import(path: &Path, options: &FontOptions) -> Result<Self> {
        let (mut files, refuse) = (Files::default(), |why: &str| Error::new(path, why));
        let named = options.chars.iter().flatten().copied().filter(|each| !each.is_control());
        let wanted = options.chars.as_ref().map(|_| named.clone().chain(ALWAYS_KEPT).collect());
        let mut face = read(&mut files, path, options, &wanted)?;
        face.drawings.retain(|each, _| wanted.as_ref().is_none_or(|wanted| wanted.contains(each)));
        face.part_lines();
        face.line_height = options.line_height.map_or(face.line_height, i32::from);
        let missing: String =
            named.filter(|each| !face.drawings.contains_key(each)).take(20).collect();
        if !missing.is_empty() {
            return Err(refuse(&format!(
                "has no glyph for {missing:?}; take those out of `chars`"
            )));
        }
        Self::pack(face, files.0).map_err(|why| refuse(&why))
    }

    fn pack(face: Face, files: Vec<PathBuf>) -> Outcome<Self> {
        limits::check_items(face.drawings.len(), "glyphs")?;
        let line_height = u8::try_from(face.line_height).ok().filter(|&height| height > 0);
        let line_height = line_height.ok_or("its lines must be 1 to 255 pixels apart")?;
        let mut font = Self { glyphs: Vec::new(), bitmap: Vec::new(), line_height, files };
        for (&character, drawing) in &face.drawings {
            let too_large = || format!("{character:?} reaches over 127 pixels; use a smaller font");
            font.add(character, drawing).ok_or_else(too_large)?;
        }
        if font.glyphs.is_empty() {
            Err("has no glyphs for Unicode characters".into())
        } else {
            Ok(font)
        }
    }

    fn add(&mut self, character: char, drawing: &RawGlyph) -> Option<()> {
        let area = drawing.picture.content();
        let place = |at: i32| if area.count() == 0 { Some(0) } else { i8::try_from(at).ok() };
        let glyph = Glyph {
            character,
            start: self.bitmap.len() as u32,
            width: i8::try_from(area.width).ok()? as u8,
            height: i8::try_from(area.height).ok()? as u8,
            left: place(drawing.left + area.x)?,
            top: place(drawing.top + area.y)?,
            advance: drawing.advance.try_into().ok()?,
        };
        self.bitmap.resize(glyph.end(), 0);
        let pixels = drawing.picture.crop(area)?.pixels;
        for (row, y) in pixels.chunks(area.width.max(1) as usize).zip(0..) {
            for (pixel, x) in row.iter().zip(0..) {
                if pixel.0 == INK.0 {
                    glyph.ink(&mut self.bitmap, x, y);
                }
            }
        }
        self.glyphs.push(glyph);
        Some(())
    }
}
