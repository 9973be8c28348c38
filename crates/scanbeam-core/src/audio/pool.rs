//! Voice allocation: which effect or track plays on each voice.
//!
//! It is worked out on each tick from the effects' known lengths, and never by asking the mixer. So
//! a game behaves the same whatever the sound output is doing.

use super::order::VoiceOrder;
use super::sample::Recipe;
use super::tone::Priority;
use super::{TICK_BLOCKS, pitch};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum User {
    #[default]
    Nobody,
    Track(u8),
    Effect(Priority),
    /// An effect that was stopped and is dying away.
    Ending(Priority),
}

/// How strong a claim to a voice is, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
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
struct Remainder {
    /// In blocks at its own pitch, with 8 fraction bits. So is what a tick takes from it.
    time: u32,
    pace: u32,
    transposition: i16,
}

impl Remainder {
    fn retune(&mut self, cents: i16) {
        let speed = pitch::speed(i32::from(self.transposition) + i32::from(cents));
        self.pace = speed >> (16 - TICK_BLOCKS.ilog2());
    }
}

/// The game's record of one voice.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    pub user: User,
    /// The number of the last effect to have the voice.
    pub serial: u32,
    /// Ticks until its effect is over, if it ends by itself.
    ticks_left: Option<u16>,
    remainder: Option<Remainder>,
    pub order: VoiceOrder,
    /// Blocks that its effect takes to die away.
    release: u16,
}

impl Slot {
    pub fn start(&mut self, recipe: &Recipe, serial: u32) {
        let tone = &recipe.tone;
        let remainder = recipe.clip.filter(|clip| !clip.loops()).map(|clip| {
            let time = (clip.duration >> 8) as u32;
            let mut remainder = Remainder { time, pace: 0, transposition: tone.transposition };
            remainder.retune(0);
            remainder
        });
        *self = Self {
            user: User::Effect(tone.priority),
            serial,
            ticks_left: tone.lifetime().map(|blocks| blocks.div_ceil(TICK_BLOCKS)),
            remainder,
            order: VoiceOrder { start: Some(*recipe), ..VoiceOrder::default() },
            release: tone.release,
        };
    }

    pub fn retune(&mut self, cents: i16) {
        self.order.cents = Some(cents);
        if let Some(remainder) = &mut self.remainder {
            remainder.retune(cents);
        }
    }

    /// Has its effect, if it has one, die away in `blocks` or else in the tone's own time.
    pub fn stop(&mut self, blocks: Option<u16>) {
        let (User::Effect(priority) | User::Ending(priority)) = self.user else { return };
        let blocks = blocks.unwrap_or(self.release);
        let sooner = |old: Option<u16>, new: u16| Some(old.map_or(new, |old| old.min(new)));
        self.user = User::Ending(priority);
        self.ticks_left = sooner(self.ticks_left, blocks.div_ceil(TICK_BLOCKS));
        self.order.release = sooner(self.order.release, blocks);
    }

    pub fn give_to_track(&mut self, track: u8) {
        // The track's next note may be a long way off.
        self.stop(Some(1));
        self.user = User::Track(track);
        (self.ticks_left, self.remainder) = (None, None);
        self.order.track = Some(track);
    }

    pub fn begin_tick(&mut self) {
        let mut is_over = false;
        if let Some(ticks) = &mut self.ticks_left {
            *ticks = ticks.saturating_sub(1);
            is_over = *ticks == 0;
        }
        if let Some(Remainder { time, pace, .. }) = &mut self.remainder {
            *time = time.saturating_sub(*pace);
            is_over |= *time == 0;
        }
        if is_over {
            (self.user, self.ticks_left, self.remainder) = (User::Nobody, None, None);
        }
    }

    pub fn is_ambient(&self) -> bool {
        matches!(self.user, User::Effect(Priority::Ambient) | User::Ending(Priority::Ambient))
    }

    /// The strength of its user's claim, and a number that orders equal claims.
    fn claim(&self, music_paused: bool, latest: u32) -> (Claim, u32) {
        let youth = !latest.wrapping_sub(self.serial);
        let of_sample = self.remainder.map(|left| left.time.div_ceil(left.pace));
        let ticks_left = self.ticks_left.map(u32::from).into_iter().chain(of_sample).min();
        match (self.user, ticks_left) {
            // The voice used longest ago: after a burst of ticks, the mixer has yet to play the last.
            (User::Nobody, _) => (Claim::None, youth),
            (User::Track(track), _) if music_paused => (Claim::PausedMusic, (!track).into()),
            (User::Track(track), _) => (Claim::Music, (!track).into()),
            (User::Effect(Priority::Normal), None) => (Claim::NormalHeld, youth),
            (User::Effect(Priority::Essential), None) => (Claim::EssentialHeld, youth),
            (User::Effect(priority) | User::Ending(priority), _) => {
                let claim = match priority {
                    Priority::Ambient => Claim::Ambient,
                    Priority::Normal => Claim::Normal,
                    Priority::Essential => Claim::Essential,
                };
                (claim, ticks_left.unwrap_or(u32::MAX))
            }
        }
    }
}

/// The voice that will be missed least, if the claim to it is no stronger than `limit`. `latest` is
/// the number of the latest effect.
pub(super) fn weakest(
    slots: &mut [Slot],
    limit: Claim,
    music_paused: bool,
    latest: u32,
) -> Option<&mut Slot> {
    let claims = slots.iter_mut().map(|slot| (slot.claim(music_paused, latest), slot));
    let ((claim, _), slot) = claims.min_by_key(|(claim, _)| *claim)?;
    (claim <= limit).then_some(slot)
}
