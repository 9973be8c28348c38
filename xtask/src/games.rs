//! Finds the games and the examples.

use std::fs;

use anyhow::{Result, ensure};
use heck::ToUpperCamelCase;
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
    let is_example = examples.join("src").join(&name).with_extension("rs").is_file();
    ensure!(is_example, "`{name}` is neither in games/ nor in examples/src/");
    let mut project = Project::find(&examples)?;
    project.game = format!("game::{name}::{}", name.to_upper_camel_case());
    let recordings = vec![Recording::new("buttons", EXAMPLE_INPUT.parse()?)?];
    Ok(Game { name, project, recordings })
}
