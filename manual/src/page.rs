//! Reads the Markdown files.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::{files_in, root};

/// What the checks need to know of a Markdown file.
#[derive(Default)]
pub struct Page {
    /// From the root of the repository.
    pub path: PathBuf,
    pub blocks: Vec<Block>,
    /// The targets of its links and pictures.
    pub links: Vec<String>,
    /// What follows `#` in a link to each heading.
    pub anchors: Vec<String>,
}

/// A fenced block of code.
pub struct Block {
    pub language: String,
    pub line: usize,
    pub code: String,
}

impl Page {
    /// The README, the changelog, the manual and the games' pages.
    pub fn all() -> Result<Vec<Self>> {
        let places = ["README.md", "CHANGELOG.md", "docs", "games"];
        let files = places.into_iter().flat_map(|place| files_in(&root().join(place)));
        let files = files.filter(|path| path.extension() == Some("md".as_ref()));
        files
            .map(|path| {
                Ok(Self::parse(path.strip_prefix(root())?.into(), &fs::read_to_string(&path)?))
            })
            .collect()
    }

    pub fn parse(path: PathBuf, markdown: &str) -> Self {
        let mut page = Self { path, ..Self::default() };
        // The words since the last heading or block began.
        let mut words = String::new();
        for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Text(text) | Event::Code(text) => words += &text,
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Start(Tag::Heading { .. }) => words.clear(),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&words)),
                Event::Start(Tag::CodeBlock(kind)) => {
                    let language = match kind {
                        CodeBlockKind::Fenced(language) => language.to_string(),
                        CodeBlockKind::Indented => String::new(),
                    };
                    let line = markdown[..range.start].lines().count() + 1;
                    page.blocks.push(Block { language, line, code: String::new() });
                    words.clear();
                }
                Event::End(TagEnd::CodeBlock) => {
                    page.blocks.last_mut().expect("it has begun").code = words.clone();
                }
                _ => {}
            }
        }
        page
    }
}

/// The name that git hosts and mdBook give to a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&c| c.is_alphanumeric() || "-_ ".contains(c));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}
