use super::fields::{Fields, color};
use super::tiles::Tiles;
use crate::document::json::Members;
use crate::error::Outcome;
use crate::files;
use crate::limits::{self, Budget};
use crate::map::{
    Content, Grid, Layer, Layout, Legend, Library, Map, Object, Piece, Properties, TileRef, fixed,
};
use crate::picture::{Area, Pixel};
use jzon::JsonValue;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

/// Reads the levels of one project.
pub struct Reader<'a> {
    library: &'a mut Library,
    /// The layers' definitions, by uid.
    layers: HashMap<i32, &'a JsonValue>,
    path: &'a Path,
    fields: Fields<'a>,
    tiles: Tiles,
    pieces: Budget,
}

/// A tile as it lies in one of the cells that it touches.
struct Placed {
    tile: TileRef,
    piece: Piece,
    /// Whether it fills just that cell, at full opacity.
    is_plain: bool,
}

impl<'a> Reader<'a> {
    pub fn new(
        library: &'a mut Library,
        defs: &'a JsonValue,
        path: &'a Path,
        fields: Fields<'a>,
        tiles: Tiles,
    ) -> Self {
        let layers = defs["layers"].members().filter_map(|it| Some((it["uid"].as_i32()?, it)));
        let pieces = Budget::new(limits::PLACED_TILES, "placed tiles");
        Self { library, layers: layers.collect(), path, fields, tiles, pieces }
    }

    pub fn level(&mut self, json: &JsonValue, place: Area) -> Outcome {
        let (bounds, layers) = (Area::sized(place.width, place.height), &json["layerInstances"]);
        if !layers.is_array() {
            return Err("its layers are missing; save the project again from LDtk".into());
        }
        if bounds.count() == 0 || place.width.max(place.height) > limits::MAP_SIDE {
            return Err(format!("a level must be 1 to {} pixels each way", limits::MAP_SIDE));
        }
        let mut map = Map {
            name: json.text("identifier")?.to_owned(),
            grid: layers.members().next_back().map_or(Ok(Grid::PIXELS), grid)?,
            bounds,
            extent: bounds,
            place: Some((place, json["worldDepth"].as_i32().unwrap_or(0))),
            background: color(&json["__bgColor"]).map(Pixel::new),
            leftwards: false,
            upwards: false,
            parallax_origin: (place.width as i32 / 2, place.height as i32 / 2),
            layers: Vec::new(),
            objects: Vec::new(),
            properties: self.properties(json)?,
        };
        map.layers.extend(self.backdrop(json, bounds)?);
        // LDtk lists the top layer first.
        for layer in layers.members().rev() {
            let name = layer.text("__identifier")?;
            self.layer(layer, name, &mut map).map_err(|why| format!("layer {name:?}: {why}"))?;
        }
        self.library.maps.push(map);
        Ok(())
    }

    fn properties(&mut self, owner: &JsonValue) -> Outcome<Properties> {
        self.fields.read(owner, &mut |rect| self.tiles.of_rect(self.library, rect))
    }

    /// The background image, cropped and scaled as LDtk has worked out.
    fn backdrop(&mut self, level: &JsonValue, bounds: Area) -> Outcome<Option<Layer>> {
        let (Some(relative), fit) = (level["bgRelPath"].as_str(), &level["__bgPos"]) else {
            return Ok(None);
        };
        let Library { pictures, files, .. } = self.library;
        let sheet = pictures.sheet(files, files::find(self.path, relative)?, None);
        let sheet = sheet.map_err(|error| error.to_string())?;
        let ((x, y), scale) = (fit.pair("topLeftPx")?, fit.pair("scale")?);
        let crop = [0, 1, 2, 3].map(|n| fit["cropRect"][n].as_f64().unwrap_or(0.0).clamp(0.0, 1e8));
        let [left, top, width, height] = crop.map(|length| length.round() as u32);
        let from = Area { x: left as i32, y: top as i32, width, height }.intersection(sheet.whole);
        let scaled = |length: f64, factor: f64| (length * factor).round().min(1e8) as u32;
        let (width, height) = (scaled(crop[2], scale.0), scaled(crop[3], scale.1));
        let to = Area { x: x.round() as i32, y: y.round() as i32, width, height };
        let piece = Piece { to, ..Piece::of(sheet, from)? };
        let picture = pictures.compose(bounds, Pixel::CLEAR, vec![piece])?;
        Ok(Some(Layer {
            name: "background".into(),
            grid: Grid::PIXELS,
            offset: (0, 0),
            visible: true,
            tint: Pixel::new([255; 4]),
            parallax: (fixed(1.0)?, fixed(1.0)?),
            content: Content::Image { picture, repeat_x: false, repeat_y: false },
        }))
    }

    fn layer(&mut self, json: &JsonValue, name: &str, map: &mut Map) -> Outcome {
        let (grid, uid) = (grid(json)?, json.whole("layerDefUid")?);
        let offset = (json.whole("__pxTotalOffsetX")?, json.whole("__pxTotalOffsetY")?);
        let visible = json["visible"] != false;
        let def = *self.layers.get(&uid).ok_or("the project does not define it")?;
        let factor = |key: &str| fixed(1.0 - def[key].as_f64().unwrap_or(0.0));
        let parallax = (factor("parallaxFactorX")?, factor("parallaxFactorY")?);
        let tint = Pixel::new([255, 255, 255, (255.0 * json.real("__opacity")?).round() as u8]);
        let mut add = |name: String, visible, content| {
            map.layers.push(Layer { name, grid, offset, visible, tint, parallax, content });
        };
        match json.text("__type")? {
            "Entities" => {
                for entity in json["entityInstances"].members() {
                    let refuse =
                        |why| format!("{} at {}: {why}", entity["__identifier"], entity["px"]);
                    map.objects.push(self.entity(entity, name, offset, visible).map_err(refuse)?);
                }
            }
            "IntGrid" => {
                let has_tiles = !def["tilesetDefUid"].is_null();
                add(name.to_owned(), visible && !has_tiles, self.values(json, uid, grid)?);
                if has_tiles {
                    add(format!("{name} tiles"), visible, self.placed_tiles(json, grid)?);
                }
            }
            "Tiles" | "AutoLayer" => add(name.to_owned(), visible, self.placed_tiles(json, grid)?),
            other => return Err(format!("{other:?} layers are not supported; remove it")),
        }
        Ok(())
    }

    fn values(&mut self, json: &JsonValue, uid: i32, grid: Grid) -> Outcome<Content> {
        if json["intGridCsv"].len() as u64 != grid.cells.count() {
            return Err(format!("it should have {} values; save it again", grid.cells.count()));
        }
        self.library.cells.spend(grid.cells.count())?;
        let (mut legend, mut previous) = (Legend::new(grid), (Some(0), 0));
        for (cell, value) in json["intGridCsv"].members().enumerate() {
            let number = value.as_i32();
            if number != previous.0 {
                let tile = number.and_then(|number| self.tiles.values.get(&(uid, number)));
                previous = match tile {
                    _ if number == Some(0) => (number, 0),
                    Some(&tile) => (number, legend.key(TileRef::upright(tile))?),
                    None => return Err(format!("it has no value {value}; erase it or define it")),
                };
            }
            legend.keys[cell] = previous.1;
        }
        Ok(legend.finish(&self.library.tiles))
    }

    /// Tiles that are stacked, translucent or off the grid are painted into one tile for each cell.
    fn placed_tiles(&mut self, json: &JsonValue, grid: Grid) -> Outcome<Content> {
        self.library.cells.spend(grid.cells.count())?;
        let mut stacks: BTreeMap<usize, Vec<Placed>> = BTreeMap::new();
        for tile in json["gridTiles"].members().chain(json["autoLayerTiles"].members()) {
            let placed = self.place(json, tile, grid, &mut stacks);
            placed.map_err(|why| format!("the tile at {}: {why}", tile["px"]))?;
        }
        let (mut legend, side) = (Legend::new(grid), grid.cell_width as u32);
        for (cell, stack) in stacks {
            let tile = match stack[..] {
                [Placed { tile, is_plain: true, .. }] => tile,
                _ => {
                    let parts = stack.iter().map(|it| (it.piece, usize::from(it.tile.tile)));
                    let (pieces, parts) = parts.unzip();
                    self.tiles.compose(self.library, Area::sized(side, side), pieces, parts)?
                }
            };
            legend.keys[cell] = legend.key(tile)?;
        }
        Ok(legend.finish(&self.library.tiles))
    }

    /// Adds a tile to the stack of each cell that it touches.
    fn place(
        &mut self,
        layer: &JsonValue,
        json: &JsonValue,
        grid: Grid,
        stacks: &mut BTreeMap<usize, Vec<Placed>>,
    ) -> Outcome {
        let set = layer["__tilesetDefUid"].as_i32().and_then(|uid| self.tiles.tilesets.get(&uid));
        let set = set.ok_or("its tileset has no image file; choose one that has")?;
        let (id, flips, (x, y)) = (json.whole("t")?, json.whole::<u8>("f")?, json.pair("px")?);
        let (flip_x, flip_y) = (flips & 1 != 0, flips & 2 != 0);
        let tile = TileRef { flip_x, flip_y, ..TileRef::upright(set.number(id)?) };
        let opacity = (255.0 * json["a"].as_f64().unwrap_or(1.0)).round() as u8;
        let Some(piece) = set.piece(id, flip_x, flip_y) else { return Ok(()) };
        let (x, y, side) = (x.round() as i32, y.round() as i32, grid.cell_width);
        let touched = |at: i32, count: u32| {
            let last = (at + set.side as i32 - 1).div_euclid(side);
            at.div_euclid(side).max(0)..(last + 1).min(count as i32)
        };
        for row in touched(y, grid.cells.height) {
            for column in touched(x, grid.cells.width) {
                self.pieces.spend(1)?;
                let (x, y) = (x - column * side, y - row * side);
                let to = Area { x: x + piece.to.x, y: y + piece.to.y, ..piece.to };
                let is_plain = (x, y, set.side, opacity) == (0, 0, side as u32, 255);
                let stack = stacks.entry((row * grid.cells.width as i32 + column) as usize);
                let piece = Piece { to, opacity, ..piece };
                stack.or_default().push(Placed { tile, piece, is_plain });
            }
        }
        Ok(())
    }

    fn entity(
        &mut self,
        json: &JsonValue,
        layer: &str,
        offset: (i32, i32),
        visible: bool,
    ) -> Outcome<Object> {
        self.library.objects.spend(1)?;
        self.library.details.spend(layer.len() as u64)?;
        let (px, pivot, cell) = (json.pair("px")?, json.pair("__pivot")?, json.pair("__grid")?);
        let at = (px.0 as i32 + offset.0, px.1 as i32 + offset.1);
        let (width, height) = (json.whole("width")?, json.whole("height")?);
        let start = |at: i32, pivot: f64, length: u32| {
            (f64::from(at) - pivot * f64::from(length)).round() as i32
        };
        let (x, y) = (start(at.0, pivot.0, width), start(at.1, pivot.1, height));
        let tile = self.tiles.of_rect(self.library, &json["__tile"])?;
        Ok(Object {
            id: self.fields.id(&json["iid"]),
            class: json.text("__identifier")?.to_owned(),
            layer: layer.to_owned(),
            at,
            area: Area { x, y, width, height },
            cell: (cell.0 as i32, cell.1 as i32),
            visible,
            shape: if tile.is_some() { "Tile" } else { "Rectangle" },
            tile,
            properties: self.properties(json)?,
            ..Object::default()
        })
    }
}

fn grid(layer: &JsonValue) -> Outcome<Grid> {
    let side = layer.whole("__gridSize")?;
    limits::check_sides(side, side)?;
    let (cell_width, cell_height) = (side as i32, side as i32);
    let grid = Grid { layout: Layout::Orthogonal, cell_width, cell_height, ..Grid::PIXELS };
    grid.over(Area::sized(layer.whole("__cWid")?, layer.whole("__cHei")?))
}
