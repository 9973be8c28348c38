//! Images and animations from picture files and text art.

mod atlas;
mod regions;
mod text_art;

use crate::cells::Cells;
use crate::contents::{Clip, Contents, Names};
use crate::error::{Error, Result};
use crate::files::{Files, extension};
use crate::limits::{self, Budget};
use crate::pack::{Art, Sharing};
use crate::raster::RasterFile;
pub use regions::Region;
use regions::Stored;
use std::path::{Path, PathBuf};

/// What a file does not say about its sprites. These are the options of `sprites!`.
#[derive(Clone, Debug, Default)]
pub struct SpriteOptions {
    /// The width and height of the cells of a sheet. With none, it is one image.
    pub cell: Option<(u32, u32)>,
    /// The pixels round the edge of a sheet.
    pub margin: u32,
    /// The pixels between the cells of a sheet.
    pub spacing: u32,
    /// Named parts of a sheet. They follow its cells, if it has any.
    pub regions: Vec<Region>,
    /// The anchor of the frames that have none of their own.
    pub anchor: Option<(i32, i32)>,
    /// Stores an indexed file with its whole palette, even where fewer bits would do.
    pub keep_indices: bool,
    /// Animations to add to the file's own.
    pub animations: Vec<Clip>,
}

/// The images and animations of one file, packed for flash.
///
/// ```
/// # use scanbeam_assets::{SpriteOptions, Sprites};
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("dot.art");
/// std::fs::write(&path, ". = none\nr = #ff0000\n[dot]\n.r.\n")?;
/// let sprites = Sprites::import(&path, &SpriteOptions::default())?;
/// assert_eq!(sprites.images()[0].size().width, 3);
/// assert!(sprites.module().source.contains("pub static DOT"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Sprites {
    pub(crate) art: Art,
    pub(crate) names: Names,
    pub(crate) files: Vec<PathBuf>,
}

impl Sprites {
    /// Imports a PNG, Aseprite, GIF, BMP or JPEG picture, an atlas in `.json` or `.xml`, or an
    /// `.art` file.
    pub fn import(path: &Path, options: &SpriteOptions) -> Result<Self> {
        let refuse = |message: &str| Err(Error::new(path, message));
        let (mut files, kind) = (Files::default(), extension(path));
        if options.cell.is_none() && (options.margin, options.spacing) != (0, 0) {
            return refuse("a margin or spacing needs a `cell` size too");
        }
        let mut contents = match kind.as_str() {
            "art" | "json" | "xml" if options.cell.is_some() || !options.regions.is_empty() => {
                return refuse("names its own frames; leave `cell` and `regions` out");
            }
            "json" | "xml" => atlas::read(&mut files, path)?,
            "art" => text_art::read(&files.text(path)?, path)?,
            _ => picture(&mut files, path, options)?,
        };
        if options.keep_indices && contents.palette.is_none() {
            return refuse("`keep_indices` needs a palette; save an indexed PNG or Aseprite file");
        }
        for frame in &mut contents.frames {
            frame.anchor = frame.anchor.or(options.anchor);
            if frame.anchor.is_some_and(|(x, y)| x.unsigned_abs().max(y.unsigned_abs()) > 16_384) {
                return refuse("an anchor must lie within 16384 pixels of its image");
            }
        }
        contents.names.clips.extend(options.animations.iter().cloned());
        for clip in &contents.names.clips {
            let problem = |why| Error::new(path, format!("the animation {:?} {why}", clip.name));
            clip.check(contents.frames.len()).map_err(problem)?;
        }
        let order = contents.palette.as_deref();
        let sharing = Sharing::Sheet { order, keep_indices: options.keep_indices };
        Ok(Self {
            art: Art::pack(&contents.frames, sharing),
            names: contents.names,
            files: files.0,
        })
    }
}

/// Reads a picture file whole, or as the cells and regions of a sheet.
fn picture(files: &mut Files, path: &Path, options: &SpriteOptions) -> Result<Contents> {
    let (file, refuse) = (RasterFile::open(files, path)?, |why| Error::new(path, why));
    if options.cell.is_none() && options.regions.is_empty() {
        let fix = "if it is a sheet, give the size of its frames, as in `cell = (16, 16)`";
        limits::check_sides(file.width, file.height)
            .map_err(|why| refuse(format!("{why}; {fix}")))?;
        return file.decode(None);
    }
    let grid =
        options.cell.map(|cell| Cells { cell, margin: options.margin, spacing: options.spacing });
    let cells = grid.map(|grid| grid.of(file.width, file.height)).transpose().map_err(refuse)?;
    let cells = cells.into_iter().flatten().map(|cell| Stored::plain(None, cell));
    let frames = Vec::from_iter(cells.chain(options.regions.iter().map(Stored::from)));
    let (mut contents, mut pixels) = (Contents::default(), Budget::new(limits::PIXELS, "pixels"));
    regions::cut(file.decode(None)?, &frames, &mut pixels, &mut contents).map_err(refuse)?;
    Ok(contents)
}
