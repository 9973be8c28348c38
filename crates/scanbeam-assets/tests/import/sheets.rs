use super::*;
use png::{BitDepth, ColorType};
use scanbeam_core::graphics::{Depth, Transparency};
use scanbeam_core::math::{Rect, Rng};

fn image(png: Vec<u8>) -> &'static Image {
    &import("A.PNG", png, &plain()).unwrap().images()[0]
}

fn cells(width: u32, height: u32) -> SpriteOptions {
    SpriteOptions { cell: Some((width, height)), ..plain() }
}

fn indexed(indices: &[u8], palette: &[Rgba]) -> Vec<u8> {
    encode((indices.len() as u32, 1), indices, |encoder| {
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(Vec::from_iter(palette.iter().flat_map(|rgba| &rgba[..3]).copied()));
        encoder.set_trns(Vec::from_iter(palette.iter().map(|rgba| rgba[3])));
    })
}

#[test]
fn every_colour_type_is_read() {
    let black = [0, 0, 0, 255];
    let cases: [(_, _, &[u8], &[u8], _); 8] = [
        (ColorType::Grayscale, BitDepth::One, &[0b1000_0000], &[], [WHITE, black]),
        (ColorType::Grayscale, BitDepth::Sixteen, &[255, 255, 0, 0], &[0, 0], [WHITE, CLEAR]),
        (
            ColorType::GrayscaleAlpha,
            BitDepth::Eight,
            &[255, 9, 0, 0],
            &[],
            [[255, 255, 255, 9], CLEAR],
        ),
        (
            ColorType::Rgb,
            BitDepth::Eight,
            &[255, 0, 255, 0, 0, 0],
            &[],
            [[255, 0, 255, 255], black],
        ),
        (ColorType::Rgb, BitDepth::Eight, &[255, 0, 0, 0, 0, 9], &[0, 0, 0, 0, 0, 9], [RED, CLEAR]),
        (ColorType::Rgba, BitDepth::Sixteen, &[255; 16], &[], [WHITE, WHITE]),
        (ColorType::Indexed, BitDepth::Two, &[0b0001_0000], &[], [RED, BLUE]),
        (ColorType::Indexed, BitDepth::Four, &[0x01], &[255, 0], [RED, CLEAR]),
    ];
    for (color, depth, data, transparent, expected) in cases {
        let png = encode((2, 1), data, |encoder| {
            encoder.set_color(color);
            encoder.set_depth(depth);
            if color == ColorType::Indexed {
                encoder.set_palette(vec![255, 0, 0, 0, 0, 255]);
            }
            if !transparent.is_empty() {
                encoder.set_trns(transparent.to_vec());
            }
        });
        assert_eq!(decoded(image(png)), expected, "{color:?} {depth:?}");
    }
}

#[test]
fn the_depth_is_the_smallest_that_loses_nothing() {
    use Depth::*;
    for (count, depth) in [
        (2, One),
        (3, Two),
        (4, Two),
        (5, Four),
        (16, Four),
        (17, Eight),
        (256, Eight),
        (257, Sixteen),
    ] {
        // Each colour comes twice, in shades that RGB565 cannot tell apart.
        let color = |n: u32| [(n / 2 % 32 * 8 + n % 2) as u8, (n / 64 * 4) as u8, 0, 255];
        let pixels: Vec<Rgba> = (0..2 * count).map(color).collect();
        assert_eq!(image(rgba_png(pixels.len(), &pixels)).data().depth, depth, "{count} colours");
    }
}

#[test]
fn random_sheets_decode_to_their_pixels() {
    let mut rng = Rng::new(1);
    for case in 0..120 {
        let (width, height) = (rng.range(1..40) as usize, rng.range(1..20) as usize);
        let alphas = &[255, 0, 255, 70, 200][..[1, 3, 5][case % 3]];
        let mut byte = || rng.range(0..256) as u8;
        let color = |_| [byte(), byte(), byte(), alphas[usize::from(byte()) % alphas.len()]];
        let colors: Vec<Rgba> = (0..[1, 2, 4, 15, 60, 280, 2000][case % 7]).map(color).collect();
        let pick = |_| colors[rng.range(0..colors.len() as i32) as usize];
        let pixels: Vec<Rgba> = (0..width * height * 3).map(pick).collect();
        let sheet = import("a.png", rgba_png(width, &pixels), &cells(width as u32, height as u32));
        let actual: Vec<Rgba> = sheet.unwrap().images().iter().flat_map(decoded).collect();
        assert!(actual.into_iter().eq(pixels.into_iter().map(at_rgb565)), "case {case}");
    }
}

#[test]
fn frames_are_trimmed_and_share_their_data() {
    let options = SpriteOptions { margin: 1, spacing: 2, ..cells(2, 2) };
    let png = png_of("wwwwwwwwwwww wr.ww..wwgbw w..ww.rwwbgw wwwwwwwwwwww");
    let [first, second, third] = import("a.png", png, &options).unwrap().images() else { panic!() };
    assert_eq!([first, second, third].map(rows_of), ["r. ..", ".. .r", "gb bg"]);
    assert_eq!(second.stored(), Rect::new(1, 1, 1, 1));
    assert!(std::ptr::eq(first.data().words, second.data().words));
    assert!(std::ptr::eq(first.data().palette, third.data().palette));
}

#[test]
fn only_frames_with_partial_alpha_pay_for_it() {
    let shadow = (1..=40).map(|alpha| [0, 0, 0, alpha]);
    let pixels: Vec<Rgba> = [RED, BLUE].repeat(20).into_iter().chain(shadow).collect();
    let images = import("a.png", rgba_png(40, &pixels), &cells(40, 1)).unwrap().images();
    let format = |image: &Image| (image.data().depth, image.data().transparency);
    assert_eq!(format(&images[0]), (Depth::One, Transparency::Opaque));
    assert_eq!(format(&images[1]), (Depth::Eight, Transparency::Blended));
}

#[test]
fn an_indexed_file_keeps_its_order_where_that_costs_nothing() {
    let colors = |image: &Image| {
        Vec::from_iter(image.data().palette.colors().iter().map(|color| color.to_rgb565()))
    };
    let palette = [WHITE, BLUE, GREEN, RED];
    assert_eq!(colors(image(indexed(&[3, 1, 0], &palette))), [0xFFFF, 0x001F, 0x07E0, 0xF800]);
    assert_eq!(colors(image(indexed(&[3, 0], &palette))), [0xFFFF, 0xF800]);
    let options = SpriteOptions { keep_indices: true, ..plain() };
    let kept = &import("a.png", indexed(&[3, 0], &palette), &options).unwrap().images()[0];
    assert_eq!((kept.data().words, kept.data().depth), (&[3][..], Depth::Two));
    assert_eq!(rows_of(image(indexed(&[0, 2, 1], &[RED, BLUE, CLEAR]))), "r.b");
}

#[test]
fn mistakes_name_the_file_and_the_fix() {
    let png = png_of("rgbwr");
    assert_refused(import("a.png", &png, &cells(2, 1)), "a.png: its width of 5 does not divide");
    assert_refused(import("a.png", &png, &cells(0, 1)), "1 to 4096");
    assert_refused(import("a.png", "RIFF", &plain()), "is no PNG, Aseprite, GIF, BMP or JPEG");
    assert_refused(import("a.png", rgba_png(4104, &[RED; 4104]), &plain()), "`cell = (16, 16)`");
    assert_refused(
        Sprites::import("nowhere.png".as_ref(), &plain()),
        "nowhere.png: cannot be read",
    );
    let clip = scanbeam_assets::Clip { name: "walk".into(), frames: vec![(5, 100)] };
    let options = SpriteOptions { animations: vec![clip], ..cells(1, 1) };
    assert_refused(import("a.png", &png, &options), "frame 5, but the frames are 0 to 4");
    for length in 0..png.len() {
        assert_refused(import("a.png", &png[..length], &plain()), "export it again as PNG");
    }
}
