//! A speaker, and a microphone that listens to it at the engine's sample rate.

use scanbeam_boards::parts::Sound;
use scanbeam_core::audio::SAMPLE_RATE;

use crate::gpio::{Drive, Gpio};
use crate::layout::Signal;
use crate::time::{Cycles, SECOND};

const PERIOD: Cycles = SECOND / SAMPLE_RATE as Cycles;
/// I2S is played in bursts, so what is this recent may still change.
const LAG: Cycles = 32 * PERIOD;

pub struct Speaker {
    wiring: Option<Sound>,
    level: i16,
    /// The mean of the pulses, which moves no air, in 1/1024.
    offset: i32,
    next_sample: Cycles,
    samples: Vec<i16>,
}

impl Speaker {
    pub fn new(wiring: Option<Sound>) -> Self {
        let level = if matches!(wiring, Some(Sound::Pwm(_))) { i16::MIN } else { 0 };
        let offset = i32::from(level) << 10;
        Self { wiring, level, offset, next_sample: 0, samples: Vec::new() }
    }

    pub fn play_i2s(&mut self, gpio: &Gpio, sample: i16, at: Cycles) {
        if let Some(Sound::I2s { bclk, lrck, dout }) = self.wiring
            && gpio.carries(bclk, Signal::I2sClock)
            && gpio.carries(lrck, Signal::I2sWord)
            && gpio.carries(dout, Signal::I2sData)
        {
            self.listen(at);
            self.level = sample;
        }
    }

    pub fn follow_pulses(&mut self, gpio: &Gpio, now: Cycles) {
        let Some(Sound::Pwm(pin)) = self.wiring else { return };
        self.listen(now);
        self.level = match gpio.drive(pin) {
            Drive::Signal(Signal::SigmaDelta(channel)) => {
                i16::from(gpio.pulse_density(channel)) << 8
            }
            Drive::Level(true) => i16::MAX,
            _ => i16::MIN,
        };
    }

    /// Whether the pin lets no current through the speaker.
    pub fn is_at_rest(&self) -> bool {
        self.level == if matches!(self.wiring, Some(Sound::Pwm(_))) { i16::MIN } else { 0 }
    }

    fn listen(&mut self, until: Cycles) {
        while self.next_sample < until {
            let mut sample = i32::from(self.level);
            if matches!(self.wiring, Some(Sound::Pwm(_))) {
                sample -= self.offset >> 10;
                self.offset += sample;
            }
            self.samples.push(sample.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
            self.next_sample += PERIOD;
        }
    }

    pub fn take_samples(&mut self, now: Cycles) -> Vec<i16> {
        self.listen(now.saturating_sub(LAG));
        std::mem::take(&mut self.samples)
    }
}
