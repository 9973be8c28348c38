//! Checks that each drawing call, and each item of the prelude, has an example that runs as a test.
//! It reads the engine's sources by their layout, which rustfmt keeps regular.

use std::fs;

use crate::{files_in, root};

/// What the prelude takes from other crates.
const FOREIGN: [&str; 4] = ["Deserialize", "Serialize", "info", "warn"];

/// The text of the engine's files under `path`. A module may have a crate of its own too.
fn sources(path: &str) -> Vec<String> {
    let places = [format!("scanbeam-core/src/{path}"), format!("scanbeam-{path}/src")];
    let files = places.iter().flat_map(|place| files_in(&root().join("crates").join(place)));
    let files = files.filter(|file| file.extension() == Some("rs".as_ref()));
    files.map(|file| fs::read_to_string(file).unwrap()).collect()
}

/// Each line of code, after the doc comment above it.
fn documented<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<(String, &'a str)> {
    let (mut items, mut doc) = (Vec::new(), String::new());
    for line in lines {
        if let Some(text) = line.trim_start().strip_prefix("///") {
            doc += &format!("{}\n", text.trim());
        } else if !line.trim_start().starts_with("#[") {
            items.push((std::mem::take(&mut doc), line));
        }
    }
    items
}

/// The name that `line` declares, if it starts with one of `kinds`.
fn declared<'a>(line: &'a str, kinds: &[&str]) -> Option<&'a str> {
    words(kinds.iter().find_map(|kind| line.strip_prefix(kind))?).next()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Whether `doc` has an example that is run, uses `name` and asserts something.
fn has_example(doc: &str, name: &str) -> bool {
    let mut examples = doc.split("```").skip(1).step_by(2);
    examples.any(|code| {
        code.starts_with('\n') && code.contains("assert") && words(code).any(|word| word == name)
    })
}

#[test]
fn every_drawing_call_has_an_example() {
    let is_drawing = |line: &str| {
        let is_canvas = line.starts_with("impl") && line.contains(" Canvas<");
        is_canvas || line.starts_with("impl TextStyle") || line.starts_with("pub trait SpriteStyle")
    };
    let (mut calls, mut bare) = (0, Vec::new());
    for source in sources("") {
        let mut lines = source.lines();
        while let Some(header) = lines.find(|line| is_drawing(line)) {
            let is_trait = header.starts_with("pub trait");
            let kinds: &[_] =
                if is_trait { &["    fn "] } else { &["    pub fn ", "    pub const fn "] };
            // A public method with no doc at all is hidden, or else a lint refuses it.
            for (doc, line) in documented(lines.by_ref().take_while(|line| *line != "}")) {
                let Some(name) = declared(line, kinds).filter(|_| !doc.is_empty()) else {
                    continue;
                };
                calls += 1;
                if !has_example(&doc, name) {
                    bare.push(name.to_owned());
                }
            }
        }
    }
    assert!(calls > 60, "only {calls} calls were found");
    assert!(
        bare.is_empty(),
        "these need an example that asserts; see builtin/doctest.rs: {bare:?}"
    );
}

#[test]
fn everything_in_the_prelude_has_an_example() {
    const KINDS: [&str; 6] =
        ["pub struct ", "pub enum ", "pub trait ", "pub fn ", "pub const fn ", "macro_rules! "];
    let mut bare = Vec::new();
    for import in sources("prelude.rs")[0].split("pub use ").skip(1) {
        let (path, names) = import.rsplit_once("::").unwrap();
        let module = path.strip_prefix("crate::").unwrap_or("");
        let files = sources(module);
        let items = Vec::from_iter(files.iter().flat_map(|file| documented(file.lines())));
        for name in words(names).filter(|name| !FOREIGN.contains(name)) {
            let own_docs = items.iter().filter(|(_, line)| declared(line, &KINDS) == Some(name));
            let mut docs = Vec::from_iter(own_docs.map(|(doc, _)| doc.clone()));
            if docs.is_empty() {
                // It is a module.
                docs = sources(&format!("{module}/{name}.rs"));
                docs.iter_mut().for_each(|file| *file = file.replace("//! ", ""));
            }
            if !docs.iter().any(|doc| has_example(doc, name)) {
                bare.push(name.to_owned());
            }
        }
    }
    assert!(
        bare.is_empty(),
        "these need an example that asserts; see builtin/doctest.rs: {bare:?}"
    );
}

#[test]
fn an_example_counts_only_if_it_runs_and_asserts() {
    let counts = |doc| has_example(doc, "rect");
    assert!(counts("Words.\n```\nassert_draws(|canvas| canvas.rect(..));\n```\n"));
    assert!(!counts("Words about rect that assert nothing.\n"));
    assert!(!counts("```\nfn draw(canvas: &mut Canvas) { canvas.rect(..) }\n```\n"));
    assert!(!counts("```no_run\nassert_draws(|canvas| canvas.rect(..));\n```\n"));
    assert!(!counts("```\nassert_draws(|canvas| canvas.fill_rect(..));\n```\n"));
}
