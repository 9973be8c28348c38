use super::art::{IMAGE_BYTES, describe};
use super::names::Scope;
use super::objects::{Classes, literal, type_of};
use super::{Writer, array, option};
use crate::Maps;
use crate::interner::Interner;
use crate::pack::Pool;
use crate::tiled::{COLLIDER, Tile, TileRef, Value};
use std::collections::{BTreeMap, BTreeSet};

const TILE_BYTES: usize = 8;
const KIND_BYTES: usize = 12;

/// An expression for a cell.
pub fn cell(tile: Option<TileRef>) -> String {
    match tile {
        None => "__g::Cell::EMPTY".into(),
        Some(TileRef { tile, flip_x: false, flip_y: false, transpose: false }) => {
            format!("__g::Cell::new({tile})")
        }
        Some(TileRef { tile, flip_x, flip_y, transpose }) => format!(
            "__g::Cell::new({tile})\
             .with_orientation(__g::Orientation::new({flip_x}, {flip_y}, {transpose}))"
        ),
    }
}

impl Writer {
    /// Writes each distinct image once, and returns the name of each picture's image.
    pub(super) fn distinct_images(&mut self, maps: &Maps) -> Vec<String> {
        self.palettes(&maps.art);
        let mut distinct = Interner::default();
        let names =
            maps.art.images.iter().map(|&image| format!("__IMAGE_{}", distinct.number(image)));
        let names = names.collect();
        // A game links all of a tileset or none, so nothing is lost by storing it in one piece.
        let pool = Pool::new(&Vec::from_iter(maps.art.words.iter().map(Vec::as_slice)), 4);
        let all = self.run("pixels", &pool.bytes, 4);
        for (number, image) in distinct.values.iter().enumerate() {
            let (start, count) =
                (pool.starts[image.words] / 4, maps.art.words[image.words].len() / 4);
            let words = format!("({all}).split_at({start}).1.split_at({count}).0");
            let image = self.image(&maps.art, image, &words);
            self.line(&format!("static __IMAGE_{number}: __g::Image = {image};"));
            self.charge("images", IMAGE_BYTES);
        }
        names
    }

    pub(super) fn tileset(&mut self, maps: &Maps, images: &[String]) {
        let mut kinds = Interner::default();
        let tiles = array(maps.tiles.iter().enumerate().map(|(id, tile)| {
            let (mut image, mut animation) =
                (tile.picture.map(|n| format!("&{}", images[n])), None);
            if !tile.animation.is_empty() {
                let frames = tile.animation.iter().map(|&(n, millis)| (images[n].clone(), millis));
                let value = self.animation(frames);
                self.line(&format!("static __ANIMATION_{id}: __g::Animation = {value};"));
                (image, animation) = (None, Some(format!("&__ANIMATION_{id}")));
            }
            let kind = kinds.number((maps.flags_of(tile), tile.offset, option(animation)));
            format!("__g::Tile {{ image: {}, kind: &__KIND_{kind} }}", option(image))
        }));
        for (number, (flags, offset, animation)) in kinds.values.iter().enumerate() {
            self.line(&format!(
                "static __KIND_{number}: __g::TileKind = \
                 __g::TileKind {{ flags: {flags}, offset: {offset:?}, animation: {animation} }};"
            ));
        }
        let value = format!("__g::Tileset::new(&{tiles})");
        let used = maps.tiles.iter().filter_map(|tile| Some(maps.art.images[tile.picture?]));
        let (count, palettes) = (maps.tiles.len(), maps.art.palettes.len());
        let note =
            format!("{count} tiles, {palettes} palettes, {}", describe(&Vec::from_iter(used)));
        self.item("static", "TILESET", "__g::Tileset", &value, if count > 0 { &note } else { "" });
        self.charge("tiles", TILE_BYTES * count + KIND_BYTES * kinds.values.len());
        self.inner_module("flags", |writer| {
            let mut scope = Scope::default();
            for (flag, bit) in maps.flags.iter().zip(0..) {
                let value = format!("1 << {bit}");
                writer.item("const", &scope.constant(flag), "u32", &value, &value);
            }
        });
    }

    /// Writes a cell for each class of tile, and a look-up for each property that is no flag.
    pub(super) fn tile_facts(&mut self, maps: &Maps, classes: &Classes) {
        let (mut scope, mut seen) = (Scope::reserving(&["colliders"]), BTreeSet::new());
        let mut columns: BTreeMap<(&str, bool), Vec<(usize, Value)>> = BTreeMap::new();
        for (id, Tile { class, properties, .. }) in maps.tiles.iter().enumerate() {
            if let Some(class) = class {
                columns.entry(("class", false)).or_default().push((id, Value::Text(class.clone())));
                if seen.insert(class) {
                    let (value, note) = (format!("__g::Cell::new({id})"), format!("tile {id}"));
                    self.item("const", &scope.constant(class), "__g::Cell", &value, &note);
                }
            }
            for (name, value) in properties.iter().filter(|(name, _)| !maps.flags.contains(name)) {
                columns.entry((name, true)).or_default().push((id, value.clone()));
            }
        }
        for ((name, _), values) in columns {
            let kind = format!("::core::option::Option<{}>", type_of(&values[0].1));
            let arms = values.iter().map(|(id, value)| (*id, format!("Some({})", literal(value))));
            self.look_up(&scope.member(name), &kind, arms.collect(), "None");
        }
        let shaped = maps.tiles.iter().enumerate().filter(|(_, tile)| !tile.shapes.is_empty());
        let arms: Vec<_> = shaped
            .map(|(id, tile)| {
                let shapes = tile.shapes.iter().map(|shape| classes.object(shape, "super::"));
                (id, format!("const {{ &{} }}", array(shapes)))
            })
            .collect();
        if !arms.is_empty() {
            let kind = format!("&'static [super::{}]", classes.type_name(COLLIDER));
            self.look_up("colliders", &kind, arms, "&[]");
        }
    }

    fn look_up(&mut self, name: &str, kind: &str, arms: Vec<(usize, String)>, default: &str) {
        self.line(&format!(
            "pub const fn {name}(cell: __g::Cell) -> {kind} {{ match cell.tile() {{"
        ));
        arms.iter().for_each(|(id, value)| self.line(&format!("Some({id}) => {value},")));
        self.line(&format!("_ => {default} }} }}"));
        self.list(name, &format!("fn(Cell) -> {kind}"), "");
    }
}
