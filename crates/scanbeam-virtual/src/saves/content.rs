//! The text of a file of saves. A change to it keeps every other line, byte for byte.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::SaveSet;
use super::line::{ASIDE, REPLACED, SaveLine, after_word};

/// The first line of a file of saves.
pub const HEADING: &str = "scanbeam saves 1";

/// How many `replaced` lines are kept for each key, so that two windows cannot fill the file.
const MAX_REPLACED: usize = 8;

/// Whether a file is empty or starts with the heading, in which two bytes may be damaged.
pub fn is_file_of_saves(bytes: &[u8]) -> bool {
    let pairs = without_preamble(bytes).iter().zip(HEADING.as_bytes());
    let length = pairs.len();
    pairs.filter(|(found, expected)| found != expected).count() <= length / 8
}

/// The text `kept`, with the saves of a player's `file` in place of its own. Those that they replace
/// stay in it as `replaced` lines. An error is words for the player.
pub fn import_saves(kept: &[u8], file: &[u8]) -> Result<Vec<u8>, &'static str> {
    if !is_file_of_saves(file) {
        return Err("it is not a file of saves");
    }
    let imported = Content::of(file).saves;
    if imported.is_damaged {
        return Err("it is damaged or cut short");
    } else if imported.current.is_empty() {
        return Err("it has no saves in it");
    }
    let (kept, mut text) = (Content::of(kept), format!("{HEADING}\n").into_bytes());
    for (role, line) in &kept.lines {
        if let Role::Current(key) = role
            && let Some(save) = imported.current.get(key)
        {
            if kept.saves.current.get(key) == Some(save) {
                continue;
            }
            text.extend(REPLACED.bytes().chain(*b" "));
        }
        text.extend(line.iter().chain(b"\n"));
    }
    text.extend(imported.current.values().flat_map(|save| format!("{save}\n").into_bytes()));
    Ok(text)
}

fn without_preamble(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii()
}

#[derive(PartialEq, Eq)]
enum Role {
    /// The save with this key.
    Current(String),
    /// An earlier one with this key.
    Replaced(String),
    Damaged,
    Other,
}

pub struct Content<'a> {
    pub saves: SaveSet,
    /// All but the heading and blank lines.
    lines: Vec<(Role, &'a [u8])>,
}

impl<'a> Content<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        let lines = without_preamble(bytes).split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        let lines = lines.filter(|line| !line.is_empty() && *line != HEADING.as_bytes());
        let mut saves = SaveSet::default();
        let lines = Vec::from_iter(lines.map(|bytes| {
            let line = String::from_utf8_lossy(bytes);
            let key = |line| SaveLine::parse(line).map(|save| save.key);
            let role = if let Some(line) = after_word(REPLACED, &line) {
                key(line).map_or(Role::Other, Role::Replaced)
            } else if saves.read_line(&line) {
                key(&line).map_or(Role::Other, Role::Current)
            } else if after_word(ASIDE, &line).is_some() {
                Role::Other
            } else {
                Role::Damaged
            };
            (role, bytes)
        }));
        let mut content = Self { saves, lines };
        content.saves.is_damaged = content.has_damaged_lines();
        content
    }

    pub fn has_damaged_lines(&self) -> bool {
        self.lines.iter().any(|(role, _)| *role == Role::Damaged)
    }

    /// The text with `new` as the save of `key`. The old one stays behind the word `keep_as`, if
    /// there is one. Damaged lines are set aside.
    pub fn with(&self, key: &str, new: Option<&SaveLine>, keep_as: Option<&str>) -> Vec<u8> {
        let (current, replaced) = (Role::Current(key.into()), Role::Replaced(key.into()));
        let count = self.lines.iter().filter(|(role, _)| *role == replaced).count();
        let mut surplus =
            (count + usize::from(keep_as == Some(REPLACED))).saturating_sub(MAX_REPLACED);
        let mut text = format!("{HEADING}\n").into_bytes();
        for (role, line) in &self.lines {
            if *role == replaced && surplus > 0 {
                surplus -= 1;
                continue;
            } else if *role == current {
                let Some(word) = keep_as else { continue };
                text.extend(word.bytes().chain(*b" "));
            } else if *role == Role::Damaged {
                text.extend(ASIDE.bytes().chain(*b" "));
            }
            text.extend(line.iter().chain(b"\n"));
        }
        text.extend(new.iter().flat_map(|new| format!("{new}\n").into_bytes()));
        text
    }
}
