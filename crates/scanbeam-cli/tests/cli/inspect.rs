use std::path::Path;
use std::process::Command;

const ART: &str = ". = none\nr = #ff0000\n[blink] millis 50\nr. .r\n";

/// What the command printed, as an error if it failed.
fn inspect(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scanbeam"));
    let output = command.current_dir(folder).arg("inspect").args(arguments.split(' ')).output();
    let output = output.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn it_lists_names_and_cost_and_draws_a_frame() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.art"), ART).unwrap();
    let listing = inspect(folder.path(), "a.art --png b.png --frame 1").unwrap();
    assert!(listing.contains("BLINK    Animation       2 frames, 100 ms"), "{listing}");
    assert!(listing.contains("flash: 124 bytes"), "{listing}");

    let written = std::fs::read(folder.path().join("b.png")).unwrap();
    let mut pixels = [9; 8];
    let decoder = png::Decoder::new(std::io::Cursor::new(written));
    decoder.read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!(pixels, [0, 0, 0, 0, 255, 0, 0, 255]);

    for (arguments, message) in [
        ("a.art --png c.png --frame 2", "they are 0 to 1"),
        ("b.png --png ./b.png", "would overwrite"),
        ("b.png --cell 3x1", "b.png: its width of 2 does not divide"),
        ("gone.tmx", "gone.tmx: cannot be read"),
    ] {
        let error = inspect(folder.path(), arguments).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn it_lists_a_maps_objects_and_tells_json_by_its_content() {
    let folder = tempfile::tempdir().unwrap();
    let map = r#"{"width": 4, "height": 4, "tilewidth": 8, "tileheight": 8, "layers": [
        {"type": "objectgroup", "name": "Doors", "objects": [{"id": 7, "name": "exit", "x": 8, "y": 16,
        "width": 4, "height": 2, "properties": [{"name": "to", "value": "cave"}]}]}]}"#;
    std::fs::write(folder.path().join("a.json"), map).unwrap();
    let listing = inspect(folder.path(), "a.json --png a.png --objects --shapes").unwrap();
    let row =
        r#"7  Doors  exit  Rectangle  at (8, 16), cell (1, 2), 4x2 from (8, 16)  to = "cave""#;
    assert!(listing.contains(row), "{listing}");

    let atlas = r#"{"frames": {"corner": {"frame": {"x": 8, "y": 16, "w": 3, "h": 5}}}}"#;
    std::fs::write(folder.path().join("a.json"), atlas).unwrap();
    let listing = inspect(folder.path(), "a.json").unwrap();
    assert!(listing.contains("CORNER   Image           3x5"), "{listing}");
}
