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

/// A adds one to the save, a tap adds its column, and B overwrites it.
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
            self.error = ctx.saves.overwrite(&self.best).err();
        }
    }

    fn draw(&self, _: &mut Canvas) {}
}

// These lines must open in every later release: add to them, and change none.
const HEADING: &str = "scanbeam saves 1";
const THOUSAND: &str = "save best 1 e807f1db1d10";
const SEVEN: &str = "save best 1 073020dd19";
const SEVEN_WITH_SHAPE: &str = "save best 1 0761bd72d1 2e0c9daa";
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
}

#[test]
fn a_file_is_made_by_the_first_save_and_opened_by_the_next_run() {
    let file = File::missing();
    assert!(file.start().play("5").game().best == Best(0) && !file.0.exists());
    file.start().play("1 touch 7 0\n1");
    assert_eq!(file.bytes(), format!("{HEADING}\n{SEVEN_WITH_SHAPE}\n").into_bytes());
    assert_eq!(file.start().play("1 a").game().best, Best(8));
    assert_eq!(fs::read_dir(file.0.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_file_from_an_editor_opens_and_other_games_keep_their_lines() {
    let file = File::holding(format!("\u{FEFF}{HEADING}\r\n\r\n{THOUSAND} \r\n{OTHER}"));
    assert_eq!(file.start().play("1 a").game().best, Best(1001));
    assert!(String::from_utf8(file.bytes()).unwrap().contains(OTHER));
}

#[test]
fn a_file_changed_or_cut_short_anywhere_is_never_misread_or_overwritten() {
    for line in [THOUSAND, SEVEN_WITH_SHAPE] {
        let sound = format!("{HEADING}\n{line}").into_bytes();
        let changed = (0..sound.len()).flat_map(|at| {
            [0x01, 0x80].map(|bit| [&sound[..at], &[sound[at] ^ bit], &sound[at + 1..]].concat())
        });
        let cut = (HEADING.len() + 2..sound.len()).map(|length| sound[..length].to_vec());
        for content in changed.chain(cut) {
            let file = File::holding(&content);
            assert_eq!(file.start().play("1 a").game().error, Some(SaveError::Damaged));
            assert_eq!(file.bytes(), content);
        }
    }
}

#[test]
fn a_newer_or_damaged_save_gives_way_when_asked_and_a_foreign_file_never() {
    for (line, error) in [(NEWER, SaveError::Newer), ("save best 1 0", SaveError::Damaged)] {
        let file = File::holding(format!("{HEADING}\n{line}\n"));
        let mut test = file.start();
        assert_eq!(test.play("1 touch 7 0\n1").game().error, Some(error));
        assert_eq!(
            Playtest::replay(Counter::default(), &test.recording().to_string()).game().error,
            Some(error)
        );
        test.play("1 b");
        assert_eq!(file.bytes(), format!("{HEADING}\n{SEVEN_WITH_SHAPE}\n").into_bytes());
    }
    let file = File::holding("[package]\n");
    assert_eq!(file.start().play("1 b").game().error, Some(SaveError::Unavailable));
    assert_eq!(file.bytes(), b"[package]\n");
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
fn a_second_run_does_not_undo_the_first() {
    let file = File::holding(format!("{HEADING}\n{SEVEN}\n"));
    let (mut first, mut second) = (file.start(), file.start());
    first.play("1 touch 100 0\n1");
    second.play("1 a");
    assert_eq!(file.start().play("1").game().best, Best(107));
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
