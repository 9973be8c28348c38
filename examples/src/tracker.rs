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
    const MIN_SIZE: Size = Size::new(160, 128);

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
        let theme = Theme::DEFAULT;
        let text = TextStyle::new(theme.text).center();
        canvas.clear(theme.panel);
        canvas.look_at((0, 0));
        canvas.text("lantern.xm", (0, -54), text.color(theme.accent).zoom(2));
        canvas.text("A module of 16 channels", (0, -28), text.color(theme.border));
        let action = if self.is_paused { "play" } else { "pause" };
        canvas.text(format_args!("A: {action}   B: an effect"), (0, 0), text);
        canvas.text(format_args!("Left, Right: tempo {}%", 100 + 10 * self.haste), (0, 24), text);
        theme.bar(canvas, (-70, 38, 140, 9), Fixed::ratio(10 + self.haste, 20));
    }
}
