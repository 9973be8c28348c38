//! Reading a sound's file, and what can go wrong with it.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use crate::LONGEST;

/// The extensions of the files that can be imported. The last four are of tracker modules.
pub const EXTENSIONS: [&str; 9] = ["wav", "ogg", "oga", "mp3", "flac", "mod", "xm", "s3m", "it"];

/// The largest files, in MiB.
const LARGEST_RECORDING: u64 = 128;
const LARGEST_MODULE: u64 = 32;

/// Why a file could not be imported. It prints as the file, and what to do.
#[derive(Clone, Debug)]
pub struct Error {
    file: PathBuf,
    message: String,
}

impl Error {
    pub(crate) fn new(file: &Path, message: impl Display) -> Self {
        Self { file: file.to_owned(), message: message.to_string() }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.file.display(), self.message)
    }
}

impl std::error::Error for Error {}

pub fn damaged(why: impl Display) -> String {
    format!("is damaged ({why}); save it again from the program that made it")
}

pub fn too_long() -> String {
    format!("is over the limit of {} minutes; cut it shorter", LONGEST / 60)
}

/// The file's extension in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether the file's name is that of a tracker module.
pub fn is_module(path: &Path) -> bool {
    EXTENSIONS[5..].contains(&extension(path).as_str())
}

pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let refusal = |message: String| Err(Error::new(path, message));
    let unreadable = |error| Error::new(path, format!("cannot be read: {error}; check the path"));
    let metadata = std::fs::metadata(path).map_err(unreadable)?;
    let limit = if is_module(path) { LARGEST_MODULE } else { LARGEST_RECORDING };
    match metadata.len() {
        _ if !metadata.is_file() => refusal("is not a file; check the path".into()),
        _ if !EXTENSIONS.contains(&extension(path).as_str()) => {
            refusal(format!("is not a sound; the kinds are .{}", EXTENSIONS.join(", .")))
        }
        0 => refusal("is empty; save it again from the program that made it".into()),
        length if length > limit << 20 => {
            refusal(format!("is over the limit of {limit} MiB; cut it shorter, or save it as Ogg"))
        }
        _ => std::fs::read(path).map_err(unreadable),
    }
}
