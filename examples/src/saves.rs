//! A count that outlives the power. A adds to it, and B replaces a save that does not load.

use scanbeam::prelude::*;

/// What is kept. Version 1 held only the presses.
#[derive(Default, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde")]
struct Tally {
    presses: u32,
    starts: u32,
}

impl Save for Tally {
    const NAME: &str = "example.tally";
    const VERSION: u16 = 2;

    fn migrate(old: OldSave) -> Option<Self> {
        match old.version() {
            1 => Some(Self { presses: old.read()?, starts: 1 }),
            _ => None,
        }
    }
}

/// The game's whole state.
#[derive(Default)]
pub struct Counter {
    tally: Tally,
    problem: Option<SaveError>,
}

impl Game for Counter {
    fn start(&mut self, ctx: &mut Context) {
        self.tally = ctx.saves.load().unwrap_or_default();
        self.tally.starts += 1;
        self.problem = ctx.saves.store(&self.tally).err();
    }

    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.pressed(Button::A) {
            self.tally.presses += 1;
            self.problem = ctx.saves.store(&self.tally).err();
        }
        if ctx.input.pressed(Button::B) && self.problem.is_some() {
            self.problem = ctx.saves.overwrite(&self.tally).err();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Tally { presses, starts }, middle) = (&self.tally, canvas.size().center());
        let style = TextStyle::new(Color::WHITE).center().wrap(canvas.size().width - 8);
        canvas.clear(Color::hex(0x203050));
        canvas.text(presses, middle - Point::new(0, 44), style.zoom(3));
        canvas.text(format_args!("presses of A in {starts} starts"), middle, style);
        if let Some(problem) = self.problem {
            let (at, style) = (middle + Point::new(0, 24), style.color(Color::ORANGE));
            canvas.text(format_args!("Not saved: {problem}. B replaces it"), at, style);
        }
    }
}
