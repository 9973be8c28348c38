//! Games that put firmware to the test on the virtual board: `cargo xtask check-board`.

#![no_std]

mod sampled_city;

use core::hint::black_box;

use city::City;
use scanbeam::audio::{Tone, Wave};
use scanbeam::input::Buttons;
use scanbeam::prelude::*;

pub use sampled_city::SampledCity;

/// Logs its input. A stores a count, and B with a second button does something drastic.
#[derive(Default)]
pub struct Trial {
    count: Count,
    input: (Buttons, Option<Point>),
    is_busy: bool,
}

/// All of its numbers are the same, so a save that is half old and half new would show.
#[derive(Default, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde")]
struct Count([u32; 24]);

impl Save for Count {
    const NAME: &str = "count";
}

const HUM: Tone = Tone::new(Wave::Sine, 1000, 3000);

impl Game<Sound> for Trial {
    fn start(&mut self, ctx: &mut Context<Sound>) {
        self.count = ctx.saves.load().unwrap_or_default();
        let Count(numbers) = self.count;
        scanbeam::info!("loaded {} {}", numbers[0], numbers[numbers.len() - 1]);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        let held = Button::ALL.into_iter().filter(|&button| ctx.input.held(button)).collect();
        let input = (held, ctx.touch.position());
        if core::mem::replace(&mut self.input, input) != input {
            let Point { x, y } = input.1.unwrap_or(Point::new(-1, -1));
            scanbeam::info!("input {} {x} {y}", input.0.to_bits());
        }
        if ctx.input.pressed(Button::A) {
            self.count = Count([self.count.0[0] + 1_000_000; _]);
            scanbeam::info!("stored {}", ctx.saves.store(&self.count).is_ok());
        }
        if ctx.input.held(Button::B) {
            assert!(!ctx.input.held(Button::Up), "the trial was told to panic");
            if ctx.input.held(Button::Down) {
                dig::<16>();
            } else if ctx.input.held(Button::Left) {
                dig::<9000>();
            } else if ctx.input.pressed(Button::Right) {
                self.is_busy = true;
                ctx.sound.play(&HUM);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let flashes = self.is_busy && canvas.time() % 2 == 0;
        canvas.clear(if flashes { Color::BLUE } else { Color::BLACK });
        canvas.text(self.count.0[0], (4, 4), Color::WHITE);
    }
}

/// Overflows the stack, in frames of this size.
#[inline(never)]
fn dig<const BYTES: usize>() {
    let mut frame = [core::mem::MaybeUninit::<u8>::uninit(); BYTES];
    if black_box(true) {
        dig::<BYTES>();
    }
    black_box(&mut frame);
}

/// The city, with `STATE` more bytes of state and `ART` more of constants.
pub struct Heavy<const STATE: usize, const ART: usize> {
    city: City,
    state: [u8; STATE],
}

impl<const STATE: usize, const ART: usize> Default for Heavy<STATE, ART> {
    fn default() -> Self {
        Self { city: City::default(), state: [0; _] }
    }
}

impl<const STATE: usize, const ART: usize> Game<Sound> for Heavy<STATE, ART> {
    const MIN_SIZE: Size = City::MIN_SIZE;

    fn start(&mut self, ctx: &mut Context<Sound>) {
        self.city.start(ctx);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        let art: &[u8; ART] = black_box(const { &[7; ART] });
        // Each tick finds the mark of the one before, unless the stack has run over it.
        let place = |tick: u32| tick as usize * 7919 % STATE.max(1);
        if let Some(&mark) = art.last().or(Some(&7)).filter(|_| STATE > 0) {
            assert!(ctx.time == 0 || self.state[place(ctx.time - 1)] == mark);
            self.state[place(ctx.time)] = mark;
        }
        self.city.update(ctx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.city.draw(canvas);
    }
}

/// With 100 KB of state.
pub type State100 = Heavy<100_000, 0>;
/// With 250 KB of state.
pub type State250 = Heavy<250_000, 0>;
/// With 1.5 MB of art.
pub type Art1500 = Heavy<0, 1_500_000>;
/// With both.
pub type Heaviest = Heavy<250_000, 1_500_000>;
/// With a state that fits no chip.
pub type State500 = Heavy<500_000, 0>;
/// With one that fits a C3 only until the engine's own RAM is counted.
pub type State310 = Heavy<310_000, 0>;
