//! Checks that a game plays the same on the desktop and in a browser. `bench games --check`
//! does so for the flash images.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use scanbeam_build::Recording;
use scanbeam_virtual::Script;
use serde_json::{Map, Value};

use crate::desktop::{Desktop, Played};
use crate::games::Game;
use crate::programs::{node, output, program, workspace_binary};
use crate::root;

#[derive(clap::Args)]
pub struct Arguments {
    /// The games [default: all]
    games: Vec<String>,
    /// How many ticks of each recording to play
    #[arg(long, default_value_t = 500)]
    ticks: usize,
}

impl Arguments {
    pub fn run(self) -> Result<Value> {
        let scanbeam = workspace_binary("scanbeam-cli", "scanbeam")?;
        let desktop = Desktop::build()?;
        let mut figures = Map::new();
        for game in crate::games::find(&self.games)? {
            let folder = root().join("target/cross-check").join(&game.name);
            let targets = Targets { game: &game, desktop: &desktop, folder: &folder };
            output(
                program(&scanbeam, &game.project.folder)
                    .args(["web", "--out"])
                    .arg(folder.join("site")),
            )?;
            let frames = targets.check(self.ticks).with_context(|| game.name.clone())?;
            figures.insert(game.name.clone(), serde_json::json!({ "same_frames": frames }));
        }
        Ok(figures.into())
    }
}

/// One game's builds. Each run plays the file `script` in `folder`.
struct Targets<'a> {
    game: &'a Game,
    desktop: &'a Desktop,
    folder: &'a Path,
}

impl Targets<'_> {
    /// Returns how many frames were compared.
    fn check(&self, ticks: usize) -> Result<usize> {
        let recordings = &self.game.recordings;
        let first = recordings.first().context("it has no recordings/*.txt")?;
        let mut frames = 0;
        for Recording { name, script } in recordings {
            let mut start = Script { steps: Vec::new(), ..script.clone() };
            script.play().take(ticks).for_each(|held| start.push(held));
            let desktop = self.on_desktop(&start)?;
            self.compare_wasm(&desktop).with_context(|| format!("`{name}` in wasm"))?;
            frames += desktop.frames.len();
        }

        // A player at a page has only buttons, and brings no saves.
        let mut pressed = Script { seed: Some(Script::FIXED_SEED), ..Script::default() };
        first.script.play().take(ticks.min(300)).for_each(|held| pressed.push(held.buttons));
        self.on_desktop(&pressed)?;
        self.node("browser.js", "last.png")?;
        Ok(frames)
    }

    fn on_desktop(&self, script: &Script) -> Result<Played> {
        self.desktop.play(&self.game.name, script, &[], self.folder)
    }

    fn compare_wasm(&self, desktop: &Played) -> Result<()> {
        let lines = self.node("hashes.js", &desktop.frames.len().to_string())?;
        let mut frames = lines.lines().map(str::parse).collect::<Result<Vec<u32>, _>>()?;
        let samples = frames.pop().context("it printed nothing")?;
        let mut numbers = 0..desktop.frames.len().max(frames.len());
        if let Some(frame) = numbers.find(|&frame| desktop.frames.get(frame) != frames.get(frame)) {
            bail!("frame {frame} is the first that differs from the desktop's");
        }
        let bytes = Vec::from_iter(desktop.samples.iter().flat_map(|sample| sample.to_le_bytes()));
        ensure!(crc32fast::hash(&bytes) == samples, "the samples differ from the desktop's");
        Ok(())
    }

    fn node(&self, file: &str, last_argument: &str) -> Result<String> {
        output(node(file, self.folder).args(["site", "script", last_argument]))
    }
}
