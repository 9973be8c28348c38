//! Imported sounds, and how the audio benchmark plays them. The guest includes this file too, so the
//! desktop and RV32 run the same scene, and their samples can be compared.

extern crate alloc;

use alloc::boxed::Box;
use alloc::vec::Vec;

use scanbeam_core::audio::sampled::{Clip, Encoding, Score};
use scanbeam_core::audio::{Mix, Mixer, Sample, Song, Sound, SoundHandle, Speaker, TICK_SAMPLES};
use serde::{Deserialize, Serialize};

/// What the guest's input starts with when a [`Scene`] follows.
pub const TAG: &[u8] = b"recorded:";

/// As many samples as a board asks for at a time.
const PIECE: usize = 128;

/// The arguments of [`Clip::new`], with the encoding as its bits a frame and what it remembers.
#[derive(Serialize, Deserialize)]
pub struct StoredClip(pub Vec<u8>, pub (u8, [i16; 2]), pub u32, pub Option<u32>, pub u32, pub u16);

#[derive(Serialize, Deserialize)]
pub enum Role {
    /// Each clip is an effect at this many cents, which is started again whenever it ends.
    Effects(Vec<i32>),
    Stream,
    /// The arguments of [`Score::new`].
    Module([Vec<u8>; 3], u32, u8, i64),
}

#[derive(Serialize, Deserialize)]
pub struct Scene {
    pub clips: Vec<StoredClip>,
    pub role: Role,
    pub ticks: u32,
}

/// A scene as engine values, which are never freed.
pub struct Stage {
    effects: Vec<(Sample, SoundHandle)>,
    song: Option<&'static Song>,
    voices: u8,
    pub ticks: u32,
}

impl Stage {
    pub fn new(Scene { clips, role, ticks }: Scene) -> Self {
        let live = |StoredClip(data, (bits, before_loop), frames, loop_start, step, level)| {
            let encoding = match bits {
                4 => Encoding::Adpcm { before_loop },
                8 => Encoding::Pcm8,
                _ => Encoding::Pcm16,
            };
            Clip::new(data.leak(), encoding, frames, loop_start, step, level)
        };
        let clips = &*Vec::from_iter(clips.into_iter().map(live)).leak();
        let (mut effects, mut voices) = (Vec::new(), 0);
        let song = match role {
            Role::Effects(cents) => {
                let effect = |(clip, cents)| Sample::new(clip).transpose(cents).volume(50);
                effects
                    .extend(clips.iter().zip(cents).map(|it| (effect(it), SoundHandle::default())));
                None
            }
            Role::Stream => Some(Song::stream(&clips[0])),
            Role::Module(tables, loop_start, tracks, duration) => {
                let tables = tables.map(|table| &*table.leak());
                voices = tracks;
                let score = Score::new(clips, tables, loop_start, tracks, duration);
                Some(Song::module(Box::leak(Box::new(score))))
            }
        };
        Self { effects, song: song.map(|song| &*Box::leak(Box::new(song))), voices, ticks }
    }

    /// Plays it in a game that has the usual eight voices, or sixteen if it needs more.
    pub fn play(&mut self, hear: impl FnMut(&[i16])) {
        if self.voices <= 8 { self.play_with::<8>(hear) } else { self.play_with::<16>(hear) }
    }

    fn play_with<const VOICES: usize>(&mut self, mut hear: impl FnMut(&[i16])) {
        let (mut sound, mut mixer): (Sound<VOICES>, Mixer<VOICES>) = Default::default();
        let mut samples = [0; TICK_SAMPLES];
        if let Some(song) = self.song {
            sound.play_music(song);
        }
        for _ in 0..self.ticks {
            sound.begin_tick();
            for (sample, handle) in &mut self.effects {
                sound.play_while(true, sample, handle);
            }
            sound.hand_over(&mut mixer);
            samples.chunks_mut(PIECE).for_each(|piece| mixer.render(piece));
            hear(&samples);
        }
    }
}

/// Folds samples into an FNV-1a hash.
pub fn hash(hash: u32, samples: &[i16]) -> u32 {
    samples.iter().fold(hash, |hash, &s| (hash ^ u32::from(s as u16)).wrapping_mul(0x0100_0193))
}
