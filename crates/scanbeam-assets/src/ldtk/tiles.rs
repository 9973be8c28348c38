//! LDtk's tilesets and IntGrid values as tiles, and the tiles that are made from those.

use super::fields::color;
use crate::document::json::Members;
use crate::error::{Error, Outcome};
use crate::files;
use crate::limits;
use crate::map::{Library, Piece, Properties, Sheet, Tile, TileRef, Value};
use crate::picture::{Area, Pixel};
use jzon::JsonValue;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::path::Path;

pub struct Tileset {
    /// Its image, which may be missing as long as nothing uses it.
    sheet: Result<Sheet, Error>,
    tiles: Range<usize>,
    columns: u32,
    pub side: u32,
    padding: u32,
    spacing: u32,
}

impl Tileset {
    /// The number of the tile with this id.
    pub fn number(&self, id: usize) -> Outcome<usize> {
        self.sheet.as_ref().map_err(Error::to_string)?;
        let unknown = || format!("its tileset has no tile {id}; erase it or restore the tile");
        self.tiles.clone().nth(id).ok_or_else(unknown)
    }

    fn area(&self, id: usize) -> Area {
        let start = |cell: u32| (self.padding + cell * (self.side + self.spacing)) as i32;
        let (x, y) = (start(id as u32 % self.columns), start(id as u32 / self.columns));
        Area { x, y, width: self.side, height: self.side }
    }

    /// A tile at the origin. LDtk counts what is left at the image's edge as tiles too.
    pub fn piece(&self, id: usize, flip_x: bool, flip_y: bool) -> Option<Piece> {
        let sheet = *self.sheet.as_ref().ok()?;
        let piece = Piece::of(sheet, self.area(id).intersection(sheet.whole)).ok()?;
        let start = |flips: bool, length: u32| if flips { (self.side - length) as i32 } else { 0 };
        let (x, y) = (start(flip_x, piece.to.width), start(flip_y, piece.to.height));
        Some(Piece { to: Area { x, y, ..piece.to }, flip_x, flip_y, ..piece })
    }
}

pub struct Tiles {
    /// By uid. LDtk's built-in icons are no file, and are not here.
    pub tilesets: HashMap<i32, Tileset>,
    /// The tile for each layer's uid and IntGrid value.
    pub values: HashMap<(i32, i32), usize>,
    /// The tile for each picture and the tiles that it is made of.
    made: HashMap<(usize, Vec<usize>), usize>,
    flags: BTreeSet<String>,
}

impl Tiles {
    pub fn new(library: &mut Library, defs: &JsonValue, path: &Path) -> Outcome<Self> {
        let (tilesets, values, made) = Default::default();
        let mut tiles =
            Self { tilesets, values, made, flags: BTreeSet::from_iter(library.flags()?) };
        let with_files = || defs["tilesets"].members().filter(|set| set["relPath"].is_string());
        let named = |json: &JsonValue, why| format!("{:?}: {why}", json["identifier"].to_string());
        for set in with_files() {
            tiles.tileset(library, set, path).map_err(|why| named(set, why))?;
        }
        // These come before the tags, which matter less if the flags run out.
        for layer in defs["layers"].members() {
            tiles.int_grid(library, layer).map_err(|why| named(layer, why))?;
        }
        for set in with_files() {
            tiles.describe(library, set).map_err(|why| named(set, why))?;
        }
        Ok(tiles)
    }

    fn tileset(&mut self, library: &mut Library, json: &JsonValue, path: &Path) -> Outcome {
        let file = files::find(path, json.text("relPath")?).map_err(|why| Error::new(path, why));
        let sheet = file.and_then(|file| library.pictures.sheet(&mut library.files, file, None));
        let length = |key| json.whole::<u16>(key).map(u32::from);
        let (columns, side) = (length("__cWid")?, length("tileGridSize")?);
        let (first, count) = (library.tiles.len(), (columns * length("__cHei")?) as usize);
        let (padding, spacing) = (length("padding")?, length("spacing")?);
        limits::check_sides(side, side)?;
        limits::check_sides(padding.max(1), spacing.max(1))?;
        limits::check_items(first + count, "tiles")?;
        let set = Tileset { sheet, tiles: first..first + count, columns, side, padding, spacing };
        for id in 0..count {
            let pieces = Vec::from_iter(set.piece(id, false, false));
            let picture =
                library.pictures.compose(Area::sized(side, side), Pixel::CLEAR, pieces)?;
            let fault = set.sheet.as_ref().err().cloned();
            library.tiles.push(Tile { picture: Some(picture), fault, ..Tile::default() });
        }
        self.tilesets.insert(json.whole("uid")?, set);
        Ok(())
    }

    /// Takes over a tileset's enum tags and custom data.
    fn describe(&mut self, library: &mut Library, json: &JsonValue) -> Outcome {
        let range = self.tilesets[&json.whole("uid")?].tiles.clone();
        let mut set = |id: &JsonValue, name: &str, value| {
            library.details.spend(name.len() as u64)?;
            let tile = id.as_usize().and_then(|id| library.tiles[range.clone()].get_mut(id));
            Outcome::Ok(tile.map(|tile| tile.properties.insert(name.to_owned(), value)))
        };
        for tag in json["enumTags"].members() {
            let name = tag.text("enumValueId")?;
            for id in tag["tileIds"].members() {
                set(id, name, self.flag(name))?;
            }
        }
        for note in json["customData"].members() {
            set(&note["tileId"], "data", Value::Text(note.text("data")?.to_owned()))?;
        }
        Ok(())
    }

    /// The value of a tile that has the tag `name`: a flag while there are bits left.
    fn flag(&mut self, name: &str) -> Value {
        if self.flags.len() < Library::MAX_FLAGS {
            self.flags.insert(name.to_owned());
        }
        if self.flags.contains(name) { Value::Bool(true) } else { Value::Int(1) }
    }

    fn int_grid(&mut self, library: &mut Library, layer: &JsonValue) -> Outcome {
        let groups = layer["intGridValuesGroups"].members();
        let groups: HashMap<_, _> =
            groups.map(|it| (it["uid"].as_i32(), &it["identifier"])).collect();
        for json in layer["intGridValues"].members() {
            let (value, side) = (json.whole("value")?, layer.whole("gridSize")?);
            let class = json["identifier"].as_str().map(str::to_owned);
            let mut tile = Tile { class, ..Tile::default() };
            let group = groups.get(&json["groupUid"].as_i32()).and_then(|name| name.as_str());
            for name in tile.class.as_deref().into_iter().chain(group) {
                library.details.spend(name.len() as u64)?;
                tile.properties.insert(name.to_owned(), self.flag(name));
            }
            tile.properties.insert("value".into(), Value::Int(value));
            // LDtk shows the colours only of a layer that has no tiles.
            if layer["tilesetDefUid"].is_null() {
                let fill = Pixel::new(color(&json["color"]).ok_or("a value has no valid `color`")?);
                let size = Area::sized(side, side);
                tile.picture = Some(library.pictures.compose(size, fill, Vec::new())?);
            }
            self.values.insert((layer.whole("uid")?, value), add(library, tile)?);
        }
        Ok(())
    }

    /// One tile of `size` that shows `pieces`, and has the properties of all the tiles in `parts`.
    pub fn compose(
        &mut self,
        library: &mut Library,
        size: Area,
        pieces: Vec<Piece>,
        parts: Vec<usize>,
    ) -> Outcome<TileRef> {
        let key = (library.pictures.compose(size, Pixel::CLEAR, pieces)?, parts);
        if let Some(&known) = self.made.get(&key) {
            return Ok(TileRef::upright(known));
        }
        let mut properties = Properties::new();
        for &part in &key.1 {
            library.details.spend(Value::bytes_in(&library.tiles[part].properties) as u64)?;
            properties.extend(library.tiles[part].properties.clone());
        }
        let number = add(library, Tile { picture: Some(key.0), properties, ..Tile::default() })?;
        self.made.insert(key, number);
        Ok(TileRef::upright(number))
    }

    /// The tile for a rectangle of a tileset, which may span several of its tiles.
    pub fn of_rect(&mut self, library: &mut Library, rect: &JsonValue) -> Outcome<Option<TileRef>> {
        let Some(set) = rect["tilesetUid"].as_i32().and_then(|uid| self.tilesets.get(&uid)) else {
            return Ok(None);
        };
        let (area, sheet) = (rect.area()?, set.sheet.clone().map_err(|fault| fault.to_string())?);
        let piece = Piece::of(sheet, area.intersection(sheet.whole))?;
        let cell = |at: i32| (at as u32).saturating_sub(set.padding) / (set.side + set.spacing);
        let id = cell(piece.from.y) as usize * set.columns as usize + cell(piece.from.x) as usize;
        match set.number(id) {
            Ok(number) if set.area(id) == area => Ok(Some(TileRef::upright(number))),
            corner => {
                let size = Area::sized(area.width, area.height);
                self.compose(library, size, vec![piece], Vec::from_iter(corner)).map(Some)
            }
        }
    }
}

fn add(library: &mut Library, tile: Tile) -> Outcome<usize> {
    library.tiles.push(tile);
    limits::check_items(library.tiles.len(), "tiles").map(|()| library.tiles.len() - 1)
}
