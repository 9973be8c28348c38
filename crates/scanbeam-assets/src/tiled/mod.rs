//! Maps and tilesets from Tiled.

mod cells;
mod grid;
mod map;
mod objects;
mod pictures;
mod project;
mod properties;
mod tileset;
mod xml;

use crate::error::{Error, Result};
use crate::files::Files;
use crate::limits::{self, Budget};
use crate::pack::{Art, Sharing};
pub(crate) use map::{Content, Layer, Map};
pub(crate) use objects::{COLLIDER, Object, SHAPES};
use pictures::Pictures;
use project::Project;
pub(crate) use properties::{Properties, Value};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};

pub(crate) use tileset::Tile;

/// A tile's number, and how it is flipped.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TileRef {
    pub tile: u16,
    pub flip_x: bool,
    pub flip_y: bool,
    pub transpose: bool,
}

/// Tiled maps that share one tileset, one set of flags and one set of object types.
///
/// ```no_run
/// // In a build script:
/// let module = scanbeam_assets::Maps::import(&["assets/level.tmx"])?.module();
/// for file in &module.files {
///     println!("cargo::rerun-if-changed={}", file.display());
/// }
/// let folder = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
/// std::fs::write(folder.join("level.rs"), module.source)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Maps {
    pub(crate) art: Art,
    pub(crate) tiles: Vec<Tile>,
    /// The tiles' boolean properties, in the order of their bits.
    pub(crate) flags: Vec<String>,
    pub(crate) tileset_properties: Properties,
    pub(crate) maps: Vec<Map>,
    pub(crate) files: Vec<PathBuf>,
    pub(crate) is_compact: bool,
}

/// What has been read so far.
struct Importer {
    files: Files,
    tiles: Vec<Tile>,
    pictures: Pictures,
    project: Project,
    tileset_properties: Properties,
    tileset_files: HashMap<PathBuf, Range<usize>>,
    templates: HashMap<PathBuf, objects::Saved>,
    details: Budget,
    decoded_cells: Budget,
    kept_cells: Budget,
    objects: Budget,
}

impl Maps {
    /// Imports `.tmx` files with everything that they refer to.
    pub fn import(paths: &[impl AsRef<Path>]) -> Result<Self> {
        let first = paths.first().map_or(Path::new(""), AsRef::as_ref);
        let (mut importer, mut maps) = (Importer::new(first)?, Vec::new());
        for path in paths.iter().map(AsRef::as_ref) {
            let text = xml::read(&mut importer.files, path)?;
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            maps.push(xml::parse(&text, path, "map", |root| importer.map(root, name))?);
        }
        importer.finish(maps, first)
    }

    /// Imports a `.tsx` tileset with no map.
    pub fn import_tileset(path: &Path) -> Result<Self> {
        let mut importer = Importer::new(path)?;
        importer.tileset_file(path)?;
        importer.finish(Vec::new(), path)
    }

    /// The bits of the flags that are set on `tile`.
    pub(crate) fn flags_of(&self, tile: &Tile) -> u32 {
        let is_set = |flag| tile.properties.get(flag) == Some(&Value::Bool(true));
        self.flags.iter().zip(0..).map(|(flag, bit)| u32::from(is_set(flag)) << bit).sum()
    }
}

impl Importer {
    fn new(first_file: &Path) -> Result<Self> {
        let mut files = Files::default();
        Ok(Self {
            project: Project::find(&mut files, first_file)?,
            files,
            tiles: Vec::new(),
            pictures: Pictures::new(),
            tileset_properties: Properties::new(),
            tileset_files: HashMap::new(),
            templates: HashMap::new(),
            details: Budget::new(limits::DETAIL_BYTES, "bytes of names, properties and points"),
            decoded_cells: Budget::new(limits::CELLS, "cells"),
            kept_cells: Budget::new(limits::CELLS, "cells"),
            objects: Budget::new(limits::ITEMS as u64, "objects"),
        })
    }

    fn finish(mut self, mut maps: Vec<Map>, path: &Path) -> Result<Maps> {
        let tile_properties = self.tiles.iter_mut().map(|tile| &mut tile.properties);
        properties::unify(tile_properties)
            .map_err(|why| Error::new(path, format!("tiles: {why}")))?;
        let mut classes: BTreeMap<&str, Vec<&mut Properties>> = BTreeMap::new();
        let shapes = self.tiles.iter_mut().flat_map(|tile| &mut tile.shapes);
        for object in maps.iter_mut().flat_map(|map| &mut map.objects).chain(shapes) {
            classes.entry(&object.class).or_default().push(&mut object.properties);
        }
        for (class, members) in classes {
            let refuse = |why| Error::new(path, format!("objects of class {class:?}: {why}"));
            // Every object gets a field for each property that any of its class has.
            let fields: BTreeSet<_> = members.iter().flat_map(|member| member.keys()).collect();
            let bytes: usize = fields.iter().map(|name| name.len() + 8).sum();
            self.details.spend(bytes as u64 * members.len() as u64).map_err(refuse)?;
            properties::unify(members.into_iter()).map_err(refuse)?;
        }
        let all = self.tiles.iter().flat_map(|tile| &tile.properties);
        let flags: BTreeSet<_> = all
            .filter(|(_, value)| matches!(value, Value::Bool(_)))
            .map(|(name, _)| name)
            .collect();
        if flags.len() > 32 {
            return Err(Error::new(path, "tiles have over 32 bool properties; make some ints"));
        }
        Ok(Maps {
            is_compact: false,
            art: Art::pack(&self.pictures.decode()?, Sharing::Tiles),
            flags: flags.into_iter().cloned().collect(),
            tiles: self.tiles,
            tileset_properties: self.tileset_properties,
            maps,
            files: self.files.0,
        })
    }
}
