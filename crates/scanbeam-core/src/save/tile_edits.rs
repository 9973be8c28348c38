//! Lets saves hold [`TileEdits`].

use core::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::graphics::{Cell, TileEdits};
use crate::math::Point;

const NAME: &str = "scanbeam::TileEdits";

/// The layer unless it is the previous edit's, the column, the row, and the cell's bits.
type SavedEdit = (Option<u32>, u16, u16, u32);

impl<const N: usize> Serialize for TileEdits<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct(NAME, &List(self))
    }
}

struct List<'a, const N: usize>(&'a TileEdits<N>);

impl<const N: usize> Serialize for List<'_, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut previous = None;
        serializer.collect_seq(self.0.all().map(|(&layer, edit)| -> SavedEdit {
            let layer = (previous.replace(layer) != Some(layer)).then_some(layer);
            (layer, edit.at().x as u16, edit.at().y as u16, edit.cell.to_bits())
        }))
    }
}

impl<'de, const N: usize> Deserialize<'de> for TileEdits<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(NAME, Edits)
    }
}

struct Edits<const N: usize>;

impl<'de, const N: usize> Visitor<'de> for Edits<N> {
    type Value = TileEdits<N>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "up to {N} tile edits")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, list: D) -> Result<Self::Value, D::Error> {
        list.deserialize_seq(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let (mut edits, mut layer) = (TileEdits::new(), 0);
        while let Some((next_layer, column, row, cell)) = list.next_element::<SavedEdit>()? {
            layer = next_layer.unwrap_or(layer);
            let at = Point::new(column.into(), row.into());
            edits.put(layer, at, Cell::from_bits(cell)).map_err(de::Error::custom)?;
        }
        Ok(edits)
    }
}
