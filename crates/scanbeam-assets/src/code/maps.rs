use super::names::Scope;
use super::objects::Classes;
use super::tiles::cell;
use super::{Module, Writer, array, color, option, point, rect};
use crate::Maps;
use crate::pack::cells::{Packed, Plain, STRIPS_BYTES, Strips};
use crate::picture::Area;
use crate::tiled::{Content, Layer, Map};

const TILE_LAYER_BYTES: usize = 160;
const IMAGE_LAYER_BYTES: usize = 40;

impl Maps {
    /// With the macros' option `compact`: the cells take less flash, and longer to read.
    pub fn compact(self, is_compact: bool) -> Self {
        Self { is_compact, ..self }
    }

    /// The source that `map!` or `tileset!` expands to. Several maps are nested.
    pub fn module(&self) -> Module {
        self.write(self.maps.len() > 1)
    }

    /// The source that `maps!` expands to: an inner module for each map, named after its file.
    pub fn nested_module(&self) -> Module {
        self.write(true)
    }

    fn write(&self, nested: bool) -> Module {
        let (mut writer, classes) = (Writer::new(&self.files), Classes::new(self));
        let images = writer.distinct_images(self);
        writer.tileset(self, &images);
        writer.classes(&classes);
        writer.inner_module("tiles", |writer| writer.tile_facts(self, &classes));
        if let ([map], false) = (&self.maps[..], nested) {
            writer.map(map, &images, &classes, self.is_compact);
            writer.properties(&[&map.properties, &self.tileset_properties]);
            return writer.finish();
        }
        writer.properties(&[&self.tileset_properties]);
        let mut scope = Scope::reserving(&["flags", "tiles", "properties"]);
        for map in &self.maps {
            writer.inner_module(&scope.member(&map.name), |writer| {
                writer.map(map, &images, &classes, self.is_compact);
                writer.properties(&[&map.properties]);
            });
        }
        writer.finish()
    }
}

impl Writer {
    fn map(&mut self, map: &Map, images: &[String], classes: &Classes, is_compact: bool) {
        let mut scope = Scope::reserving(&["MAP", "PROJECTION", "TILESET", "PALETTE", "COLORS"]);
        let layers = array(map.layers.iter().map(|layer| {
            let strips = is_compact.then(|| Strips::smallest(layer.content.keys())).flatten();
            let name = scope.constant(&layer.name);
            format!("__g::MapLayer::{}(&{name})", self.layer(&name, map, layer, strips, images))
        }));
        let (bounds, background) = (map.grid.bounds(), map.background.map(|c| color(c.color())));
        let value = format!(
            "__g::Map {{ bounds: {}, background: {}, layers: &{layers} }}",
            rect(bounds),
            option(background),
        );
        let note = format!("{}x{} pixels", bounds.width, bounds.height);
        self.item("static", "MAP", "__g::Map", &value, &note);
        self.item("const", "PROJECTION", "__m::Projection", &projection(map, (0, 0)), "");
        self.objects(map, classes);
    }

    /// Writes a layer, and returns its variant of `MapLayer`.
    fn layer(
        &mut self,
        name: &str,
        map: &Map,
        layer: &Layer,
        strips: Option<Strips>,
        images: &[String],
    ) -> &'static str {
        let (root, style) = (self.root(), style(map, layer));
        let hidden = if layer.visible { "" } else { ", hidden" };
        match &layer.content {
            Content::Tiles { legend, .. } => {
                let Area { width, height, .. } = map.grid.cells;
                let keys = layer.content.keys();
                let sharing = if strips.is_some() { " in shared strips" } else { "" };
                let value = format!(
                    "__g::TileLayer::new(__g::TileLayerData {{ tileset: &{root}TILESET, \
                     size: __m::Size::new({width}, {height}), projection: {}, legend: &{}, \
                     keys: {}, style: {style}, \
                     order: __g::PaintOrder {{ leftwards: {}, upwards: {} }} }})",
                    projection(map, layer.offset),
                    array(legend.iter().copied().map(cell)),
                    self.keys(keys, strips),
                    map.leftwards,
                    map.upwards,
                );
                self.charge("layers", TILE_LAYER_BYTES + 4 * legend.len());
                self.line("#[allow(long_running_const_eval)]");
                let note =
                    format!("{width}x{height} cells of {} bits{sharing}{hidden}", 8 * keys.width);
                self.item("static", name, "__g::TileLayer", &value, &note);
                "Tiles"
            }
            Content::Image { picture, repeat_x, repeat_y } => {
                let value = format!(
                    "__g::ImageLayer {{ image: &{root}{}, at: {}, repeat_x: {repeat_x}, \
                     repeat_y: {repeat_y}, style: {style} }}",
                    images[*picture],
                    point(layer.offset),
                );
                self.charge("layers", IMAGE_LAYER_BYTES);
                let note = format!("at {:?}{hidden}", layer.offset);
                self.item("static", name, "__g::ImageLayer", &value, &note);
                "Image"
            }
        }
    }

    /// An expression for a layer's keys.
    fn keys(&mut self, Plain { bytes, width }: Plain, strips: Option<Strips>) -> String {
        let Some(Strips { length, starts, pool }) = strips else {
            let variant = if width == 2 { "Wide" } else { "Narrow" };
            return format!("__g::Keys::{variant}({})", self.run("cells", bytes, width));
        };
        let [starts, pool] = [starts, pool].map(|Packed { bits, words }| {
            format!("__g::Packed {{ bits: {bits}, words: {} }}", self.run("cells", &words, 4))
        });
        self.charge("layers", STRIPS_BYTES);
        let count = bytes.len() / width;
        format!("__g::Keys::Shared(&__g::Strips::new({count}, {length}, {starts}, {pool}))")
    }
}

fn projection(map: &Map, offset: (i32, i32)) -> String {
    let ((x, y), [across, down]) = (map.grid.origin(), map.grid.axes());
    format!("__m::Projection::new({:?}, {across:?}, {down:?})", (x + offset.0, y + offset.1))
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
