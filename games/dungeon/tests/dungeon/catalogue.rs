//! Each mistake is made in a copy of the maps, which is then built.

use std::fs;
use std::path::Path;
use std::process::Command;

/// A map, the text to replace in it and its replacement, and what the compiler must say.
const MISTAKES: [(&str, &str, &str, &str); 8] = [
    (
        "altar",
        r#"x="96" y="32""#,
        r#"x="112" y="32""#,
        "altar, cell (6, 1): this prop is not on a prop tile",
    ),
    (
        "hall",
        r#"x="48" y="48""#,
        r#"type="Litter" x="48" y="48""#,
        "hall, cell (2, 2): this prop tile has no prop",
    ),
    (
        "shrine",
        r#"x="80" y="0""#,
        r#"x="64" y="16""#,
        "shrine, cell (4, 1): this door is not on a doorway tile",
    ),
    (
        "altar",
        r#"value="hall""#,
        r#"value="attic""#,
        "altar, cell (3, 0): this door leads to a room that does not exist",
    ),
    ("hall", r#"type="Door""#, r#"type="Start""#, "altar, cell (3, 0): this door is one-way"),
    (
        "hall",
        ARRIVAL,
        "2\"/><property name=\"arrival_y\" type=\"int\" value=\"0",
        "altar, cell (2, 0): this arrival is in a wall",
    ),
    ("hall", r#"value="1""#, r#"value="0""#, "altar, cell (3, 0): this arrival is on a door"),
    (
        "hall",
        r#"value="1""#,
        r#"value="2""#,
        "altar, cell (3, 2): this arrival is not next to the door",
    ),
];
const ARRIVAL: &str = "3\"/>\n     <property name=\"arrival_y\" type=\"int\" value=\"1";

/// What the compiler says of the catalogue in `project`, as an error if it does not build.
fn check(project: &Path) -> Result<(), String> {
    // Writing the source again makes cargo check it, however coarse the file times are.
    fs::write(project.join("src/lib.rs"), include_str!("../../src/catalogue.rs")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--offline", "--quiet", "--target-dir", "target"]).current_dir(project);
    let output = cargo.output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[test]
fn each_mistake_fails_the_build_naming_the_room_and_the_cell() {
    let game = Path::new(env!("CARGO_MANIFEST_DIR"));
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("dungeon-catalogue");
    for folder in ["src", "assets"] {
        fs::create_dir_all(project.join(folder)).unwrap();
    }
    for file in fs::read_dir(game.join("assets")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), project.join("assets").join(file.file_name())).unwrap();
    }
    fs::copy(game.join("../../Cargo.lock"), project.join("Cargo.lock")).unwrap();
    let manifest = format!(
        "workspace = {{}}\npackage = {{ name = \"copy\", edition = \"2024\" }}\n\
         dependencies.scanbeam.path = {:?}\nprofile.dev.debug = false\n",
        game.join("../../crates/scanbeam"),
    );
    fs::write(project.join("Cargo.toml"), manifest).unwrap();
    assert_eq!(check(&project), Ok(()));

    for (room, old, new, message) in MISTAKES {
        let path = project.join(format!("assets/{room}.tmx"));
        let map = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        assert_eq!(map.matches(old).count(), 1, "{old} in {room}");
        fs::write(&path, map.replace(old, new)).unwrap();
        let error = check(&project).expect_err(message);
        assert!(error.contains(&format!("room {message}")), "{message}:\n{error}");
        fs::write(&path, map).unwrap();
    }
}
