use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use scanbeam_virtual::Script;

use crate::Project;

/// An input script to measure a game on.
#[derive(Clone, Debug)]
pub struct Recording {
    /// Its file's name, without the extension.
    pub name: String,
    /// What it plays.
    pub script: Script,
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
}
