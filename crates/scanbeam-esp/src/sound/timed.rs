//! Outputs without DMA, to which a timer's interrupt hands one sample at a time.

use core::cell::RefCell;

use critical_section::Mutex;
use esp_hal::interrupt::{InterruptHandler, Priority};
use esp_hal::sdm;
use esp_hal::time::Duration;
use esp_hal::timer::timg::TimerGroup;
use scanbeam_core::audio::{Mix, SAMPLE_RATE};
use scanbeam_device::{BLOCK_SAMPLES, Levels, Output, RING_BLOCKS};

use super::{BUFFERED_SAMPLES, SoundWiring};
use crate::background::Timer;
use crate::raw;

static LEVELS: Mutex<RefCell<Levels<BUFFERED_SAMPLES>>> = Mutex::new(RefCell::new(Levels::new()));
static PLAYER: Mutex<RefCell<Option<(Timer, Pin)>>> = Mutex::new(RefCell::new(None));

enum Pin {
    Pwm(sdm::Channel<'static>),
    #[cfg(any(feature = "esp32", feature = "esp32s2"))]
    Dac1(esp_hal::analog::dac::Dac<'static, esp_hal::peripherals::DAC1<'static>>),
    #[cfg(any(feature = "esp32", feature = "esp32s2"))]
    Dac2(esp_hal::analog::dac::Dac<'static, esp_hal::peripherals::DAC2<'static>>),
}

/// A speaker behind a transistor or a filter, on the GPIO of this number. The pin's pulses come
/// from the sigma-delta modulator.
#[derive(Clone, Copy, Debug)]
pub struct PwmWiring(pub u8);

impl SoundWiring for PwmWiring {
    fn open(self) -> impl Output + Send {
        critical_section::with(|section| LEVELS.borrow_ref_mut(section).rest_at_zero());
        // Pulses at about 1 MHz: far above hearing, and slow enough for a small transistor.
        let config = sdm::ChannelConfig::new().with_prescaler(80).unwrap_or_default().with_duty(0);
        play(Pin::Pwm(sdm::Channel::new(raw::peripherals().SDM_CH0, raw::pin(self.0), config)))
    }
}

/// One of the chip's two DACs.
#[cfg(any(feature = "esp32", feature = "esp32s2"))]
#[derive(Clone, Copy, Debug)]
pub enum DacWiring {
    /// GPIO25 on the ESP32 and GPIO17 on the S2.
    First,
    /// GPIO26 on the ESP32 and GPIO18 on the S2.
    Second,
}

#[cfg(any(feature = "esp32", feature = "esp32s2"))]
impl SoundWiring for DacWiring {
    fn open(self) -> impl Output + Send {
        use esp_hal::analog::dac::Dac;
        let chip = raw::peripherals();
        let (first, second) = cfg_select! {
            feature = "esp32" => (chip.GPIO25, chip.GPIO26),
            _ => (chip.GPIO17, chip.GPIO18),
        };
        play(match self {
            Self::First => Pin::Dac1(Dac::new(chip.DAC1, first)),
            Self::Second => Pin::Dac2(Dac::new(chip.DAC2, second)),
        })
    }
}

fn play(pin: Pin) -> impl Output + Send {
    let mut timer = Timer::new(TimerGroup::new(raw::peripherals().TIMG0).timer0);
    timer.set_interrupt_handler(InterruptHandler::new(on_sample, Priority::Priority3));
    critical_section::with(|section| {
        // A sample lasts 31.25 us, so four last a whole number of them.
        let four_samples = Duration::from_micros(4_000_000 / u64::from(SAMPLE_RATE));
        assert!(timer.start(four_samples).is_ok(), "the sample timer did not start");
        raw::divide_timer_period(4);
        timer.listen();
        PLAYER.replace(section, Some((timer, pin)));
    });
    Timed
}

struct Timed;

impl Output for Timed {
    fn queued(&mut self) -> usize {
        let room = critical_section::with(|section| LEVELS.borrow_ref(section).room());
        RING_BLOCKS - room / BLOCK_SAMPLES
    }

    fn push(&mut self, mixer: &mut dyn Mix) {
        let mut block = [0; BLOCK_SAMPLES];
        mixer.render(&mut block);
        // In parts, so that the next sample is not held up.
        for part in block.chunks(16) {
            critical_section::with(|section| LEVELS.borrow_ref_mut(section).extend(part));
        }
    }
}

extern "C" fn on_sample() {
    critical_section::with(|section| {
        let Some((timer, pin)) = &mut *PLAYER.borrow_ref_mut(section) else { return };
        timer.clear_interrupt();
        let level = LEVELS.borrow_ref_mut(section).pop();
        match pin {
            Pin::Pwm(channel) => channel.set_duty(level),
            #[cfg(any(feature = "esp32", feature = "esp32s2"))]
            Pin::Dac1(dac) => dac.write(level),
            #[cfg(any(feature = "esp32", feature = "esp32s2"))]
            Pin::Dac2(dac) => dac.write(level),
        }
    });
}
