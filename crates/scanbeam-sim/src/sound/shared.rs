//! Sound that is made elsewhere, in bursts, on its way to the sound card.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use scanbeam_core::audio::{Mix, TICK_SAMPLES};

use super::{LiveMixer, lock};

/// Playing starts once this much is waiting, so that a slow frame makes no gap.
const LEAD: usize = 4 * TICK_SAMPLES;
/// Past this, the card's clock is the slower one, or nothing is listening.
const MOST: usize = 16 * TICK_SAMPLES;

#[derive(Default)]
pub struct SharedMixer(Arc<Mutex<Waiting>>);

#[derive(Default)]
struct Waiting {
    samples: VecDeque<i16>,
    is_playing: bool,
}

impl SharedMixer {
    pub fn add(&self, samples: &[i16]) {
        let waiting = &mut lock(&self.0).samples;
        waiting.extend(samples);
        if waiting.len() > MOST {
            waiting.drain(..waiting.len() - LEAD);
        }
    }

    pub fn go_live(&self) -> LiveMixer {
        self.0.clone()
    }
}

impl Mix for Waiting {
    fn render(&mut self, out: &mut [i16]) {
        self.is_playing = self.samples.len() >= if self.is_playing { out.len() } else { LEAD };
        out.fill_with(|| self.is_playing.then(|| self.samples.pop_front()).flatten().unwrap_or(0));
    }

    // While the board is paused, it runs dry by itself.
    fn set_suspended(&mut self, _: bool) {}
}
