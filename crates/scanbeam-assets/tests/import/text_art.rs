use super::*;
use scanbeam_core::math::Point;

pub const SAMPLE: &str = "\
// Colours
. = none
r = #ff0000
# = 0000FF // A hash is a pixel like any other.

[heart] anchor 1 2
r.r
// A comment does not end a frame.
.r.

[walk] millis 100 200 300
r. .r
#. .#

##
..

[digits]
r #
";

#[test]
fn sections_become_images_arrays_and_animations() {
    let windows = format!("\u{FEFF}{}", SAMPLE.replace('\n', " \t\r\n  "));
    for text in [SAMPLE, &windows, &SAMPLE.replace('\n', "\r")] {
        let sprites = import("a.ART", text, &plain()).unwrap();
        let frames: Vec<_> = sprites.images().iter().map(rows_of).collect();
        assert_eq!(frames, ["r.r .r.", "r. b.", ".r .b", "bb ..", "r", "b"]);
        assert_eq!(sprites.images()[0].anchor(), Some(Point::new(1, 2)));
        let module = sprites.module();
        assert_eq!(item(&module, "HEART"), "Image 3x2, 2-bit, cutout");
        assert_eq!(item(&module, "WALK"), "Animation 3 frames, 600 ms");
        assert_eq!(item(&module, "DIGITS"), "[Image; 2] 1x1, 2-bit, opaque");
    }
}

#[test]
fn mistakes_name_their_line() {
    for (text, message) in [
        ("r = red", ":1: write a colour as"),
        ("r = #ff0000\nr = #00ff00", ":2: 'r' already has a colour"),
        ("r = #ff0000\nrr", ":2: expected a colour"),
        ("r = #ff0000\n[a]\nrr\nr", ":4: this row is 1 pixels wide, the one above 2"),
        ("r = #ff0000\n[a]\nr r\nr", ":4: this row has 1 frames"),
        ("r = #ff0000\n[a]\nrx", ":3: 'x' has no colour"),
        ("r = #ff0000\n[a]\n[b]\nr", ":2: this picture has no rows"),
        ("r = #ff0000\n[a] millis 1 2\nr", ":2: 2 times for 1 frames"),
        ("r = #ff0000\n[a] speed 1\nr", ":2: after the name come"),
        ("", "has no picture"),
    ] {
        assert_refused(import("a.art", text, &plain()), message);
    }
    assert_refused(import("a.art", b"\n// caf\xE9", &plain()), ":2: this is not UTF-8");
}

#[test]
fn any_name_becomes_an_identifier() {
    let names = ["Épée +1", "épée 1", "2nd", "", "palette", "\"; fn evil() {} //"];
    let sections = names.map(|name| format!("[{}]\nr\n", name.trim_end_matches('/')));
    let sprites = import("a.art", format!("r = #ff0000\n{}", sections.concat()), &plain());
    let paths = sprites.unwrap().module().items.into_iter().map(|item| item.path);
    let expected = ["EPEE_1", "EPEE_1_2", "_2ND", "UNNAMED", "PALETTE_2", "FN_EVIL"];
    assert_eq!(Vec::from_iter(paths.skip(3)), expected);
}
