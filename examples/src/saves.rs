//! A count that outlives the power. A adds to it, B erases it, and Left and Right pick a slot.

use scanbeam::prelude::*;

/// What is kept. With `default`, a field can be added later, and old saves still load.
#[derive(Default, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde", default)]
struct Tally {
    presses: u32,
    starts: u32,
}

impl Save for Tally {
    const NAME: &str = "example.tally";
    const VERSION: u16 = 2;
}

const SLOTS: u8 = 3;

/// The game's whole state.
#[derive(Default)]
pub struct Counter {
    slot: u8,
    tally: Tally,
    problem: Option<SaveError>,
}

impl Counter {
    fn store(&mut self, ctx: &mut Context) {
        self.problem = ctx.saves.slot(self.slot).store(&self.tally).err();
    }
}

impl Game for Counter {
    fn start(&mut self, ctx: &mut Context) {
        self.tally = ctx.saves.load().unwrap_or_default();
        self.tally.starts += 1;
        self.store(ctx);
    }

    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.pressed(Button::A) {
            self.tally.presses += 1;
            self.store(ctx);
        }
        if ctx.input.pressed(Button::B) {
            self.tally = Tally::default();
            self.problem = ctx.saves.slot(self.slot).erase::<Tally>().err();
        }
        for (button, step) in [(Button::Left, SLOTS - 1), (Button::Right, 1)] {
            if ctx.input.pressed(button) {
                self.slot = (self.slot + step) % SLOTS;
                self.tally = ctx.saves.slot(self.slot).load().unwrap_or_default();
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Tally { presses, starts }, middle) = (&self.tally, canvas.size().center());
        let style = TextStyle::new(Color::WHITE).center().wrap(canvas.size().width - 8);
        canvas.clear(Color::hex(0x203050));
        canvas.text(format_args!("< Slot {} >", self.slot), (middle.x, 4), style);
        canvas.text(presses, middle - Point::new(0, 44), style.zoom(3));
        if self.slot == 0 {
            canvas.text(format_args!("presses of A in {starts} starts"), middle, style);
        } else {
            canvas.text("presses of A", middle, style);
        }
        let at = middle + Point::new(0, 24);
        match self.problem {
            Some(why) => {
                canvas.text(format_args!("Not saved: {why}"), at, style.color(Color::ORANGE))
            }
            None => canvas.text("B erases them", at, style),
        };
    }
}
