//! A tracker module as music, with an effect over it.

use scanbeam::prelude::*;

scanbeam::music!(mod lantern, "assets/sounds/lantern.xm");

/// The module sounds sixteen notes at once. With fewer voices the build fails, and says so. With two
/// more, effects need not borrow any of its own.
type Band = Sound<18>;

/// A player for one module.
#[derive(Default)]
pub struct Tracker {
    is_paused: bool,
    /// Tenths above the module's own tempo.
    haste: i32,
}

impl Game<Band> for Tracker {
    fn start(&mut self, ctx: &mut Context<Band>) {
        ctx.sound.play_music(&lantern::SONG);
    }

    fn update(&mut self, ctx: &mut Context<Band>) {
        if ctx.input.pressed(Button::A) {
            self.is_paused = !self.is_paused;
            if self.is_paused {
                ctx.sound.pause_music();
            } else {
                ctx.sound.resume_music();
            }
        }
        if ctx.input.pressed(Button::B) {
            ctx.sound.play(&sfx::COIN);
        }
        for (button, step) in [(Button::Left, -1), (Button::Right, 1)] {
            if ctx.input.pressed(button) {
                self.haste = (self.haste + step).clamp(-5, 10);
                ctx.sound.set_music_speed(Fixed::ratio(10 + self.haste, 10));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let pale = Color::hex(0xdce4ff);
        canvas.clear(Color::hex(0x141a2e));
        canvas.text("lantern.xm, in 16 channels", (12, 10), Color::WHITE);
        canvas.text(if self.is_paused { "A: play" } else { "A: pause" }, (12, 34), pale);
        canvas.text("B: an effect", (12, 50), pale);
        canvas.text(format_args!("Left, Right: tempo {}%", 100 + 10 * self.haste), (12, 66), pale);
        canvas.rect(Rect::new(12, 84, 124, 10), Color::GRAY);
        canvas.fill_rect(Rect::new(14, 86, 60 + 6 * self.haste, 6), Color::ORANGE);
    }
}
