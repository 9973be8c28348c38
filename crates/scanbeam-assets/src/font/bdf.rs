use super::face::{Face, INK, RawGlyph};
use crate::error::{Error, Outcome, Result};
use crate::limits::{self, Budget};
use crate::picture::{Picture, Pixel};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Width, height, and the offset of the bottom left from the pen, with y upwards.
type Bounds = [i32; 4];

/// What holds for one glyph. The font's header gives the defaults.
#[derive(Clone, Copy, Default)]
struct Metrics {
    character: Option<char>,
    bounds: Bounds,
    advance: Option<i32>,
}

struct Reader {
    wanted: Option<BTreeSet<char>>,
    font: Metrics,
    glyph: Option<Metrics>,
    ascent: Option<i32>,
    descent: Option<i32>,
    charset: String,
    /// The rows that have come since `BITMAP`.
    rows: Option<Picture>,
    drawings: BTreeMap<char, RawGlyph>,
    pixels: Budget,
}

pub(super) fn read(bytes: &[u8], path: &Path, wanted: Option<BTreeSet<char>>) -> Result<Face> {
    // All that matters is ASCII, and old fonts have Latin-1 in their comments.
    let text = crate::files::tidy(&String::from_utf8_lossy(bytes));
    let lines = text.lines().map(str::trim).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with("COMMENT"));
    if !lines.next().is_some_and(|(line, _)| line.starts_with("STARTFONT")) {
        return Err(Error::at(path, 1, "a BDF font is ASCII text that starts with STARTFONT"));
    }
    let mut reader = Reader {
        wanted,
        font: Metrics::default(),
        glyph: None,
        ascent: None,
        descent: None,
        charset: String::new(),
        rows: None,
        drawings: BTreeMap::new(),
        pixels: Budget::new(4 * limits::PIXELS, "pixels"),
    };
    for (line, number) in lines {
        if line == "ENDFONT" && reader.glyph.is_none() {
            return reader.finish().map_err(|why| Error::new(path, why));
        }
        reader.line(line).map_err(|why| Error::at(path, number, why))?;
    }
    Err(Error::at(path, text.lines().count(), "the font is cut off before its ENDFONT"))
}

fn numbers<const N: usize>(text: &str) -> Outcome<[i32; N]> {
    let all =
        text.split_whitespace().take(N).map(|word| word.trim_matches('"').parse::<i16>().ok());
    let all: Option<Vec<i32>> = all.map(|number| number.map(i32::from)).collect();
    all.and_then(|all| all.try_into().ok()).ok_or(format!("expected {N} whole numbers"))
}

impl Reader {
    fn line(&mut self, line: &str) -> Outcome {
        let (keyword, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let in_glyph = self.glyph.is_some();
        let metrics = self.glyph.as_mut().unwrap_or(&mut self.font);
        match keyword {
            "ENDCHAR" => self.end_glyph()?,
            _ if self.rows.is_some() => self.row(line)?,
            "STARTCHAR" if in_glyph => return Err("an ENDCHAR is missing".into()),
            "STARTCHAR" => self.glyph = Some(self.font),
            "FONTBOUNDINGBOX" | "BBX" => metrics.bounds = numbers(rest)?,
            "DWIDTH" => metrics.advance = Some(numbers::<1>(rest)?[0]),
            "ENCODING" => {
                let code = rest.split_whitespace().next().and_then(|code| code.parse::<i32>().ok());
                // A glyph with no character has -1.
                metrics.character = char::from_u32(code.ok_or("expected a number")? as u32);
            }
            "CHARS" if self.wanted.is_none() => {
                limits::check_items(rest.trim().parse().unwrap_or(0), "glyphs")?
            }
            "FONT_ASCENT" => self.ascent = Some(numbers::<1>(rest)?[0]),
            "FONT_DESCENT" => self.descent = Some(numbers::<1>(rest)?[0]),
            "CHARSET_REGISTRY" => self.charset.insert_str(0, rest.trim().trim_matches('"')),
            "CHARSET_ENCODING" => self.charset.extend(["-", rest.trim().trim_matches('"')]),
            "BITMAP" => {
                let [width @ 0..=255, height @ 0..=255, ..] = metrics.bounds else {
                    return Err("a glyph is at most 255 pixels each way".into());
                };
                self.pixels.spend((width * height) as u64)?;
                self.rows = Some(Picture { width: width as u32, ..Picture::default() });
            }
            _ => {}
        }
        Ok(())
    }

    /// The character of the glyph that is being read, if it is to be kept.
    fn kept(&self) -> Option<char> {
        let character = self.glyph?.character?;
        self.wanted.as_ref().is_none_or(|wanted| wanted.contains(&character)).then_some(character)
    }

    fn row(&mut self, digits: &str) -> Outcome {
        let is_kept = self.kept().is_some();
        let rows = self.rows.as_mut().expect("rows follow BITMAP");
        let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        if !is_hex || 4 * digits.len() < rows.width as usize || rows.height == 255 {
            return Err(format!("expected ENDCHAR or {} pixels in hexadecimal", rows.width));
        }
        rows.height += 1;
        if is_kept {
            let nibbles = digits.chars().filter_map(|digit| digit.to_digit(16));
            let bits = nibbles.flat_map(|nibble| [8, 4, 2, 1].map(|bit| nibble & bit != 0));
            let pixels = bits.map(|inked| if inked { INK } else { Pixel::CLEAR });
            rows.pixels.extend(pixels.take(rows.width as usize));
        }
        Ok(())
    }

    fn end_glyph(&mut self) -> Outcome {
        let (kept, picture) = (self.kept(), self.rows.take().unwrap_or_default());
        let glyph = self.glyph.take().ok_or("a STARTCHAR is missing")?;
        let [width, height, left, bottom] = glyph.bounds;
        if width > 0 && picture.height as i32 != height {
            return Err(format!(
                "the glyph has {} rows, but its BBX says {height}",
                picture.height
            ));
        }
        if let Some(character) = kept {
            let (top, advance) = (-bottom - height, glyph.advance.unwrap_or(left + width));
            self.drawings.insert(character, RawGlyph { picture, left, top, advance });
        }
        Ok(())
    }

    fn finish(mut self) -> Outcome<Face> {
        let charset = self.charset.to_uppercase();
        let is_unicode = ["", "ISO8859-1"].contains(&charset.as_str())
            || ["ISO10646", "UNICODE"].iter().any(|name| charset.starts_with(name));
        if !is_unicode && self.drawings.keys().any(|character| !character.is_ascii()) {
            let fix = "use its ISO10646 edition, or keep only ASCII with `chars = ' '..='~'`";
            return Err(format!("is in the character set {charset:?}, not Unicode; {fix}"));
        }
        let [_, height, _, bottom] = self.font.bounds;
        let ascent = self.ascent.unwrap_or(height + bottom);
        self.drawings.values_mut().for_each(|drawing| drawing.top += ascent);
        Ok(Face { drawings: self.drawings, line_height: ascent + self.descent.unwrap_or(-bottom) })
    }
}
