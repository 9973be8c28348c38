use crate::document::json;
use crate::error::{Error, Result};
use crate::map::{Keep, Library, Object, Tile, Value};
use crate::pack::{Art, Sharing};
use crate::picture::Area;
use crate::{ldtk, tiled};
use std::path::Path;

/// The options of `map!` and `maps!`.
#[derive(Clone, Debug, Default)]
pub struct MapOptions {
    /// The cells take less flash, and longer to read.
    pub compact: bool,
    /// Which tiles go into flash.
    pub keep: Keep,
}

/// Maps that share one tileset, one set of flags and one set of object types.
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
    /// Its picture numbers are those of `art`.
    pub(crate) library: Library,
    pub(crate) art: Art,
    /// The tiles' boolean properties, in the order of their bits.
    pub(crate) flags: Vec<String>,
    pub(crate) is_compact: bool,
}

impl Maps {
    /// Imports Tiled maps and LDtk projects, with everything that they refer to.
    pub fn import(paths: &[impl AsRef<Path>]) -> Result<Self> {
        Self::import_with(paths, &MapOptions::default())
    }

    /// The same, with options.
    pub fn import_with(paths: &[impl AsRef<Path>], options: &MapOptions) -> Result<Self> {
        let first = paths.first().map_or(Path::new(""), AsRef::as_ref);
        let mut tiled = tiled::Importer::new(first)?;
        for path in paths.iter().map(AsRef::as_ref) {
            let text = tiled.library.files.text(path)?;
            let json = json::is_json(&text).then(|| json::parse(&text, path)).transpose()?;
            match &json {
                Some(json) if ldtk::is_project(json) => ldtk::read(&mut tiled.library, json, path)?,
                _ => tiled.map_file(path, &text, json.as_ref())?,
            }
        }
        Self::pack(tiled.library, options, first)
    }

    /// Imports every tile of a Tiled tileset, with no map.
    pub fn import_tileset(path: &Path) -> Result<Self> {
        let mut tiled = tiled::Importer::new(path)?;
        tiled.tileset_file(path)?;
        Self::pack(tiled.library, &MapOptions { compact: false, keep: Keep::All }, path)
    }

    fn pack(mut library: Library, options: &MapOptions, path: &Path) -> Result<Self> {
        library.unify_properties().map_err(|why| Error::new(path, why))?;
        let flags = library.flags().map_err(|why| Error::new(path, why))?;
        let art = Art::pack(&library.keep(&options.keep, path)?, Sharing::Tiles);
        Ok(Self { library, art, flags, is_compact: options.compact })
    }

    /// The names of the maps, or of an LDtk project's levels.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.library.maps.iter().map(|map| map.name.as_str())
    }

    /// For each object of map `number`: its id, class, name, shape, place and properties, in words.
    pub fn objects(&self, number: usize) -> Vec<[String; 6]> {
        let describe = |object: &Object| {
            let Area { x, y, width, height } = object.area;
            let property = |(name, value): (_, &Value)| match value {
                Value::Text(text) => format!("{name} = {text:?}"),
                _ => format!("{name} = {value}"),
            };
            [
                object.id.to_string(),
                object.class.clone(),
                object.name.clone(),
                object.tile.map_or(object.shape.into(), |tile| format!("Tile {}", tile.tile)),
                format!(
                    "at {:?}, cell {:?}, {width}x{height} from ({x}, {y})",
                    object.at, object.cell
                ),
                Vec::from_iter(object.properties.iter().map(property)).join(", "),
            ]
        };
        self.library.maps.get(number).iter().flat_map(|map| &map.objects).map(describe).collect()
    }

    /// The bits of the flags that are set on `tile`.
    pub(crate) fn flags_of(&self, tile: &Tile) -> u32 {
        let is_set = |flag| tile.properties.get(flag) == Some(&Value::Bool(true));
        self.flags.iter().zip(0..).map(|(flag, bit)| u32::from(is_set(flag)) << bit).sum()
    }
}
