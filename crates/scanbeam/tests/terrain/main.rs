//! Tiles from Tiled collide as they are drawn. The oracle is a raster of their shapes.

mod cases;
mod level;
mod search;

scanbeam::map!(mod shapes, "assets/shapes.tmx", keep = all);
