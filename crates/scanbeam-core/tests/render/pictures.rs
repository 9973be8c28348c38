//! Small pictures, spelt out: `#` is white, `o` is red, `+` is anything else but black.

use scanbeam_core::graphics::*;
use scanbeam_core::prelude::*;

use crate::art;
use crate::rig::Rig;

const INK: Color = Color::WHITE;

const LAYOUT: ImageLayout = ImageLayout::new(Size::new(2, 3), Depth::Two, Transparency::Cutout);
/// An F, with its foot in red.
static LETTER: Image = Image::new(
    &LAYOUT,
    &Palette::new(&[Color::BLACK, INK, Color::RED]),
    &[0b01_01, 0b00_01, 0b00_10],
);

#[track_caller]
fn assert_draws(expected: &[&str], draw: impl Fn(&mut Canvas)) {
    let mut rig = Rig::square();
    rig.show(draw);
    let pixels = rig.pixels();
    let symbol = |&pixel: &u16| match Color::from_rgb565(pixel) {
        Color::BLACK => '.',
        Color::WHITE => '#',
        Color::RED => 'o',
        _ => '+',
    };
    let rows = pixels.chunks(240).map(|row| row.iter().map(symbol).collect::<String>());
    let drawn: Vec<String> = rows.map(|row| row.trim_end_matches('.').to_owned()).collect();
    let expected: Vec<&str> = expected.iter().map(|row| row.trim_end_matches('.')).collect();
    assert_eq!(drawn.join("\n").trim_end(), expected.join("\n").trim_end());
}

#[test]
#[rustfmt::skip]
fn lines_and_rectangles() {
    assert_draws(&[
        "##......#..#####.ooo",
        "..###...#..#...#.o++#",
        ".....##..#.#...#.o++#",
        ".........#.#####..###",
    ], |canvas| {
        canvas.line((6, 2), (0, 0), INK);
        canvas.line((8, 0), (9, 3), INK);
        canvas.rect((11, 0, 5, 4), INK);
        canvas.fill_rect((18, 1, 3, 3), INK);
        canvas.fill_rect((17, 0, 3, 3), Color::RED);
        canvas.fill_rect((18, 1, 2, 2), INK.alpha(128));
    });
}

#[test]
#[rustfmt::skip]
fn circles_and_ellipses() {
    assert_draws(&[
        "..###.....###....######.",
        ".#####...#...#..########",
        "#######.#.....#..######.",
        "#######.#..o..#.........",
        "#######.#.....#.........",
        ".#####...#...#..........",
        "..###.....###...........",
    ], |canvas| {
        canvas.fill_circle((3, 3), 3, INK);
        canvas.circle((11, 3), 3, INK);
        canvas.circle((11, 3), 0, Color::RED);
        canvas.fill_ellipse((16, 0, 8, 3), INK);
    });
}

#[test]
#[rustfmt::skip]
fn flips_turns_and_zoom() {
    assert_draws(&[
        "##.##.o..o##.#...####",
        "#...#.#....#.##o.####",
        "o...o.##.........##..",
        ".................##..",
        ".................oo..",
        ".................oo..",
    ], |canvas| {
        canvas.sprite(&LETTER, (0, 0));
        canvas.sprite(LETTER.flip_x(true), (3, 0));
        canvas.sprite(LETTER.flip_y(true), (6, 0));
        canvas.sprite(LETTER.turn(1), (9, 0));
        canvas.sprite(LETTER.turn(-1), (13, 0));
        canvas.sprite(LETTER.zoom(2), (17, 0));
    });
}

#[test]
#[rustfmt::skip]
fn an_anchored_sprite_flips_about_its_anchor() {
    let layout = art::leak(LAYOUT.anchored(Some(Point::new(0, 3))));
    let standing = art::leak(Image::new(layout, LETTER.data().palette, LETTER.data().words));
    assert_draws(&[
        "####",
        ".##.",
        ".oo.",
    ], |canvas| {
        canvas.sprite(standing, (2, 3));
        canvas.sprite(standing.flip_x(true), (2, 3));
    });
}

#[test]
#[rustfmt::skip]
fn text_with_a_shadow_and_an_accent() {
    assert_draws(&[
        "..........",
        "........#.",
        "#...#..#.o",
        "#o..#o..o.",
        "#o..#o.##.",
        "#####o#.o#",
        "#ooo#o####o",
        "#o..#o#oooo",
        "#o..#o.###.",
        ".o...o..ooo",
    ], |canvas| canvas.text("Hé", (0, 0), TextStyle::new(INK).shadow(Color::RED)));
}

#[test]
fn a_font_may_have_more_than_256_glyphs() {
    // Each glyph is one row, which spells the last three bits of its index and then the ninth.
    let glyph = |index: u32| {
        let character = char::from_u32(0x4E00 + index).unwrap();
        Glyph { character, start: index, width: 4, height: 1, left: 0, top: 0, advance: 5 }
    };
    let bitmap = Vec::from_iter((0..300u32).map(|index| (index % 8 + index / 256 * 8) as u8));
    let font = art::leak(Font::new(Vec::from_iter((0..300).map(glyph)).leak(), bitmap.leak(), 1));
    let text = "\u{4E01}\u{4F01}\u{4EFF}".repeat(7);
    let row = "#....#..#.###..".repeat(7);
    assert_draws(&[&row], |canvas| canvas.text(&text, (0, 0), TextStyle::new(INK).font(font)));
}

#[test]
fn the_font_has_all_of_latin_1() {
    let font = Font::BUILTIN;
    for character in (' '..='~').chain('\u{A0}'..='ÿ').chain("€→♥".chars()) {
        let glyph = font.glyph(character);
        assert_eq!((glyph.character, glyph.height > 0), (character, !character.is_whitespace()));
    }
    assert_eq!(font.glyph('漢').character, char::REPLACEMENT_CHARACTER);
}

#[test]
fn wrapping_keeps_every_word_and_fits_the_width() {
    let style = TextStyle::new(INK).wrap(40);
    let lines: Vec<_> = style.lines("one  two three\n\n  Donaudampfschiff ü").collect();
    assert_eq!(lines, ["one  two", "three", "", "  Donaud", "ampfschi", "ff ü"]);

    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let text: String = (0..rng.range(0..400))
            .map(|_| art::one_of(&mut rng, &['i', 'W', 'é', '€', ' ']))
            .collect();
        let (plain, width) = (TextStyle::new(INK), rng.range(6..200));
        let lines: Vec<_> = plain.wrap(width).lines(&text).collect();
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        assert!(lines.iter().all(|line| plain.measure(line.trim()).width <= width));
        assert_eq!(plain.wrap(width).measure(&text).height, 11 * lines.len() as i32);
    }
}

#[test]
fn mixes_and_tints_are_within_a_step_of_exact() {
    let channels = |color: Color| {
        [(11, 31), (5, 63), (0, 31)]
            .map(|(at, max)| (f64::from(color.to_rgb565() >> at & max), f64::from(max)))
    };
    let mut rng = Rng::new(2);
    for _ in 0..5000 {
        let (a, b, amount) = (art::color(&mut rng), art::color(&mut rng), rng.bits() as u8);
        let results =
            [a.mix(b, amount), Tint::fade(b, amount).apply(a), Tint::multiply(b).apply(a)]
                .map(channels);
        for (i, ((a, max), (b, _))) in channels(a).into_iter().zip(channels(b)).enumerate() {
            let mixed = a + (b - a) * f64::from(amount) / 255.0;
            assert!((results[0][i].0 - mixed).abs() <= 0.65);
            assert!((results[1][i].0 - mixed).abs() <= 1.2);
            assert!((results[2][i].0 - a * b / max).abs() <= 0.65);
        }
    }
}

#[test]
#[rustfmt::skip]
fn triangles_thick_lines_and_rounded_rectangles() {
    assert_draws(&[
        "###o..........####.....####.",
        "##oo..######..#####...#....#",
        "#ooo..######..#####...#....#",
        "oooo..######..####.....####.",
    ], |canvas| {
        canvas.fill_triangle((0, 0), (4, 0), (0, 4), INK);
        canvas.fill_triangle((4, 4), (4, 0), (0, 4), Color::RED);
        canvas.thick_line((6, 2), (11, 2), 3, INK);
        canvas.fill_polygon([(14, 0), (18, 0), (20, 2), (18, 4), (14, 4)], INK);
        canvas.rounded_rect((22, 0, 6, 4), 2, INK);
    });
}

#[test]
#[rustfmt::skip]
fn stretching_parts_flashes_and_nine_slices() {
    assert_draws(&[
        "####..#...oo..######",
        "##....o...o...#.....",
        "oo........o...#.....",
        "..............o.....",
    ], |canvas| {
        canvas.stretch(&LETTER, (0, 0, 4, 3));
        canvas.sprite(LETTER.part((0, 1, 1, 2)), (6, 0));
        canvas.sprite(LETTER.flash(Color::RED), (10, 0));
        canvas.nine_slice(&LETTER, (1, 1, 1, 1), (14, 0, 6, 4));
    });
}

#[test]
fn whole_scales_and_quarter_rotations_equal_zooms_and_turns() {
    let rng = &mut Rng::new(5);
    for case in 0..300 {
        let size = Size::new(rng.range(1..30), rng.range(1..30));
        let image = art::Picture::random(rng, size, false).image;
        let (zoom, quarters, at) =
            (rng.range(1..=16), rng.range(0..4), Point::new(rng.range(-20..90), rng.range(0..90)));
        let sprite = image.flip_x(rng.chance(1, 2)).opacity(art::opacity(rng)).tint(art::tint(rng));
        let (plain, rotated) = (
            sprite.turn(quarters).zoom(zoom),
            sprite.rotate(Angle::degrees(90 * quarters)).scale(zoom.into()),
        );
        // With no anchor, one keeps its top left in place, and the other its middle.
        let moved = plain.bounds(at).top_left() - rotated.bounds(at).top_left();
        assert!(moved == Point::ZERO || (image.anchor().is_none() && size.width != size.height));
        assert_eq!(rotated.bounds(at + moved), plain.bounds(at), "case {case}");
        let [mut a, mut b] = [(); 2].map(|()| Bitmap::<100, 100>::new(Color::GRAY));
        a.draw(|canvas| canvas.sprite(plain, at));
        b.draw(|canvas| canvas.sprite(rotated, at + moved));
        assert!(a == b, "case {case}");
    }
}
