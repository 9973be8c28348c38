use super::objects::{self, Object};
use super::pictures::Sheet;
use super::properties::{self, Properties};
use super::xml::{self, Element};
use super::{Importer, TileRef};
use crate::error::{Outcome, Result};
use crate::limits;
use crate::picture::Area;
use crate::sprites::check_duration;
use std::ops::Range;
use std::path::Path;

/// A tile of the one list that all the tilesets of an import are joined into.
#[derive(Clone, Default)]
pub struct Tile {
    /// The number of its picture. An image collection has gaps where tiles were removed.
    pub picture: Option<usize>,
    /// Picture numbers, each with its milliseconds.
    pub animation: Vec<(usize, u32)>,
    pub offset: [i16; 2],
    pub class: Option<String>,
    pub properties: Properties,
    /// What was drawn in the collision editor.
    pub shapes: Vec<Object>,
    /// Where a tile object's position lies on it, as fractions of its size.
    pub alignment: Option<(f64, f64)>,
    /// Whether Tiled scales it to the map's grid.
    pub fits_grid: bool,
}

/// The tilesets of one map or template: each one's first global id, and its part of the list.
pub struct TileIds(Vec<(u32, Range<usize>)>);

impl TileIds {
    /// The tile that a global id with its flip bits stands for.
    pub fn resolve(&self, id: u32, tiles: &[Tile]) -> Outcome<TileRef> {
        let (bit, number) = (|place: u32| id >> place & 1 == 1, id & 0x0FFF_FFFF);
        let owner = self.0[..self.0.partition_point(|(first, _)| *first <= number)].last();
        let tile = owner
            .and_then(|(first, range)| range.clone().nth((number - first) as usize))
            .filter(|&tile| tiles[tile].picture.is_some())
            .ok_or_else(|| format!("no tileset has tile {number}; erase it or restore the tile"))?;
        Ok(TileRef { tile: tile as u16, flip_x: bit(31), flip_y: bit(30), transpose: bit(29) })
    }
}

impl Importer {
    /// Reads the tilesets that a map or a template lists.
    pub(super) fn tile_ids(&mut self, owner: Element) -> Result<TileIds> {
        owner.check(limits::check_items(owner.children("tileset").count(), "tilesets"))?;
        let sets = owner.children("tileset").map(|set| {
            let tiles = match set.get("source") {
                Some(_) => self.tileset_file(&set.file("source")?)?,
                None => self.tileset(set)?,
            };
            Ok((set.required("firstgid")?, tiles))
        });
        let mut sets: Vec<_> = sets.collect::<Result<_>>()?;
        sets.sort_by_key(|set| set.0);
        Ok(TileIds(sets))
    }

    pub(super) fn tileset_file(&mut self, path: &Path) -> Result<Range<usize>> {
        let key = path.canonicalize().unwrap_or(path.to_owned());
        if !self.tileset_files.contains_key(&key) {
            let text = xml::read(&mut self.files, path)?;
            let tiles = xml::parse(&text, path, "tileset", |set| self.tileset(set))?;
            self.tileset_files.insert(key.clone(), tiles);
        }
        Ok(self.tileset_files[&key].clone())
    }

    fn tileset(&mut self, set: Element) -> Result<Range<usize>> {
        properties::read_with_defaults(
            set,
            set.name(),
            &self.project,
            &mut self.tileset_properties,
        )?;
        let offset = match set.child("tileoffset") {
            Some(offset) => [offset.or("x", 0)?, offset.or("y", 0)?],
            None => [0, 0],
        };
        let fits_grid = set.get("tilerendersize") == Some("grid");
        let blank = Tile { offset, alignment: alignment(set), fits_grid, ..Tile::default() };
        let mut tiles = Vec::new();
        if let Some(image) = set.child("image") {
            let sheet = self.pictures.sheet(&mut self.files, image)?;
            for cell in cells(set, sheet.whole)? {
                let picture = Some(self.pictures.add(set, sheet, cell)?);
                tiles.push(Tile { picture, ..blank.clone() });
            }
        }
        for element in set.children("tile") {
            let id = usize::from(element.required::<u16>("id")?);
            tiles.resize(tiles.len().max(id + 1), blank.clone());
            self.describe(element, &mut tiles[id])?;
        }
        for element in set.children("tile") {
            if let Some(animation) = element.child("animation") {
                tiles[element.required::<usize>("id")?].animation = frames(animation, &tiles)?;
            }
        }
        let first = self.tiles.len();
        set.check(limits::check_items(first + tiles.len(), "tiles"))?;
        self.tiles.extend(tiles);
        Ok(first..self.tiles.len())
    }

    /// Reads what a `<tile>` says of its tile, apart from an animation.
    fn describe(&mut self, element: Element, tile: &mut Tile) -> Result<()> {
        if let Some(image) = element.child("image") {
            let sheet @ Sheet { whole, .. } = self.pictures.sheet(&mut self.files, image)?;
            let (x, y) = (element.or("x", 0)?, element.or("y", 0)?);
            let (width, height) =
                (element.or("width", whole.width)?, element.or("height", whole.height)?);
            tile.picture = Some(self.pictures.add(element, sheet, Area { x, y, width, height })?);
        }
        tile.class = element.class().map(str::to_owned);
        properties::read_with_defaults(element, "", &self.project, &mut tile.properties)?;
        for shape in element.children("objectgroup").flat_map(|group| group.children("object")) {
            shape.check(self.objects.spend(1))?;
            tile.shapes.push(objects::collision_shape(shape, &self.project)?);
        }
        Ok(())
    }
}

/// The tiles of a sheet. As in Tiled, they come from the image as it is now, and a remainder at the
/// edge is no tile.
fn cells(set: Element, sheet: Area) -> Result<Vec<Area>> {
    let (width, height) = (set.required("tilewidth")?, set.required("tileheight")?);
    set.check(limits::check_sides(width, height))?;
    let (margin, spacing) =
        (u32::from(set.or("margin", 0u16)?), u32::from(set.or("spacing", 0u16)?));
    let starts = |length: u32, cell: u32| {
        let all = (margin..length).step_by((cell + spacing) as usize);
        Vec::from_iter(all.filter(|start| start + cell <= length).map(|start| start as i32))
    };
    let (columns, rows) = (starts(sheet.width, width), starts(sheet.height, height));
    if set.optional("columns")?.is_some_and(|saved: usize| saved != 0 && saved != columns.len()) {
        let fix = "open the tileset and its maps in Tiled and save them";
        return Err(set.error(format!("the image's width has changed, which moves tiles; {fix}")));
    }
    set.check(limits::check_items(columns.len() * rows.len(), "tiles"))?;
    Ok(rows
        .iter()
        .flat_map(|&y| columns.iter().map(move |&x| Area { x, y, width, height }))
        .collect())
}

fn frames(animation: Element, tiles: &[Tile]) -> Result<Vec<(usize, u32)>> {
    let frame = |frame: Element| {
        let picture = tiles.get(frame.required::<usize>("tileid")?).and_then(|tile| tile.picture);
        let picture = frame.check(picture.ok_or("this frame's tile is gone; remove the frame"))?;
        Ok((picture, frame.required("duration")?))
    };
    let frames: Vec<_> = animation.children("frame").map(frame).collect::<Result<_>>()?;
    if !frames.is_empty() {
        check_duration(&frames).map_err(|why| animation.error(format!("an animation {why}")))?;
    }
    Ok(frames)
}

fn alignment(set: Element) -> Option<(f64, f64)> {
    let name = set.get("objectalignment").filter(|&name| name != "unspecified")?;
    let along = |start, end| match (name.contains(start), name.contains(end)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    Some((along("left", "right"), along("top", "bottom")))
}
