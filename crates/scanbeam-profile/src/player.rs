use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use scanbeam_project::Project;
use scanbeam_virtual::Script;

use crate::{Figures, Guest, Performance};

/// A game built as a guest, which plays recordings on a 240x240 ST7789.
#[derive(Clone, Debug)]
pub struct Player(Guest);

/// An input script, checked.
#[derive(Clone, Debug)]
pub struct Recording {
    /// Its file's name, without the extension.
    pub name: String,
    /// What it plays.
    pub script: Script,
}

/// The CRC-32s of a run with one frame a tick, in RGB565. They are the same on every target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hashes {
    /// Of each frame, as big-endian pixels.
    pub frames: Vec<u32>,
    /// Of all samples, as little-endian numbers.
    pub samples: u32,
}

impl Recording {
    /// `script` under a name.
    pub fn new(name: &str, script: Script) -> Result<Self> {
        ensure!(script.ticks() >= 2, "the recording `{name}` must last at least two ticks");
        ensure!(script.ticks() <= 225_000, "the recording `{name}` must not last over an hour");
        Ok(Self { name: name.into(), script })
    }

    /// Reads an input script.
    pub fn load(path: &Path) -> Result<Self> {
        let script = || anyhow::Ok(Script::from_bytes(&fs::read(path)?)?);
        let script = script().with_context(|| format!("cannot read {}", path.display()))?;
        Self::new(&path.file_stem().unwrap_or_default().to_string_lossy(), script)
    }

    /// The scripts `recordings/*.txt` of a project, in order of name.
    pub fn all(project: &Project) -> Result<Vec<Self>> {
        let entries = fs::read_dir(project.folder.join("recordings")).into_iter().flatten();
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
        paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt")));
        paths.sort();
        paths.iter().map(|path| Self::load(path)).collect()
    }

    /// The input on which a [`Player::guest`] plays this on the modelled timeline.
    pub fn input(&self) -> Vec<u8> {
        format!("timeline\n{}", self.script).into()
    }

    /// Long enough for a slow computer to emulate a slow game.
    pub fn timeout(&self) -> Duration {
        Duration::from_millis(60_000 + 100 * self.script.ticks())
    }
}

impl Player {
    /// Generates and builds the guest. Cargo's progress goes to standard error.
    pub fn build(project: &Project) -> Result<Self> {
        let manifest = project.engine.dependency("bench/scanbeam-guest", &[]);
        let source = format!(
            "#![no_std]\n#![no_main]\n\nscanbeam_guest::main!(scanbeam_guest::play::<{}, _>);\n",
            project.game
        );
        let host = project.host("guest", &manifest, "main.rs", &source)?;
        Ok(Self(Guest::build_in(&host.folder, &host.name, &project.target_folder, project.small)?))
    }

    /// The program, for tracing. [`Performance::of`] reads its figures.
    pub fn guest(&self) -> &Guest {
        &self.0
    }

    /// Plays `recordings` through the firmware's loop, in RGB444, on the modelled timeline.
    pub fn profile(&self, recordings: &[Recording]) -> Result<Performance> {
        let runs = recordings.iter().map(|recording| self.run(recording, &recording.input()));
        Performance::of(&runs.collect::<Result<Vec<_>>>()?)
    }

    /// Plays `recording` as a headless run of the simulator does.
    pub fn hashes(&self, recording: &Recording) -> Result<Hashes> {
        let figures = self.run(recording, format!("hashes\n{}", recording.script).as_bytes())?;
        let frames = figures.all("frame").iter().map(|&crc| crc as u32).collect();
        Ok(Hashes { frames, samples: figures.one("samples")? as u32 })
    }

    fn run(&self, recording: &Recording, input: &[u8]) -> Result<Figures> {
        let figures = self.0.run(input, recording.timeout());
        figures.with_context(|| format!("cannot play the recording `{}`", recording.name))
    }
}
