//! What each drawing feature costs. The scenes are in `bench/src/bin/features.rs`.

use anyhow::Result;
use serde_json::{Map, Value};

use super::{Runner, render};

const SCENES: &str = "
    tiles tiles_rgb444 tiles_320x240 tiles_oled tiles_shrunk_to_oled tiles_scaled_200 tiles_8x8 tiles_13x11
    unique_1_bit unique_2_bits unique_4_bits unique_8_bits unique_16_bits unique_8x8 unique_turned
    parallax isometric fade photo_tinted translucent_screen translucent_screen_rgb444 text_page
    sprites_200 sprites_turned_60 sprites_zoomed_30 sprites_16_bits_60 sprites_soft_60 sprites_translucent_60
    shadows_30 circles_30 lines_30 particles_500 particles_500_in_a_heap particles_1000";

pub fn run(runner: &Runner, only: Option<&str>) -> Result<Value> {
    let guest = runner.build("features")?;
    let scenes = SCENES.split_whitespace().filter(|name| name.contains(only.unwrap_or("")));
    let count = |name: &str| {
        Ok((name.into(), render::summary(&runner.run(&guest, name, name.as_bytes())?)?))
    };
    Ok(scenes.map(count).collect::<Result<Map<_, _>>>()?.into())
}
