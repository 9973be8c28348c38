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
    Typeface::import(
        &Folder::new().write(name, bytes),
        &FontOptions { size, chars, ..FontOptions::default() },
    )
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

pub const BMFONT: &str = "\
info face=\"A = b\" size=2
common lineHeight=3 base=2 pages=1
page id=0 file=\"t.png\"
chars count=2
char id=65   x=0 y=0 width=2 height=2 xoffset=0 yoffset=1 xadvance=3 page=0 chnl=15
char id=1078 x=2 y=0 width=2 height=1 xoffset=-1 yoffset=0 xadvance=2 page=0 chnl=15
";

pub fn binary_bmfont() -> Vec<u8> {
    let block = |kind: u8, bytes: &[u8]| [&[kind, bytes.len() as u8, 0, 0, 0], bytes].concat();
    let glyphs: [i16; 20] =
        [65, 0, 0, 0, 2, 2, 0, 1, 3, 15 << 8, 1078, 0, 2, 0, 2, 1, -1, 0, 2, 15 << 8];
    let glyphs = glyphs.map(i16::to_le_bytes).concat();
    [b"BMF\x03".to_vec(), block(2, &[3, 0, 2, 0]), block(3, b"t.png\0"), block(4, &glyphs)].concat()
}

fn bmfont(bytes: impl AsRef<[u8]>) -> Result<Typeface, Error> {
    let folder = Folder::new();
    folder.write("t.png", png_of("w.ww ww.."));
    Typeface::import(&folder.write("a.fnt", bytes), &FontOptions::default())
}

#[test]
fn the_three_forms_of_bmfont_agree() {
    let xml = r#"<font><common lineHeight="3"/><pages><page id="0" file="t.png"/></pages><chars count="2">
        <char id="65" x="0" y="0" width="2" height="2" xoffset="0" yoffset="1" xadvance="3"/>
        <char id="1078" x="2" y="0" width="2" height="1" xoffset="-1" yoffset="0" xadvance="2"/></chars></font>"#;
    for bytes in [BMFONT.into(), xml.into(), binary_bmfont()] {
        assert_eq!(rows_of(bmfont(bytes).unwrap().preview()), "..ww. w.... ww...");
    }
    assert_refused(bmfont(BMFONT.replace("x=2", "x=3")), "a.fnt:6: it lies outside its page");
    assert_refused(bmfont(BMFONT.replace("count=2", "count=9")), "fewer characters");
    assert_refused(bmfont(BMFONT.replace("chnl=15", "chnl=4")), "export it unpacked");
    assert_refused(bmfont(&binary_bmfont()[..40]), "cut off");
}

#[test]
fn a_grid_takes_its_widths_from_the_ink_whatever_its_colours() {
    let grid = |png, order: Option<&str>| {
        let order = order.map(|text| text.chars().collect());
        let options = FontOptions { cell: Some((3, 2)), order, ..FontOptions::default() };
        Typeface::import(&Folder::new().write("a.png", png), &options)
    };
    let (black, rows) = ([0, 0, 0, 255], "....w.www ....wrw.w");
    // The paper, the ink and a shadow.
    for colors in
        [[CLEAR, WHITE, CLEAR], [CLEAR, RED, black], [CLEAR, black, CLEAR], [WHITE, black, WHITE]]
    {
        let color = |pixel| colors[[CLEAR, WHITE, RED].iter().position(|&it| it == pixel).unwrap()];
        let pixels = Vec::from_iter(pixels_of(rows).into_iter().map(color));
        let font = grid(rgba_png(9, &pixels), None).unwrap();
        assert_eq!(rows_of(font.preview()), "..w.www. ..w.w.w.", "{colors:?}");
    }
    let font = grid(png_of("www.w. w.w.w."), Some("éa")).unwrap().font();
    assert_eq!(['a', 'é'].map(|each| font.glyph(each).advance), [2, 4]);
    assert_refused(grid(png_of("www.w. w.w.w."), None), "as in `order = ");
    assert_refused(grid(png_of("www w.w"), Some("ab")), "has 1 cells, but `order` has 2");
}

#[test]
fn lines_overlap_only_when_told_to() {
    let short = SAMPLE.replace("ENDPROPERTIES", "FONT_ASCENT 2\nFONT_DESCENT 0\nENDPROPERTIES");
    let import = |line_height| {
        let options = FontOptions { line_height, ..FontOptions::default() };
        Typeface::import(&Folder::new().write("a.bdf", &short), &options).unwrap()
    };
    let font = import(None).font();
    assert_eq!((font.line_height(), font.glyph('j').top), (5, 0));
    assert_eq!(import(Some(2)).font().line_height(), 2);
    assert_eq!(rows_of(import(Some(2)).preview()), ".w..... ...w.w. .w.www. w......");
}
