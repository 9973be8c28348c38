//! Imported assets as the engine's own values, for tools. The engine only holds `'static` data, so
//! what these functions return is never freed.

mod font;
mod maps;
mod preview;
mod sprites;

pub use preview::Preview;
