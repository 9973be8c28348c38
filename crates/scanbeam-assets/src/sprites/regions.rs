use crate::contents::Contents;
use crate::error::Outcome;
use crate::limits::{self, Budget};
use crate::picture::{Area, Picture, Pixel};

/// A named part of a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    /// What it is called.
    pub name: String,
    /// Its left edge in the sheet.
    pub x: u16,
    /// Its top edge.
    pub y: u16,
    /// Its width.
    pub width: u16,
    /// Its height.
    pub height: u16,
}

/// A frame as a packer stored it in a sheet.
pub struct Stored {
    pub name: Option<String>,
    /// Its place in the sheet.
    pub area: Area,
    /// Whether it was turned a quarter clockwise to fit.
    pub is_turned: bool,
    /// The whole frame, measured from the part that was left when it was trimmed.
    pub untrimmed: Option<Area>,
    pub anchor: Option<(i32, i32)>,
}

impl Stored {
    pub fn plain(name: Option<String>, area: Area) -> Self {
        Self { name, area, is_turned: false, untrimmed: None, anchor: None }
    }

    /// The whole frame, upright and measured from the stored part.
    pub fn whole(&self) -> Area {
        let Area { width, height, .. } = self.area;
        let upright = if self.is_turned { (height, width) } else { (width, height) };
        self.untrimmed.unwrap_or(Area::sized(upright.0, upright.1))
    }

    fn restore(&self, sheet: &Picture) -> Outcome<Picture> {
        let (width, height) = (sheet.width, sheet.height);
        let outside = || format!("it reaches outside the sheet of {width}x{height}");
        let part = sheet.crop(self.area).ok_or_else(outside)?;
        if !self.is_turned && self.untrimmed.is_none() {
            return Ok(Picture { anchor: self.anchor, ..part });
        }
        let whole = self.whole();
        let mut pixels = Vec::with_capacity(whole.count() as usize);
        let (width, height) = (i64::from(part.width), i64::from(part.height));
        for y in whole.y.into()..whole.bottom() {
            for x in whole.x.into()..whole.right() {
                let (x, y) = if self.is_turned { (width - 1 - y, x) } else { (x, y) };
                let is_stored = x >= 0 && x < width && y >= 0 && y < height;
                pixels.push(if is_stored {
                    part.pixels[(y * width + x) as usize]
                } else {
                    Pixel::CLEAR
                });
            }
        }
        Ok(Picture { anchor: self.anchor, ..Picture::new(whole.width, whole.height, pixels) })
    }
}

impl From<&Region> for Stored {
    fn from(&Region { ref name, x, y, width, height }: &Region) -> Self {
        let area = Area { x: x.into(), y: y.into(), width: width.into(), height: height.into() };
        Self::plain(Some(name.clone()), area)
    }
}

/// Adds `frames` of the one picture in `sheet` to `contents`, and counts their `pixels`.
pub fn cut(
    sheet: Contents,
    frames: &[Stored],
    pixels: &mut Budget,
    contents: &mut Contents,
) -> Outcome {
    let [picture] = &sheet.frames[..] else {
        return Err("has frames of its own, so it cannot be cut up; import it whole".into());
    };
    let is_first_sheet = contents.frames.is_empty();
    limits::check_items(contents.frames.len() + frames.len(), "frames")?;
    for frame in frames {
        let (whole, number) = (frame.whole(), contents.frames.len());
        let name = frame.name.clone().unwrap_or_else(|| number.to_string());
        let refuse = |why| format!("the frame {name:?}: {why}");
        limits::check_sides(whole.width, whole.height).map_err(refuse)?;
        pixels.spend(whole.count().max(frame.area.count())).map_err(refuse)?;
        contents.frames.push(frame.restore(picture).map_err(refuse)?);
        contents.names.stills.extend(frame.name.clone().map(|name| (name, number..number + 1)));
    }
    // A palette stands only if it has every pixel, the margins that come back included.
    let is_padded = frames.iter().any(|frame| frame.untrimmed.is_some());
    contents.palette = (sheet.palette)
        .filter(|palette| is_first_sheet && (!is_padded || palette.contains(&Pixel::CLEAR)));
    contents.names.slices.extend(sheet.names.slices);
    Ok(())
}
