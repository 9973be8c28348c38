//! A macro runs on every build of its crate, so what it wrote for a file is kept for the next.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, process};

use crate::{Audio, Error, Options, Role, file};

/// A folder for the cache, for as long as this crate's build lasts. It is emptied when the importers
/// change.
pub const BUILD_CACHE: &str = concat!(env!("OUT_DIR"), "/cache");

fn hash_of(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The items of a sound's module, for a crate that depends on `scanbeam`. They make the compiler
/// watch the file. The folder `cache` must be of this version of the importers alone.
pub fn source(path: &Path, role: Role, options: Options, cache: &Path) -> Result<String, Error> {
    let bytes = file::read(path)?;
    let absolute = std::path::absolute(path).map_err(|error| Error::new(path, error))?;
    // An entry is replaced when its file changes, so the cache does not grow with every edit.
    let entry = cache.join(hash_of((&absolute, role, options)));
    let stamp = format!("// {}\n", hash_of(&bytes));
    if let Some(source) = fs::read_to_string(&entry).ok().filter(|text| text.starts_with(&stamp)) {
        return Ok(source);
    }

    let watch = absolute
        .to_str()
        .map(|file| format!("const _: &[u8] = ::core::include_bytes!({file:?});\n"));
    let items = Audio::from_bytes(path, bytes, role, options)?.code();
    let source = [stamp, watch.unwrap_or_default(), items].concat();
    // An editor may be building too. If the entry cannot be written, the next build is only slower.
    let draft = entry.with_extension(process::id().to_string());
    if fs::write(&draft, &source).and_then(|()| fs::rename(&draft, entry)).is_err() {
        fs::remove_file(draft).ok();
    }
    Ok(source)
}
