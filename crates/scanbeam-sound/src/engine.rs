//! Imported sounds as live engine values, whose memory is never freed.

use scanbeam_core::audio::sampled::{Clip, Score};
use scanbeam_core::audio::{Mix, Mixer, Sample, Song, Sound, Speaker, TICK_SAMPLES};

use crate::{Audio, Content, clip};

fn live(clip: &clip::Clip) -> Clip {
    let data = clip.data.clone().leak();
    Clip::new(data, clip.encoding, clip.frames, clip.loop_start, clip.step(), clip.level())
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

impl Audio {
    /// What `sample!` would give, if it was imported as a sample.
    pub fn sample(&self) -> Option<Sample> {
        let Content::Sample(clip) = &self.0 else { return None };
        Some(Sample::new(leak(live(clip))))
    }

    /// What `music!` would give, if it was imported as music. Its type does not tell its voices.
    pub fn song(&self) -> Option<Song> {
        match &self.0 {
            Content::Sample(_) => None,
            Content::Stream(clip) => Some(Song::stream(leak(live(clip)))),
            Content::Module(score) => {
                let clips = Vec::from_iter(score.clips.iter().map(live)).leak();
                let tables = score.tables.clone().map(|table| &*table.leak());
                let score =
                    Score::new(clips, tables, score.loop_start, score.tracks, score.duration);
                Some(Song::module(leak(score)))
            }
        }
    }

    /// What the mixer makes of it, one time through.
    pub fn play_once(&self) -> Vec<i16> {
        let (mut sound, mut mixer): (Sound<32>, Mixer<32>) = Default::default();
        let effect = self.sample().map(|sample| sound.play(&sample)).unwrap_or_default();
        if let Some(song) = self.song() {
            sound.play_music(leak(song.once()));
        }
        let ticks = (self.seconds() * f64::from(crate::MIXER_RATE) / TICK_SAMPLES as f64).ceil();
        let mut samples = Vec::new();
        // The ticks after the end are for the last notes, or for a loop, to die away in.
        for tick in 0..ticks as usize + 2 {
            if tick == ticks as usize {
                sound.stop(effect);
            }
            let mut next = [0; TICK_SAMPLES];
            sound.hand_over(&mut mixer);
            mixer.render(&mut next);
            sound.begin_tick();
            samples.extend(next);
        }
        samples
    }
}
