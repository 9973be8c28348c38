//! The first screen, worked through input scripts.

use std::fs;
use std::process::Command;

use scanbeam::game::Game;

/// The examples' names.
#[derive(Default)]
struct Names(Vec<&'static str>);

impl scanbeam_examples::List for Names {
    fn add<G: Game<S>, S>(&mut self, name: &'static str, _: fn() -> G) {
        self.0.push(name);
    }
}

/// The last picture of a run of `app`, or of the menu.
fn screenshot(app: Option<&str>, script: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), script).unwrap();
    let mut launcher = Command::new(env!("CARGO_BIN_EXE_launcher"));
    launcher
        .current_dir(&folder)
        .args(app)
        .args("--headless --input in --screenshot out.png".split(' '));
    assert!(launcher.status().unwrap().success());
    fs::read(folder.path().join("out.png")).unwrap()
}

#[test]
fn each_choice_starts_its_own_app() {
    let mut names = Names::default();
    scanbeam_examples::add_to(&mut names);
    let first_example = names.0.into_iter().min().unwrap();
    for (app, choice) in [
        ("bricks", "1 a"),
        ("platformer", "1 right\n1 a"),
        ("dungeon", "1 down\n1 a"),
        ("city", "1 touch 180 120\n1"),
        ("racer", "1 up\n1 a"),
        (first_example, "1 touch 180 190\n20\n1 a"),
        (first_example, "1 b\n20\n1 a"),
    ] {
        // The tick of the choice is also the first of the app.
        assert!(screenshot(None, &format!("{choice}\n5")) == screenshot(Some(app), "6"), "{app}");
    }
}
