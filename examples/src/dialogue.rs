//! A dialogue box that types and pages its text. A opens it, hurries it and turns the page.

use scanbeam::prelude::*;

const TALE: &str = "The lamp went out at midnight, and three boats are still at sea. \
    I would climb the stairs myself, but there are two hundred of them, and I have only the one \
    good knee.\n\nWill you take the matches?";

const VOICE: Tone = Tone::new(Wave::Triangle, 330, 20);

/// The box.
#[derive(Default)]
pub struct Keeper {
    talk: Dialogue,
}

impl Game<Sound> for Keeper {
    const MIN_SIZE: Size = Size::new(128, 64);

    fn update(&mut self, ctx: &mut Context<Sound>) {
        if self.talk.update(ctx) == Some(DialogueEvent::Typed(' ')) {
            ctx.sound.play(&VOICE);
        }
        // An open box has used the press up.
        if ctx.time == 0 || ctx.input.pressed(Button::A) {
            self.talk.say("Keeper", TALE);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x203858));
        canvas.text("A: talk", (4, 4), Color::WHITE);
        self.talk.draw(canvas);
    }
}
