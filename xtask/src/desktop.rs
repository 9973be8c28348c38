//! What a game shows and plays on the desktop, which every other target must match.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use scanbeam_core::audio::TICK_SAMPLES;
use scanbeam_virtual::Script;
use serde_json::Value;

use crate::programs::{output, program, workspace_binary};

/// The launcher, which has every game and example.
pub struct Desktop(PathBuf);

pub struct Played {
    /// The CRC-32 of the frame after each tick.
    pub frames: Vec<u32>,
    pub samples: Vec<i16>,
}

impl Desktop {
    pub fn build() -> Result<Self> {
        workspace_binary("launcher", "launcher").map(Self)
    }

    /// Plays `script` in `folder`, and leaves it there as `script`, with the picture `last.png`.
    pub fn play(
        &self,
        name: &str,
        script: &Script,
        flags: &[&str],
        folder: &Path,
    ) -> Result<Played> {
        fs::create_dir_all(folder)?;
        fs::write(folder.join("script"), script.to_string())?;
        let files = "--headless --input script --report report --wav sound --screenshot last.png";
        output(program(&self.0, folder).arg(name).args(files.split(' ')).args(flags))?;
        let report: Value = serde_json::from_slice(&fs::read(folder.join("report"))?)?;
        let frames = report["frames"].as_array().into_iter().flatten();
        let frames: Vec<_> =
            frames.filter_map(|frame| Some(frame["crc32"].as_u64()? as u32)).collect();
        ensure!(frames.len() as u64 == script.ticks(), "the report lacks frames");
        // The samples end a WAV file.
        let wav = fs::read(folder.join("sound"))?;
        let header = wav.len().checked_sub(frames.len() * TICK_SAMPLES * 2);
        let samples = wav[header.context("the sound is short")?..].as_chunks().0;
        Ok(Played { frames, samples: samples.iter().copied().map(i16::from_le_bytes).collect() })
    }
}
