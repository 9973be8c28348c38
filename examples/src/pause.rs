//! The ready pause screen. Start opens it.

use scanbeam::prelude::*;

const TUNE: Song = song! {
    tempo: 110,
    instruments::PLUCK => "c5 e5 g5 e5 a4 c5 e5 c5 | f4 a4 c5 a4 g4 b4 d5 b4",
};

/// A moon that goes round while the game is not paused.
#[derive(Default)]
pub struct Orbit {
    pause: PauseScreen,
    ticks: u32,
}

impl Game<Sound> for Orbit {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn update(&mut self, ctx: &mut Context<Sound>) {
        match self.pause.update(ctx) {
            Flow::Play => self.ticks = self.ticks.wrapping_add(1),
            Flow::Paused => return,
            Flow::Restart => self.ticks = 0,
        }
        if !ctx.sound.is_music_playing() {
            ctx.sound.play_music(&TUNE);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x283870));
        canvas.text("Start: pause", (4, 4), Color::WHITE);
        canvas.look_at((0, 0));
        canvas.circle((0, 0), 80, Color::GRAY);
        canvas.fill_circle((0, 0), 20, Color::ORANGE);
        canvas.fill_circle(Angle::cycle(self.ticks, 180).direction() * 80, 6, Color::WHITE);
        self.pause.draw(canvas);
    }
}
