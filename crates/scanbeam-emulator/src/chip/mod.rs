//! All of the chip but its CPU and its peripherals' insides.

mod cache;
mod image;
mod libgcc;
mod memory;
mod rom;

pub use image::Image;
pub use memory::Memory;
pub use rom::Rom;
