use super::xml::{Element, Rgba};
use crate::error::Result;
use crate::files::Files;
use crate::limits::{self, Budget};
use crate::picture::{Area, Picture};
use crate::png_file::PngFile;
use std::collections::HashMap;
use std::path::PathBuf;

/// A PNG file that an `<image>` names.
#[derive(Clone, Copy)]
pub struct Sheet {
    number: usize,
    pub whole: Area,
}

/// The pictures of tiles and image layers. None is decoded until every limit has been checked.
pub struct Pictures {
    /// Each with its colour key.
    files: Vec<(PngFile, Option<[u8; 3]>)>,
    sheets: HashMap<(PathBuf, Option<[u8; 3]>), Sheet>,
    /// For each picture, the number of its sheet and its part of that.
    parts: Vec<(usize, Area)>,
    decoded_pixels: Budget,
    kept_pixels: Budget,
}

impl Pictures {
    pub fn new() -> Self {
        Self {
            files: Vec::new(),
            sheets: HashMap::new(),
            parts: Vec::new(),
            decoded_pixels: Budget::new(limits::PIXELS, "pixels"),
            kept_pixels: Budget::new(limits::PIXELS, "pixels"),
        }
    }

    /// Opens each file once, since the tiles of a collection often come from one atlas.
    pub fn sheet(&mut self, files: &mut Files, image: Element) -> Result<Sheet> {
        let key = image.optional("trans")?.map(|Rgba([red, green, blue, _])| [red, green, blue]);
        let source = (image.file("source")?, key);
        if !self.sheets.contains_key(&source) {
            let file = PngFile::open(files, &source.0)?;
            let whole = Area::sized(file.width, file.height);
            image.check(self.decoded_pixels.spend(whole.count()))?;
            self.sheets.insert(source.clone(), Sheet { number: self.files.len(), whole });
            self.files.push((file, key));
        }
        Ok(self.sheets[&source])
    }

    /// Makes `area` of a sheet a picture, and returns its number.
    pub fn add(&mut self, at: Element, sheet: Sheet, area: Area) -> Result<usize> {
        at.check(limits::check_sides(area.width, area.height))?;
        at.check(self.kept_pixels.spend(area.count()))?;
        if sheet.whole.union(area) != sheet.whole {
            return Err(at.error("this tile lies outside its image"));
        }
        self.parts.push((sheet.number, area));
        Ok(self.parts.len() - 1)
    }

    /// The width and height of a picture.
    pub fn size(&self, number: usize) -> (i32, i32) {
        let (_, area) = self.parts[number];
        (area.width as i32, area.height as i32)
    }

    pub fn decode(self) -> Result<Vec<Picture>> {
        let sheets = self.files.into_iter().map(|(file, key)| Ok(file.decode(key)?.picture));
        let sheets: Vec<Picture> = sheets.collect::<Result<_>>()?;
        let crop =
            |&(sheet, area): &(usize, Area)| sheets[sheet].crop(area).expect("`add` checked it");
        Ok(self.parts.iter().map(crop).collect())
    }
}
