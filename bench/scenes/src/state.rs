//! What the scenes keep in RAM.

use scanbeam_core::prelude::*;

use crate::art::{self, random};
use crate::place;

/// The state of a scene.
pub trait State: Default {
    /// Runs once, before the first frame.
    fn start(&mut self, _rng: &mut Rng) {}

    /// Runs on every tick.
    fn update(&mut self, _time: u32) {}
}

impl State for () {}

/// `COUNT` still sparks of 2x2 pixels, anywhere in a square.
#[derive(Default)]
pub struct Sparks<const COUNT: usize, const SIDE: u32>(pub Particles<COUNT>);

impl<const COUNT: usize, const SIDE: u32> State for Sparks<COUNT, SIDE> {
    fn start(&mut self, rng: &mut Rng) {
        static SPARK: ParticleStyle =
            ParticleStyle { count: 1, size: (2, 2), scatter: 0, ..ParticleStyle::SPARKS };
        for n in 0..COUNT {
            self.0.emit(&SPARK, place(n, SIDE), rng);
        }
    }
}

/// Grains of four colours, which change in every cell of the screen on every tick.
#[derive(Default)]
pub struct Sand(pub Bitmap<120, 120>);

impl State for Sand {
    fn start(&mut self, rng: &mut Rng) {
        let colors = [Color::BLACK, Color::YELLOW, Color::ORANGE, Color::GRAY];
        for at in Rect::new(0, 0, 120, 120).points() {
            self.0.set(at, colors[rng.range(0..4) as usize]);
        }
    }

    fn update(&mut self, time: u32) {
        for cell in Rect::new(0, 0, 15, 15).points() {
            self.0.set(cell * 8, Color::from_rgb565(random(20, time as usize) as u16));
        }
    }
}

/// A copy of the town.
#[derive(Default)]
pub struct Cave(pub TileMap<64, 64>);

impl State for Cave {
    fn start(&mut self, _: &mut Rng) {
        self.0 = TileMap::copy_of(&art::TOWN).expect("the town fits");
    }
}
