//! Finds the games and the examples.

use std::fs;

use anyhow::{Context, Result};
use scanbeam_build::{Project, Recording, TEST_CARD};

use crate::root;

/// What is played where there is no recording: a little of everything.
const SOME_INPUT: &str = "30\n30 right a\n30 down b\n30 left\n30 up a";

pub struct Game {
    pub name: String,
    pub project: Project,
    pub recordings: Vec<Recording>,
}

/// The games or examples with these names. Without names, every game that has recordings.
pub fn find(names: &[String]) -> Result<Vec<Game>> {
    let mut names = names.to_vec();
    if names.is_empty() {
        for entry in fs::read_dir(root().join("games"))? {
            let entry = entry?;
            if entry.path().join("recordings").is_dir() {
                names.push(entry.file_name().to_string_lossy().into());
            }
        }
        names.sort();
    }
    names.iter().map(|name| open(name)).collect()
}

/// A game, an example, `test-card`, or `trials:TYPE` for a game of `xtask/trials`.
pub fn open(name: &str) -> Result<Game> {
    let (folder, examples) = (root().join("games").join(name), root().join("examples"));
    let (mut project, mut recordings);
    if folder.join("Cargo.toml").is_file() {
        project = Project::find(&folder)?;
        recordings = Recording::all(&project)?;
    } else if let Some(game) = name.strip_prefix("trials:") {
        project = Project::find(&root().join("xtask/trials"))?;
        project.game = format!("game::{game}");
        recordings = vec![Recording::load(&root().join("games/city/recordings/chase.txt"))?];
    } else {
        project = Project::find(&examples)?;
        project.game = if name == "test-card" { TEST_CARD.into() } else { example_type(name)? };
        recordings = Recording::all(&project)?;
        recordings.retain(|recording| recording.name == name);
    }
    if recordings.is_empty() {
        recordings.push(Recording::new("buttons", SOME_INPUT.parse()?)?);
    }
    project.label = format!("{}-{}", project.name, name.replace(':', "-").to_lowercase());
    Ok(Game { name: name.into(), project, recordings })
}

/// An entry of the list in `examples/src/lib.rs`.
pub struct Example {
    pub name: String,
    /// The path of its type.
    game: String,
}

pub fn examples() -> Result<Vec<Example>> {
    let list = fs::read_to_string(root().join("examples/src/lib.rs"))?;
    let entries = list.split("list.add(\"").skip(1).filter_map(|entry| {
        let (name, game) = entry.split_once("::default")?.0.split_once("\", ")?;
        Some(Example { name: name.into(), game: format!("game::{game}") })
    });
    Ok(entries.collect())
}

fn example_type(name: &str) -> Result<String> {
    let game = examples()?.into_iter().find(|example| example.name == name).map(|it| it.game);
    game.with_context(|| format!("`{name}` is neither in games/ nor in examples/src/lib.rs"))
}
