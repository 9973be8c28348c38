//! Oversized, deeply nested and randomly damaged files.

use super::*;
use base64::{Engine, prelude::BASE64_STANDARD};
use maps::{layer, map};
use scanbeam_assets::{FontOptions, Maps, Typeface};
use scanbeam_core::math::Rng;
use std::path::Path;

#[test]
fn oversized_files_are_refused_from_their_headers() {
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 100_000, 100_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0]).unwrap();
    drop(writer);
    assert_refused(import("a.png", png, &plain()), "over the limit of 16777216 pixels");
    let frames = aseprite::file([4096, 4096], 32, &vec![Vec::new(); 500]);
    assert_refused(import("a.ase", frames, &plain()), "limit of 16777216 pixels");
    assert_refused(
        import("a.art", format!("r = #ff0000\n[a]\n{}", "r".repeat(5000)), &plain()),
        "4096",
    );
    assert_refused(
        maps::import(&map("", 30_000, 30_000, &layer("", "1"))),
        "limit of 16777216 cells",
    );
    assert_refused(maps::import(&map("", 4_000_000_000, 1, "")), "32767 cells each way");
    let cells = |count| layer("", &vec!["0"; count].join(","));
    assert!(maps::import(&map("", 16_384, 1, &cells(16_384))).is_ok());
    assert_refused(
        maps::import(&map("", 16_385, 1, &cells(16_385))),
        "a position holds up to 32767",
    );
    let chunk = |at| format!(r#"<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>"#);
    let far_apart = layer("", &(chunk(0) + &chunk(30_000)));
    assert_refused(
        maps::import(&map(r#"infinite="1""#, 1, 1, &far_apart)),
        "limit of 16777216 cells",
    );

    let folder = Folder::new();
    let path = folder.write("a.png", "");
    std::fs::File::create(&path).unwrap().set_len(33 << 20).unwrap();
    assert_refused(Sprites::import(&path, &plain()), "over the limit of 32 MiB");
}

#[test]
fn nesting_and_expansion_are_bounded() {
    let nested = "<group>".repeat(100_000) + &"</group>".repeat(100_000);
    assert_refused(maps::import(&map("", 1, 1, &nested)), "nested over 64 deep");
    let entities = format!("<!DOCTYPE map [<!ENTITY a \"aaaa\">]>{}", map("", 1, 1, ""));
    assert_refused(maps::import(&entities), "it defines entities");
    let bomb = BASE64_STANDARD.encode(aseprite::zlib(&vec![0; 4 << 20]));
    let bomb = layer("", &bomb).replace(r#""csv""#, r#""base64" compression="zlib""#);
    assert_refused(maps::import(&map("", 1, 1, &bomb)), "wrong length");
}

#[test]
fn what_objects_inherit_or_share_cannot_multiply_without_limit() {
    let group = |name: &str, objects: String| {
        map("", 1, 1, &format!("<objectgroup name={name:?}>{objects}</objectgroup>"))
    };
    let long = "n".repeat(100_000);
    let with = |n| format!(r#"<object><properties><property name="p{n}"/></properties></object>"#);
    for (text, words) in [
        (group(&long, "<object/>".repeat(1000)), "bytes of names, properties and points"),
        (group("a", (0..3000).map(with).collect()), "bytes of names, properties and points"),
        (group(&long, r#"<properties><property name="p"/></properties>"#.into()), "over 255 bytes"),
        (group("a", r#"<object id="1"/>"#.repeat(70_000)), "65535 objects"),
        (map("", 1, 1, &(layer("", &" ".repeat(99)) + &"<group>".repeat(64))), "nested over 64"),
    ] {
        assert_refused(maps::import(&text), words);
    }
}

/// Imports many damaged copies of `sample`. Some must load and some be refused, and none may panic.
fn fuzz(name: &str, sample: &[u8], loads: impl Fn(&Path) -> bool) {
    fuzz_among(|folder| drop(folder.write("t.png", png_of(maps::TILES))), name, sample, loads);
}

/// The same, in a folder with the other files that it needs.
fn fuzz_among(add_files: fn(&Folder), name: &str, sample: &[u8], loads: impl Fn(&Path) -> bool) {
    let splices = ["-1", "0", "255", "65535", "4294967295", "-2147483648", "1e9", "é", "\n", " "];
    let (mut rng, folder, mut loaded) = (Rng::new(3), Folder::new(), 0);
    add_files(&folder);
    let rounds = 1500;
    for _ in 0..rounds {
        let mut bytes = sample.to_vec();
        for _ in 0..rng.range(1..4) {
            let mut place = || rng.range(0..bytes.len() as i32) as usize;
            let (at, other) = (place(), place());
            let digit = bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |n| at + n);
            match rng.range(0..5) {
                0 => bytes[at] = rng.range(0..256) as u8,
                1 => bytes[at] = bytes[other],
                2 => drop(bytes.remove(at)),
                _ => drop(bytes.splice(digit..=digit, splices[other % splices.len()].bytes())),
            }
        }
        loaded += usize::from(loads(&folder.write(name, bytes)));
    }
    assert!(0 < loaded && loaded < rounds, "{loaded} copies of {name} loaded");
}

#[test]
fn damaged_sprites_never_panic() {
    let loads =
        |path: &Path| Sprites::import(path, &plain()).map(|it| (it.images(), it.module())).is_ok();
    fuzz("a.art", text_art::SAMPLE.as_bytes(), loads);
    fuzz("a.ase", &aseprite::animated(), loads);
    fuzz("a.ase", &aseprite::tilemap(), loads);
}

#[test]
fn damaged_fonts_never_panic() {
    for (name, sample, size) in
        [("a.bdf", fonts::SAMPLE.as_bytes(), None), ("a.ttf", fonts::TRUE_TYPE, Some(8))]
    {
        let options = FontOptions { size, ..FontOptions::default() };
        fuzz(name, sample, |path| {
            Typeface::import(path, &options).map(|it| (it.font(), it.module())).is_ok()
        });
    }
}

#[test]
fn damaged_maps_never_panic() {
    let objects = r#"<objectgroup offsetx="1"><object gid="1" x="1" y="2" width="3" rotation="4"/>
        <object x="1"><polygon points="0,0 1,2"/></object></objectgroup>"#;
    let chunk = layer(r#"parallaxx="2""#, r#"<chunk x="1" y="2" width="2" height="1">1,2</chunk>"#);
    let finite = map("", 2, 1, &(layer(r#"offsety="1""#, "1,2") + objects));
    for sample in [finite, map(r#"infinite="1" orientation="isometric""#, 1, 1, &(chunk + objects))]
    {
        fuzz("a.tmx", sample.as_bytes(), |path| {
            Maps::import(&[path]).map(|it| it.module()).is_ok()
        });
    }
}

#[test]
fn damaged_projects_never_panic() {
    let project = r#"{"propertyTypes": [{"name": "A1", "members": [
        {"name": "b", "type": "class", "propertyType": "A2", "value": {"c": 3}}]},
        {"name": "A2", "members": [{"name": "c", "type": "float", "value": 1.5}]}]}"#;
    fuzz("a.tiled-project", project.as_bytes(), |path| {
        let level = path.with_file_name("a.tmx");
        if !level.exists() {
            std::fs::write(&level, map(r#"class="A1""#, 1, 1, "")).unwrap();
        }
        Maps::import(&[level]).map(|it| it.module()).is_ok()
    });
}

#[test]
fn damaged_json_maps_never_panic() {
    let loads = |path: &Path| Maps::import(&[path]).map(|it| it.module()).is_ok();
    fuzz_among(tiled_json::add_files, "a.tmj", tiled_json::JSON.as_bytes(), loads);
    fuzz_among(ldtk::add_files, "a.ldtk", ldtk::SAMPLE.as_bytes(), loads);
}

#[test]
fn damaged_atlases_and_pictures_never_panic() {
    let loads =
        |path: &Path| Sprites::import(path, &plain()).map(|it| (it.images(), it.module())).is_ok();
    let sheet = |folder: &Folder| drop(folder.write("t.png", png_of(atlases::SHEET)));
    for text in [atlases::PACKED, atlases::ASEPRITE, atlases::STARLING] {
        fuzz_among(sheet, "t.json", text.as_bytes(), loads);
    }
    fuzz("a.gif", &atlases::animated_gif(), loads);
    for format in [image::ImageFormat::Bmp, image::ImageFormat::Jpeg] {
        fuzz("a.png", &atlases::encoded("rg bw", format), loads);
    }
}

#[test]
fn damaged_bitmap_fonts_never_panic() {
    let loads = |path: &Path| {
        Typeface::import(path, &FontOptions::default())
            .map(|it| (it.preview(), it.module()))
            .is_ok()
    };
    fuzz("a.fnt", fonts::BMFONT.as_bytes(), loads);
    fuzz("a.fnt", &fonts::binary_bmfont(), loads);
}
