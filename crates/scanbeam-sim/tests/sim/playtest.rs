use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use scanbeam_core::panel::Panel;
use scanbeam_core::prelude::*;
use scanbeam_sim::Playtest;

#[derive(Default)]
struct Mark {
    at: Point,
    roll: u32,
    screen: Size,
}

impl Game for Mark {
    fn update(&mut self, ctx: &mut Context) {
        self.at += ctx.input.dpad();
        (self.roll, self.screen) = (ctx.rng.bits(), ctx.screen);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill_rect(Rect::at(self.at, (2, 1)), Color::WHITE);
    }
}

fn failure(test: impl FnOnce()) -> String {
    let panic = catch_unwind(AssertUnwindSafe(test)).expect_err("it passed");
    panic
        .downcast_ref::<String>()
        .cloned()
        .or(panic.downcast_ref::<&str>().map(|&s| s.into()))
        .unwrap()
}

#[test]
fn every_panel_shows_the_game_upright() {
    for panel in Panel::ALL {
        for degrees in [0, 90, 180, 270] {
            let flags = format!("--panel {} --rotation {degrees}", panel.name);
            let mut test = Playtest::with_flags(Mark::default(), &flags);
            let picture = test.play("3 right\n9 down").picture();
            let lit = (0..).zip(picture.pixels()).filter(|(_, pixel)| **pixel != 0);
            let first = 9 * picture.size().width + 3;
            assert!(lit.eq([(first, &0xFFFF), (first + 1, &0xFFFF)]), "{flags}");
        }
    }
}

#[test]
fn a_recording_brings_its_seed_and_screen() {
    let mut first = Playtest::with_flags(Mark::default(), "--seed 9 --panel st7735-80x160");
    first.play("2 right").tick(Button::Down);
    let recording = first.recording().to_string();
    let again = Playtest::replay(Mark::default(), &recording);
    let state = |mark: &Mark| (mark.at, mark.roll, mark.screen);
    assert_eq!(state(again.game()), state(first.game()));
    assert!(
        failure(|| _ = Playtest::new(Mark::default()).play(&recording)).contains("another seed")
    );
}

#[test]
fn a_picture_is_never_accepted_by_the_test_that_checks_it() {
    let folder = tempfile::tempdir().unwrap();
    let [expected, actual, diff] = ["png", "actual.png", "diff.png"]
        .map(|end| folder.path().join("new/mark").with_extension(end));
    let mut test = Playtest::new(Mark::default());
    for _ in 0..2 {
        assert!(failure(|| _ = test.assert_picture(&expected)).contains("cannot be read"));
    }
    fs::rename(&actual, &expected).unwrap();
    test.assert_picture(&expected);

    let message = failure(|| _ = test.play("1 right").assert_picture(&expected));
    assert!(message.contains("differs in 2 pixels, the first at (0, 0)"), "{message}");
    assert!(diff.exists() && actual.exists());
    test.play("1 left").assert_picture(&expected);
    assert!(!diff.exists() && !actual.exists());
}
