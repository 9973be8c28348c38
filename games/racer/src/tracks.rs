//! The three tracks, put together from their maps and pictures.

use scanbeam::prelude::*;

use crate::assets::maps::{self, Coin, Prop, canyon, cove, ridge};
use crate::assets::*;
use crate::rules::{Ground, Line};

/// The most coins that a track may have.
pub const MOST_COINS: usize = 32;
/// The most scenery that a track may have.
pub const MOST_PROPS: usize = 200;

/// A place to race.
pub struct Track {
    /// Its name.
    pub title: &'static str,
    /// The middle of the road.
    pub line: Line,
    /// The road and all round it.
    pub ground: &'static TileLayer,
    /// The rivals' top speed here, as a part of the player's.
    pub pace: Fixed,
    pub(crate) coins: &'static [Coin],
    pub(crate) props: &'static [Prop],
    /// The sky, the far hills and the near ones.
    pub(crate) horizon: [&'static Image; 3],
    pub(crate) haze: Color,
    pub(crate) minimap: &'static Image,
}

macro_rules! track {
    ($map:ident, $pace:literal, $minimap:ident, [$($strip:ident),*]) => {{
        assert!($map::objects::COIN.len() <= MOST_COINS, "raise MOST_COINS");
        assert!($map::objects::PROP.len() <= MOST_PROPS, "raise MOST_PROPS");
        Track {
            title: $map::properties::TITLE,
            line: Line::new($map::named::MIDDLE.points),
            ground: &$map::GROUND,
            pace: fx!($pace),
            coins: $map::objects::COIN,
            props: $map::objects::PROP,
            horizon: [$(&$strip::IMAGE),*],
            haze: $map::properties::HAZE.color,
            minimap: &$minimap::IMAGE,
        }
    }};
}

/// From the easiest to the hardest.
pub static TRACKS: [Track; 3] = [
    track!(cove, 0.97, cove_minimap, [cove_sky, cove_far, cove_near]),
    track!(canyon, 0.99, canyon_minimap, [canyon_sky, canyon_far, canyon_near]),
    track!(ridge, 1.01, ridge_minimap, [ridge_sky, ridge_far, ridge_near]),
];

impl Track {
    /// What a kart there drives on.
    pub fn ground_at(&self, at: Vec2) -> Ground {
        match self.ground.flags_at(at) {
            maps::flags::ROUGH => Ground::Rough,
            maps::flags::BOOST => Ground::Boost,
            maps::flags::RAMP => Ground::Ramp,
            _ => Ground::Road,
        }
    }
}
