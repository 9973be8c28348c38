use crate::error::{Error, Outcome, Result};
use crate::files::Files;
use crate::interner::Interner;
use crate::limits::{self, Budget};
use crate::picture::{Area, ColorKey, Picture, Pixel};
use crate::raster::RasterFile;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

/// A picture file that has been opened.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sheet {
    number: usize,
    pub whole: Area,
}

/// A part of a sheet, as it lies in a picture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece {
    pub sheet: Sheet,
    pub from: Area,
    /// It is stretched to fill this, and cut off at the picture's edge.
    pub to: Area,
    pub flip_x: bool,
    pub flip_y: bool,
    pub opacity: u8,
}

impl Piece {
    /// `area` of a sheet, as it is.
    pub fn of(sheet: Sheet, from: Area) -> Outcome<Self> {
        if from.count() == 0 || sheet.whole.union(from) != sheet.whole {
            return Err("this tile lies outside its image".into());
        }
        let to = Area::sized(from.width, from.height);
        Ok(Self { sheet, from, to, flip_x: false, flip_y: false, opacity: 255 })
    }

    fn paint(&self, sheet: &Picture, picture: &mut Picture) {
        let Self { from, to, .. } = *self;
        let source = |at: i64, flips: bool, to: u32, from: u32| {
            let at = (2 * at + 1) * i64::from(from) / (2 * i64::from(to));
            (if flips { i64::from(from) - 1 - at } else { at }) as usize
        };
        for y in i64::from(to.y).max(0)..to.bottom().min(picture.height.into()) {
            let row =
                from.y as usize + source(y - i64::from(to.y), self.flip_y, to.height, from.height);
            let row = &sheet.pixels[row * sheet.width as usize + from.x as usize..];
            for x in i64::from(to.x).max(0)..to.right().min(picture.width.into()) {
                let top = row[source(x - i64::from(to.x), self.flip_x, to.width, from.width)];
                let under = &mut picture.pixels[(y * i64::from(picture.width) + x) as usize];
                *under = top.over(*under, self.opacity);
            }
        }
    }
}

/// How to make a picture: a colour, with pieces over it from the bottom up.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Composition {
    size: Area,
    fill: Pixel,
    pieces: Vec<Piece>,
}

/// The pictures of tiles and image layers. Only those that are kept are ever decoded.
#[derive(Default)]
pub struct Pictures {
    files: Vec<(RasterFile, ColorKey)>,
    sheets: HashMap<(PathBuf, ColorKey), Sheet>,
    compositions: Interner<Composition>,
}

impl Pictures {
    /// Opens each file once, since the tiles of a collection often come from one atlas.
    pub fn sheet(&mut self, files: &mut Files, path: PathBuf, key: ColorKey) -> Result<Sheet> {
        match self.sheets.entry((path, key)) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(new) => {
                let file = RasterFile::open(files, &new.key().0)?;
                let whole = Area::sized(file.width, file.height);
                self.files.push((file, key));
                Ok(*new.insert(Sheet { number: self.files.len() - 1, whole }))
            }
        }
    }

    /// Makes `area` of a sheet a picture, and returns its number.
    pub fn add(&mut self, sheet: Sheet, area: Area) -> Outcome<usize> {
        let piece = Piece::of(sheet, area)?;
        self.compose(piece.to, Pixel::CLEAR, vec![piece])
    }

    /// The same for a picture of `size` that has `pieces` painted over `fill`.
    pub fn compose(&mut self, size: Area, fill: Pixel, pieces: Vec<Piece>) -> Outcome<usize> {
        limits::check_sides(size.width, size.height)?;
        Ok(self.compositions.number(Composition { size, fill, pieces }))
    }

    /// The width and height of a picture.
    pub fn size(&self, number: usize) -> (i32, i32) {
        let size = self.compositions.values[number].size;
        (size.width as i32, size.height as i32)
    }

    /// The pictures with these numbers, for the import of `path`.
    pub fn decode(&self, numbers: &[usize], path: &Path) -> Result<Vec<Picture>> {
        let compositions = || numbers.iter().map(|&number| &self.compositions.values[number]);
        let mut used = Interner::default();
        for piece in compositions().flat_map(|composition| &composition.pieces) {
            used.number(piece.sheet);
        }
        let painted =
            |composition: &Composition| composition.size.count() * composition.pieces.len() as u64;
        for (limit, pixels) in [
            (limits::PIXELS, compositions().map(|composition| composition.size.count()).sum()),
            (limits::PIXELS, used.values.iter().map(|sheet| sheet.whole.count()).sum()),
            (4 * limits::PIXELS, compositions().map(painted).sum()),
        ] {
            Budget::new(limit, "pixels").spend(pixels).map_err(|why| Error::new(path, why))?;
        }
        let mut sheets = vec![Picture::default(); self.files.len()];
        for Sheet { number, .. } in used.values {
            let (file, key) = &self.files[number];
            sheets[number] = file.first_frame(*key)?;
        }
        let make = |Composition { size, fill, pieces }: &Composition| {
            if let [piece] = pieces[..]
                && (Piece::of(piece.sheet, piece.from), piece.to) == (Ok(piece), *size)
                && *fill == Pixel::CLEAR
            {
                return sheets[piece.sheet.number].crop(piece.from).expect("pieces are checked");
            }
            let mut picture =
                Picture::new(size.width, size.height, vec![*fill; size.count() as usize]);
            pieces.iter().for_each(|piece| piece.paint(&sheets[piece.sheet.number], &mut picture));
            picture
        };
        Ok(compositions().map(make).collect())
    }
}
