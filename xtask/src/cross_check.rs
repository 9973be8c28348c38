//! Checks that a game plays the same on the desktop, in a browser and on RV32.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use scanbeam_profile::{Hashes, Player, Recording};
use scanbeam_virtual::Script;
use serde_json::{Map, Value};

use crate::games::Game;
use crate::programs::{output, program, workspace_binary};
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
        let launcher = workspace_binary("launcher", "launcher")?;
        let mut figures = Map::new();
        for game in crate::games::find(&self.games)? {
            let folder = root().join("target/cross-check").join(&game.name);
            let targets = Targets { game: &game, launcher: &launcher, folder: &folder };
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
    launcher: &'a Path,
    folder: &'a Path,
}

impl Targets<'_> {
    /// Returns how many frames were compared.
    fn check(&self, ticks: usize) -> Result<usize> {
        let recordings = &self.game.recordings;
        let first = recordings.first().context("it has no recordings/*.txt")?;
        let player = Player::build(&self.game.project)?;
        let mut frames = 0;
        for Recording { name, script } in recordings {
            let mut start = Script { steps: Vec::new(), ..script.clone() };
            script.play().take(ticks).for_each(|held| start.push(held));
            let desktop = self.on_desktop(&start)?;
            let on_rv32 = player.hashes(&Recording::new(name, start.clone())?)?;
            for (target, hashes) in [("wasm", self.in_wasm(&start)?), ("RV32", on_rv32)] {
                compare(&desktop, &hashes).with_context(|| format!("`{name}` on {target}"))?;
            }
            frames += desktop.frames.len();
        }

        // A player at a page has only buttons, and brings no saves.
        let mut pressed = Script { seed: Some(Script::FIXED_SEED), ..Script::default() };
        first.script.play().take(ticks.min(300)).for_each(|held| pressed.push(held.buttons));
        self.on_desktop(&pressed)?;
        self.node("browser.js", "last.png")?;
        Ok(frames)
    }

    fn on_desktop(&self, script: &Script) -> Result<Hashes> {
        fs::write(self.folder.join("script"), script.to_string())?;
        let flags = "--headless --input script --report report --wav sound --screenshot last.png";
        output(program(self.launcher, self.folder).arg(&self.game.name).args(flags.split(' ')))?;
        let report: Value = serde_json::from_slice(&fs::read(self.folder.join("report"))?)?;
        let frames = report["frames"].as_array().into_iter().flatten();
        let frames: Vec<_> =
            frames.filter_map(|frame| Some(frame["crc32"].as_u64()? as u32)).collect();
        ensure!(frames.len() as u64 == script.ticks(), "the report lacks frames");
        // The samples end a WAV file.
        let wav = fs::read(self.folder.join("sound"))?;
        let header = wav.len().checked_sub(frames.len() * 1024).context("the sound is short")?;
        Ok(Hashes { frames, samples: crc32fast::hash(&wav[header..]) })
    }

    fn in_wasm(&self, script: &Script) -> Result<Hashes> {
        let lines = self.node("hashes.js", &script.ticks().to_string())?;
        let mut frames = lines.lines().map(str::parse).collect::<Result<Vec<u32>, _>>()?;
        Ok(Hashes { samples: frames.pop().context("it printed nothing")?, frames })
    }

    fn node(&self, file: &str, last_argument: &str) -> Result<String> {
        let mut node = program("node", self.folder);
        node.env("NODE_PATH", root().join("target/npm/node_modules"));
        output(node.arg(root().join("xtask/web").join(file)).args([
            "site",
            "script",
            last_argument,
        ]))
    }
}

fn compare(desktop: &Hashes, other: &Hashes) -> Result<()> {
    let mut frames = 0..desktop.frames.len().max(other.frames.len());
    if let Some(frame) = frames.find(|&frame| desktop.frames.get(frame) != other.frames.get(frame))
    {
        bail!("frame {frame} is the first that differs from the desktop's");
    }
    ensure!(desktop.samples == other.samples, "the samples differ from the desktop's");
    Ok(())
}
