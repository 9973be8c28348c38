use super::cells::{self, Chunk};
use super::ids::{self, TileIds};
use super::importer::Importer;
use super::project::Project;
use super::raw_object::ParentLayer;
use super::{grid, properties};
use crate::document::{Element, Rgba, Source};
use crate::error::{Outcome, Result};
use crate::limits;
use crate::map::{Content, Grid, Layer, Layout, Legend, Map, Properties, TileRef, fixed};
use crate::picture::{Area, Pixel};
use jzon::JsonValue;
use std::collections::btree_map::{BTreeMap, Entry};
use std::path::Path;

/// What a layer takes over from the groups round it, joined with its own settings.
#[derive(Clone, Copy)]
struct Style {
    offset: (f64, f64),
    parallax: (f64, f64),
    tint: [f64; 4],
    visible: bool,
}

impl Style {
    const PLAIN: Self =
        Self { offset: (0.0, 0.0), parallax: (1.0, 1.0), tint: [1.0; 4], visible: true };

    fn within(self, layer: Element) -> Result<Self> {
        if let Some(mode) = layer.get("mode").filter(|&mode| mode != "normal") {
            return Err(
                layer.error(format!("the blend mode {mode:?} is not supported; use Normal"))
            );
        }
        // To Tiled, a tint with no `#` is no tint.
        let is_tinted = layer.get("tintcolor").is_some_and(|color| color.starts_with('#'));
        let own = if is_tinted { layer.required::<Rgba>("tintcolor")?.0 } else { [255; 4] };
        let mut tint: [f64; 4] = std::array::from_fn(|n| self.tint[n] * f64::from(own[n]) / 255.0);
        tint[3] *= layer.real("opacity", 1.0)?.clamp(0.0, 1.0);
        let add = |outer: f64, name| {
            Ok((outer + layer.real(name, 0.0)?).clamp(-limits::DISTANCE, limits::DISTANCE))
        };
        let scale = |outer: f64, name| Ok(outer * layer.real(name, 1.0)?);
        Ok(Self {
            offset: (add(self.offset.0, "offsetx")?, add(self.offset.1, "offsety")?),
            parallax: (scale(self.parallax.0, "parallaxx")?, scale(self.parallax.1, "parallaxy")?),
            tint,
            visible: self.visible && layer.switch("visible", true)?,
        })
    }

    fn pixel_offset(self) -> (i32, i32) {
        ((self.offset.0 + 0.5).floor() as i32, (self.offset.1 + 0.5).floor() as i32)
    }
}

/// Lists the layers under `group` from back to front, and collects their properties.
fn flatten<'a>(
    group: Element<'a>,
    style: Style,
    project: &Project,
    layers: &mut Vec<(Element<'a>, Style)>,
    properties: &mut Properties,
) -> Result<()> {
    let kinds = ["group", "layer", "imagelayer", "objectgroup"];
    for layer in group.elements().filter(|child| kinds.contains(&child.tag())) {
        let mut own = Properties::new();
        properties::read_with_defaults(layer, layer.name(), project, &mut own)?;
        for (mut name, value) in own {
            // Layers may have the same name.
            if properties.contains_key(&name) {
                name = format!("{name} {}", layer.get("id").unwrap_or_default());
            }
            properties.insert(name, value);
        }
        match layer.tag() {
            "group" => flatten(layer, style.within(layer)?, project, layers, properties)?,
            _ => layers.push((layer, style.within(layer)?)),
        }
    }
    group.check(limits::check_items(layers.len(), "layers"))
}

/// A map's cells, with room for the offsets of its layers.
fn extent(cells: Area, offsets: impl Iterator<Item = (f64, f64)>) -> Area {
    let both_ways = |(x, y): (f64, f64)| [(x.floor(), y.floor()), (x.ceil(), y.ceil())];
    let moved = |(x, y)| Area { x: cells.x + x as i32, y: cells.y + y as i32, ..cells };
    offsets.flat_map(both_ways).map(moved).fold(cells, Area::union)
}

impl Importer {
    /// Adds the map that has this `text`, and this `json` if it is JSON.
    pub fn map_file(&mut self, path: &Path, text: &str, json: Option<&JsonValue>) -> Result<()> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let map = self.visit(Source { path, text }, json, "map", |it, root| it.map(root, name))?;
        self.library.maps.push(map);
        Ok(())
    }

    fn map(&mut self, root: Element, name: String) -> Result<Map> {
        let (mut grid, infinite) = (grid::read(root)?, root.switch("infinite", false)?);
        let (mut layers, mut properties) = (Vec::new(), Properties::new());
        properties::read_with_defaults(root, "", &self.project, &mut properties)?;
        flatten(root, Style::PLAIN, &self.project, &mut layers, &mut properties)?;
        let tile_layers =
            || layers.iter().map(|entry| entry.0).filter(|each| each.tag() == "layer");
        if !infinite {
            root.check(
                self.library.cells.spend(grid.cells.count() * tile_layers().count() as u64),
            )?;
        }
        let parts =
            tile_layers().map(|layer| cells::find(layer, infinite, &mut self.decoded_cells));
        let parts: Vec<_> = parts.collect::<Result<_>>()?;
        let chunks = parts.iter().map(|parts| parts.iter().map(cells::Part::read).collect());
        let chunks: Vec<Vec<Chunk>> = chunks.collect::<Result<_>>()?;
        if infinite {
            let used = chunks.iter().flatten().filter_map(Chunk::used).reduce(Area::union);
            grid = root.check(grid.over(used.unwrap_or(Area::sized(1, 1))))?;
            root.check(self.library.cells.spend(grid.cells.count() * chunks.len() as u64))?;
        }
        root.check(grid.check_reach())?;
        let ids = self.tile_ids(root)?;
        // Tiled applies the render order only to orthogonal maps.
        let order = root
            .get("renderorder")
            .filter(|_| grid.layout == Layout::Orthogonal)
            .unwrap_or_default();
        let origin = |name| root.real(name, 0.0).map(|real| real.round() as i32);
        let mut map = Map {
            name,
            grid,
            bounds: grid.bounds(),
            extent: extent(grid.bounds(), layers.iter().map(|(_, style)| style.offset)),
            place: None,
            background: root
                .optional("backgroundcolor")?
                .map(|Rgba(color)| Pixel::new(color))
                .filter(|color| color.alpha() > 0),
            leftwards: order.starts_with("left"),
            upwards: order.ends_with("up"),
            parallax_origin: (origin("parallaxoriginx")?, origin("parallaxoriginy")?),
            layers: Vec::new(),
            objects: Vec::new(),
            properties,
        };
        let mut chunks = chunks.into_iter();
        let is_hexagonal = root.get("orientation") == Some("hexagonal");
        for &(layer, style) in &layers {
            let content = match (layer.tag(), layer.child("image")) {
                ("layer", _) => {
                    self.tiles(layer, &chunks.next().unwrap_or_default(), grid, &ids, is_hexagonal)?
                }
                ("imagelayer", Some(image))
                    if image.get("source").is_some_and(|s| !s.is_empty()) =>
                {
                    self.backdrop(layer, image)?
                }
                ("imagelayer", _) => continue,
                _ => {
                    self.object_layer(layer, style, &ids, &mut map)?;
                    continue;
                }
            };
            map.layers.push(Layer {
                name: layer.name().to_owned(),
                grid,
                offset: style.pixel_offset(),
                visible: style.visible,
                tint: Pixel::new(style.tint.map(|part| (part * 255.0).round() as u8)),
                parallax: (
                    layer.check(fixed(style.parallax.0))?,
                    layer.check(fixed(style.parallax.1))?,
                ),
                content,
            });
        }
        Ok(map)
    }

    fn object_layer(
        &mut self,
        layer: Element,
        style: Style,
        ids: &TileIds,
        map: &mut Map,
    ) -> Result<()> {
        let Style { offset, visible, .. } = style;
        let setting = ParentLayer { name: layer.name(), grid: map.grid, offset, visible };
        for object in layer.children("object") {
            map.objects.push(self.object(object, ids, &setting)?);
        }
        if layer.child("object").is_none() {
            self.library.classes.entry(layer.name().to_owned()).or_default();
        }
        Ok(())
    }

    fn backdrop(&mut self, layer: Element, image: Element) -> Result<Content> {
        let sheet = self.sheet(image)?;
        Ok(Content::Image {
            picture: image.check(self.library.pictures.add(sheet, sheet.whole))?,
            repeat_x: layer.switch("repeatx", false)?,
            repeat_y: layer.switch("repeaty", false)?,
        })
    }

    fn tiles(
        &self,
        layer: Element,
        chunks: &[Chunk],
        grid: Grid,
        ids: &TileIds,
        is_hexagonal: bool,
    ) -> Result<Content> {
        let area = grid.cells;
        let (mut legend, mut numbers) = (Legend::new(grid), BTreeMap::new());
        let mut previous = (0, 0);
        for (x, y, id) in chunks.iter().flat_map(Chunk::tiles) {
            let refuse =
                |why| layer.error(format!("layer {:?}, cell ({x}, {y}): {why}", layer.name()));
            let (column, row) = ((x - area.x) as u32, (y - area.y) as u32);
            if column >= area.width || row >= area.height {
                return Err(refuse("it lies outside the map; resize the map in Tiled".into()));
            }
            if id != previous.0 {
                if let Entry::Vacant(entry) = numbers.entry(id) {
                    let id =
                        if is_hexagonal { ids::from_hexagonal(id).map_err(refuse)? } else { id };
                    let tile = ids.resolve(id, &self.library.tiles).map_err(refuse)?;
                    self.check_unscaled(tile, grid).map_err(refuse)?;
                    entry.insert(legend.key(tile).map_err(refuse)?);
                }
                previous = (id, numbers[&id]);
            }
            legend.keys[(row * area.width + column) as usize] = previous.1;
        }
        Ok(legend.finish(&self.library.tiles))
    }

    fn check_unscaled(&self, tile: TileRef, grid: Grid) -> Outcome {
        let tile = &self.library.tiles[usize::from(tile.tile)];
        let size = tile.picture.map(|n| self.library.pictures.size(n));
        if tile.fits_grid && size != Some((grid.cell_width, grid.cell_height)) {
            return Err(
                "its tile is scaled; set the tileset's Tile Render Size to Tile Size".into()
            );
        }
        Ok(())
    }
}
