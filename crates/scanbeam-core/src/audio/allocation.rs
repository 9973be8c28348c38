//! Voice allocation: which effect or track plays on each voice.
//!
//! It is worked out on each tick from the effects' known lengths, and never by asking the mixer. So
//! a game behaves the same whatever the sound output is doing.

use super::command::VoiceCommand;
use super::sample::Patch;
use super::tone::Priority;
use super::{TICK_BLOCKS, pitch};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Owner {
    #[default]
    Nobody,
    Track(u8),
    Effect(Priority),
    /// An effect that was stopped and is dying away.
    Ending(Priority),
}

/// A voice of lower rank is stolen first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    None,
    PausedMusic,
    Ambient,
    Normal,
    Music,
    // A held effect would not come back by itself, as a track does, so it gives way later.
    NormalHeld,
    Essential,
    EssentialHeld,
}

/// How much of a sample is left. Unlike a tone, it is over sooner the higher it is tuned.
#[derive(Clone, Copy, Debug)]
struct SampleTime {
    /// In blocks at its own pitch, with 8 fraction bits. So is what a tick takes from it.
    time: u32,
    pace: u32,
    transposition: i16,
}

impl SampleTime {
    fn retune(&mut self, cents: i16) {
        let speed = pitch::speed(i32::from(self.transposition) + i32::from(cents));
        self.pace = speed >> (16 - TICK_BLOCKS.ilog2());
    }
}

/// The game's record of one voice.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    pub owner: Owner,
    /// The number of the last effect to have the voice.
    pub serial: u32,
    /// Ticks until its effect is over, if it ends by itself.
    ticks_left: Option<u16>,
    sample_time: Option<SampleTime>,
    pub command: VoiceCommand,
    /// Blocks that its effect takes to die away.
    release: u16,
}

impl Slot {
    pub fn start(&mut self, patch: &Patch, serial: u32) {
        let tone = &patch.tone;
        let sample_time = patch.clip.filter(|clip| !clip.loops()).map(|clip| {
            let time = (clip.duration >> 8) as u32;
            let mut sample_time = SampleTime { time, pace: 0, transposition: tone.transposition };
            sample_time.retune(0);
            sample_time
        });
        *self = Self {
            owner: Owner::Effect(tone.priority),
            serial,
            ticks_left: tone.lifetime().map(|blocks| blocks.div_ceil(TICK_BLOCKS)),
            sample_time,
            command: VoiceCommand { start: Some(*patch), ..VoiceCommand::default() },
            release: tone.release,
        };
    }

    pub fn retune(&mut self, cents: i16) {
        self.command.cents = Some(cents);
        if let Some(sample_time) = &mut self.sample_time {
            sample_time.retune(cents);
        }
    }

    /// Has its effect, if it has one, die away in `blocks` or else in the tone's own time.
    pub fn stop(&mut self, blocks: Option<u16>) {
        let (Owner::Effect(priority) | Owner::Ending(priority)) = self.owner else { return };
        let blocks = blocks.unwrap_or(self.release);
        let sooner = |old: Option<u16>, new: u16| Some(old.map_or(new, |old| old.min(new)));
        self.owner = Owner::Ending(priority);
        self.ticks_left = sooner(self.ticks_left, blocks.div_ceil(TICK_BLOCKS));
        self.command.release = sooner(self.command.release, blocks);
    }

    pub fn give_to_track(&mut self, track: u8) {
        // The track's next note may be a long way off.
        self.stop(Some(1));
        self.owner = Owner::Track(track);
        (self.ticks_left, self.sample_time) = (None, None);
        self.command.track = Some(track);
    }

    pub fn begin_tick(&mut self) {
        let mut is_over = false;
        if let Some(ticks) = &mut self.ticks_left {
            *ticks = ticks.saturating_sub(1);
            is_over = *ticks == 0;
        }
        if let Some(SampleTime { time, pace, .. }) = &mut self.sample_time {
            *time = time.saturating_sub(*pace);
            is_over |= *time == 0;
        }
        if is_over {
            (self.owner, self.ticks_left, self.sample_time) = (Owner::Nobody, None, None);
        }
    }

    pub fn is_ambient(&self) -> bool {
        matches!(self.owner, Owner::Effect(Priority::Ambient) | Owner::Ending(Priority::Ambient))
    }

    /// Its rank, and a number that orders voices of equal rank.
    fn rank(&self, music_paused: bool, latest: u32) -> (Rank, u32) {
        let recency = !latest.wrapping_sub(self.serial);
        let of_sample = self.sample_time.map(|left| left.time.div_ceil(left.pace));
        let ticks_left = self.ticks_left.map(u32::from).into_iter().chain(of_sample).min();
        match (self.owner, ticks_left) {
            // The voice used longest ago: after a burst of ticks, the mixer has yet to play the last.
            (Owner::Nobody, _) => (Rank::None, recency),
            (Owner::Track(track), _) if music_paused => (Rank::PausedMusic, (!track).into()),
            (Owner::Track(track), _) => (Rank::Music, (!track).into()),
            (Owner::Effect(Priority::Normal), None) => (Rank::NormalHeld, recency),
            (Owner::Effect(Priority::Essential), None) => (Rank::EssentialHeld, recency),
            (Owner::Effect(priority) | Owner::Ending(priority), _) => {
                let rank = match priority {
                    Priority::Ambient => Rank::Ambient,
                    Priority::Normal => Rank::Normal,
                    Priority::Essential => Rank::Essential,
                };
                (rank, ticks_left.unwrap_or(u32::MAX))
            }
        }
    }
}

/// The voice that will be missed least, if its rank is no higher than `limit`. `latest` is
/// the number of the latest effect.
pub(super) fn voice_to_steal(
    slots: &mut [Slot],
    limit: Rank,
    music_paused: bool,
    latest: u32,
) -> Option<&mut Slot> {
    let ranks = slots.iter_mut().map(|slot| (slot.rank(music_paused, latest), slot));
    let ((rank, _), slot) = ranks.min_by_key(|(rank, _)| *rank)?;
    (rank <= limit).then_some(slot)
}
