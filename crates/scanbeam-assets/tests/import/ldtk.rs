//! The `scanbeam` crate's tests check the names and types that this project gives.

use super::*;
use scanbeam_assets::{MapView, Maps};

pub const SAMPLE: &str = include_str!("../../../scanbeam/assets/castle.ldtk");
const VAULT: &str = include_str!("../../../scanbeam/assets/castle/Vault.ldtkl");

pub fn add_files(folder: &Folder) {
    std::fs::create_dir(folder.0.path().join("castle")).unwrap();
    folder.write("castle/Vault.ldtkl", VAULT);
    folder.write("tiles.png", png_of("rgw.bb bw..bb"));
}

/// The sample, with the first of each text changed.
fn import(changes: &[(&str, &str)]) -> Result<Maps, Error> {
    let folder = Folder::new();
    add_files(&folder);
    let change = |text: String, &(from, to): &(&str, &str)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    };
    Maps::import(&[folder.write("a.ldtk", changes.iter().fold(SAMPLE.to_owned(), change))])
}

#[track_caller]
fn picture(changes: &[(&str, &str)]) -> String {
    rows_of(import(changes).unwrap().preview().unwrap())
}

#[test]
fn tiles_are_flipped_stacked_faded_and_moved_off_the_grid() {
    assert_eq!(picture(&[]), "rwbw bwrg");
    assert_eq!(picture(&[(r#"[2, 0], "t": 0"#, r#"[3, 1], "t": 0"#)]), "rw.. bw.b");
    assert_eq!(picture(&[(r#"[0, 0], "t": 1, "f": 1"#, r#"[1, 0], "t": 2, "f": 0"#)]), "rbbw bbbg");
    let faint = import(&[(r#""f": 2, "a": 1"#, r#""f": 2, "a": 0.2"#)]).unwrap();
    assert_eq!(faint.preview().unwrap().pixels[2], [0, 0, 255, 51]);
}

#[test]
fn an_int_grid_with_no_tiles_shows_its_colours() {
    let plain = (r#""uid": 3, "gridSize": 2, "tilesetDefUid": 9"#, r#""uid": 3, "gridSize": 2"#);
    let hidden = (r#""__type": "Tiles","#, r#""__type": "Tiles", "visible": false,"#);
    assert_eq!(picture(&[plain, hidden]), "ggbb ggbb");
}

#[test]
fn a_background_image_is_cropped_and_scaled() {
    let fit = r#""bgRelPath": "TILES.png",
        "__bgPos": {"topLeftPx": [0, 0], "scale": [2, 2], "cropRect": [0, 0, 2, 1]}, "__bgColor""#;
    let no_walls = (r#"{"px": [2, 0], "t": 0, "f": 2, "a": 1}"#, "");
    assert_eq!(picture(&[(r#""__bgColor""#, fit), no_walls]), "rwgg bwgg");
}

#[test]
fn levels_of_a_linear_world_follow_each_other() {
    let place = |layout| item(&import(&[("Free", layout)]).unwrap().module(), "vault::PLACE");
    assert_eq!(place("LinearHorizontal"), "Rect at (4, 0)");
    assert_eq!(place("LinearVertical"), "Rect at (0, 2)");
    let worlds = [(r#""levels": ["#, r#""worlds": [{"levels": ["#), ("null}\n  ]", "null}]}]")];
    let maps = import(&worlds).unwrap();
    assert_eq!(Vec::from_iter(maps.names()), ["Hall", "Vault"]);
    assert_eq!(
        rows_of(maps.preview_of(MapView { map: 1, ..MapView::default() }).unwrap()),
        ".. .."
    );
}

#[test]
fn tags_past_the_last_flag_become_look_ups() {
    let tags = (0..40).map(|n| format!(r#"{{"enumValueId": "T{n}", "tileIds": [0]}},"#));
    let tags = format!(r#""enumTags": [{}"#, String::from_iter(tags));
    let module = import(&[(r#""enumTags": ["#, &tags)]).unwrap().module();
    assert_eq!(module.items.iter().filter(|item| item.path.starts_with("flags::")).count(), 32);
    assert_eq!(item(&module, "tiles::slippery"), "fn(Cell) -> Option<i32>");
}

#[test]
fn mistakes_name_the_level_the_layer_and_the_fix() {
    for (from, to, message) in [
        ("castle/Vault", "gone", "a.ldtk: there is no file"),
        ("tiles.png", "gone.png", "gone.png; put it there"),
        ("[5, 1]", "[5, 2]", r#"level "Hall": layer "Walls": it has no value 2"#),
        ("[5, 1]", "[5]", "it should have 2 values"),
        (r#""t": 1"#, r#""t": 3"#, "the tile at [0,0]: its tileset has no tile 3"),
        (r#", "Key"]"#, ", null]", r#"Chest at [3,2]: field "holds": an entry is empty"#),
        (r#", "Key"]"#, r#", "Lamp"]"#, r#""Lamp" is not a valid value"#),
        (r#""pxWid": 4"#, r#""pxWid": 40000"#, "1 to 32767 pixels"),
        (r#""__cWid": 3, "__cHei": 1"#, r#""__cWid": 300, "__cHei": 300"#, "65535 tiles"),
    ] {
        assert_refused(import(&[(from, to)]), message);
    }
    assert_refused(Maps::import(&[Folder::new().write("a.ldtkl", VAULT)]), "its .ldtk file");
}
