//! Joins the game loop to the chip.

use core::ops::ControlFlow;

use esp_hal::rng::Rng;
use scanbeam_core::audio::{Mix, Speaker};
use scanbeam_core::game::{Context, Game, Host, Meter};
use scanbeam_core::input::{Buttons, Debouncer, Latch};
use scanbeam_core::save::Saves;
use scanbeam_device::{Board, play};

use crate::glass::{Glass, Wiring};
use crate::raw::{self, Shared};
use crate::sound::SoundWiring;
use crate::{background, flash, micros};

static BUTTONS: Shared<(Debouncer, Latch)> = Shared::new((Debouncer::new(), Latch::new()));

/// Plays the game `G` for good. `contacts` reads the buttons, from an interrupt. `extras` is the
/// user's own code, which runs after each frame.
#[inline(always)]
pub fn run<G: Game<S> + Default, S: Speaker, M: Meter>(
    glass: &Glass<impl Wiring>,
    mut contacts: impl FnMut() -> Buttons + Send,
    speaker: impl SoundWiring,
    mut extras: impl FnMut(&mut G),
) -> ! {
    let mut bus = glass.open();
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
            glass.light(true);
        }
        extras(game);
    };
    let mut chip = Chip::<S, _> { mixer: &mixer, after_frame };
    raw::lend(&mut job, |job| {
        background::start(job);
        play::<G, S, M>(&glass.screen, &mut bus, &mut chip);
        unreachable!()
    })
}

#[inline(never)]
fn sample(closed: Buttons) {
    BUTTONS.with(|(debouncer, latch)| latch.sample(debouncer.filter(closed, micros())));
}

struct Chip<'a, S: Speaker, F> {
    mixer: &'a Shared<S::Mixer>,
    after_frame: F,
}

impl<S: Speaker, F> Host<S> for Chip<'_, S, F> {
    fn micros(&mut self) -> u32 {
        micros()
    }

    fn rest(&mut self, micros: u32) {
        // The background interrupt ends the sleep within a period. Any less is spent polling.
        if micros > background::PERIOD_MICROS {
            esp_hal::interrupt::wait_for_interrupt();
        }
    }

    fn before_tick(&mut self, _: &mut Context<S>) -> Buttons {
        BUTTONS.with(|(_, latch)| latch.take())
    }

    fn after_tick(&mut self, ctx: &mut Context<S>) {
        if S::AUDIBLE {
            self.mixer.with(|mixer| ctx.sound.hand_over(mixer));
        }
    }
}

impl<G, S: Speaker, F: FnMut(&mut G)> Board<G, S> for Chip<'_, S, F> {
    fn seed(&mut self) -> u64 {
        // The boot loader stirs the generator with noise from the ADC at each start.
        let rng = Rng::new();
        u64::from(rng.random()) << 32 | u64::from(rng.random())
    }

    fn saves(&mut self) -> Saves {
        flash::saves(S::AUDIBLE)
    }

    fn after_frame(&mut self, game: &mut G, _: u32) -> ControlFlow<()> {
        (self.after_frame)(game);
        ControlFlow::Continue(())
    }
}
