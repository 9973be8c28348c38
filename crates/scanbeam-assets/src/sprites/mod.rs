//! Images and animations from PNG, Aseprite and text art files.

mod aseprite;
mod sheet;
mod text_art;

use crate::error::{Error, Outcome, Result};
use crate::files::{Files, extension};
use crate::pack::{Art, Sharing};
use crate::picture::{Area, Picture, Pixel};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// What a file does not say about its sprites. These are the options of `sprites!`.
#[derive(Clone, Debug, Default)]
pub struct SpriteOptions {
    /// The width and height of the cells of a PNG sheet. With none, it is one image.
    pub cell: Option<(u32, u32)>,
    /// The pixels round the edge of a sheet.
    pub margin: u32,
    /// The pixels between the cells of a sheet.
    pub spacing: u32,
    /// The anchor of the frames that have none of their own.
    pub anchor: Option<(i32, i32)>,
    /// Stores an indexed file with its whole palette, even where fewer bits would do.
    pub keep_indices: bool,
    /// Animations to add to the file's own.
    pub animations: Vec<Clip>,
}

/// A named animation of a file's frames.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    /// What it is called.
    pub name: String,
    /// Each frame's number, with the milliseconds that it shows for.
    pub frames: Vec<(usize, u32)>,
}

/// What a reader finds in a file.
#[derive(Default)]
struct Contents {
    frames: Vec<Picture>,
    palette: Option<Vec<Pixel>>,
    names: Names,
}

/// The parts of a file that have names.
#[derive(Default)]
pub(crate) struct Names {
    pub stills: Vec<(String, Range<usize>)>,
    pub clips: Vec<Clip>,
    pub slices: Vec<Slice>,
}

/// An Aseprite slice, with its rectangle and pivot in each frame.
pub(crate) struct Slice {
    pub name: String,
    pub areas: Vec<Area>,
    pub pivots: Vec<Option<(i32, i32)>>,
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
    /// Imports a `.png`, `.aseprite`, `.ase` or `.art` file.
    pub fn import(path: &Path, options: &SpriteOptions) -> Result<Self> {
        let refuse = |message: &str| Err(Error::new(path, message));
        let (mut files, kind) = (Files::default(), extension(path));
        if options.cell.is_none() && (options.margin, options.spacing) != (0, 0) {
            return refuse("a margin or spacing needs a `cell` size too");
        }
        let mut contents = match kind.as_str() {
            "png" => sheet::read(&mut files, path, options)?,
            _ if options.cell.is_some() => return refuse("only a PNG sheet takes a `cell` size"),
            "aseprite" | "ase" => {
                aseprite::read(files.bytes(path)?).map_err(|why| Error::new(path, why))?
            }
            "art" => text_art::read(&files.text(path)?, path)?,
            _ => return refuse("sprites come from .png, .aseprite, .ase and .art files"),
        };
        if options.keep_indices && contents.palette.is_none() {
            return refuse("`keep_indices` needs a palette; save the file in indexed colour");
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

impl Clip {
    fn check(&self, frame_count: usize) -> Outcome {
        if let Some((frame, _)) = self.frames.iter().find(|(frame, _)| *frame >= frame_count) {
            let last = frame_count - 1;
            return Err(format!("asks for frame {frame}, but the frames are 0 to {last}"));
        }
        check_duration(&self.frames)
    }
}

/// Refuses an animation that the engine cannot play.
pub(crate) fn check_duration(frames: &[(usize, u32)]) -> Outcome {
    match frames.iter().map(|&(_, millis)| u64::from(millis)).sum::<u64>() {
        1..=86_400_000 => Ok(()),
        _ => Err("must last from a millisecond to a day".into()),
    }
}
