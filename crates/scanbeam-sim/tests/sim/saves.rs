//! Files of saves, and recordings that carry saves and touch.

use std::fs;
use std::path::PathBuf;

use scanbeam_core::panel::{Panel, Screen};
use scanbeam_core::prelude::*;
use scanbeam_sim::{Playtest, Script};
use scanbeam_virtual::Pointer;
use tempfile::TempDir;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(crate = "scanbeam_core::serde")]
struct Best(u32);

impl Save for Best {
    const NAME: &str = "best";
}

/// A adds one to the save, a tap adds its column, and B erases it.
#[derive(Default)]
struct Counter {
    best: Best,
    error: Option<SaveError>,
}

impl Game for Counter {
    fn start(&mut self, ctx: &mut Context) {
        self.best = ctx.saves.load().unwrap_or_default();
    }

    fn update(&mut self, ctx: &mut Context) {
        let tapped = ctx.touch.tap().map(|at| at.x as u32);
        if let Some(more) = tapped.or(ctx.input.pressed(Button::A).then_some(1)) {
            self.best.0 += more;
            self.error = ctx.saves.store(&self.best).err();
        }
        if ctx.input.pressed(Button::B) {
            self.error = ctx.saves.erase::<Best>().err();
        }
    }

    fn draw(&self, _: &mut Canvas) {}
}

// These lines must open in every later release: add to them, and change none.
const HEADING: &str = "scanbeam saves 1";
const THOUSAND: &str = "save best 1 e807f1db1d10";
const SEVEN: &str = "save best 1 073020dd19";
const SEVEN_WITH_SHAPE: &str = "save best 1 0761bd72d1 2e0c9daa";
const SEVEN_NAMED: &str = "save best 1 070beb0ec3 named";
const NEWER: &str = "save best 2 0732666340";
const OTHER: &str = "save other 1 1996b51a";

struct File(PathBuf, #[expect(dead_code, reason = "it is removed when dropped")] TempDir);

impl File {
    fn missing() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self(folder.path().join("new").join("game.saves"), folder)
    }

    fn holding(content: impl AsRef<[u8]>) -> Self {
        let file = Self::missing();
        fs::create_dir(file.0.parent().unwrap()).and(fs::write(&file.0, content)).unwrap();
        file
    }

    fn start(&self) -> Playtest<Counter> {
        Playtest::with_flags(Counter::default(), &format!("--saves {}", self.0.display()))
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(&self.0).unwrap()
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.0).unwrap()
    }

    fn best(&self) -> u32 {
        self.start().play("1").game().best.0
    }

    /// How many other files its folder has.
    fn neighbours(&self) -> usize {
        fs::read_dir(self.0.parent().unwrap()).unwrap().count() - 1
    }
}

#[test]
fn a_file_is_made_by_the_first_save_and_opened_by_the_next_run() {
    let file = File::missing();
    assert!(file.start().play("5").game().best == Best(0) && !file.0.exists());
    file.start().play("1 touch 7 0\n1");
    assert_eq!(file.bytes(), format!("{HEADING}\n{SEVEN_NAMED}\n").into_bytes());
    assert_eq!(file.start().play("1 a").game().best, Best(8));
    assert_eq!(file.neighbours(), 0);
}

#[test]
fn a_file_from_an_editor_opens_and_other_games_keep_their_lines() {
    let file = File::holding(format!("\u{FEFF}{HEADING}\r\n\r\n{THOUSAND} \r\n{OTHER}"));
    assert_eq!(file.start().play("1 a").game().best, Best(1001));
    assert!(String::from_utf8(file.bytes()).unwrap().contains(OTHER));
}

#[test]
fn a_file_changed_or_cut_short_anywhere_is_never_misread_and_loses_no_byte() {
    for (line, best) in [(THOUSAND, 1000), (SEVEN_WITH_SHAPE, 7), (SEVEN_NAMED, 7)] {
        let sound = format!("{HEADING}\n{line}").into_bytes();
        let changed = (0..sound.len()).flat_map(|at| {
            [0x01, 0x80].map(|bit| [&sound[..at], &[sound[at] ^ bit], &sound[at + 1..]].concat())
        });
        let cut = (HEADING.len() + 2..sound.len()).map(|length| sound[..length].to_vec());
        for content in changed.chain(cut) {
            let file = File::holding(&content);
            let found = file.best();
            assert!(found == 0 || found == best && content.ends_with(line.as_bytes()));
            assert_eq!(file.start().play("1 a").game().error, None);
            assert_eq!(file.best(), found + 1);
            let mut lines = content.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
            let damaged = lines.find(|&it| it != HEADING.as_bytes()).unwrap();
            let aside = [b"aside ", damaged].concat();
            assert!(file.bytes().split(|&byte| byte == b'\n').any(|it| it == aside));
        }
    }
}

#[test]
fn a_newer_or_damaged_save_is_set_aside_and_a_foreign_file_is_never_written() {
    for line in [NEWER, "save best 1 0"] {
        let file = File::holding(format!("{HEADING}\n{line}\n"));
        assert_eq!(file.start().play("1 touch 7 0\n1").game().error, None);
        assert_eq!(file.text(), format!("{HEADING}\naside {line}\n{SEVEN_NAMED}\n"));
        let recording = file.start().play("1 a").recording().to_string();
        assert_eq!(Playtest::replay(Counter::default(), &recording).game().best, Best(8));
        file.start().play("1 b");
        assert_eq!(file.text(), format!("{HEADING}\naside {line}\n"));
    }
    let file = File::holding("[package]\n");
    assert_eq!(file.start().play("1 a").game().error, Some(SaveError::Unavailable));
    assert_eq!((file.text(), file.neighbours()), ("[package]\n".into(), 0));
}

#[test]
fn a_recording_carries_its_saves_and_touches() {
    let text = format!("seed 1\nscreen 240x240\n{THOUSAND}\n2 left touch 30 200\n1 a\n");
    let file = File::holding(format!("{HEADING}\n{THOUSAND}\n"));
    assert_eq!(file.start().play("2 TOUCH 30, 200 left\n1 a").recording().to_string(), text);
    assert_eq!(Playtest::replay(Counter::default(), &text).game().best, Best(1030));
    for text in ["saves none\n", "saves damaged\n"] {
        assert_eq!(text.parse::<Script>().unwrap().to_string(), text);
    }
}

#[test]
fn of_two_runs_the_later_store_counts_and_the_other_is_still_in_the_file() {
    let file = File::missing();
    let (mut first, mut second) = (file.start(), file.start());
    first.play("1 touch 7 0\n1");
    second.play("1 a");
    assert!(file.best() == 1 && file.text().contains(&format!("replaced {SEVEN_NAMED}")));
    for _ in 0..20 {
        first.play("1\n1 a");
        second.play("1\n1 a");
    }
    assert_eq!((file.best(), file.text().lines().count()), (21, 1 + 8 + 1));
}

#[test]
fn a_replay_undoes_nothing_and_what_is_played_after_it_is_stored() {
    let file = File::holding(format!("{HEADING}\n{SEVEN}\n"));
    let mut first = file.start();
    let recording = first.play("1 a\n1\n1 a\n1 b\n1 a\n1").recording().to_string();
    // The replay passes through the value that the file has by now.
    file.start().play("1 b");
    file.start().play("1 touch 8 0\n1");
    let (before, flags) = (file.bytes(), format!("--saves {}", file.0.display()));
    let mut again = Playtest::watch(Counter::default(), &recording, &flags, |_| {});
    assert_eq!((&again.game().best, file.bytes()), (&Best(10), before));
    again.play("1 a");
    assert_eq!(file.best(), 11);
}

#[test]
fn programs_that_store_at_once_under_other_keys_lose_nothing() {
    struct Writer(u8);

    impl Game for Writer {
        fn update(&mut self, ctx: &mut Context) {
            let mut slot = ctx.saves.slot(self.0);
            let Best(count) = slot.load().unwrap_or_default();
            slot.store(&Best(count + 1)).unwrap();
        }

        fn draw(&self, _: &mut Canvas) {}
    }
    let file = File::missing();
    let flags = &format!("--saves {}", file.0.display());
    std::thread::scope(|scope| {
        for slot in 0..4 {
            scope.spawn(move || _ = Playtest::with_flags(Writer(slot), flags).play("50"));
        }
    });
    // A store that another had undone would show as a `replaced` line, or as a lower count.
    assert_eq!(file.text().matches(" 1 32").count(), 4);
    assert_eq!((file.text().lines().count(), file.best(), file.neighbours()), (5, 50, 0));
}

#[test]
fn the_draft_that_a_crash_leaves_is_gone_when_the_game_has_started() {
    let file = File::holding(format!("{HEADING}\n{SEVEN}\n"));
    fs::write(file.0.with_added_extension("scanbeam-draft"), "scanbeam sav").unwrap();
    assert_eq!((file.best(), file.neighbours()), (7, 0));
}

#[test]
fn a_restart_keeps_saves_without_a_file() {
    let mut test = Playtest::new(Counter::default());
    test.tick(Point::new(9, 9)).play("1");
    assert_eq!(test.restart(Counter::default()).play("1").game().best, Best(9));
    assert_eq!(Playtest::new(Counter::default()).play("1").game().best, Best(0));
}

#[test]
fn every_click_on_the_picture_reaches_a_tick() {
    let screen = Screen::new(Panel::ST7789_240X240).with_logical(Size::new(120, 60));
    let mut mouse = Pointer::default();
    mouse.move_to(Point::new(20, 10), &screen);
    mouse.press();
    assert_eq!(mouse.take(), None, "that is a black bar");
    mouse.release();
    mouse.move_to(Point::new(21, 70), &screen);
    mouse.press();
    mouse.release();
    assert_eq!(mouse.take(), Some(Point::new(10, 5)));
    mouse.press();
    mouse.move_to(Point::new(900, -5), &screen);
    assert_eq!([(); 3].map(|()| mouse.take()), [None, Some((10, 5).into()), Some((119, 0).into())]);
}
