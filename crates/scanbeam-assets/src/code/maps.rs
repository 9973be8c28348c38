use super::expressions::{array, cells, color, option, point, rect};
use super::list::Listed;
use super::names::Scope;
use super::types::Types;
use super::writer::{Module, Writer};
use crate::map::{Content, Grid, Layer, Layout, Map};
use crate::maps::Maps;
use crate::pack::cells::{Plain, SharedKeys};
use crate::picture::Area;
use scanbeam_format::{StaggeredGrid, sizes};

impl Maps {
    /// The source that `map!` or `tileset!` expands to. Several maps are nested.
    pub fn module(&self) -> Module {
        self.write(self.library.maps.len() > 1)
    }

    /// The source that `maps!` expands to: an inner module for each map, named after its file
    /// or its level.
    pub fn nested_module(&self) -> Module {
        self.write(true)
    }

    fn write(&self, nested: bool) -> Module {
        let (mut writer, types) = (Writer::new(&self.library.files.0), Types::new(&self.library));
        let images = writer.distinct_images(self);
        let folder = folder_in_package(&self.library.files.0);
        writer.tileset(self, &images);
        writer.types(&types);
        writer.inner_module("tiles", |writer| writer.tile_facts(self, &types));
        if let ([map], false) = (&self.library.maps[..], nested) {
            writer.map(map, &folder, &images, &types, self.is_compact);
            writer.properties(&[&map.properties, &self.library.tileset_properties], &types);
            return writer.finish();
        }
        writer.properties(&[&self.library.tileset_properties], &types);
        let mut scope = Scope::reserving(&["flags", "tiles", "properties"]);
        if !self.library.enums.is_empty() {
            scope.member("enums");
        }
        let mut listed = Vec::new();
        for map in &self.library.maps {
            writer.written.clear();
            writer.inner_module(&scope.member(&map.name), |writer| {
                writer.map(map, &folder, &images, &types, self.is_compact);
                writer.properties(&[&map.properties], &types);
            });
            listed.push(Listed { name: &map.name, items: std::mem::take(&mut writer.written) });
        }
        writer.map_list(&listed);
        writer.finish()
    }
}

/// The folder of the first file, from the package's own, as it is spelt on every system.
fn folder_in_package(files: &[std::path::PathBuf]) -> String {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let folder = files.first().and_then(|file| file.parent()?.strip_prefix(package).ok());
    Vec::from_iter(folder.into_iter().flatten().map(|part| part.to_string_lossy())).join("/")
}

impl Writer {
    fn map(&mut self, map: &Map, folder: &str, images: &[usize], types: &Types, is_compact: bool) {
        let mut scope = Scope::reserving(&["MAP", "PROJECTION", "TILESET", "PALETTE", "COLORS"]);
        if let Some((area, depth)) = map.place {
            let note = format!("at ({}, {})", area.x, area.y);
            self.item("const", &scope.constant("place"), "__m::Rect", &rect(area), &note);
            self.item("const", &scope.constant("depth"), "i32", &depth.to_string(), "");
        }
        let layers = array(map.layers.iter().map(|layer| {
            let strips = is_compact.then(|| SharedKeys::smallest(layer.content.keys())).flatten();
            let name = scope.constant(&layer.name);
            // Saved edits find their layer by this, so it must never change.
            let id = format!("{folder}/{}/{name}", map.name);
            format!(
                "__g::MapLayer::{}(&{name})",
                self.layer(&name, &id, map, layer, strips, images)
            )
        }));
        let (bounds, background) = (map.bounds, map.background.map(|c| color(c.color())));
        let value = format!(
            "__g::Map {{ bounds: {}, background: {}, layers: &{layers} }}",
            rect(bounds),
            option(background),
        );
        let note = format!("{}x{} pixels", bounds.width, bounds.height);
        self.item("static", "MAP", "__g::Map", &value, &note);
        self.item("const", "PROJECTION", "__m::Projection", &projection(map.grid, (0, 0)), "");
        self.objects(map, types);
    }

    /// Writes a layer, and returns its variant of `MapLayer`.
    fn layer(
        &mut self,
        name: &str,
        id: &str,
        map: &Map,
        layer: &Layer,
        strips: Option<SharedKeys>,
        images: &[usize],
    ) -> &'static str {
        let (root, style) = (self.root(), style(map, layer));
        let hidden = if layer.visible { "" } else { ", hidden" };
        match &layer.content {
            Content::Tiles { legend, .. } => {
                let Area { width, height, .. } = layer.grid.cells;
                let keys = layer.content.keys();
                let sharing = if strips.is_some() { " in shared strips" } else { "" };
                let value = format!(
                    "__g::TileLayer::named({id:?}, __g::TileLayerData {{ tileset: &{root}TILESET, \
                     size: __m::Size::new({width}, {height}), projection: {}, legend: &{}, \
                     keys: {}, style: {style}, \
                     order: __g::PaintOrder {{ leftwards: {}, upwards: {} }} }})",
                    projection(layer.grid, layer.offset),
                    cells(legend),
                    self.keys(keys, strips),
                    map.leftwards,
                    map.upwards,
                );
                self.count_flash("layers", sizes::TILE_LAYER.on_chip() + 4 * legend.len());
                self.line("#[allow(long_running_const_eval)]");
                let note =
                    format!("{width}x{height} cells of {} bits{sharing}{hidden}", 8 * keys.width);
                self.item("static", name, "__g::TileLayer", &value, &note);
                "Tiles"
            }
            Content::Image { picture, repeat_x, repeat_y } => {
                let value = format!(
                    "__g::ImageLayer {{ image: &{root}__IMAGES[{}], at: {}, repeat_x: {repeat_x}, \
                     repeat_y: {repeat_y}, style: {style} }}",
                    images[*picture],
                    point(layer.offset),
                );
                self.count_flash("layers", sizes::IMAGE_LAYER.on_chip());
                let note = format!("at {:?}{hidden}", layer.offset);
                self.item("static", name, "__g::ImageLayer", &value, &note);
                "Image"
            }
        }
    }

    /// An expression for a layer's keys.
    fn keys(&mut self, Plain { bytes, width }: Plain, strips: Option<SharedKeys>) -> String {
        let Some(SharedKeys { length, starts, pool }) = strips else {
            let variant = if width == 2 { "Wide" } else { "Narrow" };
            return format!("__g::Keys::{variant}({})", self.run("cells", bytes, width));
        };
        let [starts, pool] = [starts, pool].map(|(bits, words)| {
            format!("__g::Packed {{ bits: {bits}, words: {} }}", self.run("cells", &words, 4))
        });
        self.count_flash("layers", sizes::STRIPS.on_chip());
        let count = bytes.len() / width;
        format!("__g::Keys::Shared(&__g::Strips::new({count}, {length}, {starts}, {pool}))")
    }
}

fn projection(grid: Grid, offset: (i32, i32)) -> String {
    let ((x, y), [across, down]) = (grid.origin(), grid.axes());
    let origin = (x + offset.0, y + offset.1);
    match grid.layout {
        Layout::Staggered(StaggeredGrid { width, height, side, stagger }) => format!(
            "__m::Projection::hexagonal({width}, {height}, {side}, __m::Stagger::{stagger:?})\
             .with_origin{origin:?}"
        ),
        _ => format!("__m::Projection::new({origin:?}, {across:?}, {down:?})"),
    }
}

fn style(map: &Map, Layer { visible, tint, parallax: (x, y), .. }: &Layer) -> String {
    format!(
        "__g::LayerStyle {{ visible: {visible}, opacity: {}, tint: __g::Tint::multiply({}), \
         parallax: __m::Vec2::new(__m::Fixed::from_bits({x}), __m::Fixed::from_bits({y})), \
         parallax_origin: {} }}",
        tint.alpha(),
        color(tint.color()),
        point(map.parallax_origin),
    )
}
