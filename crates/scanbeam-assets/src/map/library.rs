use super::layer::Map;
use super::pictures::Pictures;
use super::tile::Tile;
use super::value::{self, Kind, Properties, Value};
use crate::error::Outcome;
use crate::files::Files;
use crate::limits::{self, Budget};
use std::collections::{BTreeMap, BTreeSet};

/// The fields that a class has whatever its objects say, each with whether it may be missing.
pub type Declared = BTreeMap<String, (Kind, bool)>;

/// All that the maps of one import hold and share. The readers add to it.
pub struct Library {
    pub files: Files,
    pub maps: Vec<Map>,
    /// The tiles of all tilesets, by number.
    pub tiles: Vec<Tile>,
    pub pictures: Pictures,
    pub tileset_properties: Properties,
    /// The classes that exist even with no objects.
    pub classes: BTreeMap<String, Declared>,
    /// Each enum's variants.
    pub enums: BTreeMap<String, Vec<String>>,
    pub details: Budget,
    pub cells: Budget,
    pub objects: Budget,
}

impl Library {
    /// A tile's flags are the bits of one word.
    pub const MAX_FLAGS: usize = 32;

    pub fn new() -> Self {
        Self {
            files: Files::default(),
            maps: Vec::new(),
            tiles: Vec::new(),
            pictures: Pictures::default(),
            tileset_properties: Properties::new(),
            classes: BTreeMap::new(),
            enums: BTreeMap::new(),
            details: Budget::new(limits::DETAIL_BYTES, "bytes of names, properties and points"),
            cells: Budget::new(limits::CELLS, "cells"),
            objects: Budget::new(limits::ITEMS as u64, "objects"),
        }
    }

    /// Gives each property of the tiles, and of each class of object, one type.
    pub fn unify_properties(&mut self) -> Outcome {
        value::unify(self.tiles.iter_mut().map(|tile| &mut tile.properties));
        let mut classes: BTreeMap<&str, Vec<&mut Properties>> = BTreeMap::new();
        let shapes = self.tiles.iter_mut().flat_map(|tile| &mut tile.shapes);
        for object in self.maps.iter_mut().flat_map(|map| &mut map.objects).chain(shapes) {
            classes.entry(&object.class).or_default().push(&mut object.properties);
        }
        for (class, members) in classes {
            // Every object gets a field for each property that any of its class has.
            let declared = self.classes.get(class).into_iter().flat_map(Declared::keys);
            let fields = members.iter().flat_map(|member| member.keys()).chain(declared);
            let bytes: usize = BTreeSet::from_iter(fields).iter().map(|name| name.len() + 8).sum();
            let spent = self.details.spend(bytes as u64 * members.len() as u64);
            spent.map_err(|why| format!("objects of class {class:?}: {why}"))?;
            value::unify(members.into_iter());
        }
        Ok(())
    }

    /// The tiles' boolean properties, in the order of their bits.
    pub fn flags(&self) -> Outcome<Vec<String>> {
        let all = self.tiles.iter().flat_map(|tile| &tile.properties);
        let flags = all.filter(|(_, value)| matches!(value, Value::Bool(_))).map(|(name, _)| name);
        match BTreeSet::from_iter(flags) {
            flags if flags.len() <= Self::MAX_FLAGS => Ok(flags.into_iter().cloned().collect()),
            _ => Err("tiles have over 32 bool properties; make some ints".into()),
        }
    }
}
