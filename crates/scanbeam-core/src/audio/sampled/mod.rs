//! Recorded sound: samples, streams and tracker modules, in the form that the importer writes.
//!
//! The mixer reaches all of this through the one pointer in a [`Clip`], so a game that has no clip
//! links none of it.

mod adpcm;
mod clip;
mod interpolate;
mod reader;
mod score;

pub use clip::Clip;
pub(super) use reader::Reader;
pub use scanbeam_format::sound::Encoding;
pub use score::Score;
pub(super) use score::{Contour, Playhead};

use super::block::Block;
use super::song::{SongData, Source};
use super::voice::{Gains, Voice};

/// Adds all that is recorded to an empty block, and says whether there was anything.
pub(super) type MixFn = fn(Job) -> bool;

/// The parts of the mixer that a block of recorded sound is made from.
pub(super) struct Job<'a> {
    pub block: &'a mut Block,
    pub voices: &'a mut [Voice],
    /// Reads a song that is one long clip, which takes no voice.
    pub stream: &'a mut Reader,
    pub song: Option<&'static SongData>,
    pub playhead: &'a mut Playhead,
    /// The song's speed, with 16 fraction bits.
    pub speed: i32,
    pub gains: Gains,
}

fn mix(Job { block, voices, stream, song, playhead, speed, gains }: Job) -> bool {
    let mut sounding = false;
    match song.zip(gains.music) {
        Some((&SongData { source: Source::Stream(clip), loops }, gain)) => {
            if !playhead.has_started {
                playhead.has_started = true;
                sounding |= stream.fade_out(block);
                stream.start(clip, 0, loops);
            }
            stream.set_speed((speed as u32) << 8);
            sounding |= stream.add_to(block, gain);
        }
        Some((&SongData { source: Source::Module(score), loops }, _)) => {
            playhead.advance(score, loops, speed, voices);
            sounding |= stream.fade_out(block);
        }
        _ => sounding |= stream.fade_out(block),
    }
    let mut has_waves = false;
    for voice in voices.iter_mut().filter(|voice| !voice.is_idle()) {
        sounding |= voice.add_clip_to(block, gains);
        has_waves |= voice.has_wave();
    }
    if sounding && has_waves {
        block.differentiate();
    } else if sounding {
        block.keep_levels();
    }
    sounding
}
