//! What the scenes keep in RAM.

use scanbeam_core::prelude::*;

use crate::art::{self, random};
use crate::place;

/// The state of a scene.
pub trait State: Default {
    /// Runs once, before the first frame.
    fn start(&mut self, _ctx: &mut Context) {}

    /// Runs on every tick.
    fn update(&mut self, _time: u32) {}
}

impl State for () {}

/// `COUNT` still sparks of 2x2 pixels, anywhere in a square.
#[derive(Default)]
pub struct Sparks<const COUNT: usize, const SIDE: u32>(pub Particles<COUNT>);

impl<const COUNT: usize, const SIDE: u32> State for Sparks<COUNT, SIDE> {
    fn start(&mut self, ctx: &mut Context) {
        static SPARK: ParticleStyle =
            ParticleStyle { count: 1, size: (2, 2), scatter: 0, ..ParticleStyle::SPARKS };
        for n in 0..COUNT {
            self.0.emit(&SPARK, place(n, SIDE), &mut ctx.rng);
        }
    }
}

/// Grains of four colours, which change in every cell of the screen on every tick.
#[derive(Default)]
pub struct Sand(pub Bitmap<120, 120>);

impl State for Sand {
    fn start(&mut self, ctx: &mut Context) {
        let colors = [Color::BLACK, Color::YELLOW, Color::ORANGE, Color::GRAY];
        for at in Rect::new(0, 0, 120, 120).points() {
            self.0.set(at, colors[ctx.rng.range(0..4) as usize]);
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
    fn start(&mut self, _: &mut Context) {
        self.0 = TileMap::copy_of(&art::TOWN).expect("the town fits");
    }
}

/// A question that has been typed to its end, with a portrait, four answers and frames.
pub struct Question(pub Dialogue);

impl Default for Question {
    fn default() -> Self {
        static FRAME: NineSlice = NineSlice::new(&art::ROCK, Rect::new(6, 6, 20, 20));
        static THEME: Theme = Theme { panel_frame: Some(&FRAME), ..Theme::DEFAULT };
        Self(Dialogue::new(&THEME))
    }
}

impl State for Question {
    fn start(&mut self, ctx: &mut Context) {
        let question = "The river is high today. Which way will you go?";
        self.0.ask("Ferryman", question, &["Across", "Upstream", "Downstream", "Home"]);
        self.0.set_portrait(&art::ROCK);
        while self.0.update(ctx).is_some() {}
    }
}
