use super::block::Block;
use super::command::Settings;
use super::output::Output;
use super::ramp::{gain_of, scale};
use super::sampled::{Clip, Job, MixFn, Reader};
use super::sequencer::Sequencer;
use super::voice::{Gains, Voice};
use super::{BLOCK, Mix};

/// The host's side of [`Sound`](super::Sound), which makes the samples.
///
/// ```
/// use scanbeam_core::audio::{Mix, Mixer, Sound, Speaker, TICK_SAMPLES, sfx};
///
/// let (mut sound, mut mixer): (Sound, Mixer) = Default::default();
/// sound.begin_tick();
/// sound.play(&sfx::COIN);
/// sound.hand_over(&mut mixer);
///
/// let mut samples = [0; TICK_SAMPLES];
/// mixer.render(&mut samples);
/// assert!(samples.iter().any(|&sample| sample > 1000));
/// ```
#[derive(Clone, Debug)]
pub struct Mixer<const VOICES: usize = 8> {
    pub(super) voices: [Voice; VOICES],
    pub(super) sequencer: Sequencer<VOICES>,
    pub(super) settings: Settings,
    /// What mixes recordings, once there has been one.
    mix_clips: Option<MixFn>,
    stream: Reader,
    output: Output,
    /// Voices are always mixed a whole block at a time, however few samples the host asks for.
    block: Block,
    /// How many samples at the end of the block the host has yet to take.
    unread: usize,
    /// Whether any voice is in the block. If none is, there is no need to read it.
    sounding: bool,
    suspended: bool,
}

impl<const VOICES: usize> Default for Mixer<VOICES> {
    fn default() -> Self {
        Self {
            voices: core::array::from_fn(Voice::new),
            sequencer: Sequencer::new(None),
            settings: Settings::default(),
            mix_clips: None,
            stream: Reader::default(),
            output: Output::default(),
            block: Block::new(),
            unread: 0,
            sounding: false,
            suspended: false,
        }
    }
}

impl<const VOICES: usize> Mixer<VOICES> {
    pub(super) fn prepare_for(&mut self, clip: Option<&Clip>) {
        if let Some(clip) = clip {
            self.mix_clips = Some(clip.mix);
        }
    }

    fn mix_block(&mut self) {
        let mut gains = Gains { music: None, effects: None };
        if !self.suspended {
            let settings = &self.settings;
            self.sequencer.advance(settings, &mut self.voices);
            let music = scale(self.sequencer.gain(), gain_of(settings.music_volume));
            gains.music = (!settings.music_paused).then_some(music);
            gains.effects = Some(gain_of(settings.effects_volume));
        }
        self.sounding = self.mix_clips.is_some_and(|mix| {
            mix(Job {
                block: &mut self.block,
                voices: &mut self.voices,
                stream: &mut self.stream,
                song: self.sequencer.song,
                playhead: &mut self.sequencer.playhead,
                speed: self.settings.music_speed,
                gains,
            })
        });
        if self.block.holds_differences() {
            for voice in self.voices.iter_mut().filter(|voice| voice.has_wave()) {
                self.sounding |= voice.add_wave_to(&mut self.block, gains);
            }
        }
        self.unread = BLOCK;
    }
}

impl<const VOICES: usize> Mix for Mixer<VOICES> {
    fn render(&mut self, mut out: &mut [i16]) {
        while !out.is_empty() {
            if self.unread == 0 {
                self.mix_block();
            }
            let (now, later) = out.split_at_mut(self.unread.min(out.len()));
            if self.sounding {
                self.output.convert(&mut self.block, now);
            } else {
                self.output.rest(now);
            }
            self.unread -= now.len();
            out = later;
        }
    }

    fn set_suspended(&mut self, suspended: bool) {
        self.suspended = suspended;
    }
}
