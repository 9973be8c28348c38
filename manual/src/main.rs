//! `cargo manual [PAGE...]` makes the manual's pictures, and lists what is wrong with its pages.
//! The test fails on the same faults, and on a picture that is stale.

mod album;
#[cfg(test)]
mod doc_examples;
mod links;
mod page;
#[allow(dead_code, reason = "a snippet only has to compile")]
mod pages;
mod plot;
mod snippets;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::album::Album;
use crate::page::Page;

fn main() -> Result<()> {
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    for name in &wanted {
        ensure!(pages::ALL.iter().any(|page| page.0 == name), "no page `{name}` has pictures");
    }
    for (name, pictures) in pages::ALL {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            let folder = root().join("docs/images").join(name);
            if folder.exists() {
                fs::remove_dir_all(&folder)?;
            }
            pictures(&mut Album::new(folder));
        }
    }
    let faults = faults()?;
    ensure!(faults.is_empty(), "\n{}", faults.join("\n"));
    Ok(())
}

fn faults() -> Result<Vec<String>> {
    let pages = Page::all()?;
    Ok([snippets::stale(&pages)?, links::broken(&pages), links::unused_pictures(&pages)].concat())
}

/// The root of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this is a folder of the repository")
}

/// The files under `folder`, in order, without what builds have left there.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.file_name() != "target").flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}

#[test]
fn the_snippets_and_links_are_right() {
    let faults = faults().unwrap();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_pictures_are_what_the_code_draws() {
    let (fresh, stored) = (tempfile::tempdir().unwrap(), root().join("docs/images"));
    for (name, pictures) in pages::ALL {
        pictures(&mut Album::new(fresh.path().join(name)));
    }
    let folders = [fresh.path(), &stored];
    let names = folders.iter().flat_map(|folder| {
        files_in(folder).map(move |path| path.strip_prefix(folder).unwrap().to_owned())
    });
    let is_stale = |name: &PathBuf| {
        let [fresh, stored] = folders.map(|folder| fs::read(folder.join(name)).ok());
        fresh != stored
    };
    let stale: std::collections::BTreeSet<_> = names.filter(is_stale).collect();
    assert!(stale.is_empty(), "run `cargo manual`, and look at these in docs/images: {stale:#?}");
}
