//! Maps, tiles and objects as they are once read, whichever editor they came from.

mod convex;
mod grid;
mod layer;
mod library;
mod object;
mod pictures;
mod subset;
mod tile;
mod tile_ref;
mod value;

pub use convex::{Convex, add_pieces};
pub use grid::{Grid, Layout};
pub use layer::{Content, Layer, Legend, Map};
pub use library::{Declared, Library};
pub use object::{COLLIDER, Object, SHAPES};
pub use pictures::{Piece, Sheet};
pub use subset::Keep;
pub use tile::Tile;
pub use tile_ref::TileRef;
pub use value::{Kind, Properties, Value, fixed};
