//! Reads a tutorial as the commands and edits that it asks for, so that it cannot go stale.
//!
//! The words before a block of code say where it goes: "the file `PATH`:", or, in `src/lib.rs`,
//! "under `LINE`:", "in place of `LINE`:" or "the end of the file:".

/// The file that edits go into.
pub const SOURCE: &str = "src/lib.rs";

/// What one block of a tutorial asks for.
#[derive(Debug, PartialEq)]
pub enum Step<'a> {
    /// Commands for a shell, one on each line.
    Run(&'a str),
    /// The path of a file, and all of its text.
    Write(&'a str, &'a str),
    /// A change to [`SOURCE`].
    Edit(Edit<'a>),
}

/// Some code, and where it goes.
#[derive(Debug, PartialEq)]
pub struct Edit<'a> {
    place: Place<'a>,
    code: &'a str,
}

#[derive(Debug, PartialEq)]
enum Place<'a> {
    Under(&'a str),
    InPlaceOf(&'a str),
    End,
}

/// The steps of a page, or of a part of one.
///
/// # Errors
/// If nothing says where a block goes.
pub fn steps(page: &str) -> Result<Vec<Step<'_>>, String> {
    let parts: Vec<_> = page.split("```").collect();
    let step = |&[words, block]: &[_; 2]| step(words, block).ok_or(block);
    let steps: Result<_, &str> = parts.as_chunks().0.iter().map(step).collect();
    steps.map_err(|block| format!("nothing says where this goes:\n{block}"))
}

fn step<'a>(words: &'a str, block: &'a str) -> Option<Step<'a>> {
    let (language, code) = block.split_once('\n')?;
    let ends_with = |text: &str, end| text.replace('\n', " ").trim_end().ends_with(end);
    if language == "sh" {
        return Some(Step::Run(code));
    } else if ends_with(words, "the end of the file:") {
        return Some(Step::Edit(Edit { place: Place::End, code }));
    }
    let (lead, name) = words.trim_end().strip_suffix("`:")?.rsplit_once('`')?;
    let place = match lead {
        _ if ends_with(lead, "the file") => return Some(Step::Write(name, code)),
        _ if ends_with(lead, "under") => Place::Under(name),
        _ if ends_with(lead, "in place of") => Place::InPlaceOf(name),
        _ => return None,
    };
    Some(Step::Edit(Edit { place, code }))
}

impl Edit<'_> {
    /// `source` after the change.
    ///
    /// # Errors
    /// Unless it has the line that the change names exactly once.
    pub fn apply(&self, source: &str) -> Result<String, String> {
        let (name, is_kept) = match self.place {
            Place::Under(name) => (name, true),
            Place::InPlaceOf(name) => (name, false),
            Place::End => return Ok(format!("{source}\n{}", self.code)),
        };
        let mut lines: Vec<_> = source.split_inclusive('\n').collect();
        let found = Vec::from_iter((0..lines.len()).filter(|&at| lines[at].trim() == name));
        let [at] = found[..] else { return Err(format!("`{name}` is not one line of {SOURCE}")) };
        lines.splice(at + usize::from(is_kept)..at + 1, [self.code]);
        Ok(lines.concat())
    }
}

#[test]
fn each_edit_goes_where_its_words_say() {
    let follow = |words: &str| match &steps(&format!("Put it {words}\n\n```rust\nnew\n```"))?[..] {
        [Step::Edit(edit)] => edit.apply("  one\ntwo\ntwo\n"),
        other => panic!("{other:?}"),
    };
    assert_eq!(follow("under `one`:").unwrap(), "  one\nnew\ntwo\ntwo\n");
    assert_eq!(follow("in place\nof `one`:").unwrap(), "new\ntwo\ntwo\n");
    assert_eq!(follow("at the end of the file:").unwrap(), "  one\ntwo\ntwo\n\nnew\n");
    for unclear in ["under `two`:", "under `ne`:", "near `one`:", "somewhere."] {
        assert!(follow(unclear).is_err(), "{unclear}");
    }
}
