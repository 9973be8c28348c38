//! All of the chip but its CPU and its peripherals' insides.

mod cache;
mod image;
mod layout;
mod libgcc;
mod memory;
mod ram;
mod rom;

pub use image::Image;
pub use layout::{Block, Layout, Signal};
pub use memory::Memory;
pub use ram::Ram;
pub use rom::Rom;
