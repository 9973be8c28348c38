use core::mem::take;

use super::allocation::{Owner, Rank, Slot, voice_to_steal};
use super::command::{MusicCommand, Settings, VoiceCommand};
use super::sample::Patch;
use super::song::SongData;
use super::tone::Priority;
use super::{Mixer, Playable, Speaker, TICK_BLOCKS, blocks_in, percentage, pitch};

/// Refers to an effect that was played, so that you can change or stop it. Once the effect has ended,
/// been stopped or lost its voice, calls with its handle do nothing. The default handle refers to none.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// # let mut sound: Sound = Sound::default();
/// let engine: SoundHandle = sound.play(&sfx::ENGINE);
/// sound.retune(engine, 700);
/// assert!(sound.is_playing(engine));
///
/// sound.stop(engine);
/// assert!(!sound.is_playing(engine));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SoundHandle(u32);

/// A game's speaker: `ctx.sound` in a game that implements `Game<Sound>`.
///
/// Effects and the tracks of the song share `VOICES` voices. When none is spare, a new effect takes
/// the one that will be missed least: that of an [ambient](super::Tone::ambient) effect, else of the
/// ordinary effect nearest its end, else of the song's last track, which gets it back afterwards.
/// An [essential](super::Tone::essential) effect then goes on to held effects and other essential ones.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// # let mut sound: Sound = Sound::default();
/// sound.play(&sfx::COIN);
///
/// let combo = 3;
/// sound.play(&sfx::COIN.transpose(combo * 100));
///
/// let engine = sound.play(&sfx::ENGINE);
/// sound.retune(engine, 700);
/// sound.fade(engine, 40, 200);
/// assert!(sound.is_playing(engine));
/// sound.fade_out(engine, 500);
/// ```
#[derive(Clone, Debug)]
pub struct Sound<const VOICES: usize = 8> {
    pub(super) slots: [Slot; VOICES],
    /// The number of the latest effect. None has the number zero.
    pub(super) latest: u32,
    pub(super) music: Option<CurrentSong>,
    pub(super) music_command: MusicCommand,
    pub(super) settings: Settings,
    ambient_voices: u8,
    /// How many ticks an essential effect holds ambient ones back for.
    cooldown_ticks: u16,
    cooldown_left: u16,
    /// Whether there is anything to hand over.
    pub(super) changed: bool,
}

impl<const VOICES: usize> Default for Sound<VOICES> {
    fn default() -> Self {
        const { assert!(VOICES >= 1 && VOICES <= 32, "a `Sound` has from 1 to 32 voices") };
        Self {
            slots: [Slot::default(); VOICES],
            latest: 0,
            music: None,
            music_command: MusicCommand::default(),
            settings: Settings::default(),
            ambient_voices: u8::MAX,
            cooldown_ticks: 0,
            cooldown_left: 0,
            changed: false,
        }
    }
}

impl<const VOICES: usize> Sound<VOICES> {
    /// Starts a tone or a sample. If it cannot have a voice, [`is_playing`](Self::is_playing) says so.
    pub fn play(&mut self, effect: &(impl Playable + ?Sized)) -> SoundHandle {
        self.start(&effect.patch())
    }

    fn start(&mut self, patch: &Patch) -> SoundHandle {
        let limit = match patch.tone.priority {
            Priority::Ambient if self.refuses_ambient() => return SoundHandle::default(),
            Priority::Ambient => Rank::PausedMusic,
            Priority::Normal => Rank::Music,
            Priority::Essential => {
                self.cooldown_left = self.cooldown_ticks;
                Rank::EssentialHeld
            }
        };
        let paused = self.settings.music_paused;
        let Some(slot) = voice_to_steal(&mut self.slots, limit, paused, self.latest) else {
            return SoundHandle::default();
        };
        self.latest = self.latest.wrapping_add(1).max(1);
        slot.start(patch, self.latest);
        self.changed = true;
        SoundHandle(self.latest)
    }

    /// Keeps an effect going while `on` is true, and stops it when not. Call it on every tick, for
    /// a siren or an engine: it starts the effect again if it ended or lost its voice.
    pub fn play_while(
        &mut self,
        on: bool,
        effect: &(impl Playable + ?Sized),
        handle: &mut SoundHandle,
    ) {
        if !on {
            self.stop(*handle);
        } else if !self.is_playing(*handle) {
            *handle = self.play(effect);
        }
    }

    /// Whether an effect got a voice and has not ended, been stopped or lost the voice since.
    pub fn is_playing(&self, handle: SoundHandle) -> bool {
        self.slots.iter().any(|slot| handle.refers_to(slot))
    }

    /// Lets an effect die away, in the release time of its envelope.
    pub fn stop(&mut self, handle: SoundHandle) {
        self.change(handle, |slot| slot.stop(None));
    }

    /// Stops an effect, which dies away in `millis`.
    pub fn fade_out(&mut self, handle: SoundHandle, millis: u32) {
        self.change(handle, |slot| slot.stop(Some(blocks_in(millis))));
    }

    /// Moves an effect to `percent` of its own volume, in `millis` or at once if that is zero.
    pub fn fade(&mut self, handle: SoundHandle, percent: i32, millis: u32) {
        self.change(handle, |slot| slot.command.fade.merge(percent, millis));
    }

    /// Sets how far an effect is above its own pitch. An octave is 1,200 cents.
    pub fn retune(&mut self, handle: SoundHandle, cents: i32) {
        self.change(handle, |slot| slot.retune(pitch::interval(cents)));
    }

    /// Stops every effect within a tick.
    pub fn stop_effects(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.stop(Some(TICK_BLOCKS)));
        self.changed = true;
    }

    /// The volumes of the music and of the effects.
    pub(crate) fn volumes(&self) -> [u8; 2] {
        [self.settings.music_volume, self.settings.effects_volume]
    }

    /// Sets the volume of all effects, from 0 to 100. It starts at 100.
    pub fn set_effects_volume(&mut self, percent: i32) {
        self.settings.effects_volume = percentage(percent);
        self.changed = true;
    }

    /// Refuses an ambient effect while `voices` of them are sounding, and for `cooldown_millis`
    /// after an essential effect starts. At first there is no limit.
    pub fn limit_ambient(&mut self, voices: u8, cooldown_millis: u32) {
        self.ambient_voices = voices;
        self.cooldown_ticks =
            if cooldown_millis == 0 { 0 } else { blocks_in(cooldown_millis).div_ceil(TICK_BLOCKS) };
    }

    fn refuses_ambient(&self) -> bool {
        let sounding = self.slots.iter().filter(|slot| slot.is_ambient()).count();
        self.cooldown_left > 0 || sounding >= self.ambient_voices.into()
    }

    fn change(&mut self, handle: SoundHandle, change: impl FnOnce(&mut Slot)) {
        if let Some(slot) = self.slots.iter_mut().find(|slot| handle.refers_to(slot)) {
            change(slot);
            self.changed = true;
        }
    }
}

impl SoundHandle {
    fn refers_to(self, slot: &Slot) -> bool {
        slot.serial == self.0 && matches!(slot.owner, Owner::Effect(_))
    }
}

impl<const VOICES: usize> Speaker for Sound<VOICES> {
    type Mixer = Mixer<VOICES>;

    const AUDIBLE: bool = true;

    fn begin_tick(&mut self) {
        self.cooldown_left = self.cooldown_left.saturating_sub(1);
        self.slots.iter_mut().for_each(Slot::begin_tick);
        self.advance_music();
    }

    fn hand_over(&mut self, mixer: &mut Mixer<VOICES>) {
        if take(&mut self.changed) {
            mixer.settings = self.settings;
            let music = take(&mut self.music_command);
            mixer.prepare_for(music.start.and_then(|song| song.any_clip()));
            mixer.sequencer.apply(music, &mut mixer.voices);
            for (index, slot) in self.slots.iter_mut().enumerate() {
                mixer.prepare_for(slot.command.start.as_ref().and_then(|patch| patch.clip));
                mixer.voices[index].apply(&slot.command);
                slot.command = VoiceCommand::default();
            }
        }
    }
}

#[cfg(test)]
#[test]
fn handles_and_ages_hold_where_the_serial_numbers_wrap() {
    let mut sound = Sound::<2> { latest: u32::MAX - 1, ..Sound::default() };
    const HORN: super::Tone = super::sfx::SIREN.essential();
    let handles = [(); 3].map(|()| sound.play(&HORN));
    assert_eq!(handles.map(|handle| sound.is_playing(handle)), [false, true, true]);
    assert!(!sound.is_playing(SoundHandle::default()));
}

/// The song that is on. It follows the sequencer by counting ticks, to know when the song ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct CurrentSong {
    pub song: &'static SongData,
    /// Time until a song that plays once is over, as [`SongData::duration`] counts it.
    pub time_left: i64,
    pub pace: u16,
    /// Ticks until it has faded out, once it has been told to.
    pub ticks_to_stop: Option<u16>,
}
