//! Joins the game loop to the chip.

use core::mem::MaybeUninit;
use core::ops::ControlFlow;

use esp_hal::interrupt::wait_for_interrupt;
use esp_hal::rng::Rng;
use scanbeam_core::audio::{Mix, Speaker};
use scanbeam_core::game::{Context, Game, Host, Meter};
use scanbeam_core::input::{Buttons, Debouncer, Latch};
use scanbeam_core::math::{Point, Size};
use scanbeam_core::save::Saves;
use scanbeam_device::{Board, Mixing, Output, Probe, play_in};

use crate::background::{self, PRIORITY};
use crate::hardware::{self, Hardware};
use crate::raw::buffers::{self, Buffers};
use crate::raw::{self, Shared, probe};
use crate::sound::SoundWiring;
use crate::touch::TouchWiring;
use crate::wiring::Completion;
use crate::{clock, flash};

static BUTTONS: Shared<(Debouncer, Latch)> =
    Shared::new(PRIORITY, (Debouncer::new(), Latch::new()));

/// Plays the game `G` for good, in `place`. `contacts` reads the buttons, from an interrupt.
/// `each_tick` adds those that are too slow to read there. `extras` is the user's own code, which
/// runs after each frame.
#[inline(always)]
pub fn run<H: Hardware, G: Game<S> + Default, S: Speaker, M: Meter>(
    place: &'static mut MaybeUninit<G>,
    contacts: impl FnMut() -> Buttons + Send,
    each_tick: impl FnMut(Buttons) -> Buttons,
    speaker: impl SoundWiring,
    extras: impl FnMut(&mut G),
) -> ! {
    // Kept apart, so that the copies made while building the game use the same stack as playing.
    #[inline(never)]
    fn build<G: Default>(place: &mut MaybeUninit<G>) -> &mut G {
        place.write(G::default())
    }
    play::<H, G, S, M>(build(place), contacts, each_tick, speaker, extras)
}

#[inline(never)]
fn play<H: Hardware, G: Game<S>, S: Speaker, M: Meter>(
    game: &mut G,
    mut contacts: impl FnMut() -> Buttons + Send,
    mut each_tick: impl FnMut(Buttons) -> Buttons,
    speaker: impl SoundWiring,
    mut extras: impl FnMut(&mut G),
) -> ! {
    let screen = || const { H::SCREEN.at_least(G::MIN_SIZE) };
    let Buffers { bands, list } = buffers::take();
    background::start();
    H::start_up();
    let mut bus = hardware::open::<H>(bands, Completion::Interrupts);
    let mut saves = flash::saves(S::AUDIBLE);
    if H::Touch::CALIBRATES {
        hardware::light::<H>(true);
    }
    let mut finger = H::TOUCH.open(screen(), &mut saves, &mut bus);
    let Size { width, height } = screen().logical_size();
    probe::<{ Probe::Screen as u32 }>([width as u32, height as u32]);
    let input = |contacts| (each_tick(contacts), finger());
    // A silent game links no output.
    let sound = Shared::new(PRIORITY, S::AUDIBLE.then(|| Mixing::new(speaker.open())));
    let mut job = || {
        if S::AUDIBLE {
            sound.with(|sound| sound.iter_mut().for_each(keep_playing::<S>));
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
    let mut chip = Chip::<S, _, _, _> { sound: &sound, saves, input, after_frame };
    raw::lend_job(&mut job, |job| {
        background::set_job(job);
        play_in::<G, S, M>(game, list, screen, &mut bus, &mut chip);
        unreachable!()
    })
}

fn keep_playing<S: Speaker>(sound: &mut Mixing<S::Mixer, impl Output>) {
    sound.mixer.set_suspended(flash::is_writing());
    sound.keep_playing();
}

fn sample(closed: Buttons) {
    BUTTONS.with(|(debouncer, latch)| latch.sample(debouncer.filter(closed, clock::micros())));
}

struct Chip<'a, S: Speaker, O, T, F> {
    sound: &'a Shared<Option<Mixing<S::Mixer, O>>>,
    saves: Saves,
    input: T,
    after_frame: F,
}

impl<S: Speaker, O: Output, T: FnMut(Buttons) -> (Buttons, Option<Point>), F> Host<S>
    for Chip<'_, S, O, T, F>
{
    fn micros(&mut self) -> u32 {
        clock::micros()
    }

    // A tick lasts eight of the background interrupt's periods, so each is late by the same time.
    fn rest(&mut self, _: u32) {
        wait_for_interrupt();
    }

    fn before_tick(&mut self, ctx: &mut Context<S>) -> Buttons {
        if S::AUDIBLE {
            self.sound.with(|sound| sound.iter_mut().for_each(Mixing::before_tick));
        }
        let (buttons, finger) = (self.input)(BUTTONS.with(|(_, latch)| latch.take()));
        let input = Probe::pack_input(buttons, finger);
        let (buttons, finger) = Probe::unpack_input(probe::<{ Probe::Tick as u32 }>(input));
        ctx.touch.update(finger);
        buttons
    }

    fn after_tick(&mut self, ctx: &mut Context<S>) {
        probe::<{ Probe::TickEnd as u32 }>([0; 2]);
        if S::AUDIBLE {
            self.sound.with(|sound| {
                let Some(sound) = sound else { return };
                sound.mixer.set_suspended(false);
                sound.after_tick(|mixer| ctx.sound.hand_over(mixer));
            });
        }
    }

    fn before_frame(&mut self) {
        probe::<{ Probe::Frame as u32 }>([0; 2]);
    }
}

impl<G, S: Speaker, O: Output, T: FnMut(Buttons) -> (Buttons, Option<Point>), F: FnMut(&mut G)>
    Board<G, S> for Chip<'_, S, O, T, F>
{
    fn seed(&mut self) -> u64 {
        // The boot loader stirs the generator with noise from the ADC at each start.
        let rng = Rng::new();
        let [low, high] = probe::<{ Probe::Seed as u32 }>([rng.random(), rng.random()]);
        u64::from(high) << 32 | u64::from(low)
    }

    fn saves(&mut self) -> Saves {
        core::mem::take(&mut self.saves)
    }

    fn after_frame(&mut self, game: &mut G, bytes: u32) -> ControlFlow<()> {
        probe::<{ Probe::FrameEnd as u32 }>([bytes, 0]);
        (self.after_frame)(game);
        ControlFlow::Continue(())
    }
}
