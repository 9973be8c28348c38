//! Files that say where the frames of a sheet lie: the JSON of TexturePacker and Aseprite, and the
//! XML of Kenney's packs, Sparrow and Starling.

use super::regions::{self, Stored};
use crate::contents::{Clip, Contents, Direction, SliceKey};
use crate::document::json::{self, Members};
use crate::document::{Element, Source, xml};
use crate::error::{Error, Outcome, Result};
use crate::files::{self, Files};
use crate::limits::{self, Budget};
use crate::picture::Area;
use crate::raster::RasterFile;
use jzon::JsonValue;
use std::path::Path;

/// The name of a picture file, if the atlas gives one, and the frames in it.
type Page = (Option<String>, Vec<Stored>);

pub fn read(files: &mut Files, path: &Path) -> Result<Contents> {
    let (text, refuse) = (files.text(path)?, |why| Error::new(path, why));
    let json = json::is_json(&text).then(|| json::parse(&text, path)).transpose()?;
    let pages = match &json {
        Some(json) if json.has_key("textures") => {
            let page = |page| json_page(page, page).map_err(refuse);
            json["textures"].members().map(page).collect::<Result<_>>()?
        }
        Some(json) => vec![json_page(json, &json["meta"]).map_err(refuse)?],
        None => vec![xml::parse(Source { path, text: &text }, xml_page)?],
    };
    let (mut contents, mut pixels) = (Contents::default(), Budget::new(limits::PIXELS, "pixels"));
    let mut decoded = Budget::new(limits::PIXELS, "pixels");
    for (image, frames) in pages.iter().filter(|page| !page.1.is_empty()) {
        // Packs are often renamed after packing, and then the picture has the atlas's own name.
        let twin = format!("{}.png", path.file_stem().unwrap_or_default().to_string_lossy());
        let named = files::find(path, image.as_ref().unwrap_or(&twin));
        let image = named.or_else(|missing| files::find(path, &twin).or(Err(missing)));
        let file = RasterFile::open(files, &image.map_err(refuse)?)?;
        decoded.spend(Area::sized(file.width, file.height).count()).map_err(refuse)?;
        regions::cut(file.decode(None)?, frames, &mut pixels, &mut contents).map_err(refuse)?;
    }
    if contents.frames.is_empty() {
        return Err(refuse("lists no frames; export an atlas as JSON or Starling XML".into()));
    }
    json.iter().try_for_each(|json| aseprite_names(json, &mut contents)).map_err(refuse)?;
    Ok(contents)
}

/// Frames are named after the files that they were packed from.
fn without_extension(name: &str) -> String {
    let kinds = ["png", "gif", "bmp", "jpg", "jpeg", "ase", "aseprite"];
    let parts = name.rsplit_once('.').filter(|(_, kind)| kinds.contains(&&*kind.to_lowercase()));
    parts.map_or(name, |(stem, _)| stem).to_owned()
}

fn xml_page(atlas: Element) -> Result<Page> {
    let frame = |frame: Element| {
        let (width, height) = (frame.required("width")?, frame.required("height")?);
        let area = Area { x: frame.required("x")?, y: frame.required("y")?, width, height };
        let name = without_extension(&frame.required::<String>("name")?);
        let mut stored =
            Stored { is_turned: frame.or("rotated", false)?, ..Stored::plain(Some(name), area) };
        if let Some(width @ 1..) = frame.optional("frameWidth")? {
            let (x, y) = (frame.or("frameX", 0)?, frame.or("frameY", 0)?);
            stored.untrimmed = Some(Area { x, y, width, height: frame.required("frameHeight")? });
        }
        Ok(stored)
    };
    let frames = atlas.children("SubTexture").map(frame).collect::<Result<_>>()?;
    Ok((atlas.get("imagePath").map(str::to_owned), frames))
}

/// The frames with their names. They are a list, or an object with the names as its keys.
fn json_frames(page: &JsonValue) -> impl Iterator<Item = (Option<&str>, &JsonValue)> {
    let listed = page["frames"].members().map(|frame| (frame["filename"].as_str(), frame));
    listed.chain(page["frames"].entries().map(|(name, frame)| (Some(name), frame)))
}

fn json_page(page: &JsonValue, meta: &JsonValue) -> Outcome<Page> {
    let frames = json_frames(page).enumerate().map(|(number, (name, frame))| {
        let refuse = |why| format!("the frame {:?}: {why}", name.unwrap_or(&number.to_string()));
        json_frame(name.filter(|name| !name.is_empty()), frame).map_err(refuse)
    });
    Ok((meta["image"].as_str().map(str::to_owned), frames.collect::<Outcome<_>>()?))
}

fn json_frame(name: Option<&str>, json: &JsonValue) -> Outcome<Stored> {
    let (mut area, is_turned) = (json["frame"].area()?, json["rotated"] == true);
    if is_turned {
        (area.width, area.height) = (area.height, area.width);
    }
    let mut stored = Stored { is_turned, ..Stored::plain(name.map(without_extension), area) };
    if json["trimmed"] == true {
        let (Area { x, y, .. }, size) = (json["spriteSourceSize"].area()?, &json["sourceSize"]);
        let (width, height) = (size.whole("w")?, size.whole("h")?);
        stored.untrimmed = Some(Area { x: -x, y: -y, width, height });
    }
    if let Some(pivot) = [&json["pivot"], &json["anchor"]].into_iter().find(|it| it.is_object()) {
        let along =
            |key, length: u32| Outcome::Ok((pivot.real(key)? * f64::from(length)).round() as i32);
        stored.anchor =
            Some((along("x", stored.whole().width)?, along("y", stored.whole().height)?));
    }
    Ok(stored)
}

/// The timing, tags and slices that Aseprite adds.
fn aseprite_names(json: &JsonValue, contents: &mut Contents) -> Outcome {
    if !json_frames(json).any(|(_, frame)| frame.has_key("duration")) {
        return Ok(());
    }
    let millis = json_frames(json).map(|(_, frame)| frame.whole("duration"));
    let millis: Vec<u32> = millis.collect::<Outcome<_>>()?;
    let clip = |name: &str, frames: Vec<usize>| Clip {
        name: name.to_owned(),
        frames: frames.into_iter().map(|frame| (frame, millis[frame])).collect(),
    };
    let mut listed = Budget::new(limits::LISTED_FRAMES, "frames in tags and slices");
    for tag in json["meta"]["frameTags"].members() {
        let (name, from, to) = (tag.text("name")?, tag.whole("from")?, tag.whole::<usize>("to")?);
        let (backwards, returns) = match tag["direction"].as_str().unwrap_or("forward") {
            _ if from > to || to >= millis.len() => {
                return Err(format!("the tag {name:?} runs past the frames; export them all"));
            }
            "forward" => (false, false),
            "reverse" => (true, false),
            "pingpong" => (false, true),
            "pingpong_reverse" => (true, true),
            _ => return Err(format!("the tag {name:?} has an unknown direction; choose another")),
        };
        listed.spend((to - from) as u64)?;
        let frames = Direction { backwards, returns }.order((from..=to).collect());
        contents.names.clips.push(clip(name, frames));
    }
    for slice in json["meta"]["slices"].members() {
        listed.spend((contents.frames.len() * slice["keys"].len().max(1)) as u64)?;
        let keys: Vec<_> = slice["keys"].members().map(slice_key).collect::<Outcome<_>>()?;
        contents.add_slice(slice.text("name")?, &keys);
    }
    if millis.len() > 1 {
        contents.names.clips.push(clip(Clip::WHOLE, (0..millis.len()).collect()));
    }
    Ok(())
}

fn slice_key(key: &JsonValue) -> Outcome<SliceKey> {
    let pivot = Some(&key["pivot"]).filter(|pivot| pivot.is_object());
    let pivot = pivot.map(|pivot| Outcome::Ok((pivot.whole("x")?, pivot.whole("y")?)));
    Ok(SliceKey {
        frame: key.whole("frame")?,
        area: key["bounds"].area()?,
        pivot: pivot.transpose()?,
        center: key["center"].is_object().then(|| key["center"].area()).transpose()?,
    })
}
