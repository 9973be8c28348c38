//! Lets saves hold the engine's own types. Each is stored as the plain numbers named here, for ever.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::graphics::Color;
use crate::math::{Angle, Fixed, Point, Rect, Size, Vec2};

/// Reads what was written as a newtype, in any format.
#[derive(Deserialize)]
struct Parts<T>(T);

macro_rules! stored_as {
    ($type:ty, |$value:ident| $split:expr, |$parts:pat_param| $join:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = *self;
                serializer
                    .serialize_newtype_struct(concat!("scanbeam::", stringify!($type)), &$split)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Deserialize::deserialize(deserializer).map(|Parts($parts)| $join)
            }
        }
    };
}

stored_as!(Fixed, |a| a.to_bits(), |bits| Self::from_bits(bits));
stored_as!(Angle, |a| a.to_bits(), |bits| Self::from_bits(bits));
stored_as!(Color, |a| a.to_rgb565(), |bits| Self::from_rgb565(bits));
stored_as!(Vec2, |a| (a.x, a.y), |(x, y)| Self { x, y });
stored_as!(Point, |a| (a.x, a.y), |(x, y)| Self { x, y });
stored_as!(Size, |a| (a.width, a.height), |(width, height)| Self { width, height });
stored_as!(Rect, |a| (a.x, a.y, a.width, a.height), |(x, y, w, h)| Self::new(x, y, w, h));
