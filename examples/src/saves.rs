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
    const MIN_SIZE: Size = Size::new(160, 128);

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
        let (Tally { presses, starts }, theme) = (&self.tally, Theme::DEFAULT);
        let text = TextStyle::new(theme.text).center().wrap(152);
        canvas.clear(theme.panel);
        canvas.look_at((0, 0));
        let tabs = Grid::row((-76, -60, 152, 17), SLOTS.into()).gap(2);
        for slot in 0..SLOTS {
            let tab = tabs.cell(slot.into());
            theme.button(canvas, tab, format_args!("Slot {slot}"), slot == self.slot);
        }
        canvas.text(presses, (0, -34), text.color(theme.accent).zoom(3));
        if self.slot == 0 {
            canvas.text(format_args!("Times switched on: {starts}"), (0, 6), text);
        }
        match self.problem {
            Some(why) => canvas.text(format_args!("Not saved: {why}"), (0, 26), text),
            None => canvas.text("A: add one   B: erase\nLeft, Right: slot", (0, 36), text),
        }
    }
}
