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

#[test]
fn it_gives_a_sounds_length_voices_and_cost_and_plays_it() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["chord.xm", "knock.wav"] {
        let sounds = Path::new(env!("CARGO_MANIFEST_DIR")).join("../scanbeam/assets");
        std::fs::copy(sounds.join(name), folder.path().join(name)).unwrap();
    }
    let listing = inspect(folder.path(), "chord.xm --wav out.wav").unwrap();
    assert!(listing.starts_with("SONG  Song<3>"), "{listing}");
    assert!(listing.contains("length: 3.84 s\nvoices: 3\nflash: "), "{listing}");
    let written = hound::WavReader::open(folder.path().join("out.wav")).unwrap();
    assert_eq!(written.duration() / 3200, 38);
    assert!(written.into_samples::<i16>().any(|sample| sample.unwrap() > 10_000));

    let listing = inspect(folder.path(), "knock.wav --rate 8000 --quality high --looped").unwrap();
    assert!(listing.contains("Sample  8000 Hz, high quality (16 bits), loops"), "{listing}");
    assert!(listing.contains("flash: 3248 bytes"), "{listing}");

    for (arguments, message) in [
        ("knock.wav --wav ./knock.wav", "would overwrite"),
        ("knock.wav --png a.png", "cannot be used with a sound"),
        ("a.png --wav a.wav", "are for sounds"),
    ] {
        let error = inspect(folder.path(), arguments).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}
