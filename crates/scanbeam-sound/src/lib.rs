//! Scanbeam's importers for sound. They decode, resample and play through a file at build time, so
//! that the chip has only simple frames to mix. `docs/sound-files.md` describes the formats.
//!
//! [`Audio::import`] reads a file, and [`source`] gives the code that `sample!` and `music!` expand to.

mod adpcm;
mod cache;
mod clip;
mod code;
mod decode;
#[cfg(feature = "engine")]
mod engine;
mod file;
mod recording;
mod tracker;

use std::panic::catch_unwind;
use std::path::Path;

pub use cache::{BUILD_CACHE, source};
pub use clip::Clip;
pub use file::{EXTENSIONS, Error, is_module};
pub use tracker::Score;

/// The mixer's samples a second.
pub const MIXER_RATE: u32 = 32_000;

/// The highest rate that is kept unless another is asked for. A small speaker gives little more.
const USUAL_RATE: u32 = 16_000;

/// The longest sound, in seconds. At the default settings it would fill 10 MB of flash.
const LONGEST: u32 = 20 * 60;

/// A failure that is only a message so far.
type Outcome<T> = Result<T, String>;

/// What a game will do with a sound.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum Role {
    /// Play it as an effect.
    Sample,
    /// Play it as a song.
    Music,
}

/// How many bits a frame is stored in.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum Quality {
    /// Four, compressed.
    Low,
    /// Eight.
    Medium,
    /// Sixteen.
    High,
}

impl std::str::FromStr for Quality {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "low" => Ok(Self::Low),
            "medium" => Ok(Self::Medium),
            "high" => Ok(Self::High),
            _ => Err("the qualities are low, medium and high"),
        }
    }
}

/// The options of `sample!` and `music!`. Those left out are chosen to suit the file.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Options {
    /// Frames a second, for a recording.
    pub rate: Option<u32>,
    /// The bits of a frame.
    pub quality: Option<Quality>,
    /// Whether a sample goes on until it is stopped.
    pub looped: Option<bool>,
    /// The most voices that a module may take. Its quietest notes give way.
    pub voices: Option<u8>,
}

/// An imported sound, as it will be in flash.
pub struct Audio(Content);

enum Content {
    Sample(Clip),
    Stream(Clip),
    Module(Score),
}

impl Audio {
    /// Reads a recording or a tracker module.
    pub fn import(path: &Path, role: Role, options: Options) -> Result<Self, Error> {
        Self::from_bytes(path, file::read(path)?, role, options)
    }

    fn from_bytes(
        path: &Path,
        bytes: Vec<u8>,
        role: Role,
        options: Options,
    ) -> Result<Self, Error> {
        let import = || match is_module(path) {
            true => import_module(&file::extension(path), &bytes, role, options),
            false => import_recording(&file::extension(path), bytes, role, options),
        };
        // The libraries that read files trust some of the numbers in them.
        let outcome =
            catch_unwind(import).unwrap_or_else(|_| Err(file::damaged("it makes no sense")));
        outcome.map(Self).map_err(|message| Error::new(path, message))
    }

    /// Its recording, or the instruments of a module.
    pub fn clips(&self) -> &[Clip] {
        match &self.0 {
            Content::Sample(clip) | Content::Stream(clip) => std::slice::from_ref(clip),
            Content::Module(score) => &score.clips,
        }
    }

    /// Its notes, if it is a module.
    pub fn score(&self) -> Option<&Score> {
        if let Content::Module(score) = &self.0 { Some(score) } else { None }
    }

    /// How long it lasts, one time through.
    pub fn seconds(&self) -> f64 {
        match &self.0 {
            Content::Sample(clip) | Content::Stream(clip) => f64::from(clip.frames) / clip.rate,
            Content::Module(score) => score.seconds(),
        }
    }

    /// How many of a game's voices it takes.
    pub fn voices(&self) -> u8 {
        match &self.0 {
            Content::Sample(_) => 1,
            Content::Stream(_) => 0,
            Content::Module(score) => score.tracks,
        }
    }

    /// The bytes of flash that each kind of data takes on a 32-bit chip.
    pub fn flash(&self) -> Vec<(&'static str, usize)> {
        match &self.0 {
            Content::Sample(clip) | Content::Stream(clip) => vec![("frames", clip.flash())],
            Content::Module(score) => vec![
                ("instruments", score.clips.iter().map(Clip::flash).sum()),
                ("notes", score.tables.iter().map(Vec::len).sum()),
            ],
        }
    }

    /// The name and the type of the constant that its macro defines.
    pub fn item(&self) -> (&'static str, String) {
        match &self.0 {
            Content::Sample(_) => ("SAMPLE", "Sample".into()),
            Content::Stream(_) => ("SONG", "Song".into()),
            Content::Module(score) => ("SONG", format!("Song<{}>", score.tracks)),
        }
    }

    /// A few words on how it is stored.
    pub fn description(&self) -> String {
        match &self.0 {
            Content::Sample(clip) | Content::Stream(clip) => clip.description(),
            Content::Module(score) => score.description(),
        }
    }
}

fn import_module(kind: &str, bytes: &[u8], role: Role, options: Options) -> Outcome<Content> {
    if role == Role::Sample {
        return Err("is a tracker module; import it with `music!`".into());
    }
    if options.rate.is_some() || options.looped.is_some() {
        return Err("is a tracker module, whose options are `quality` and `voices`".into());
    }
    Score::import(kind, bytes, options).map(Content::Module)
}

fn import_recording(kind: &str, bytes: Vec<u8>, role: Role, options: Options) -> Outcome<Content> {
    if options.voices.is_some() {
        return Err("is a recording, and `voices` is for tracker modules".into());
    }
    if role == Role::Music && options.looped.is_some() {
        return Err(
            "is music, which loops unless you play `SONG.once()`; leave out `looped`".into()
        );
    }
    if let Some(rate) = options.rate.filter(|rate| !(1000..=MIXER_RATE).contains(rate)) {
        return Err(format!("cannot have a rate of {rate}; give one from 1000 to {MIXER_RATE}"));
    }
    let (mut recording, loop_points) = decode::decode(kind, bytes)?;
    if role == Role::Music || options.looped.unwrap_or(loop_points.is_some()) {
        recording.make_loop(loop_points.unwrap_or(0..usize::MAX));
    } else {
        recording.make_one_shot(options.quality);
    }
    // The mixer draws straight lines between frames, which rasps at a low rate unless that is doubled.
    let rate = options.rate.map_or((2.0 * recording.rate).min(USUAL_RATE.into()), f64::from);
    let recording = recording.resampled(rate)?;
    Ok(match (role, options.quality) {
        (Role::Music, quality) => {
            Content::Stream(Clip::new(&recording, quality.unwrap_or(Quality::Low)))
        }
        (Role::Sample, Some(quality)) => Content::Sample(Clip::new(&recording, quality)),
        (Role::Sample, None) => Content::Sample(Clip::for_effect(&recording)),
    })
}
