//! Tracker modules. A library plays the module through, with all its effects. What each channel does
//! is written down as notes, which are then given voices and stored.

mod background;
mod channel;
mod extent;
mod instrument;
mod load;
mod note;
mod playback;
mod rewrite;
mod score;
mod voices;

use crate::{Options, Outcome};
use load::load;
use playback::Playback;
pub use score::Score;

/// The most voices that a game can have.
const MOST_VOICES: u8 = 32;

impl Score {
    pub(crate) fn import(kind: &str, bytes: &[u8], options: Options) -> Outcome<Self> {
        if options.voices.is_some_and(|voices| !(1..=MOST_VOICES).contains(&voices)) {
            return Err(format!("can have from 1 to {MOST_VOICES} `voices`"));
        }
        let module = load(kind, bytes)?;
        let mut playback = Playback::of(&module, load(kind, bytes)?)?;
        if playback.notes.is_empty() {
            return Err("has no sound in it; check the file".into());
        }
        let tracks = voices::assign_tracks(&mut playback, options.voices);
        if tracks > MOST_VOICES.into() {
            return Err(format!(
                "sounds {tracks} notes at once, and a game has at most {MOST_VOICES} voices; \
                 add `voices = 16` or the like to leave out its quietest notes"
            ));
        }
        Self::new(&module, &playback, tracks as u8, options.quality)
    }
}
