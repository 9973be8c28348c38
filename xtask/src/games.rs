//! Finds the games and the examples.

use std::fs;

use anyhow::{Context, Result};
use scanbeam_profile::Recording;
use scanbeam_project::Project;

/// What an example plays, having no recordings: a little of everything.
const EXAMPLE_INPUT: &str = "30\n30 right a\n30 down b\n30 left\n30 up a";

pub struct Game {
    pub name: String,
    pub project: Project,
    pub recordings: Vec<Recording>,
}

/// The games or examples with these names. Without names, every game that has recordings.
pub fn find(names: &[String]) -> Result<Vec<Game>> {
    let mut names = names.to_vec();
    if names.is_empty() {
        for entry in fs::read_dir(crate::root().join("games"))? {
            let entry = entry?;
            if entry.path().join("recordings").is_dir() {
                names.push(entry.file_name().to_string_lossy().into());
            }
        }
        names.sort();
    }
    names.into_iter().map(open).collect()
}

fn open(name: String) -> Result<Game> {
    let folder = crate::root().join("games").join(&name);
    if folder.join("Cargo.toml").is_file() {
        let project = Project::find(&folder)?;
        return Ok(Game { recordings: Recording::all(&project)?, name, project });
    }
    let examples = crate::root().join("examples");
    let list = fs::read_to_string(examples.join("src/lib.rs"))?;
    let entry = list.split_once(&format!("list.add({name:?}, "));
    let (game, _) = entry
        .and_then(|(_, rest)| rest.split_once("::default"))
        .with_context(|| format!("`{name}` is neither in games/ nor in examples/src/lib.rs"))?;
    let mut project = Project::find(&examples)?;
    project.game = format!("game::{game}");
    let recordings = vec![Recording::new("buttons", EXAMPLE_INPUT.parse()?)?];
    Ok(Game { name, project, recordings })
}
