//! Lays pages out for mdBook. Each keeps its place in the repository, so most links stay as they are.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::root;

pub struct Book {
    /// mdBook's `src`.
    folder: PathBuf,
    summary: String,
    /// Each page's file in the repository, and its Markdown.
    pub pages: Vec<(String, String)>,
}

impl Book {
    /// Starts an empty book in `folder`.
    pub fn new(folder: &Path) -> Result<Self> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder)?;
        fs::write(folder.join("book.toml"), include_str!("book.toml"))?;
        fs::write(folder.join("book.css"), include_str!("book.css"))?;
        Ok(Self { folder: folder.join("src"), summary: "# Summary\n\n".into(), pages: Vec::new() })
    }

    /// Adds the README, and the pages in its table of docs. A row may start a part in its first cell.
    pub fn add_manual(&mut self) -> Result<()> {
        let read = |path: &str| fs::read_to_string(root().join(path)).context(path.to_owned());
        let readme = read("README.md")?;
        self.add_page("README.md", &readme)?;
        let (_, table) = readme.split_once("\n## Docs\n").context("the README lists no docs")?;
        for row in table.lines().filter(|line| line.starts_with('|')) {
            if let Some(part) = row.split("**").nth(1) {
                self.add_part(part);
            }
            for (_, path) in links(row) {
                self.add_page(&path, &read(&path)?)?;
            }
        }
        Ok(())
    }

    pub fn add_part(&mut self, title: &str) {
        self.summary += &format!("\n# {title}\n\n");
    }

    /// Adds `markdown`, which starts with its title, in place of the repository's file at `path`.
    pub fn add_page(&mut self, path: &str, markdown: &str) -> Result<()> {
        let title = markdown.lines().next().and_then(|line| line.strip_prefix("# "));
        let title = title.with_context(|| format!("{path} does not start with a title"))?;
        self.summary += &format!("- [{title}]({})\n", place_of(path));
        self.pages.push((path.into(), markdown.into()));
        Ok(())
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path(file);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(fs::write(path, content)?)
    }

    pub fn finish(&self) -> Result<()> {
        for (path, markdown) in &self.pages {
            let mut markdown = markdown.clone();
            // From the end, so that the places of the other links stay true.
            for (start, link) in links(&markdown).into_iter().rev() {
                let (file, _) = link.split_once('#').unwrap_or((&link, ""));
                if !file.is_empty() && !file.contains("://") {
                    let target = self.publish(path, file);
                    let target = target.with_context(|| format!("{path} links to {link}"))?;
                    let up = "../".repeat(path.matches('/').count());
                    markdown.replace_range(start..start + file.len(), &(up + &target));
                }
            }
            self.write(&place_of(path), markdown)?;
        }
        self.write("SUMMARY.md", &self.summary)
    }

    /// Where the book has the `file` that `page` links to. It copies one that is no page.
    fn publish(&self, page: &str, file: &str) -> Result<String> {
        let target = root().join(page).with_file_name(file).canonicalize()?;
        let name =
            target.strip_prefix(root().canonicalize()?)?.to_string_lossy().replace('\\', "/");
        // A folder stands for its page, and so does the folder of its sources.
        let names = [name.clone(), format!("{}/README.md", name.trim_end_matches("/src"))];
        if let Some((page, _)) = self.pages.iter().find(|(page, _)| names.contains(page)) {
            return Ok(place_of(page));
        }
        ensure!(!name.ends_with(".md"), "that page is not in the README's table of docs");
        let is_picture = [".png", ".gif", ".svg"].iter().any(|kind| name.ends_with(kind));
        // A browser would download a source file, where it shows a text.
        let name = if is_picture { name } else { name + ".txt" };
        self.write(&name, fs::read(&target).context("link to a file, or to a game's folder")?)?;
        Ok(name)
    }
}

/// Where the book has the page for a file of the repository.
fn place_of(path: &str) -> String {
    path.replace("README.md", "index.md").replace(".rs", ".md")
}

/// The target of each link and picture, with where it starts in `markdown`, in that order.
fn links(markdown: &str) -> Vec<(usize, String)> {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    let mut links = Vec::from_iter(events.filter_map(|(event, range)| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Some((range.start + markdown[range].rfind(&*dest_url)?, dest_url.to_string()))
        }
        _ => None,
    }));
    links.sort();
    links
}
