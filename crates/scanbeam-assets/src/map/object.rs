use super::tile_ref::TileRef;
use super::value::Properties;
use crate::picture::Area;

/// The kinds of object, as the generated `Shape` names them.
pub const SHAPES: [&str; 8] =
    ["Rectangle", "Ellipse", "Capsule", "Point", "Polygon", "Polyline", "Text", "Tile"];

/// The class of all the shapes from the collision editor.
pub const COLLIDER: &str = "Collider";

/// An object in the world's pixels.
#[derive(Clone, Default)]
pub struct Object {
    pub id: u32,
    pub name: String,
    /// Its own class, or else its tile's, or else its layer's name.
    pub class: String,
    pub layer: String,
    pub at: (i32, i32),
    pub area: Area,
    pub cell: (i32, i32),
    pub degrees: i32,
    pub visible: bool,
    pub shape: &'static str,
    pub points: Vec<(i32, i32)>,
    pub text: String,
    pub tile: Option<TileRef>,
    pub properties: Properties,
}
