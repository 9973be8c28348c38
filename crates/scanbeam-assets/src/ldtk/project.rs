use super::fields::Fields;
use super::level::Reader;
use super::tiles::Tiles;
use crate::document::json::{self, Members};
use crate::error::{Error, Outcome, Result};
use crate::files;
use crate::limits::{self, Budget};
use crate::map::Library;
use crate::picture::Area;
use jzon::JsonValue;
use std::borrow::Cow;
use std::path::{Path, PathBuf};

/// Whether this JSON is LDtk's, and not Tiled's.
pub fn is_project(json: &JsonValue) -> bool {
    json.has_key("defs") || json.has_key("layerInstances")
}

struct Level<'a> {
    /// Its own file, or else the project.
    path: PathBuf,
    json: Cow<'a, JsonValue>,
    place: Area,
}

/// Adds every level of the project at `path` to `library`.
pub fn read(library: &mut Library, project: &JsonValue, path: &Path) -> Result<()> {
    let refuse = |why| Error::new(path, why);
    if !project.has_key("defs") {
        return Err(refuse("is one level of an LDtk project; import its .ldtk file".into()));
    }
    let levels = levels(library, project, path)?;
    if levels.is_empty() {
        return Err(refuse("has no levels; add one in LDtk".into()));
    }
    let (defs, all) = (&project["defs"], levels.iter().map(|level| &*level.json));
    let fields = Fields::new(library, defs, all).map_err(refuse)?;
    let tiles = Tiles::new(library, defs, path).map_err(refuse)?;
    let mut reader = Reader::new(library, defs, path, fields, tiles);
    for Level { path, json, place } in &levels {
        let name = &json["identifier"];
        let refuse = |why| Error::new(path, format!("level {:?}: {why}", name.to_string()));
        reader.level(json, *place).map_err(refuse)?;
    }
    Ok(())
}

fn levels<'a>(
    library: &mut Library,
    project: &'a JsonValue,
    path: &Path,
) -> Result<Vec<Level<'a>>> {
    let refuse = |why| Error::new(path, why);
    let (mut levels, mut bytes) = (Vec::new(), Budget::new(limits::LEVEL_BYTES, "bytes of levels"));
    for world in [project].into_iter().chain(project["worlds"].members()) {
        let mut previous = Area::default();
        for json in world["levels"].members() {
            limits::check_items(levels.len() + 1, "levels").map_err(refuse)?;
            previous = place(json, world, previous).map_err(refuse)?;
            let mut level = Level { path: path.into(), json: Cow::Borrowed(json), place: previous };
            if let Some(relative) = json["externalRelPath"].as_str() {
                level.path = files::find(path, relative).map_err(refuse)?;
                let text = library.files.text(&level.path)?;
                bytes.spend(text.len() as u64).map_err(refuse)?;
                level.json = Cow::Owned(json::parse(&text, &level.path)?);
            }
            levels.push(level);
        }
    }
    Ok(levels)
}

/// In a linear world, LDtk stores no places: each level follows the one before.
fn place(level: &JsonValue, world: &JsonValue, previous: Area) -> Outcome<Area> {
    let (x, y) = match world["worldLayout"].as_str() {
        Some("LinearHorizontal") => (previous.right(), 0),
        Some("LinearVertical") => (0, previous.bottom()),
        _ => (level.whole("worldX")?, level.whole("worldY")?),
    };
    let (width, height) = (level.whole("pxWid")?, level.whole("pxHei")?);
    let [x, y] = [x, y].map(|at| i32::try_from(at).or(Err("its world is too large; split it up")));
    Ok(Area { x: x?, y: y?, width, height })
}
