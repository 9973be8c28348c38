//! The art. The world generator writes the maps and the radar's picture.

#[cfg(test)]
mod tests;

use scanbeam::prelude::*;

scanbeam::maps!(pub mod maps, "assets/island.tmx", "assets/station.tmx", "assets/shop.tmx", compact = true);
scanbeam::tileset!(mod night, "assets/light-night.tsx");
scanbeam::sprites!(pub mod people, "assets/people.art");
scanbeam::sprites!(pub mod cars, "assets/cars.art");
scanbeam::sprites!(pub mod items, "assets/items.png", cell = (16, 16), anchor = (8, 8));
scanbeam::sprites!(pub mod icons, "assets/icons.png", cell = (9, 9));
scanbeam::sprites!(pub mod beam, "assets/beam.png", anchor = (0, 12));
scanbeam::sprites!(pub mod glow, "assets/glow.png", anchor = (16, 16));
scanbeam::sprites!(pub mod ring, "assets/ring.png", anchor = (12, 8));
scanbeam::sprites!(pub mod radar, "assets/radar.png");

/// The island's third layer after dark: lamps and windows, where by day it has shadows.
pub static NIGHT_LIGHT: TileLayer = maps::island::LIGHT.with_tileset(&night::TILESET);

/// The pictures of `items.png`, in order.
#[derive(Clone, Copy)]
pub enum Picture {
    Pistol,
    Shotgun,
    Vest,
    Parcel,
    ArrowEast,
    ArrowSouthEast,
    Flash,
    FadingFlash,
    Alarm,
}

impl Picture {
    pub fn image(self) -> &'static Image {
        items::FRAMES[self as usize]
    }
}

/// The pictures of `icons.png`, in order.
#[derive(Clone, Copy)]
pub enum Icon {
    Heart,
    Shield,
    Star,
    NoStar,
    Stopwatch,
    ButtonA,
    ButtonB,
    Blip,
}

impl Icon {
    pub fn image(self) -> &'static Image {
        icons::FRAMES[self as usize]
    }
}
