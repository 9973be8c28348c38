use scanbeam::prelude::*;
use scanbeam_examples::saves::Counter;
use scanbeam_sim::Playtest;

use super::gameplay::SMALL;
use crate::album::Album;
use crate::plot::{INKS, LABEL, PAPER, RULE};

pub fn pictures(album: &mut Album) {
    let mut test = Playtest::with_flags(Counter::default(), SMALL);
    album.screenshot("before", test.play(&"1 a\n1\n".repeat(7)));
    album.screenshot("after", test.restart(Counter::default()).play("1"));
    changed_type(album);
}

#[derive(Default, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde", default)]
pub struct Progress {
    pub best: u32,
    pub level: u8,
}

impl Save for Progress {
    const NAME: &str = "lander";
}

#[derive(Default)]
pub struct Lander {
    progress: Progress,
    pub score: u32,
}

impl Game for Lander {
    fn start(&mut self, ctx: &mut Context) {
        self.progress = ctx.saves.load().unwrap_or_default();
    }

    fn update(&mut self, ctx: &mut Context) {
        if self.score > self.progress.best {
            self.progress.best = self.score;
            ctx.saves.store(&self.progress).ok();
        }
    }

    fn draw(&self, _: &mut Canvas) {}
}

/// A game that has stored a best score of 1200 on level 3.
pub fn after_a_record() -> Playtest<Lander> {
    let mut test = Playtest::new(Lander::default());
    test.play("1").game_mut().progress.level = 3;
    test.game_mut().score = 1200;
    test.play("1");
    test
}

/// What a later version of the game loads, after that record.
fn loaded_as<T: Save + Default>() -> T {
    struct Loader<T>(Option<T>);

    impl<T: Save> Game for Loader<T> {
        fn update(&mut self, ctx: &mut Context) {
            self.0 = ctx.saves.load().ok();
        }

        fn draw(&self, _: &mut Canvas) {}
    }

    after_a_record().restart(Loader(None)).play("1").game_mut().0.take().expect("it loads")
}

#[test]
fn the_best_score_is_kept() {
    let mut test = Playtest::new(Lander { score: 500, ..Lander::default() });
    test.play("1");
    let mut test = test.restart(Lander::default());
    assert_eq!(test.play("1").game().progress.best, 500);
}

mod grown {
    use scanbeam::prelude::*;

    #[derive(Default, Serialize, Deserialize)]
    #[serde(crate = "scanbeam::serde", default)]
    pub struct Progress {
        pub level: u16,
        pub coins: u32,
        pub best: u32,
    }

    impl Save for Progress {
        const NAME: &str = "lander";
    }
}

fn changed_type(album: &mut Album) {
    let grown::Progress { level, coins, best } = loaded_as();
    let old = [("best: u32", 1200, 0), ("level: u8", 3, 1)];
    let new = [("level: u16", level.into(), 1), ("coins: u32", coins, 2), ("best: u32", best, 0)];
    album.still("changed", (280, 96), |canvas| {
        canvas.clear(PAPER);
        let place = |x, row: usize| Rect::new(x, 22 + 23 * row as i32, 106, 19);
        for (title, x, fields) in [("The old save", 6, &old[..]), ("What it loads as", 168, &new)] {
            canvas.text(title, (x + 53, 5), LABEL.color(Color::WHITE).center());
            for (row, &(name, value, ink)) in fields.iter().enumerate() {
                let field = place(x, row);
                canvas.fill_rounded_rect(field, 3, RULE);
                canvas.text(name, (field.x + 5, field.y + 4), INKS[ink]);
                canvas.text(
                    value,
                    (field.right() - 5, field.y + 4),
                    LABEL.color(Color::WHITE).right(),
                );
            }
        }
        for (from, to) in [(0, 2), (1, 0)] {
            let end = Point::new(163, place(0, to).center().y);
            canvas.line((114, place(0, from).center().y), end, INKS[from]);
            canvas.fill_circle(end, 2, INKS[from]);
        }
    });
}

mod second {
    use scanbeam::prelude::*;

    #[derive(Default, Serialize, Deserialize)]
    #[serde(crate = "scanbeam::serde", default)]
    struct Progress {
        best: u32,
        level: u8,
    }

    /// The struct as version 1 had it.
    #[derive(Deserialize)]
    #[serde(crate = "scanbeam::serde")]
    struct FirstProgress {
        best: u32,
        level: u8,
    }

    impl Save for Progress {
        const NAME: &str = "lander";
        const VERSION: u16 = 2;

        fn migrate(old: OldSave) -> Option<Self> {
            match old.version() {
                1 => {
                    let FirstProgress { best, level } = old.read()?;
                    Some(Self { best: best * 10, level })
                }
                _ => None,
            }
        }
    }

    #[test]
    fn an_old_score_is_multiplied() {
        let Progress { best, level } = super::loaded_as();
        assert_eq!((best, level), (12_000, 3));
    }
}

fn second_player(ctx: &mut Context) -> Result<(), SaveError> {
    let progress: Progress = ctx.saves.slot(2).load().unwrap_or_default();
    ctx.saves.slot(2).store(&progress)?;
    ctx.saves.slot(2).erase::<Progress>()?;
    Ok(())
}
