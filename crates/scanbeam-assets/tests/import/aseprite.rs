//! Files are built here from the layout in Aseprite's file specification.

use super::*;
use flate2::{Compression, read::ZlibEncoder};
use scanbeam_core::math::Point;
use std::io::Read;

const VISIBLE: u16 = 1;

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn longs(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

pub fn zlib(data: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    ZlibEncoder::new(data, Compression::fast()).read_to_end(&mut packed).unwrap();
    packed
}

fn chunk(kind: u16, parts: &[Vec<u8>]) -> Vec<u8> {
    let body = parts.concat();
    [longs(&[body.len() as u32 + 6]), words(&[kind]), body].concat()
}

fn layer(flags: u16, kind: u16, level: u16, blend: u16, opacity: u16) -> Vec<u8> {
    chunk(
        0x2004,
        &[words(&[flags, kind, level, 0, 0, blend, opacity, 0]), string("L"), longs(&[0])],
    )
}

fn plain_layer() -> Vec<u8> {
    layer(VISIBLE, 0, 0, 0, 255)
}

fn any_cel(layer: u16, x: i16, z: i16, kind: u16, content: &[Vec<u8>]) -> Vec<u8> {
    let head = [words(&[layer, x as u16, 0]), vec![255], words(&[kind, z as u16]), vec![0; 5]];
    chunk(0x2005, &[&head, content].concat())
}

/// A compressed cel of one row of RGBA pixels.
fn cel(layer: u16, x: i16, z: i16, row: &[Rgba]) -> Vec<u8> {
    any_cel(layer, x, z, 2, &[words(&[row.len() as u16, 1]), zlib(row.as_flattened())])
}

/// Frame `n`, counted from 1, lasts `10 * n` milliseconds.
pub fn file(size: [u16; 2], depth: u16, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let mut bytes = words(&[0, 0, 0xA5E0, frames.len() as u16, size[0], size[1], depth, 1]);
    bytes.resize(128, 0);
    for (chunks, number) in frames.iter().zip(1..) {
        let body = chunks.concat();
        bytes.extend(longs(&[body.len() as u32 + 16]));
        bytes.extend(words(&[0xF1FA, chunks.len() as u16, 10 * number, 0, 0, 0]));
        bytes.extend(body);
    }
    bytes
}

fn frames_of(bytes: Vec<u8>) -> Vec<String> {
    import("a.ASE", bytes, &plain()).unwrap().images().iter().map(rows_of).collect()
}

/// Three frames with a tag of each direction, and a slice whose pivot moves.
pub fn animated() -> Vec<u8> {
    let tag = |direction: u16| {
        [
            words(&[0, 2, direction, 0, 0, 0, 0, 0]),
            vec![0],
            string(["on", "back", "swing", "gniws"][usize::from(direction)]),
        ]
        .concat()
    };
    let tags = chunk(0x2018, &[words(&[4, 0, 0, 0, 0]), (0..4).flat_map(tag).collect()]);
    let keys = longs(&[0, 1, 0, 1, 1, 0, 1, 2, 0, 0, 1, 1, 0, 1]);
    let slice = chunk(0x2022, &[longs(&[2, 2, 0]), string("feet"), keys]);
    let first = vec![plain_layer(), cel(0, 0, 0, &[RED]), tags, slice];
    let linked = any_cel(0, 0, 0, 1, &[words(&[1])]);
    file([2, 1], 32, &[first, vec![cel(0, 1, 0, &[BLUE])], vec![linked]])
}

#[test]
fn tags_play_in_their_direction_and_pivots_are_anchors() {
    assert_eq!(frames_of(animated()), ["r.", ".b", ".b"]);
    let sprites = import("a.aseprite", animated(), &plain()).unwrap();
    let anchors = Vec::from_iter(sprites.images().iter().map(|image| image.anchor().unwrap()));
    assert_eq!(anchors, [(1, 1), (1, 1), (0, 1)].map(Point::from));
    let module = sprites.module();
    let times = |name: &str| {
        let line = module.source.lines().find(|line| line.contains(name)).unwrap();
        Vec::from_iter(line.split("millis: ").skip(1).map(|rest| rest[..2].parse::<u32>().unwrap()))
    };
    assert_eq!(times("static ON:"), [10, 20, 30]);
    assert_eq!(times("static BACK:"), [30, 20, 10]);
    assert_eq!(times("static SWING:"), [10, 20, 30, 20]);
    assert_eq!(times("static GNIWS:"), [30, 20, 10, 20]);
    assert_eq!(item(&module, "slices::FEET"), "[Rect; 3]");
}

#[test]
fn a_nine_slice_gives_its_centre_in_the_pictures_pixels() {
    let key = longs(&[0, 2, 1, 7, 6, 3, 2, 1, 2]);
    let slice = chunk(0x2022, &[longs(&[1, 1, 0]), string("panel"), key]);
    let bytes = file([9, 7], 32, &[vec![plain_layer(), cel(0, 0, 0, &[RED]), slice]]);
    let source = import("a.aseprite", bytes, &plain()).unwrap().module().source;
    let line = source.lines().find(|line| line.contains("const PANEL_CENTER")).unwrap();
    assert!(line.contains("Rect::new(5, 3, 1, 2)"), "{line}");
}

#[test]
fn only_visible_layers_show_in_their_z_order() {
    let (hidden_group, inside) = (layer(0, 1, 0, 0, 255), layer(VISIBLE, 0, 1, 0, 255));
    let reference = layer(VISIBLE | 64, 0, 0, 0, 255);
    let layers = vec![plain_layer(), hidden_group, inside, reference, plain_layer()];
    let cels = |z| {
        let unseen = [2, 3].map(|layer| cel(layer, 0, 0, &[WHITE; 3]));
        [&unseen[..], &[cel(0, -1, z, &[GREEN, RED, RED]), cel(4, 1, 0, &[BLUE; 9])]].concat()
    };
    assert_eq!(frames_of(file([3, 1], 32, &[[layers, cels(0)].concat(), cels(4)])), ["rbb", "rrb"]);
}

#[test]
fn layers_blend() {
    let (under, top) = ([200, 100, 48, 255], [128, 128, 128, 255]);
    for (mode, opacity, expected) in [
        (0, 51, [186, 105, 64, 255]),
        (1, 255, [100, 50, 24, 255]),
        (4, 255, [128, 100, 48, 255]),
        (14, 255, [124, 124, 124, 255]),
        (16, 255, [255, 228, 176, 255]),
    ] {
        let layers = [plain_layer(), layer(VISIBLE, 0, 0, mode, opacity)];
        let chunks = [layers, [cel(0, 0, 0, &[under]), cel(1, 0, 0, &[top])]].concat();
        let sprites = import("a.ase", file([1, 1], 32, &[chunks]), &plain()).unwrap();
        assert_eq!(decoded(&sprites.images()[0]), [at_rgb565(expected)], "mode {mode}");
    }
}

#[test]
fn index_0_is_a_colour_only_on_a_background() {
    let entries = [RED, BLUE].map(|rgba| [&[0, 0], &rgba[..]].concat()).concat();
    let palette = chunk(0x2019, &[longs(&[2, 0, 1, 0, 0]), entries]);
    let raw = |bytes: &[u8]| any_cel(0, 0, 0, 0, &[words(&[2, 1]), bytes.to_vec()]);
    for (flags, expected) in [(VISIBLE, ".b"), (VISIBLE | 8, "rb")] {
        let chunks = vec![palette.clone(), layer(flags, 0, 0, 0, 255), raw(&[0, 1])];
        assert_eq!(frames_of(file([2, 1], 8, &[chunks])), [expected]);
    }
    assert_eq!(frames_of(file([2, 1], 16, &[vec![plain_layer(), raw(&[255, 255, 9, 0])]])), ["w."]);
}

pub fn tilemap() -> Vec<u8> {
    let tiles = zlib(pixels_of(".... rgbw").as_flattened());
    let head = [longs(&[0, 2, 2]), words(&[2, 2, 1]), vec![0; 14], string("T")].concat();
    let tileset = chunk(0x2023, &[head, longs(&[tiles.len() as u32]), tiles]);
    let masks = longs(&[0x1FFF_FFFF, 1 << 31, 1 << 30, 1 << 29]);
    let cells = zlib(&longs(&[1, 0, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29]));
    let map = any_cel(0, 0, 0, 3, &[words(&[5, 1, 32]), masks, vec![0; 10], cells]);
    file([10, 2], 32, &[vec![tileset, layer(VISIBLE, 2, 0, 0, 255), map]])
}

#[test]
fn tilemap_layers_are_drawn_with_their_flips() {
    assert_eq!(frames_of(tilemap()), ["rg..grbwrb bw..wbrggw"]);
}

#[test]
fn a_cut_off_file_is_refused() {
    let bytes = animated();
    for length in 0..bytes.len() {
        assert_refused(import("a.ase", &bytes[..length], &plain()), "a.ase: is cut off");
    }
}

#[test]
fn user_data_may_be_nested_to_any_depth() {
    let nested = [longs(&[1]), string(""), words(&[0x12])].concat().repeat(200_000);
    let data = chunk(0x2020, &[longs(&[4, nested.len() as u32 + 12, 1, 0]), nested]);
    assert_eq!(
        frames_of(file([1, 1], 32, &[vec![plain_layer(), data, cel(0, 0, 0, &[RED])]])),
        ["r"]
    );
}

#[test]
fn too_many_pixels_in_cels_are_refused_before_any_is_unpacked() {
    let hollow = any_cel(0, 0, 0, 2, &[words(&[4096, 4096])]);
    let bytes = file([1, 1], 32, &[[vec![plain_layer()], vec![hollow; 5]].concat()]);
    assert_refused(import("a.ase", bytes, &plain()), "pixels in all cels");
}

#[test]
fn a_palette_may_be_large_and_change_in_part() {
    let palette = |size: u32, first: u32, colors: &[Rgba]| {
        let entries = colors.iter().flat_map(|rgba| [&[0, 0], &rgba[..]].concat()).collect();
        chunk(0x2019, &[longs(&[size, first, first + colors.len() as u32 - 1, 0, 0]), entries])
    };
    let pixels = any_cel(0, 0, 0, 0, &[words(&[2, 1]), vec![1, 255]]);
    let first = vec![palette(300, 0, &[RED; 300]), plain_layer(), pixels.clone()];
    let second = vec![palette(300, 255, &[BLUE; 2]), palette(300, 299, &[GREEN]), pixels];
    assert_eq!(frames_of(file([2, 1], 8, &[first, second])), ["rr", "rb"]);
}

#[test]
fn blending_has_aseprites_second_mix_and_its_way_with_equal_channels() {
    for (mode, under, top, expected) in [
        (1, [0, 0, 248, 128], [248, 0, 0, 255], [62, 0, 0, 255]),
        (13, [120, 120, 200, 255], [200, 100, 40, 255], [195, 75, 235, 255]),
    ] {
        let layers = [plain_layer(), layer(VISIBLE, 0, 0, mode, 255)];
        let chunks = [layers, [cel(0, 0, 0, &[under]), cel(1, 0, 0, &[top])]].concat();
        let sprites = import("a.ase", file([1, 1], 32, &[chunks]), &plain()).unwrap();
        assert_eq!(decoded(&sprites.images()[0]), [at_rgb565(expected)], "mode {mode}");
    }
}
