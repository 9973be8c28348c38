use super::art::describe;
use super::expressions::{array, option, table};
use super::names::Scope;
use super::tile_shapes;
use super::types::Types;
use super::writer::{Writer, counted};
use crate::interner::Interner;
use crate::map::{COLLIDER, Tile, Value};
use crate::maps::Maps;
use scanbeam_format::sizes;
use std::collections::{BTreeMap, BTreeSet};

impl Writer {
    /// Writes each distinct image once, and returns each picture's place in `__IMAGES`.
    pub(super) fn distinct_images(&mut self, maps: &Maps) -> Vec<usize> {
        self.palettes(&maps.art);
        let mut distinct = Interner::default();
        let places = maps.art.images.iter().map(|&image| distinct.number(image)).collect();
        // A game links all of a tileset or none, so nothing is lost by storing it in one piece.
        self.pooled_images(&maps.art, &distinct.values);
        places
    }

    pub(super) fn tileset(&mut self, maps: &Maps, images: &[usize]) {
        let mut kinds = Interner::default();
        let kept = || maps.library.tiles.iter().enumerate().filter(|(_, tile)| !tile.is_left_out);
        let mut tiles = Vec::from_iter(kept().map(|(id, tile)| {
            let (mut image, mut animation) = (tile.picture.map(|n| images[n]), None);
            if !tile.animation.is_empty() {
                let frame =
                    |&(n, millis): &(usize, _)| (format!("__IMAGES[{}]", images[n]), millis);
                let frames = tile.animation.iter().map(frame);
                let value = self.animation(frames);
                self.line(&format!("static __ANIMATION_{id}: __g::Animation = {value};"));
                (image, animation) = (None, Some(format!("&__ANIMATION_{id}")));
            }
            let (shapes, known) = (tile_shapes::shapes(maps, tile), kinds.values.len());
            let has_shapes = shapes.is_some();
            let kind =
                kinds.number((maps.flags_of(tile), tile.offset, option(animation), option(shapes)));
            if has_shapes && kind == known {
                self.count_shape_flash(tile);
            }
            [image.map_or(0, |place| place + 1), kind]
        }));
        for (number, (flags, offset, animation, shapes)) in kinds.values.iter().enumerate() {
            self.line(&format!(
                "static __KIND_{number}: __g::TileKind = \
                 __g::TileKind {{ flags: {flags}, offset: {offset:?}, animation: {animation}, \
                 shapes: {shapes} }};"
            ));
        }
        let (count, all) = (tiles.len(), maps.library.tiles.len());
        let (mut places, mut left_out) = (Vec::new(), "");
        if count < all {
            self.placeholder_image("__LEFT_OUT", &maps.art);
            left_out = "if kind == u32::MAX { return __g::Tile::new(&__LEFT_OUT); }";
            tiles.insert(0, [0, u32::MAX as usize]);
            for ((id, _), place) in kept().zip(1..=u16::MAX) {
                places.resize(id, [0; 2]);
                places.push(place.to_le_bytes());
            }
            places.push([0; 2]);
        }
        let (tile, kind) = (sizes::TILE.on_chip(), sizes::TILE_KIND.on_chip());
        self.count_flash(
            "tiles",
            sizes::TILESET.on_chip() + tile * tiles.len() + kind * kinds.values.len(),
        );
        let places =
            if count < all { self.run("tiles", places.as_flattened(), 2) } else { "&[]".into() };
        let element = format!(
            "static __KINDS: &[&__g::TileKind] = &{}; static __ALL: &[__g::Image] = &__IMAGES; {left_out} \
             let image = if image == 0 {{ None }} else {{ Some(&__ALL[image as usize - 1]) }}; \
             __g::Tile {{ image, kind: __KINDS[kind as usize] }}",
            array((0..kinds.values.len()).map(|number| format!("&__KIND_{number}"))),
        );
        let value = format!(
            "__g::Tileset {{ tiles: &{}, places: {places}, palettes: &[], shape_reach: {} }}",
            table("__g::Tile", ["image", "kind"], &tiles, &element),
            tile_shapes::reach(maps)
        );
        let used =
            Vec::from_iter(kept().filter_map(|(_, tile)| Some(maps.art.images[tile.picture?])));
        let some = if count < all { format!("{count} of ") } else { String::new() };
        let (tiles, palettes) = (counted(all, "tile"), counted(maps.art.palettes.len(), "palette"));
        let note = format!("{some}{tiles}, {palettes}, {}", describe(&used));
        self.line("#[allow(long_running_const_eval)]");
        self.item("static", "TILESET", "__g::Tileset", &value, if count > 0 { &note } else { "" });
        self.inner_module("flags", |writer| {
            let mut scope = Scope::default();
            for (flag, bit) in maps.flags.iter().zip(0..) {
                let value = format!("1 << {bit}");
                writer.item("const", &scope.constant(flag), "u32", &value, &value);
            }
        });
    }

    /// Writes a cell for each class of tile, and a look-up for each property that is no flag.
    pub(super) fn tile_facts(&mut self, maps: &Maps, types: &Types) {
        let (mut scope, mut seen) = (Scope::reserving(&["colliders"]), BTreeSet::new());
        let mut columns: BTreeMap<(&str, bool), Vec<(usize, Value)>> = BTreeMap::new();
        for (id, Tile { class, properties, is_left_out, .. }) in
            maps.library.tiles.iter().enumerate()
        {
            if let Some(class) = class {
                columns.entry(("class", false)).or_default().push((id, Value::Text(class.clone())));
                if !is_left_out && seen.insert(class) {
                    let (value, note) = (format!("__g::Cell::new({id})"), format!("tile {id}"));
                    self.item("const", &scope.constant(class), "__g::Cell", &value, &note);
                }
            }
            for (name, value) in properties.iter().filter(|(name, _)| !maps.flags.contains(name)) {
                columns.entry((name, true)).or_default().push((id, value.clone()));
            }
        }
        for ((name, _), values) in columns {
            let kind = format!(
                "::core::option::Option<{}>",
                types.rust_type(&values[0].1.kind(), "super::")
            );
            let kept = values.iter().filter(|(id, _)| !maps.library.tiles[*id].is_left_out);
            let arms =
                kept.map(|(id, value)| (*id, format!("Some({})", types.literal(value, "super::"))));
            self.look_up(&scope.member(name), &kind, arms.collect(), "None");
        }
        let shaped =
            maps.library.tiles.iter().enumerate().filter(|(_, tile)| !tile.shapes.is_empty());
        let arms: Vec<_> = shaped
            .clone()
            .filter(|(_, tile)| !tile.is_left_out)
            .map(|(id, tile)| {
                let shapes = tile.shapes.iter().map(|shape| types.object(shape, "super::"));
                (id, format!("const {{ &{} }}", array(shapes)))
            })
            .collect();
        if shaped.count() > 0 {
            let kind = format!("&'static [super::{}]", types.type_name(COLLIDER));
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
