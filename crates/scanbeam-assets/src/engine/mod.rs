//! Imported assets as the engine's own values, for tools. The engine only holds `'static` data, so
//! what these functions return is never freed.

mod font;
mod maps;
mod outlines;
mod preview;
mod sprites;

pub use maps::MapView;
pub use preview::Preview;
