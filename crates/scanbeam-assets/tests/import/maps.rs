use super::*;
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, read::GzEncoder};
use scanbeam_assets::{Keep, MapOptions, MapView, Maps};
use scanbeam_core::math::{Rect, Rng};
use std::io::Read;

/// Two tiles of 2x2.
pub const TILES: &str = "rgww bww.";
const TILESET: &str =
    r#"<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="t.png"/></tileset>"#;

pub fn map(attributes: &str, width: usize, height: usize, body: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}""#);
    let body = body.replace("<layer", &format!("<layer {size}"));
    format!("<map {attributes} {size} tilewidth=\"2\" tileheight=\"2\">\n{TILESET}\n{body}\n</map>")
}

pub fn layer(attributes: &str, cells: &str) -> String {
    format!(r#"<layer name="a" {attributes}><data encoding="csv">{cells}</data></layer>"#)
}

fn import_with(tiles: Vec<u8>, text: &str) -> Result<Maps, Error> {
    let folder = Folder::new();
    folder.write("t.png", tiles);
    Maps::import(&[folder.write("a.TMX", text)])
}

pub fn import(text: &str) -> Result<Maps, Error> {
    import_with(png_of(TILES), text)
}

#[track_caller]
fn picture(text: &str) -> String {
    rows_of(import(text).unwrap().preview().unwrap())
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let ids = [2u32, 0, 1].map(u32::to_le_bytes).concat();
    let mut gzip = Vec::new();
    GzEncoder::new(&ids[..], Compression::fast()).read_to_end(&mut gzip).unwrap();
    // A Zstandard frame of one raw block.
    let zstd = [&[0x28, 0xB5, 0x2F, 0xFD, 0x20, 12, 12 << 3 | 1, 0, 0], &ids[..]].concat();
    let packed =
        [("", ids.clone()), ("zlib", aseprite::zlib(&ids)), ("gzip", gzip), ("zstd", zstd)];
    let base64 = packed.map(|(method, bytes)| {
        let text = BASE64_STANDARD.encode(bytes);
        format!("<data encoding=\"base64\" compression=\"{method}\">\n {text}\n</data>")
    });
    let plain = [
        "<data encoding=\"csv\">\n2,0,\n1\n</data>",
        r#"<data><tile gid="2"/><tile/><tile gid="1"/></data>"#,
    ];
    for data in base64.iter().map(String::as_str).chain(plain) {
        let text = map("", 3, 1, &format!("<layer>{data}</layer>"));
        assert_eq!(picture(&text), "ww..rg w...bw", "{data}");
        assert_eq!(picture(&format!("\u{FEFF}{}", text.replace('\n', "\r\n"))), "ww..rg w...bw");
    }
}

#[test]
fn tiles_take_all_eight_orientations() {
    let cells = Vec::from_iter((0..8u32).map(|flips| (flips << 29 | 1).to_string())).join(",");
    assert_eq!(picture(&map("", 8, 1, &layer("", &cells))), "rgrbbwgwgrbrwbwg bwgwrgrbwbwggrbr");
}

#[test]
fn groups_pass_on_their_settings() {
    let group = |attributes, inside| format!("<group {attributes}>{inside}</group>");
    let moved = group(
        r##"offsetx="1" tintcolor="#ffff00""##,
        layer(r##"offsetx="1" tintcolor="#ff00ff""##, "2"),
    );
    let hidden = group(r#"visible="0""#, layer("", "1"));
    assert_eq!(picture(&map("", 1, 1, &(moved + &hidden))), "..rr ..r.");
    let faint = map("", 1, 1, &group(r#"opacity="0.5""#, layer(r#"opacity="0.4""#, "1")));
    assert_eq!(import(&faint).unwrap().preview().unwrap().pixels[0], [255, 0, 0, 51]);
}

#[test]
fn margin_spacing_and_colour_key_cut_the_tiles() {
    let text = map("", 2, 1, &layer("", "2,1"))
        .replace("><image", r#" margin="1" spacing="1"><image trans="00ff00""#);
    let tiles = png_of("wwwwwww wrgwbbw wrrwgbw wwwwwww");
    assert_eq!(rows_of(import_with(tiles, &text).unwrap().preview().unwrap()), "bbr. .brr");
}

#[test]
fn tall_tiles_stand_on_their_cell_in_the_render_order() {
    let tall = r#"<tileset firstgid="9"><tile id="3" x="1" width="1" height="2"><image source="t.png"/></tile><tileoffset x="1" y="-1"/></tileset>"#;
    let body = tall.to_owned() + &layer("", "2,12");
    assert_eq!(picture(&map("", 1, 2, &body)), "ww wg .w ..");
    let covered = body.replace("2,12", "1,12");
    assert_eq!(picture(&map(r#"renderorder="right-up""#, 1, 2, &covered)), "rg bw .w ..");
}

#[test]
fn isometric_cells_make_a_diamond() {
    let text = map(r#"orientation="isometric""#, 2, 2, &layer("", "0,1,2,0"));
    assert_eq!(picture(&text), ".... wwrg w.bw ....");
}

#[test]
fn an_infinite_map_keeps_its_place_in_the_world() {
    let chunk = r#"<layer><data encoding="csv"><chunk x="-1" y="16" width="2" height="1">1,2</chunk></data></layer>"#;
    let preview = import(&map(r#"infinite="1""#, 9, 9, chunk)).unwrap().preview().unwrap();
    assert_eq!(preview.bounds, Rect::new(-32, 32, 64, 32));
    assert_eq!(&rows_of(preview)[29..35], ".rgww.");
}

#[test]
fn image_layers_repeat() {
    let sky =
        r#"<imagelayer offsetx="1" repeatx="1"><image source="t.png"/></imagelayer><imagelayer/>"#;
    assert_eq!(picture(&map("", 3, 1, sky)), "wrgwwrg .bww.bw");
}

#[test]
fn recolourings_and_copies_share_their_words() {
    let maps =
        import_with(png_of("rgbwrgrr grwbgrgg"), &map("", 4, 1, &layer("", "1,2,3,4").repeat(2)))
            .unwrap();
    assert_eq!(rows_of(maps.preview().unwrap()), "rgbwrgrr grwbgrgg");
    let module = maps.module();
    assert_eq!([cost(&module, "pixels"), cost(&module, "cells")], [2 * 8, 4]);
    assert_eq!(item(&module, "TILESET"), "Tileset 4 tiles, 2 palettes, 2x2, 1-bit, opaque");
}

#[test]
fn random_tilesets_survive_sharing() {
    let mut rng = Rng::new(2);
    for (color_count, cell_bits) in [(3, 8), (12, 16), (40, 8), (3000, 16)] {
        let mut byte = || rng.range(0..256) as u8;
        let color = |n: usize| [byte(), byte(), byte(), [0, 255, 255, 255, 255, 90][n % 6]];
        let colors: Vec<Rgba> = (0..color_count).map(color).collect();
        let count = if cell_bits == 8 { 256 } else { 900 };
        let pick = |_| colors[rng.range(0..color_count as i32) as usize];
        let pixels: Vec<Rgba> = (0..4 * count).map(pick).collect();
        let cells = Vec::from_iter((1..=count).map(|id| id.to_string())).join(",");
        let maps =
            import_with(rgba_png(2, &pixels), &map("", 1, count, &layer("", &cells))).unwrap();
        assert!(maps.preview().unwrap().pixels.into_iter().eq(pixels.into_iter().map(at_rgb565)));
        assert!(item(&maps.module(), "A").ends_with(&format!("of {cell_bits} bits")));
    }
}

#[test]
fn mistakes_name_the_file_the_place_and_the_fix() {
    let good = map("", 2, 1, &layer("", "1,2"));
    for (from, to, message) in [
        ("<map", r#"<map orientation="oblique""#, "a.TMX:1: oblique maps are not supported"),
        ("<map", "{", "a.TMX:1: broken or cut-off JSON"),
        ("t.png", "gone.png", "a.TMX:2: there is no file"),
        ("1,2", "1,3", r#":3: layer "a", cell (1, 0): no tileset has tile 3"#),
        ("1,2", "1", "it should have 2 cells"),
        ("<layer", r#"<layer mode="multiply""#, "blend mode"),
        ("<layer", r#"<layer opacity="0,5""#, r#"opacity="0,5" is not a valid value"#),
    ] {
        assert_refused(import(&good.replacen(from, to, 1)), message);
    }
    for length in 0..good.len() {
        assert_refused(import(&good[..length]), "cut-off XML");
    }
}

#[test]
fn members_left_at_their_defaults_come_from_the_project() {
    let project = r#"{"propertyTypes": [
        {"name": "Stats", "type": "class", "members": [
            {"name": "speed", "type": "float", "value": 1.5}, {"name": "hp", "type": "int", "value": 1}]},
        {"name": "Door", "type": "class", "members": [
            {"name": "locked", "type": "bool", "value": true},
            {"name": "stats", "type": "class", "propertyType": "Stats", "value": {"hp": 9}}]},
        {"name": "Loop", "type": "class", "members": [{"type": "class", "propertyType": "Loop"}]},
        {"name": "Side", "type": "enum", "values": ["left"]}]}"#;
    let import = |body: &str| {
        let folder = Folder::new();
        folder.write("game.tiled-project", project);
        folder.write("t.png", png_of(TILES));
        let text = map("", 1, 1, &format!("<objectgroup>{body}</objectgroup>"));
        let text = text.replace("</tileset>", r#"<tile id="1" type="Door"/></tileset>"#);
        Maps::import(&[folder.write("a.tmx", text)]).map(|maps| maps.module())
    };
    let open = r#"<properties><property name="locked" type="bool" value="false"/></properties>"#;
    let module = import(&format!(
        r#"<object name="a" type="Door"/><object name="b" type="Door">{open}</object>"#
    ))
    .unwrap();
    let line = |start| module.source.lines().find(|line| line.starts_with(start)).unwrap();
    assert!(
        line("pub const A:")
            .contains("locked: true, stats_hp: 9, stats_speed: __m::Fixed::from_bits(98304)")
    );
    assert!(line("pub const B:").contains("locked: false, stats_hp: 9"));
    assert_eq!(item(&module, "flags::LOCKED"), "u32 1 << 0");
    assert_refused(import(r#"<object type="Loop"/>"#), "class \"Loop\": it holds itself");
}

#[test]
fn hexagons_and_staggered_diamonds_lie_where_tiled_puts_them() {
    let staggered = |attributes: &str| {
        let text = map(attributes, 2, 2, &layer("", "1,0,0,1"));
        picture(&text.replacen(
            r#"tilewidth="2" tileheight="2""#,
            r#"tilewidth="4" tileheight="2""#,
            1,
        ))
    };
    assert_eq!(staggered(r#"orientation="staggered""#), "rg........ bw....rg.. ......bw..");
    let even_columns =
        r#"orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="2""#;
    assert_eq!(staggered(even_columns), "....... rg..... bw.rg.. ...bw.. .......");
    let turned = |bits: u32| {
        map(r#"orientation="hexagonal""#, 1, 1, &layer("", &(bits << 28 | 1).to_string()))
    };
    assert_eq!(picture(&turned(3)), "wb gr");
    assert_refused(import(&turned(1)), "turned by 60 or 120 degrees");
}

#[test]
fn what_tiled_shrugs_off_is_imported() {
    let good = map("", 2, 1, &layer("", "1,2"));
    let frames =
        |frames: &str| format!(r#"<tile id="0"><animation>{frames}</animation></tile></tileset>"#);
    for (from, to, expected) in [
        ("<layer", r#"<tileset firstgid="3" source="gone.tsx"/><layer"#, "rgww bww."),
        (
            "<layer",
            r#"<tileset firstgid="3"><image source="gone.png"/></tileset><layer"#,
            "rgww bww.",
        ),
        ("<layer", r#"<objectgroup><object gid="0"/></objectgroup><layer"#, "rgww bww."),
        ("<tileset", r#"<tileset columns="1""#, "rgww bww."),
        ("t.png", r".\T.PNG", "rgww bww."),
        ("</tileset>", &frames(r#"<frame tileid="7" duration="9"/>"#), "rgww bww."),
        ("</tileset>", &frames(r#"<frame tileid="1" duration="0"/>"#), "wwww w.w."),
    ] {
        assert_eq!(picture(&good.replacen(from, to, 1)), expected, "{to}");
    }
    let uses_missing =
        good.replacen("<layer", r#"<tileset firstgid="2" source="gone.tsx"/><layer"#, 1);
    assert_refused(import(&uses_missing), "gone.tsx; put it there");
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_fits_two_files_is_refused() {
    let folder = Folder::new();
    for name in ["T.png", "t.PNG"] {
        folder.write(name, png_of(TILES));
    }
    assert_refused(
        Maps::import(&[folder.write("a.tmx", map("", 1, 1, &layer("", "1")))]),
        "could be",
    );
}

#[test]
fn a_property_of_several_types_is_text() {
    let object = |(kind, value)| {
        format!(
            r#"<object><properties><property name="p" type="{kind}" value="{value}"/></properties></object>"#
        )
    };
    let objects = [("int", "2"), ("string", "fast"), ("float", "0.1")].map(object).concat();
    let maps = import(&map("", 1, 1, &format!("<objectgroup>{objects}</objectgroup>"))).unwrap();
    let values = Vec::from_iter(maps.objects(0).into_iter().map(|[.., properties]| properties));
    assert_eq!(values, [r#"p = "2""#, r#"p = "fast""#, r#"p = "0.1""#]);
}

#[test]
fn a_tileset_may_be_in_any_picture_format() {
    let gif = atlases::encoded(TILES, image::ImageFormat::Gif);
    let text = map("", 2, 1, &layer("", "2,1"));
    assert_eq!(rows_of(import_with(gif, &text).unwrap().preview().unwrap()), "wwrg w.bw");
    let text = text.replace("2,1", "4,5");
    assert_eq!(
        rows_of(import_with(aseprite::tilemap(), &text).unwrap().preview().unwrap()),
        "bwrb rggw"
    );
}

#[test]
fn eight_tiles_of_1024_take_under_6_kb() {
    let mut rng = Rng::new(4);
    let pixels =
        (0..512 * 512).map(|_| [rng.range(0..256) as u8, rng.range(0..2) as u8 * 255, 0, 255]);
    let text =
        map("", 8, 1, &layer("", "1,99,200,400,600,800,1000,1024")).replace(r#"="2""#, r#"="16""#);
    let module = import_with(rgba_png(512, &Vec::from_iter(pixels)), &text).unwrap().module();
    assert!(item(&module, "TILESET").starts_with("Tileset 8 of 1024 tiles"));
    assert!(module.flash.iter().map(|cost| cost.1).sum::<usize>() < 6000, "{:?}", module.flash);
}

#[test]
fn objects_animations_classes_and_the_option_keep_tiles() {
    let folder = Folder::new();
    folder.write("t.png", png_of(&["rg".repeat(8), "bw".repeat(8)].join(" ")));
    let facts = r#"<tile id="0"><animation><frame tileid="2" duration="9"/></animation></tile>
        <tile id="3" type="Door"/><tile id="6"><animation><frame tileid="7" duration="9"/></animation></tile></tileset>"#;
    let text = map("", 1, 1, &(layer("", "1") + r#"<objectgroup><object gid="2"/></objectgroup>"#));
    let path = folder.write("a.tmx", text.replace("</tileset>", facts));
    let import = |keep| Maps::import_with(&[&path], &MapOptions { keep, compact: false });
    let kept = |keep| item(&import(keep).unwrap().module(), "TILESET");
    assert!(kept(Keep::default()).starts_with("Tileset 4 of 8 tiles"));
    assert!(kept(Keep::UsedAnd(vec![0..1, 6..7])).starts_with("Tileset 6 of 8 tiles"));
    assert!(kept(Keep::All).starts_with("Tileset 8 tiles"));
    assert_refused(import(Keep::UsedAnd(vec![0..1, 8..9])), "`keep` names tile 8, but there are 8");
}

#[test]
fn objects_and_turned_collision_shapes_can_be_outlined() {
    let shape = r#"<tile id="0"><objectgroup><object x="1" width="1" height="1"/></objectgroup></tile></tileset>"#;
    let things = r#"<objectgroup><object x="4" width="2" height="1"/></objectgroup>"#;
    let quarter_turn = (5u32 << 29 | 1).to_string();
    let text = map("", 3, 1, &(layer("", &format!("1,{quarter_turn},0")) + things));
    let maps = import(&text.replace("</tileset>", shape)).unwrap();
    let view =
        |objects, shapes| rows_of(maps.preview_of(MapView { map: 0, objects, shapes }).unwrap());
    assert_eq!(view(false, true), "r?br.. bww?..");
    assert_eq!(view(true, false), "rgbr?? bwwg..");
}

#[test]
fn a_field_that_took_a_propertys_name_says_where_the_property_is() {
    let objects = r#"<objectgroup name="coins"><object id="1"><properties>
        <property name="Points" type="int" value="5"/><property name="worth" type="int" value="5"/>
        </properties></object></objectgroup>"#;
    let module = import(&map("", 1, 1, objects)).unwrap().module();
    assert_eq!(module.source.matches("#[deprecated").count(), 1);
    let warning = "is `points_2`. Use that, or rename the property in the map\"] pub points:";
    assert!(module.source.contains(warning), "{}", module.source);
    assert_eq!(item(&module, "objects::COINS"), "&[Coins] 1 object");
}
