//! The built-in font, read at compile time from the picture of it in `builtin_font.txt`.
//!
//! The picture has blocks of 11 lines with an empty line after each. In a block, glyphs stand side
//! by side with a space between them, in the order of [`character`].

use super::{Font, Glyph};

impl Font {
    /// The engine's own font. It has all of Latin-1, capitals 7 pixels high and lines 11 apart.
    pub const BUILTIN: &'static Self = &FONT;
}

static FONT: Font = Font::new(&GLYPHS, &BITMAP, LINE_HEIGHT as u8);

static GLYPHS: [Glyph; COUNT] = PARSED.glyphs;
static BITMAP: [u8; PARSED.bytes] = *PARSED.bitmap.first_chunk().unwrap();

const PICTURE: &[u8] = include_bytes!("builtin_font.txt");
const LINE_HEIGHT: usize = 11;
const EXTRAS: [char; 19] =
    ['–', '—', '‘', '’', '“', '”', '…', '€', '←', '↑', '→', '↓', '▲', '▶', '▼', '◀', '★', '♥', '�'];
const COUNT: usize = 95 + 96 + EXTRAS.len();
const PARSED: Parsed = parse();

/// Printable ASCII, the upper half of Latin-1, then the extras.
const fn character(index: usize) -> char {
    match index {
        0..95 => (0x20 + index as u8) as char,
        95..191 => (0xA0 + (index - 95) as u8) as char,
        _ => EXTRAS[index - 191],
    }
}

struct Parsed {
    glyphs: [Glyph; COUNT],
    bitmap: [u8; COUNT * LINE_HEIGHT],
    bytes: usize,
}

const fn parse() -> Parsed {
    let blank =
        Glyph { character: ' ', start: 0, width: 0, height: 0, left: 0, top: 0, advance: 0 };
    let mut font = Parsed { glyphs: [blank; COUNT], bitmap: [0; COUNT * LINE_HEIGHT], bytes: 0 };
    let (mut index, mut block) = (0, 0);
    while index < COUNT {
        let pitch = run_length(block, true) + 1;
        let mut at = block;
        while at < block + pitch {
            let width = run_length(at, false);
            let (start, advance) = (font.bytes as u32, width as u8 + 1);
            let mut glyph =
                Glyph { character: character(index), start, width: width as u8, advance, ..blank };
            // Only the rows from the first with ink to the last are kept.
            let mut y = 0;
            while y < LINE_HEIGHT {
                let row = row_bits(at + y * pitch, width);
                if row != 0 {
                    if glyph.height == 0 {
                        glyph.top = y as i8;
                    }
                    glyph.height = (y + 1) as u8 - glyph.top as u8;
                    font.bytes = start as usize + glyph.height as usize;
                    font.bitmap[font.bytes - 1] = row;
                }
                y += 1;
            }
            font.glyphs[index] = glyph;
            (index, at) = (index + 1, at + width + 1);
        }
        block += LINE_HEIGHT * pitch + 1;
    }
    font
}

/// The bytes from `start` to the end of the line, or only to the next space.
const fn run_length(start: usize, whole_line: bool) -> usize {
    let mut end = start;
    while PICTURE[end] != b'\n' && (whole_line || PICTURE[end] != b' ') {
        end += 1;
    }
    end - start
}

const fn row_bits(start: usize, width: usize) -> u8 {
    let (mut bits, mut x) = (0, 0);
    while x < width {
        bits |= ((PICTURE[start + x] == b'#') as u8) << x;
        x += 1;
    }
    bits
}
