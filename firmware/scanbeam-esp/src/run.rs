//! Joins the game loop to the chip.

use core::ops::ControlFlow;

use esp_hal::rng::Rng;
use scanbeam_core::audio::{Mix, Speaker};
use scanbeam_core::game::{Context, Game, Host, Meter};
use scanbeam_core::input::{Buttons, Debouncer, Latch};
use scanbeam_core::math::Point;
use scanbeam_core::save::Saves;
use scanbeam_device::{Board, Touchscreen, play};

use crate::hardware::{self, Hardware};
use crate::raw::{self, Shared};
use crate::sound::SoundWiring;
use crate::{background, flash, micros};

static BUTTONS: Shared<(Debouncer, Latch)> = Shared::new((Debouncer::new(), Latch::new()));

/// Plays the game `G` for good. `contacts` reads the buttons, from an interrupt. `extras` is the
/// user's own code, which runs after each frame.
#[inline(always)]
pub fn run<H: Hardware, G: Game<S> + Default, S: Speaker, M: Meter>(
    mut contacts: impl FnMut() -> Buttons + Send,
    speaker: impl SoundWiring,
    mut extras: impl FnMut(&mut G),
) -> ! {
    let screen = || const { H::SCREEN.at_least(G::MIN_SIZE) };
    let mut bus = hardware::open::<H>();
    let mut saves = flash::saves(S::AUDIBLE);
    let mut touchscreen = H::TOUCH.map(|wiring| {
        hardware::light::<H>(true);
        Touchscreen::start(wiring.open(), screen(), &mut saves, &mut bus)
    });
    let finger = || touchscreen.as_mut().filter(|_| H::TOUCH.is_some())?.finger();
    let mixer = Shared::new(S::Mixer::default());
    // A silent game links no output.
    let mut refill = if S::AUDIBLE { Some(speaker.open()) } else { None };
    let mut job = || {
        if let (true, Some(refill)) = (S::AUDIBLE, &mut refill) {
            mixer.with(|mixer| {
                mixer.set_suspended(flash::is_writing());
                refill(mixer);
            });
        }
        sample(contacts());
    };
    let mut is_lit = false;
    let after_frame = |game: &mut G| {
        if !core::mem::replace(&mut is_lit, true) {
            hardware::light::<H>(true);
        }
        extras(game);
    };
    let mut chip = Chip::<S, _, _> { mixer: &mixer, saves, finger, after_frame };
    raw::lend(&mut job, |job| {
        background::start(job);
        play::<G, S, M>(screen, &mut bus, &mut chip);
        unreachable!()
    })
}

#[inline(never)]
fn sample(closed: Buttons) {
    BUTTONS.with(|(debouncer, latch)| latch.sample(debouncer.filter(closed, micros())));
}

struct Chip<'a, S: Speaker, T, F> {
    mixer: &'a Shared<S::Mixer>,
    saves: Saves,
    finger: T,
    after_frame: F,
}

impl<S: Speaker, T: FnMut() -> Option<Point>, F> Host<S> for Chip<'_, S, T, F> {
    fn micros(&mut self) -> u32 {
        micros()
    }

    fn rest(&mut self, micros: u32) {
        // The background interrupt ends the sleep within a period. Any less is spent polling.
        if micros > background::PERIOD_MICROS {
            esp_hal::interrupt::wait_for_interrupt();
        }
    }

    fn before_tick(&mut self, ctx: &mut Context<S>) -> Buttons {
        ctx.touch.advance((self.finger)());
        BUTTONS.with(|(_, latch)| latch.take())
    }

    fn after_tick(&mut self, ctx: &mut Context<S>) {
        if S::AUDIBLE {
            self.mixer.with(|mixer| ctx.sound.hand_over(mixer));
        }
    }
}

impl<G, S: Speaker, T: FnMut() -> Option<Point>, F: FnMut(&mut G)> Board<G, S>
    for Chip<'_, S, T, F>
{
    fn seed(&mut self) -> u64 {
        // The boot loader stirs the generator with noise from the ADC at each start.
        let rng = Rng::new();
        u64::from(rng.random()) << 32 | u64::from(rng.random())
    }

    fn saves(&mut self) -> Saves {
        core::mem::take(&mut self.saves)
    }

    fn after_frame(&mut self, game: &mut G, _: u32) -> ControlFlow<()> {
        (self.after_frame)(game);
        ControlFlow::Continue(())
    }
}
