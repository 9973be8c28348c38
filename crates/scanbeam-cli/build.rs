//! Records where the engine is, so that `scanbeam new` can point a project at it, and which
//! importers the command has.

#[path = "src/importers/fingerprint.rs"]
mod fingerprint;

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let package = env::var("CARGO_MANIFEST_DIR").unwrap_or_default();
    record_importers(Path::new(&package));
    let Some(root) = Path::new(&package).ancestors().nth(2) else { return };
    if root.join(".cargo-ok").exists() {
        // `cargo install --git` builds in cargo's cache, which may be cleared at any time.
        if let Some((url, commit)) = origin_of_checkout(root) {
            println!("cargo::rustc-env=SCANBEAM_GIT_URL={url}");
            println!("cargo::rustc-env=SCANBEAM_GIT_COMMIT={commit}");
        }
    } else if root.join("crates/scanbeam/Cargo.toml").exists() {
        println!("cargo::rustc-env=SCANBEAM_CHECKOUT={}", root.display());
    }
}

/// The other crates lie beside this one: by name in a checkout, and with their version in cargo's cache.
fn record_importers(package: &Path) {
    let folder_of = |name: &str| {
        let versioned = format!("{name}-{}", env!("CARGO_PKG_VERSION"));
        let mut folders = [name, &versioned].into_iter().map(|name| package.with_file_name(name));
        let folder = folders.find(|folder| folder.is_dir())?;
        println!("cargo::rerun-if-changed={}", folder.join("src").display());
        Some(folder)
    };
    if let Some(fingerprint) = fingerprint::fingerprint(folder_of) {
        println!("cargo::rustc-env=SCANBEAM_IMPORTERS={fingerprint}");
    }
}

/// The URL and commit of `git/checkouts/NAME/COMMIT`, which cargo fetched into `git/db/NAME`.
/// Git itself need not be installed.
fn origin_of_checkout(root: &Path) -> Option<(String, String)> {
    let database = root.ancestors().nth(3)?.join("db").join(root.parent()?.file_name()?);
    let fetched = fs::read_to_string(database.join("FETCH_HEAD")).ok()?;
    let url = fetched.lines().next()?.split_whitespace().next_back()?;

    let head = fs::read_to_string(root.join(".git/HEAD")).ok()?;
    let commit = match head.trim().strip_prefix("ref: ") {
        Some(branch) => fs::read_to_string(root.join(".git").join(branch)).ok()?,
        None => head,
    };
    Some((url.into(), commit.trim().into()))
}
