//! The file that `--saves` names.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use scanbeam_virtual::{Change, SaveFile};

/// Room for 2,000 of the largest saves.
const MAX_BYTES: u64 = 16 << 20;

pub struct DiskFile {
    path: PathBuf,
    is_chosen: bool,
}

/// Where the program called `name` keeps its saves, among the user's application data.
#[cfg(feature = "window")]
pub fn default_path(name: &str) -> anyhow::Result<PathBuf> {
    use anyhow::Context;

    let folders =
        directories::BaseDirs::new().context("there is no home folder. Add `--saves FILE`")?;
    Ok(folders.data_dir().join("scanbeam").join(format!("{name}.saves")))
}

impl DiskFile {
    /// Also removes the draft that a crash in the middle of a store has left.
    pub fn open(path: PathBuf, is_chosen: bool) -> Self {
        let file = Self { path, is_chosen };
        if let Some(path) =
            file.real_path().ok().filter(|path| PendingFile::path_for(path).exists())
        {
            drop(PendingFile::lock(&path));
        }
        file
    }

    /// Following a link keeps it a link.
    fn real_path(&self) -> io::Result<PathBuf> {
        fs::canonicalize(&self.path).or_else(|_| std::path::absolute(&self.path))
    }
}

impl SaveFile for DiskFile {
    fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn is_chosen(&self) -> bool {
        self.is_chosen
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        let file = File::open(&self.path);
        match file.and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
            Ok(length) if length as u64 > MAX_BYTES => {
                Err(format!("{} is over 16 MiB, and so is no file of saves", self.name()))
            }
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(format!("cannot read {}: {error}", self.name()))
            }
            _ => Ok(bytes),
        }
    }

    fn update(&self, change: Change) -> Result<(), String> {
        // A store that changes nothing leaves the disk alone.
        if change(&self.read()?).is_none() {
            return Ok(());
        }
        let cannot_write = |error| format!("cannot write {}: {error}", self.name());
        let path = self.real_path().map_err(cannot_write)?;
        let draft = PendingFile::lock(&path).map_err(cannot_write)?;
        let Some(content) = change(&self.read()?) else { return Ok(()) };
        draft.replace(&path, &content).map_err(cannot_write)
    }
}

/// The next content of a file, beside it. It is renamed when it is whole, so a crash leaves the old
/// or the new. Its lock keeps other programs waiting, and its one name keeps drafts from piling up.
struct PendingFile {
    handle: Handle,
    /// Until it is renamed.
    path: Option<PathBuf>,
}

impl PendingFile {
    fn path_for(target: &Path) -> PathBuf {
        target.with_added_extension("scanbeam-draft")
    }

    fn lock(target: &Path) -> io::Result<Self> {
        if fs::metadata(target).is_ok_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(io::Error::other("it is read-only, or no ordinary file"));
        }
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        let path = Self::path_for(target);
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            file.lock()?;
            // Whoever had the lock may have renamed or removed this file meanwhile.
            let handle = Handle::from_file(file)?;
            match Handle::from_path(&path) {
                Ok(named) if named == handle => return Ok(Self { handle, path: Some(path) }),
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }

    fn replace(mut self, target: &Path, content: &[u8]) -> io::Result<()> {
        let mut file = self.handle.as_file();
        file.set_len(0)?;
        if let Ok(old) = fs::metadata(target) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(content)?;
        file.sync_all()?;
        fs::rename(Self::path_for(target), target)?;
        self.path = None;
        Ok(())
    }
}

impl Drop for PendingFile {
    fn drop(&mut self) {
        _ = self.path.as_ref().map(fs::remove_file);
    }
}
