//! Follows `docs/tutorial.md`, so that it cannot go stale.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, bail};
use serde_json::Value;
use tutorial_steps::{SOURCE, Step, steps};

use crate::programs::{output, program, workspace_binary};
use crate::root;

/// What is run in place of the commands that wait for a person or a board.
const STAND_INS: [(&str, &str); 3] = [
    ("scanbeam run --watch", "scanbeam run -- --headless --ticks 60"),
    ("scanbeam web --serve", "scanbeam web"),
    ("scanbeam flash", "scanbeam build"),
];

pub fn follow() -> Result<Value> {
    let folder = root().join("target/tutorial");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    let mut reader = Reader { scanbeam: workspace_binary("scanbeam-cli", "scanbeam")?, folder };

    let page = fs::read_to_string(root().join("docs/tutorial.md"))?;
    let steps = steps(&page).map_err(Error::msg)?;
    for step in &steps {
        match step {
            Step::Run(commands) => commands.lines().try_for_each(|line| reader.run(line))?,
            Step::Write(path, text) => fs::write(reader.folder.join(path), text)?,
            Step::Edit(edit) => {
                let path = reader.folder.join(SOURCE);
                fs::write(&path, edit.apply(&fs::read_to_string(&path)?).map_err(Error::msg)?)?;
            }
        }
    }
    Ok(serde_json::json!({ "tutorial": { "steps_followed": steps.len() } }))
}

struct Reader {
    scanbeam: PathBuf,
    folder: PathBuf,
}

impl Reader {
    fn run(&mut self, line: &str) -> Result<()> {
        let line = STAND_INS.iter().find(|pair| pair.0 == line).map_or(line, |pair| pair.1);
        let words: Vec<_> = line.split(' ').collect();
        let name: &Path = match words[..] {
            ["rustup", ..] | ["cargo", "install", ..] => return Ok(()),
            ["cd", project] => {
                self.folder.push(project);
                // With the workspace's versions, profile and target folder, little is built twice.
                fs::copy(root().join("Cargo.lock"), self.folder.join("Cargo.lock"))?;
                return self.add_gems();
            }
            ["scanbeam", ..] => &self.scanbeam,
            ["cargo", ..] => "cargo".as_ref(),
            _ => bail!("the tutorial's `{line}` is no command that can be followed here"),
        };
        eprintln!("$ {line}");
        let mut command = program(name, &self.folder);
        command.env("CARGO_TARGET_DIR", root().join("target")).env("CARGO_PROFILE_DEV_DEBUG", "0");
        eprint!("{}", output(command.env("CARGO_TERM_QUIET", "true").args(&words[1..]))?);
        Ok(())
    }

    /// Scatters more gems in the level, as a reader might: past 32, an array has no `Default`.
    fn add_gems(&self) -> Result<()> {
        let path = self.folder.join("assets/level.tmx");
        let gem = |id| format!(r#"<object id="{id}" type="Gem" x="{id}" y="0"/>"#);
        let gems = (100..140).map(gem).collect::<String>() + "</objectgroup>";
        Ok(fs::write(&path, fs::read_to_string(&path)?.replace("</objectgroup>", &gems))?)
    }
}
