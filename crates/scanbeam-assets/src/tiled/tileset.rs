use super::ids::TileIds;
use super::importer::Importer;
use super::{properties, raw_object};
use crate::contents::check_duration;
use crate::document::Element;
use crate::error::Result;
use crate::limits;
use crate::map::Tile;
use crate::picture::Area;
use std::ops::Range;
use std::path::Path;

impl Importer {
    /// Reads the tilesets that a map or a template lists.
    pub(super) fn tile_ids(&mut self, owner: Element) -> Result<TileIds> {
        owner.check(limits::check_items(owner.children("tileset").count(), "tilesets"))?;
        let sets = owner.children("tileset").map(|set| {
            let tiles = match set.get("source").map(|_| set.file("source")) {
                Some(Ok(path)) => Ok(self.tileset_file(&path)?),
                Some(Err(missing)) => Err(missing),
                None => Ok(self.tileset(set)?),
            };
            Ok((set.required("firstgid")?, tiles))
        });
        let mut sets: Vec<_> = sets.collect::<Result<_>>()?;
        sets.sort_by_key(|set| set.0);
        Ok(TileIds(sets))
    }

    pub fn tileset_file(&mut self, path: &Path) -> Result<Range<usize>> {
        let key = path.canonicalize().unwrap_or(path.to_owned());
        if !self.tileset_files.contains_key(&key) {
            let tiles = self.open(path, "tileset", Self::tileset)?;
            self.tileset_files.insert(key.clone(), tiles);
        }
        Ok(self.tileset_files[&key].clone())
    }

    fn tileset(&mut self, set: Element) -> Result<Range<usize>> {
        properties::read_with_defaults(
            set,
            set.name(),
            &self.project,
            &mut self.library.tileset_properties,
        )?;
        let offset = match set.child("tileoffset") {
            Some(offset) => [offset.or("x", 0)?, offset.or("y", 0)?],
            None => [0, 0],
        };
        let fits_grid = set.get("tilerendersize") == Some("grid");
        let blank = Tile { offset, alignment: alignment(set), fits_grid, ..Tile::default() };
        let mut tiles = Vec::new();
        match set.child("image").map(|image| self.sheet(image)) {
            Some(Ok(sheet)) => {
                for cell in cells(set, sheet.whole)? {
                    let picture = Some(set.check(self.library.pictures.add(sheet, cell))?);
                    tiles.push(Tile { picture, ..blank.clone() });
                }
            }
            Some(Err(fault)) => {
                let count = set.optional("tilecount")?.unwrap_or(1u16).into();
                tiles.resize(count, Tile { fault: Some(fault), ..blank.clone() });
            }
            None => {}
        }
        for element in set.children("tile") {
            let id = usize::from(element.required::<u16>("id")?);
            tiles.resize(tiles.len().max(id + 1), blank.clone());
            self.describe(element, &mut tiles[id])?;
        }
        let first = self.library.tiles.len();
        for element in set.children("tile") {
            if let Some(animation) = element.child("animation") {
                let frames = frames(animation, &tiles)?.into_iter();
                let frames = frames.map(|(tile, millis)| (first + tile, millis));
                tiles[element.required::<usize>("id")?].animation = frames.collect();
            }
        }
        set.check(limits::check_items(first + tiles.len(), "tiles"))?;
        self.library.tiles.extend(tiles);
        Ok(first..self.library.tiles.len())
    }

    /// Reads what a `<tile>` says of its tile, apart from an animation.
    fn describe(&mut self, element: Element, tile: &mut Tile) -> Result<()> {
        match element.child("image").map(|image| self.sheet(image)) {
            Some(Ok(sheet)) => {
                let (x, y) = (element.or("x", 0)?, element.or("y", 0)?);
                let width = element.or("width", sheet.whole.width)?;
                let area = Area { x, y, width, height: element.or("height", sheet.whole.height)? };
                tile.picture = Some(element.check(self.library.pictures.add(sheet, area))?);
            }
            Some(Err(fault)) => tile.fault = Some(fault),
            None => {}
        }
        tile.class = element.class().map(str::to_owned);
        properties::read_with_defaults(element, "", &self.project, &mut tile.properties)?;
        for shape in element.children("objectgroup").flat_map(|group| group.children("object")) {
            shape.check(self.library.objects.spend(1))?;
            let object = raw_object::collision_shape(shape, &self.project)?;
            let size = (shape.real("width", 0.0)?, shape.real("height", 0.0)?);
            shape.check(crate::map::add_pieces(&mut tile.pieces, &object, size))?;
            tile.shapes.push(object);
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
    set.check(limits::check_items(columns.len() * rows.len(), "tiles"))?;
    Ok(rows
        .iter()
        .flat_map(|&y| columns.iter().map(move |&x| Area { x, y, width, height }))
        .collect())
}

/// The frames whose tiles are still there. If they take no time, Tiled stays on the first.
fn frames(animation: Element, tiles: &[Tile]) -> Result<Vec<(usize, u32)>> {
    let frame = |frame: Element| Ok((frame.required("tileid")?, frame.required("duration")?));
    let mut frames: Vec<(usize, u32)> =
        animation.children("frame").map(frame).collect::<Result<_>>()?;
    frames.retain(|frame| tiles.get(frame.0).is_some_and(|tile| tile.picture.is_some()));
    if frames.iter().all(|frame| frame.1 == 0) {
        return Ok(Vec::from_iter(frames.first().map(|frame| (frame.0, 1000))));
    }
    check_duration(&frames).map_err(|why| animation.error(format!("an animation {why}")))?;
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
