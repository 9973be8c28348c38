//! Pictures written as grids of characters. `docs/assets.md` describes the format.

use crate::contents::{Clip, Contents};
use crate::error::{Error, Outcome, Result};
use crate::limits;
use crate::picture::{Picture, Pixel};
use std::collections::BTreeMap;
use std::path::Path;

/// A `[name]` line and what follows it.
struct Section {
    name: String,
    line: usize,
    first_frame: usize,
    millis: Vec<u32>,
    anchor: Option<(i32, i32)>,
}

struct Reader {
    keys: BTreeMap<char, Pixel>,
    palette: Vec<Pixel>,
    sections: Vec<Section>,
    frames: Vec<Picture>,
    /// How many of the last frames stand side by side and are still getting rows.
    open_frames: usize,
}

pub(super) fn read(text: &str, path: &Path) -> Result<Contents> {
    let mut reader = Reader {
        keys: BTreeMap::new(),
        palette: Vec::new(),
        sections: Vec::new(),
        frames: Vec::new(),
        open_frames: 0,
    };
    for (line, number) in text.lines().zip(1..) {
        reader.line(line, number).map_err(|why| Error::at(path, number, why))?;
    }
    if reader.sections.is_empty() {
        return Err(Error::new(path, "has no picture; start one with a line such as `[hero]`"));
    }
    let mut contents = Contents { palette: Some(reader.palette), ..Contents::default() };
    let ends = reader.sections.iter().skip(1).map(|next| next.first_frame);
    for (section, end) in reader.sections.iter().zip(ends.chain([reader.frames.len()])) {
        let (name, frames) = (section.name.clone(), section.first_frame..end);
        let refuse = |why: String| Err(Error::at(path, section.line, why));
        match (section.millis.len(), frames.len()) {
            (_, 0) => return refuse("this picture has no rows".into()),
            (0, _) => contents.names.stills.push((name, frames)),
            (times, count) if times == 1 || times == count => {
                let frames = frames.zip(section.millis.iter().copied().cycle()).collect();
                contents.names.clips.push(Clip { name, frames });
            }
            (times, count) => {
                return refuse(format!("{times} times for {count} frames; give one, or one each"));
            }
        }
    }
    Ok(Contents { frames: reader.frames, ..contents })
}

impl Reader {
    fn line(&mut self, line: &str, number: usize) -> Outcome {
        let (code, is_comment) = line.split_once("//").map_or((line, false), |(a, _)| (a, true));
        let code = code.trim();
        if code.is_empty() {
            self.open_frames = if is_comment { self.open_frames } else { 0 };
            Ok(())
        } else if let Some(header) = code.strip_prefix('[') {
            self.open_frames = 0;
            self.section(header, number)
        } else if let Some((key, color)) = code.split_once('=') {
            self.color(key.trim(), color.trim())
        } else {
            self.row(code)
        }
    }

    fn color(&mut self, key: &str, color: &str) -> Outcome {
        let key = key.parse().ok().filter(|key| !"/[".contains(*key));
        let key = key.ok_or("before `=` comes one character, which may not be `/` or `[`")?;
        let digits = color.strip_prefix('#').unwrap_or(color);
        let value = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'));
        let rgba = match (value, digits.len()) {
            _ if color.eq_ignore_ascii_case("none") => 0,
            (Some(rgb), 6) => rgb << 8 | 255,
            (Some(rgba), 8) => rgba,
            _ => return Err("write a colour as #RRGGBB, #RRGGBBAA or `none`".into()),
        };
        let index = u8::try_from(self.palette.len()).or(Err("the limit is 256 colours"))?;
        let pixel = Pixel::new(rgba.to_be_bytes()).indexed(index);
        self.palette.push(pixel);
        match self.keys.insert(key, pixel) {
            Some(_) => Err(format!("{key:?} already has a colour; choose another character")),
            None => Ok(()),
        }
    }

    fn section(&mut self, header: &str, line: usize) -> Outcome {
        let (name, settings) = header.split_once(']').ok_or("the name lacks its closing `]`")?;
        let (name, first_frame) = (name.trim().to_owned(), self.frames.len());
        let mut section = Section { name, line, first_frame, millis: Vec::new(), anchor: None };
        let mut words = settings.split([' ', '\t', ',']).filter(|word| !word.is_empty()).peekable();
        while let Some(setting) = words.next() {
            let mut numbers = Vec::new();
            while let Some(number) = words.peek().and_then(|word| word.parse::<i32>().ok()) {
                numbers.push(number);
                words.next();
            }
            match (setting.to_lowercase().as_str(), &numbers[..]) {
                ("anchor", &[x, y]) => section.anchor = Some((x, y)),
                ("millis", [_, ..]) if numbers.iter().all(|&millis| millis > 0) => {
                    section.millis = numbers.iter().map(|&millis| millis as u32).collect();
                }
                _ => return Err("after the name come `millis N ...` and `anchor X Y`".into()),
            }
        }
        self.sections.push(section);
        limits::check_items(self.sections.len(), "pictures")
    }

    fn row(&mut self, row: &str) -> Outcome {
        let section = self.sections.last().ok_or(
            "expected a colour such as `r = #ff0000`, a name such as `[hero]` or a `//` comment",
        )?;
        let count = row.split_whitespace().count();
        if self.open_frames == 0 {
            limits::check_items(self.frames.len() + count, "frames")?;
            self.open_frames = count;
            self.frames.extend(row.split_whitespace().map(|part| Picture {
                width: part.chars().count() as u32,
                anchor: section.anchor,
                ..Picture::default()
            }));
        } else if count != self.open_frames {
            let above = self.open_frames;
            return Err(format!("this row has {count} frames side by side, the one above {above}"));
        }
        let first = self.frames.len() - count;
        for (frame, part) in self.frames[first..].iter_mut().zip(row.split_whitespace()) {
            let (width, above) = (part.chars().count() as u32, frame.width);
            if width != above {
                return Err(format!("this row is {width} pixels wide, the one above {above}"));
            }
            frame.height += 1;
            limits::check_sides(width, frame.height)?;

            for key in part.chars() {
                let unknown = || format!("{key:?} has no colour; add `{key} = #RRGGBB` above");
                frame.pixels.push(*self.keys.get(&key).ok_or_else(unknown)?);
            }
        }
        Ok(())
    }
}
