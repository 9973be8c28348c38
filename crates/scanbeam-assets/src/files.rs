use crate::error::{Error, Outcome, Result};
use crate::limits;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Reads files and remembers which, so that saving any of them triggers a rebuild.
#[derive(Default)]
pub struct Files(pub Vec<PathBuf>);

impl Files {
    pub fn bytes(&mut self, path: &Path) -> Result<Vec<u8>> {
        let unreadable =
            |error| Error::new(path, format!("cannot be read: {error}; check the path"));
        let metadata = std::fs::metadata(path).map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(Error::new(path, "is not a file; check the path"));
        }
        let is_small = ["art", "tiled-project"].contains(&extension(path).as_str());
        let limit = if is_small { limits::SMALL_FILE_BYTES } else { limits::FILE_BYTES };
        if metadata.len() > limit {
            let limit = limit >> 20;
            return Err(Error::new(path, format!("is over the limit of {limit} MiB; split it up")));
        }
        let absolute = std::path::absolute(path).map_err(unreadable)?;
        if !self.0.contains(&absolute) {
            self.0.push(absolute);
        }
        std::fs::read(path).map_err(unreadable)
    }

    pub fn text(&mut self, path: &Path) -> Result<String> {
        let text = String::from_utf8(self.bytes(path)?).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = good.split(|&byte| byte == b'\n').count();
            Error::at(path, line, "this is not UTF-8 text; save the file as UTF-8")
        })?;
        Ok(tidy(&text))
    }
}

/// Text with no byte order mark, and with one kind of line end.
pub fn tidy(text: &str) -> String {
    // Unoptimised, a search for one character is many times quicker than one for a string.
    let mut parts = text.trim_start_matches('\u{FEFF}').split('\r');
    let mut tidy = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        tidy.push('\n');
        tidy.push_str(part.strip_prefix('\n').unwrap_or(part));
    }
    tidy
}

/// The file's extension in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Exactly `length` bytes from a decompressor, which is stopped if it holds more.
pub fn unpack(stream: impl Read, length: usize) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(length as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() == length { Ok(bytes) } else { Err("it has the wrong length".into()) }
}
