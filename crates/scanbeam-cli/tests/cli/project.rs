//! The commands that need no build. `cargo xtask tutorial` runs the rest.

use std::fs;
use std::path::Path;
use std::process::Command;

use scanbeam_build::{Engine, Project};

/// The command's output, or its error.
fn scanbeam(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scanbeam"));
    let output = command.current_dir(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn a_new_project_points_at_the_engine() {
    let home = tempfile::tempdir().unwrap();
    scanbeam(home.path(), &["new", "games/Moon Walk"]).unwrap();
    let project = Project::find(&home.path().join("games/Moon Walk")).unwrap();
    assert_eq!(project.name, "moon-walk");
    assert!(matches!(project.engine, Engine::Path(root) if root.join("crates/scanbeam").is_dir()));
    let test = fs::read_to_string(project.folder.join("tests/replay.rs")).unwrap();
    assert!(test.contains("use moon_walk::Garden;"));

    scanbeam(home.path(), &["new", "far", "--engine", "file:///engine"]).unwrap();
    let engine = Project::find(&home.path().join("far")).unwrap().engine;
    assert_eq!(engine, Engine::Git { url: "file:///engine".into(), reference: None });
}

#[test]
fn the_second_tutorial_starts_with_every_file_of_its_template() {
    let home = tempfile::tempdir().unwrap();
    scanbeam(home.path(), &["new", "wood", "--template", "rpg"]).unwrap();
    let (project, template) = (home.path().join("wood"), Path::new("template/rpg"));
    let entries = walkdir::WalkDir::new(template).into_iter().map(Result::unwrap);
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        let copy = project.join(file.path().strip_prefix(template).unwrap());
        assert!(fs::read(&copy).ok() == fs::read(file.path()).ok(), "{}", copy.display());
    }
    assert!(fs::read_to_string(project.join("Cargo.toml")).unwrap().contains("game = \"Glade\""));
}

#[test]
fn a_new_project_joins_a_workspace_that_lists_it_and_stands_alone_in_any_other() {
    let home = tempfile::tempdir().unwrap();
    let root = "[workspace]\nresolver = '3'\nmembers = ['games/*']";
    fs::write(home.path().join("Cargo.toml"), root).unwrap();
    for (folder, lock_file) in [
        ("games/one", "Cargo.lock"),
        ("games/two", "Cargo.lock"),
        ("tools/three", "tools/three/Cargo.lock"),
    ] {
        scanbeam(home.path(), &["new", folder]).unwrap();
        let project = Project::find(&home.path().join(folder)).unwrap();
        assert_eq!(project.lock_file, home.path().join(lock_file));
    }
    assert_eq!(fs::read_to_string(home.path().join("Cargo.toml")).unwrap(), root);
}

#[test]
fn nothing_of_the_users_is_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let (game, mine) = (home.path().join("game"), "# mine");
    fs::create_dir(&game).unwrap();
    fs::write(game.join("board.toml"), mine).unwrap();
    assert!(scanbeam(&game, &["new", "."]).unwrap_err().contains("board.toml exists"));
    assert_eq!(fs::read_dir(&game).unwrap().count(), 1);

    fs::rename(game.join("board.toml"), game.join("index.html")).unwrap();
    scanbeam(&game, &["new", "."]).unwrap();
    assert!(scanbeam(&game, &["web", "--out", "."]).unwrap_err().contains("another site"));
    assert_eq!(fs::read_to_string(game.join("index.html")).unwrap(), mine);

    assert!(scanbeam(&game, &["boards", "c3-oled", "--use"]).unwrap().contains("SDA"));
    assert!(scanbeam(&game, &["boards", "board.toml"]).unwrap().contains("SDA"));
    fs::write(game.join("board.toml"), mine).unwrap();
    assert!(scanbeam(&game, &["boards", "cyd", "--use"]).unwrap_err().contains("left alone"));
    assert_eq!(fs::read_to_string(game.join("board.toml")).unwrap(), mine);
}

#[test]
fn a_mistake_gets_its_fix() {
    let home = tempfile::tempdir().unwrap();
    assert!(scanbeam(home.path(), &["run"]).unwrap_err().contains("scanbeam new NAME"));
    scanbeam(home.path(), &["new", "demo"]).unwrap();
    for (arguments, advice) in [
        ("new 2048", "Start with a letter"),
        ("new match", "Try `match-game`"),
        ("new other --engine nowhere", "the folder that has `crates/scanbeam`"),
        ("build --board c3", "c3-st7789"),
        ("profile absent.txt", "cannot read absent.txt"),
        ("flash --port absent", "espflash list-ports"),
    ] {
        let arguments: Vec<_> = arguments.split(' ').collect();
        let message = scanbeam(&home.path().join("demo"), &arguments).unwrap_err();
        assert!(message.contains(advice), "{arguments:?}: {message}");
    }
}
