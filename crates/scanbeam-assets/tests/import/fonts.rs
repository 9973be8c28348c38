use super::*;
use scanbeam_assets::{FontOptions, Typeface};

pub const SAMPLE: &str = "\
STARTFONT 2.1
FONTBOUNDINGBOX 3 4 0 -1
STARTPROPERTIES 2
CHARSET_REGISTRY \"ISO10646\"
CHARSET_ENCODING \"1\"
ENDPROPERTIES
CHARS 2
STARTCHAR zhe
ENCODING 1078
DWIDTH 4 0
BBX 3 2 0 0
BITMAP
A0
E0
ENDCHAR
STARTCHAR j
ENCODING 106
DWIDTH 3 0
BBX 2 4 0 -1
BITMAP
40
00
40
80
ENDCHAR
ENDFONT
";

/// A pixel font of eight pixels to the em.
pub const TRUE_TYPE: &[u8] = include_bytes!("steps.ttf");

fn font(
    name: &str,
    bytes: impl AsRef<[u8]>,
    size: Option<u8>,
    chars: &str,
) -> Result<Typeface, Error> {
    let chars = (!chars.is_empty()).then(|| chars.chars().collect());
    Typeface::import(&Folder::new().write(name, bytes), &FontOptions { size, chars })
}

#[test]
fn bdf_glyphs_sit_on_the_baseline() {
    for text in [SAMPLE.to_owned(), format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n"))] {
        let font = font("a.BDF", text, None, "").unwrap();
        assert_eq!(rows_of(font.preview()), ".w..... ...w.w. .w.www. w......");
    }
}

#[test]
fn a_font_is_cut_down_to_the_characters_named() {
    assert_eq!(
        rows_of(font("a.bdf", SAMPLE, None, "ж\n").unwrap().preview()),
        ".... w.w. www. ...."
    );
    assert_refused(font("a.bdf", SAMPLE, None, "jé"), "has no glyph for \"é\"");
}

#[test]
fn a_pixel_font_is_sharp_at_multiples_of_its_size() {
    let rows = |size| rows_of(font("a.ttf", TRUE_TYPE, Some(size), "jж").unwrap().preview());
    assert_eq!(rows(8), ".w..... ...w.w. .w.www. w......");
    let doubled = rows(8).replace('w', "ww").replace('.', "..");
    assert_eq!(rows(16), Vec::from_iter(doubled.split(' ').flat_map(|row| [row, row])).join(" "));
}

#[test]
fn mistakes_are_named() {
    assert_refused(font("a.ttf", TRUE_TYPE, None, ""), "size = 8");
    assert_refused(font("a.ttf", &TRUE_TYPE[..100], Some(8), ""), "cut off");
    assert_refused(font("a.bdf", SAMPLE.replace("ENDFONT", ""), None, ""), "cut off");
    assert_refused(
        font("a.bdf", SAMPLE.replace("A0\n", ""), None, ""),
        ":14: the glyph has 1 rows",
    );
    assert_refused(font("a.bdf", SAMPLE.replace("ISO10646", "KOI8"), None, ""), "not Unicode");
}
