//! Tells whether two copies of the importers are the same. The build script includes this file too.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The crates that decide what a macro expands to.
pub const CRATES: [&str; 5] =
    ["scanbeam-assets", "scanbeam-expand", "scanbeam-format", "scanbeam-macros", "scanbeam-sound"];

/// A hash of their source code, given the folder of each.
pub fn fingerprint(folder_of: impl Fn(&str) -> Option<PathBuf>) -> Option<String> {
    let mut hasher = DefaultHasher::new();
    for name in CRATES {
        add(&folder_of(name)?.join("src"), &mut hasher).ok()?;
    }
    Some(format!("{:016x}", hasher.finish()))
}

fn add(folder: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            add(&path, hasher)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            (path.file_name(), fs::read(&path)?).hash(hasher);
        }
    }
    Ok(())
}
