//! Text in the built-in font: aligned, wrapped, measured and formatted.

use scanbeam::prelude::*;

const TITLE: TextStyle = TextStyle::new(Color::YELLOW).center().zoom(2).shadow(Color::RED);
const STORY: &str = "Zoë paid 5 € for the crème brûlée, and the waiter wrapped it at spaces, \
    so that every line fits its box. ¿Más? Ja, größer!";

/// A page that counts presses of A.
#[derive(Default)]
pub struct Text {
    presses: u32,
}

impl Game for Text {
    fn update(&mut self, ctx: &mut Context) {
        self.presses += u32::from(ctx.input.pressed(Button::A));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = Rect::from(canvas.size());
        canvas.text("Scanbeam", (screen.center().x, 2), TITLE);

        let body = TextStyle::new(Color::WHITE).wrap(screen.width - 24);
        canvas.fill_rect(Rect::at((12, 34), body.measure(STORY)).grown(4), Color::hex(0x203060));
        canvas.text(STORY, (12, 34), body);

        let corner = (screen.right() - 4, screen.bottom() - 14);
        let count = TextStyle::new(Color::GREEN).right();
        canvas.text(format_args!("A was pressed {} times", self.presses), corner, count);
    }
}
