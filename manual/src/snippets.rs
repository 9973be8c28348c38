//! Checks that each block of code on a page stands in a file that is compiled or read by a test.

use std::fs;

use anyhow::Result;

use crate::page::Page;
use crate::{files_in, root};

/// Each language of a block, and the extension of the files that it must stand in.
const LANGUAGES: [(&str, &str); 3] = [("rust", "rs"), ("toml", "toml"), ("art", "art")];

const SOURCES: [&str; 7] = [
    "manual/src/pages",
    "manual/files",
    "examples",
    "games",
    "crates/scanbeam-cli/template",
    "crates/scanbeam-boards/boards",
    "crates/scanbeam-device/tests/device/interop.rs",
];

/// These are followed step by step instead.
const TUTORIALS: [&str; 2] = ["docs/tutorial.md", "docs/rpg.md"];

/// A message for each block that stands in no source.
pub fn stale(pages: &[Page]) -> Result<Vec<String>> {
    let files = Vec::from_iter(SOURCES.iter().flat_map(|folder| files_in(&root().join(folder))));
    let mut faults = Vec::new();
    for (language, extension) in LANGUAGES {
        // The starter project's manifest is `Cargo.toml.in`.
        let is_source =
            |name: &str| name.trim_end_matches(".in").rsplit('.').next() == Some(extension);
        let sources = files.iter().filter(|path| is_source(&path.to_string_lossy()));
        let sources = sources.map(|path| Ok(normalized(&fs::read_to_string(path)?)));
        let sources = sources.collect::<Result<Vec<_>>>()?;
        for page in pages.iter().filter(|page| !TUTORIALS.iter().any(|&name| page.path == *name)) {
            for block in page.blocks.iter().filter(|block| block.language == language) {
                let snippet = normalized(&block.code);
                if !sources.iter().any(|source| stands_in(&snippet, source)) {
                    let (path, line) = (page.path.display(), block.line);
                    faults.push(format!("{path}:{line}: no source file has this code"));
                }
            }
        }
    }
    Ok(faults)
}

/// The lines that are not blank, without indentation, and each between two newlines. The manual's
/// own code borrows the examples' assets, which readers have in their own folder. An example is a
/// module, so it lacks the `#![no_std]` that a reader's crate starts with.
fn normalized(code: &str) -> String {
    let lines = code.lines().map(str::trim).filter(|line| !["", "#![no_std]"].contains(line));
    let lines: String = lines.map(|line| format!("\n{line}\n")).collect();
    lines.replace("\"../examples/assets/", "\"assets/").replace("\n# ...\n", "\n// ...\n")
}

/// Whether `source` has the lines of `snippet`, in which `// ...` stands for any lines.
fn stands_in(snippet: &str, source: &str) -> bool {
    let mut runs = snippet.split("\n// ...\n");
    runs.try_fold(source, |rest, run| Some(rest.split_once(run)?.1)).is_some()
}

#[test]
fn a_snippet_is_whole_lines_in_order_with_gaps_only_where_it_says() {
    let source = normalized("fn f() {\n    one();\n\n    two();\n    three();\n}");
    let stands = |snippet| stands_in(&normalized(snippet), &source);
    assert!(stands("one();\ntwo();") && stands("one();\n// ...\nthree();\n// ..."));
    assert!(!stands("one();\nthree();") && !stands("two();\n// ...\none();") && !stands("wo();"));
}
