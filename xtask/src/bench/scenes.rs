//! The scenes of `bench features`, each as a flash image on the virtual board.

use anyhow::{Context, Result};
use scanbeam_boards::Board;
use scanbeam_build::{Firmware, Importers, Project, Recording};
use scanbeam_emulator::{Summary, millis};
use scanbeam_scenes::{SCENES, Scene};
use serde_json::{Map, Value, json};

use crate::on_board::{self, Keep};

pub fn run(only: Option<&str>) -> Result<Value> {
    let examples = Project::find(&crate::root().join("examples"))?;
    let recordings = [Recording::new("idle", "40".parse()?)?];
    let time = |scene: &Scene| {
        let project = Project {
            name: "scanbeam-scenes".into(),
            label: "scene".into(),
            game: scene.game.replace("scanbeam_scenes::", "game::"),
            folder: crate::root().join("bench/scenes"),
            importers: Importers::Unused,
            ..examples.clone()
        };
        let board = Board { screen: scene.screen, ..Board::find("c3-st7789")? };
        let runs =
            on_board::play(&Firmware::build(&project, &board)?, &recordings, Keep::default());
        let Summary { fps, split, .. } =
            Summary::of(&[runs.context(scene.name)?.remove(0).frames])?;
        let (running, stalled) = (millis(split.running()), millis(split.stalled));
        Ok((scene.name.into(), json!({ "fps": fps, "running_ms": running, "stalled_ms": stalled })))
    };
    let scenes = SCENES.iter().filter(|scene| scene.name.contains(only.unwrap_or("")));
    Ok(scenes.map(time).collect::<Result<Map<_, _>>>()?.into())
}
