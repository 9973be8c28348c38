//! The first tutorial. `build.rs` follows the page, and each picture is of the game at that step.

use scanbeam::game::Console;
use scanbeam::graphics::recolor;
use scanbeam::prelude::*;
use scanbeam_sim::Playtest;

use super::simulator;
use crate::album::Album;

mod steps {
    include!(concat!(env!("OUT_DIR"), "/tutorial/steps.rs"));
}

scanbeam::sprites!(mod hero, "../crates/scanbeam-cli/template/assets/hero.png", cell = (16, 16));

static BLUE_HAT: Palette =
    Palette::new(&recolor(hero::COLORS, &[(Color::hex(0xFFE060), Color::hex(0x60B8FF))]));

pub fn pictures(album: &mut Album) {
    album.screenshot("step-1", Playtest::new(steps::step_1::Garden::default()).play("50 up"));
    album.still("step-2", (176, 88), hats);

    let mut haunted = Playtest::new(steps::step_3::Garden::default());
    album.film("step-3", haunted.play("320"), "160");
    simulator::repainted(album, steps::step_3::Garden::default(), "376");

    album.wave("step-4", 250, |sound| {
        let mut console = Console::new(steps::step_4::Garden::default(), Size::new(240, 240), 1);
        console.game.start(&mut console.ctx);
        *sound = console.ctx.sound;
    });
}

/// The hero's sheet, before and after the reader has been at it.
fn hats(canvas: &mut Canvas) {
    canvas.clear(Color::hex(0x6AB850));
    for (x, frame) in (12..).step_by(40).zip(hero::FRAMES) {
        canvas.sprite(frame.zoom(2), (x, 8));
        canvas.sprite(frame.zoom(2).palette(&BLUE_HAT), (x, 48));
    }
}
