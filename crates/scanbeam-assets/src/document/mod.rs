//! Structured text as a tree of elements, so that one reader serves a format's XML and its JSON.

mod element;
pub mod json;
pub mod xml;

pub use element::{Element, Node, Real, Rgba, Source};
