//! Leaves out the tiles that nothing refers to.

use super::layer::Content;
use super::library::Library;
use super::value::Value;
use crate::error::{Error, Result};
use crate::interner::Interner;
use crate::picture::Picture;
use std::ops::Range;
use std::path::Path;

/// Which tiles go into flash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keep {
    /// Those that a layer, an object, an animation or a class refers to, and these numbers too.
    UsedAnd(Vec<Range<usize>>),
    /// Every tile of every tileset.
    All,
}

impl Default for Keep {
    fn default() -> Self {
        Self::UsedAnd(Vec::new())
    }
}

impl Library {
    /// Marks the tiles that are left out, and decodes the pictures that remain. Tiles and layers
    /// then number those alone.
    pub fn keep(&mut self, keep: &Keep, path: &Path) -> Result<Vec<Picture>> {
        let wanted = self.wanted(keep).map_err(|why| Error::new(path, why))?;
        let mut pictures = Interner::default();
        for (tile, is_wanted) in self.tiles.iter_mut().zip(wanted) {
            tile.is_left_out = !is_wanted;
            match &tile.fault {
                _ if !is_wanted => (tile.picture, tile.animation) = (None, Vec::new()),
                Some(fault) => return Err(fault.clone()),
                None => {}
            }
            tile.picture = tile.picture.map(|picture| pictures.number(picture));
        }
        for tile in 0..self.tiles.len() {
            let frames = self.tiles[tile].animation.iter();
            let frames = frames.filter_map(|&(n, millis)| Some((self.tiles[n].picture?, millis)));
            self.tiles[tile].animation = frames.collect();
        }
        for layer in self.maps.iter_mut().flat_map(|map| &mut map.layers) {
            if let Content::Image { picture, .. } = &mut layer.content {
                *picture = pictures.number(*picture);
            }
        }
        self.pictures.decode(&pictures.values, path)
    }

    fn wanted(&self, keep: &Keep) -> std::result::Result<Vec<bool>, String> {
        let count = self.tiles.len();
        let Keep::UsedAnd(extra) = keep else { return Ok(vec![true; count]) };
        if let Some(range) = extra.iter().find(|range| range.end > count) {
            return Err(format!("`keep` names tile {}, but there are {count}", range.end - 1));
        }
        let mut pending = Vec::from_iter(extra.iter().cloned().flatten());
        let has_class = |&n: &usize| self.tiles[n].class.is_some() && self.tiles[n].fault.is_none();
        pending.extend((0..count).filter(has_class));
        for map in &self.maps {
            let cells = map.layers.iter().flat_map(|layer| layer.content.legend()).copied();
            let objects = map.objects.iter().map(|object| object.tile);
            let owners = map.objects.iter().map(|object| &object.properties);
            let values = owners.chain([&map.properties]).flat_map(|owner| owner.values());
            let all = cells.chain(objects).flatten().chain(values.flat_map(Value::tiles));
            pending.extend(all.map(|used| usize::from(used.tile)));
        }
        let mut wanted = vec![false; count];
        while let Some(tile) = pending.pop() {
            if !std::mem::replace(&mut wanted[tile], true) {
                pending.extend(self.tiles[tile].animation.iter().map(|frame| frame.0));
            }
        }
        Ok(wanted)
    }
}
