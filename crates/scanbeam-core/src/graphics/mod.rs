//! Colours, images, maps, fonts and the camera: the things that a canvas draws.

mod animation;
mod builtin_font;
mod camera;
mod color;
mod edits;
mod font;
pub(crate) mod footprint;
mod image;
mod keys;
pub(crate) mod lattice;
mod layer;
mod map;
mod orientation;
pub(crate) mod paint;
mod shake;
mod sprite;
pub(crate) mod text;
mod tileset;
mod tint;

pub use animation::{Animation, Frame};
pub use camera::Camera;
pub use color::{Color, Ink, Palette, recolor};
pub(crate) use edits::Edit;
pub use edits::{EditError, EditedLayer, TileEdits};
pub use font::{Font, Glyph};
pub use image::{Depth, Image, ImageData, Transparency};
pub use keys::{Keys, Strips};
pub use layer::{PaintOrder, TileLayer, TileLayerData};
pub use map::{ImageLayer, LayerStyle, Map, MapLayer};
pub use orientation::Orientation;
pub use shake::Shake;
pub(crate) use sprite::Colors;
pub use sprite::{Sprite, SpriteStyle};
pub use text::{Align, TextStyle};
pub use tileset::{Cell, Tile, TileArt, Tileset};
pub use tint::Tint;
