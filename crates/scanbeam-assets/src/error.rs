use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// Why a file could not be imported. It prints as the file, the place in it, and what to do.
#[derive(Clone, Debug)]
pub struct Error {
    file: PathBuf,
    line: Option<usize>,
    message: String,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// A failure that is only a message so far. The caller that knows the file and the place adds them.
pub(crate) type Outcome<T = ()> = std::result::Result<T, String>;

impl Error {
    pub(crate) fn new(file: &Path, message: impl Display) -> Self {
        Self { file: file.to_owned(), line: None, message: message.to_string() }
    }

    pub(crate) fn at(file: &Path, line: usize, message: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(file, message) }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.file.display(), self.message)
    }
}

impl std::error::Error for Error {}
