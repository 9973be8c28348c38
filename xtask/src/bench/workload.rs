//! A rendering workload, as xtask hands it to the guest. Both compile this file.

extern crate alloc;

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Workload {
    pub scene: Scene,
    pub tiles: Vec<Art>,
    pub sprites: Vec<Art>,
    pub rgb444: bool,
}

/// `scene.json`.
#[derive(Serialize, Deserialize)]
pub struct Scene {
    pub logical: (i32, i32),
    pub panel: (i32, i32),
    pub palettes: Vec<Vec<u16>>,
    pub layers: Vec<Layer>,
    pub frames: Vec<Frame>,
}

#[derive(Serialize, Deserialize)]
pub struct Layer {
    pub width: i32,
    pub height: i32,
    /// Tile 0 is empty.
    pub tiles: Vec<u16>,
    pub palettes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Frame {
    pub camera: (i32, i32),
    pub clear: u16,
    pub draws: Vec<Draw>,
}

/// A sprite in the world, or a rectangle on the screen.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Draw {
    pub kind: Kind,
    pub x: i32,
    pub y: i32,
    pub id: usize,
    pub palette: usize,
    pub flip_x: bool,
    pub w: i32,
    pub h: i32,
    pub colour: u16,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Sprite,
    Rect,
}

/// A 16x16 image at 4 bits a pixel, as the importer packed it.
#[derive(Serialize, Deserialize)]
pub struct Art {
    pub stored: (i32, i32, i32, i32),
    pub opaque: bool,
    pub words: Vec<u32>,
}
