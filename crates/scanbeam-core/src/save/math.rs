//! Lets saves hold the engine's own types. Each is stored as a name and some plain numbers.
//! Players' saves depend on both, so they must never change.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::graphics::{Cell, Color};
use crate::math::{Angle, Fixed, Point, Rect, Size, Vec2};

macro_rules! stored_as {
    ($type:ty, $name:literal, $stored:ty, |$value:ident| $split:expr, |$parts:pat_param| $join:expr) => {
        const _: () = {
            #[derive(Serialize, Deserialize)]
            #[serde(rename = $name)]
            struct Parts($stored);

            impl Serialize for $type {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let $value = *self;
                    Parts($split).serialize(serializer)
                }
            }

            impl<'de> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    Deserialize::deserialize(deserializer).map(|Parts($parts)| $join)
                }
            }
        };
    };
}

stored_as!(Fixed, "scanbeam::Fixed", i32, |a| a.to_bits(), |bits| Self::from_bits(bits));
stored_as!(Angle, "scanbeam::Angle", u16, |a| a.to_bits(), |bits| Self::from_bits(bits));
stored_as!(Color, "scanbeam::Color", u16, |a| a.to_rgb565(), |bits| Self::from_rgb565(bits));
stored_as!(Cell, "scanbeam::Cell", u32, |a| a.to_bits(), |bits| Self::from_bits(bits));
stored_as!(Vec2, "scanbeam::Vec2", [Fixed; 2], |a| [a.x, a.y], |[x, y]| Self { x, y });
stored_as!(Point, "scanbeam::Point", [i32; 2], |a| [a.x, a.y], |[x, y]| Self { x, y });
stored_as!(Size, "scanbeam::Size", [i32; 2], |a| [a.width, a.height], |[w, h]| Self::new(w, h));
stored_as!(Rect, "scanbeam::Rect", [i32; 4], |a| [a.x, a.y, a.width, a.height], |[x, y, w, h]| {
    Self::new(x, y, w, h)
});
