//! The file that `--saves` names.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use scanbeam_virtual::SaveFile;

/// Room for 500 of the largest saves.
const MAX_BYTES: u64 = 1 << 20;

pub struct DiskFile(pub PathBuf);

/// Where the program called `name` keeps its saves, among the user's application data.
#[cfg(feature = "window")]
pub fn default_path(name: &str) -> anyhow::Result<PathBuf> {
    use anyhow::Context;

    let folders =
        directories::BaseDirs::new().context("there is no home folder. Add `--saves FILE`")?;
    Ok(folders.data_dir().join("scanbeam").join(format!("{name}.saves")))
}

impl SaveFile for DiskFile {
    fn name(&self) -> String {
        self.0.display().to_string()
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        match File::open(&self.0).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        {
            Ok(length) if length as u64 > MAX_BYTES => {
                Err(format!("{} is over 1 MiB, and so is no file of saves", self.name()))
            }
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(format!("cannot read {}: {error}", self.name()))
            }
            _ => Ok(bytes),
        }
    }

    fn write(&self, content: &[u8]) -> Result<(), String> {
        replace(&self.0, content).map_err(|error| format!("cannot write {}: {error}", self.name()))
    }
}

/// Writes a new file beside `path` and renames it, so that a crash leaves one or the other whole.
fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    // Following a link keeps it a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    if fs::metadata(&path).is_ok_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only, or no ordinary file"));
    }
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
