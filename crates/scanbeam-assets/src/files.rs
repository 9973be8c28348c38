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

/// The file that `relative` names from the folder of `owner`. As on Windows, either slash will do,
/// and so will another letter case where only one name fits.
pub fn find(owner: &Path, relative: &str) -> Outcome<PathBuf> {
    let (mut path, relative) = (owner.with_file_name(""), relative.replace('\\', "/"));
    let written = path.join(&relative);
    if written.is_file() {
        return Ok(written);
    }
    for part in Path::new(&relative) {
        if path.join(part).exists() {
            path.push(part);
            continue;
        }
        let lower = |name: &std::ffi::OsStr| name.to_string_lossy().to_lowercase();
        let names = path.join(".").read_dir().into_iter().flatten().flatten();
        let names = names.map(|entry| entry.file_name()).filter(|name| lower(name) == lower(part));
        match &Vec::from_iter(names)[..] {
            [] => path.push(part),
            [name] => path.push(name),
            [a, b, ..] => return Err(format!("{part:?} could be {a:?} or {b:?}; rename one")),
        }
    }
    let missing = || format!("there is no file {}; put it there or relink it", written.display());
    if path.is_file() { Ok(path) } else { Err(missing()) }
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
