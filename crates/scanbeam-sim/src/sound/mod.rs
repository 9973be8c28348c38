//! A running game's sound.

#[cfg(feature = "window")]
mod card;
#[cfg(all(feature = "window", feature = "firmware"))]
mod shared;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use scanbeam_core::audio::{Mix, Speaker, TICK_SAMPLES};

#[cfg(feature = "window")]
pub use card::SoundCard;
#[cfg(all(feature = "window", feature = "firmware"))]
pub use shared::SharedMixer;

/// A mixer that a sound card's thread runs.
#[cfg(feature = "window")]
pub type LiveMixer = Arc<Mutex<dyn Mix + Send>>;

/// A panic is reported where it happens, and leaves nothing here that is unsafe to use.
fn lock<T: ?Sized>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One mixer moves on by exactly a tick each tick, so that a recording is the same on any machine.
/// A sound card has a copy, which runs on the card's clock and so plays on through a slow frame.
pub struct Mixers<S: Speaker> {
    ticked: S::Mixer,
    samples: [i16; TICK_SAMPLES],
    live: Option<Arc<Mutex<S::Mixer>>>,
}

impl<S: Speaker> Mixers<S> {
    pub fn new() -> Self {
        Self { ticked: S::Mixer::default(), samples: [0; TICK_SAMPLES], live: None }
    }

    pub fn after_tick(&mut self, sound: &mut S) {
        if let Some(live) = &self.live {
            sound.clone().hand_over(&mut lock(live));
        }
        sound.hand_over(&mut self.ticked);
        self.ticked.render(&mut self.samples);
    }

    /// The sound of the last tick.
    pub fn samples(&self) -> &[i16] {
        &self.samples
    }

    /// A mixer that carries on from the last tick, if the game has sound.
    #[cfg(feature = "window")]
    pub fn go_live(&mut self) -> Option<LiveMixer> {
        self.live = S::AUDIBLE.then(|| Arc::new(Mutex::new(self.ticked.clone())));
        Some(self.live.clone()?)
    }
}
