//! The first screen, worked through input scripts.

use std::fs;
use std::process::Command;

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
    for (app, choice) in
        [("bricks", "1 a"), ("bricks", "1 touch 60 60\n1"), ("aseprite", "1 b\n20\n1 a")]
    {
        assert!(screenshot(None, &format!("{choice}\n5")) == screenshot(Some(app), "5"), "{app}");
    }
}
