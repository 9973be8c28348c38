//! A project as `scanbeam new` makes it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::{as_a_user, cpu_seconds, release_binary};
use crate::programs::output;
use crate::root;

pub struct NewProject {
    scanbeam: PathBuf,
    pub folder: PathBuf,
    /// `src/lib.rs` as it was made.
    pub source: String,
    target: PathBuf,
}

impl NewProject {
    /// Makes it afresh, beside what earlier ones have built.
    fn make() -> Result<Self> {
        let (scanbeam, parent) =
            (release_binary("scanbeam-cli", "scanbeam")?, root().join("target/new-project"));
        let (folder, target) = (parent.join("garden"), parent.join("target"));
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&parent)?;
        output(as_a_user(&scanbeam, &parent).args(["new", "garden"]))?;
        // With the workspace's versions, the figures do not move with other crates' releases.
        fs::copy(root().join("Cargo.lock"), folder.join("Cargo.lock"))?;
        let source = fs::read_to_string(folder.join("src/lib.rs"))?;
        Ok(Self { scanbeam, folder, source, target })
    }

    /// One of which nothing has been built.
    pub fn unbuilt() -> Result<Self> {
        let project = Self::make()?;
        if project.target.exists() {
            fs::remove_dir_all(&project.target)?;
        }
        Ok(project)
    }

    /// One that has been run once, and has imported no sound.
    pub fn built() -> Result<Self> {
        let project = Self::make()?;
        project.run()?;
        fs::remove_dir_all(project.target.join("scanbeam/imported"))?;
        Ok(project)
    }

    /// `scanbeam run`, with more arguments to come.
    pub fn run_command(&self) -> Command {
        let mut command = as_a_user(&self.scanbeam, &self.folder);
        command.env("CARGO_TARGET_DIR", &self.target).arg("run");
        command
    }

    /// Builds the game and plays one tick. Gives the seconds of CPU time.
    pub fn run(&self) -> Result<f64> {
        cpu_seconds(self.run_command().args(["--", "--headless", "--ticks", "1"]))
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) -> Result<()> {
        Ok(fs::write(self.folder.join(file), content)?)
    }
}

/// The game's `source` with another speed for the hero, which differs for each `number`.
pub fn edited(source: &str, number: u64) -> String {
    let speed = "fx!(1.5)";
    assert!(source.contains(speed), "the template has changed");
    source.replace(speed, &format!("fx!({number}.25)"))
}
