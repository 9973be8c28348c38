//! Sheets with named regions, and pictures that are not PNG.

use super::*;
use image::codecs::gif::GifEncoder;
use image::{Delay, Frame, ImageFormat, RgbaImage};
use scanbeam_assets::Region;
use scanbeam_core::math::Point;

pub const SHEET: &str = "rgbww bwrgg";

pub const PACKED: &str = r#"{"frames": {
    "ui/door.png": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "pivot": {"x": 0.5, "y": 1}},
    "key.png": {"frame": {"x": 2, "y": 0, "w": 2, "h": 3}, "rotated": true, "trimmed": true,
        "spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 3}, "sourceSize": {"w": 3, "h": 4}}},
    "meta": {"image": "t.png"}}"#;

pub const STARLING: &str = r#"<TextureAtlas imagePath="renamed.png">
    <SubTexture name="ui/door.png" x="0" y="0" width="2" height="2"/>
    <SubTexture name="key.png" x="2" y="0" width="3" height="2" rotated="true"
        frameX="-1" frameY="0" frameWidth="3" frameHeight="4"/></TextureAtlas>"#;

pub const ASEPRITE: &str = r#"{"frames": [
    {"filename": "a 0.aseprite", "frame": {"x": 0, "y": 0, "w": 1, "h": 2}, "duration": 10},
    {"filename": "a 1.aseprite", "frame": {"x": 1, "y": 0, "w": 1, "h": 2}, "duration": 20},
    {"filename": "a 2.aseprite", "frame": {"x": 2, "y": 0, "w": 1, "h": 2}, "duration": 40}],
    "meta": {"image": "t.png",
        "frameTags": [{"name": "swing", "from": 0, "to": 2, "direction": "pingpong"}],
        "slices": [{"name": "feet", "keys": [
            {"frame": 0, "bounds": {"x": 0, "y": 1, "w": 1, "h": 1}, "pivot": {"x": 1, "y": 1},
             "center": {"x": 0, "y": 0, "w": 1, "h": 1}}]}]}}"#;

fn atlas(name: &str, text: &str) -> Result<Sprites, Error> {
    let folder = Folder::new();
    folder.write("t.png", png_of(SHEET));
    Sprites::import(&folder.write(name, text), &plain())
}

fn frames(sprites: &Sprites) -> Vec<String> {
    sprites.images().iter().map(rows_of).collect()
}

fn image_of(rows: &str) -> RgbaImage {
    let (width, height) = (rows.split(' ').next().unwrap().len(), rows.split(' ').count());
    RgbaImage::from_raw(width as u32, height as u32, pixels_of(rows).concat()).unwrap()
}

pub fn encoded(rows: &str, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image_of(rows).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn animated_gif() -> Vec<u8> {
    let mut bytes = Vec::new();
    let frames = [("rg", 250), ("bw", 0)].map(|(rows, millis)| {
        Frame::from_parts(image_of(rows), 0, 0, Delay::from_numer_denom_ms(millis, 1))
    });
    GifEncoder::new(&mut bytes).encode_frames(frames).unwrap();
    bytes
}

#[test]
fn regions_follow_the_cells_and_have_names() {
    let region = |name: &str, x, width| Region { name: name.into(), x, y: 0, width, height: 2 };
    let options =
        SpriteOptions { regions: vec![region("door", 1, 3)], cell: Some((5, 1)), ..plain() };
    let sprites = import("a.png", png_of(SHEET), &options).unwrap();
    assert_eq!(frames(&sprites), ["rgbww", "bwrgg", "gbw wrg"]);
    assert!(item(&sprites.module(), "DOOR").starts_with("Image 3x2"));
    let options = SpriteOptions { regions: vec![region("wall", 4, 2)], ..plain() };
    assert_refused(import("a.png", png_of(SHEET), &options), r#""wall": it reaches outside"#);
}

#[test]
fn turned_and_trimmed_frames_come_back_whole() {
    for (name, text) in [("a.json", PACKED), ("t.xml", STARLING)] {
        let sprites = atlas(name, text).unwrap();
        assert_eq!(frames(&sprites), ["rg bw", ".wg .wg .br ..."], "{name}");
        assert!(item(&sprites.module(), "UI_DOOR").starts_with("Image 2x2"));
    }
    assert_eq!(atlas("a.json", PACKED).unwrap().images()[0].anchor(), Some(Point::new(1, 2)));
    assert_refused(atlas("a.xml", STARLING), "renamed.png; put it there");
    assert_refused(atlas("a.json", "{}"), "lists no frames");
    assert_refused(atlas("a.json", &PACKED.replace(r#""h": 4"#, r#""h": 5000"#)), "1 to 4096");
}

#[test]
fn aseprites_atlas_has_its_tags_and_slices() {
    let sprites = atlas("a.json", ASEPRITE).unwrap();
    assert_eq!(frames(&sprites), ["r b", "g w", "b r"]);
    assert_eq!(item(&sprites.module(), "SWING"), "Animation 4 frames, 90 ms");
    assert_eq!(item(&sprites.module(), "slices::FEET"), "Rect");
    assert_eq!(item(&sprites.module(), "slices::FEET_CENTER"), "Rect");
    assert_eq!(sprites.images()[2].anchor(), Some(Point::new(1, 2)));
}

#[test]
fn a_picture_is_told_by_its_content() {
    for format in [ImageFormat::Gif, ImageFormat::Bmp] {
        assert_eq!(
            frames(&import("a.png", encoded("rg b.", format), &plain()).unwrap()),
            ["rg b."]
        );
    }
    let photo = import("a.png", encoded("ww ww", ImageFormat::Jpeg), &plain()).unwrap();
    assert_eq!(frames(&photo), ["ww ww"]);
    assert_eq!(frames(&import("a.jpg", png_of("rg"), &plain()).unwrap()), ["rg"]);
}

#[test]
fn an_animated_gif_is_an_animation() {
    let sprites = import("a.gif", animated_gif(), &plain()).unwrap();
    assert_eq!(frames(&sprites), ["rg", "bw"]);
    assert_eq!(item(&sprites.module(), "ANIMATION"), "Animation 2 frames, 350 ms");
}
