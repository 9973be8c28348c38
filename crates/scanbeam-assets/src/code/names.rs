use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use std::collections::{HashMap, HashSet};

const KEYWORDS: &str = "Self abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

/// Whether Rust reserves this word, so that nothing can have it as a name.
pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

/// The identifiers of one scope. Whatever text goes in, a new and valid one comes out.
#[derive(Default)]
pub struct Scope {
    taken: HashSet<String>,
    repeats: HashMap<String, usize>,
}

impl Scope {
    pub fn reserving(names: &[&str]) -> Self {
        Self { taken: names.iter().map(|&name| name.to_owned()).collect(), ..Self::default() }
    }

    pub fn constant(&mut self, text: &str) -> String {
        self.claim(words(text).to_shouty_snake_case(), "_")
    }

    /// The name of a field, a function or a module.
    pub fn member(&mut self, text: &str) -> String {
        self.claim(member_name(text), "_")
    }

    pub fn type_name(&mut self, text: &str) -> String {
        self.claim(words(text).to_upper_camel_case(), "")
    }

    fn claim(&mut self, mut name: String, separator: &str) -> String {
        if name.starts_with(|first: char| first.is_ascii_digit()) {
            name.insert(0, '_');
        } else if is_keyword(&name) {
            name.push('_');
        }
        let repeats = self.repeats.entry(name.clone()).or_insert(1);
        let mut candidate = name.clone();
        while !self.taken.insert(candidate.clone()) {
            *repeats += 1;
            candidate = format!("{}{separator}{repeats}", name.trim_end_matches('_'));
        }
        candidate
    }
}

/// The name that [`Scope::member`] starts from.
pub fn member_name(text: &str) -> String {
    words(text).to_snake_case()
}

/// `text` in ASCII, with at least one letter or digit. The case conversions drop all else.
fn words(text: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu(text, "");
    if ascii.contains(|each: char| each.is_ascii_alphanumeric()) { ascii } else { "unnamed".into() }
}
