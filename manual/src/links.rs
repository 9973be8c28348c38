//! Checks the links between pages, and from them to files.

use std::path::PathBuf;

use crate::page::Page;
use crate::{files_in, root};

/// A message for each link to a file or a heading that is not there.
pub fn broken(pages: &[Page]) -> Vec<String> {
    let leads_somewhere = |page: &Page, link: &str| {
        let Some(file) = file_of(page, link) else { return link.contains("://") };
        let Some((_, anchor)) = link.split_once('#') else { return true };
        let target = pages.iter().find(|page| file_of(page, "").as_ref() == Some(&file));
        target.is_some_and(|target| target.anchors.iter().any(|known| known == anchor))
    };
    links(pages)
        .filter(|(page, link)| !leads_somewhere(page, link))
        .map(|(page, link)| format!("{}: the link to {link} is broken", page.path.display()))
        .collect()
}

/// A message for each picture that no page shows.
pub fn unused_pictures(pages: &[Page]) -> Vec<String> {
    let shown: Vec<_> = links(pages).filter_map(|(page, link)| file_of(page, link)).collect();
    files_in(&root().join("docs/images"))
        .filter(|picture| !picture.canonicalize().is_ok_and(|picture| shown.contains(&picture)))
        .map(|picture| format!("no page shows {}", picture.display()))
        .collect()
}

fn links(pages: &[Page]) -> impl Iterator<Item = (&Page, &str)> {
    pages.iter().flat_map(|page| page.links.iter().map(move |link| (page, link.as_str())))
}

/// The file or folder that `link` on `page` leads to, if there is one.
fn file_of(page: &Page, link: &str) -> Option<PathBuf> {
    let here = root().join(&page.path);
    match link.split('#').next()? {
        "" => here,
        path => here.parent()?.join(path),
    }
    .canonicalize()
    .ok()
}

#[test]
fn a_link_needs_its_file_and_its_heading() {
    let links =
        "[a](#its-title) [b](../LICENSE-MIT) [c](https://example.com) [d](#no) ![e](no.png)";
    let page = Page::parse("docs/architecture.md".into(), &format!("# It's `Title`\n{links}"));
    let faults = broken(&[page]);
    assert!(faults.len() == 2 && faults[0].contains("#no") && faults[1].contains("no.png"));
}
