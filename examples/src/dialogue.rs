//! A dialogue box with a frame, a portrait and a question. A hurries it, turns the page and answers.

use scanbeam::prelude::*;

scanbeam::sprites!(mod ui, "../crates/scanbeam-cli/template/rpg/assets/ui.art");

const THEME: Theme = Theme {
    panel_frame: Some(&NineSlice::new(&ui::PANEL, Rect::new(5, 5, 6, 6))),
    button_frame: Some(&NineSlice::new(&ui::BUTTON, Rect::new(2, 2, 4, 4))),
    focus_frame: Some(&NineSlice::new(&ui::FOCUS, Rect::new(2, 2, 4, 4))),
    ..Theme::DEFAULT
};

const TALE: &str = "The lamp went out at midnight, and three boats are still at sea.\n\n\
    Will you take the matches?";

const VOICE: Tone = Tone::new(Wave::Triangle, 330, 20);

/// The box.
#[derive(Default)]
pub struct Keeper {
    talk: Dialogue,
}

impl Game<Sound> for Keeper {
    const MIN_SIZE: Size = Size::new(128, 64);

    fn start(&mut self, _: &mut Context<Sound>) {
        self.talk = Dialogue::new(&THEME);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        match self.talk.update(ctx) {
            Some(DialogueEvent::Chosen(0)) => {
                self.talk.say("Keeper", "Bless you. Mind the stairs!")
            }
            Some(DialogueEvent::Chosen(_)) => self.talk.say("", "Far away, a bell rings."),
            Some(DialogueEvent::Typed(' ') | DialogueEvent::Moved) => _ = ctx.sound.play(&VOICE),
            _ => {}
        }
        // An open box has used the press up.
        if ctx.time == 0 || ctx.input.pressed(Button::A) {
            self.talk.ask("Keeper", TALE, &["Of course", "Not tonight"]);
            self.talk.set_portrait(&ui::ELDER);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x203858));
        if !self.talk.is_open() {
            canvas.text("A: talk", (4, 4), Color::WHITE);
        }
        self.talk.draw(canvas);
    }
}
