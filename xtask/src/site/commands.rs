//! Checks that the commands which the manual shows are ones that the programs take.

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::programs::{program, workspace_binary};
use crate::root;

/// Fails on a command in `pages`, which are paths and their Markdown, that has an unknown word.
pub fn check(pages: &[(String, String)]) -> Result<()> {
    let scanbeam = workspace_binary("scanbeam-cli", "scanbeam")?;
    let (launcher, xtask) = (workspace_binary("launcher", "launcher")?, env::current_exe()?);
    let mut faults = Vec::new();
    for (path, markdown) in pages {
        for line in commands(markdown) {
            let words = line.split_whitespace().take_while(|word| !["#", "|", ">"].contains(word));
            // Brackets mark what is optional.
            let words = Vec::from_iter(words.map(|word| word.trim_matches(['[', ']'])));
            let is_taken = match words[..] {
                ["scanbeam", ref words @ ..] => {
                    let mut halves = words.split(|&word| word == "--");
                    let [own, simulators] =
                        [halves.next(), halves.next()].map(Option::unwrap_or_default);
                    takes(&scanbeam, own)? && takes(&launcher, &[&["dot"], simulators].concat())?
                }
                ["cargo", "run", "--release", "--", ref words @ ..] => takes(&launcher, words)?,
                ["cargo", "xtask", ref words @ ..] => takes(&xtask, words)?,
                _ => true,
            };
            faults.extend((!is_taken).then(|| format!("{path}: {line}")));
        }
    }
    ensure!(faults.is_empty(), "these commands are stale:\n{}", faults.join("\n"));
    Ok(())
}

/// The lines of the shell's blocks, and the code within sentences that has no `PLACEHOLDER`.
fn commands(markdown: &str) -> Vec<String> {
    let (mut lines, mut is_shell) = (Vec::new(), false);
    for event in Parser::new(markdown) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                is_shell = *language == *"sh"
            }
            Event::End(TagEnd::CodeBlock) => is_shell = false,
            Event::Text(text) if is_shell => {
                lines.extend(text.replace("\\\n", "").lines().map(String::from))
            }
            Event::Code(code) if !code.contains(|c: char| c.is_uppercase()) => {
                lines.push(code.to_string())
            }
            _ => {}
        }
    }
    lines
}

/// With `--help` at the end, a program refuses unknown words and otherwise does nothing.
fn takes(binary: &Path, words: &[&str]) -> Result<bool> {
    Ok(program(binary, root()).args(words).arg("--help").output()?.status.success())
}
