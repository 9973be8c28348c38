//! `--write`: keeps figures in `.ci/baseline.json`, and writes the docs' tables from that file.
//!
//! A page marks a table's place with `<!-- figures: NAME -->` and `<!-- end -->`.

mod reference;
mod rows;
mod tables;

use std::fs;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::root;

const BASELINE: &str = ".ci/baseline.json";
const PAGES: [&str; 2] = ["README.md", "docs/performance.md"];

/// Replaces the figures called `name`, in the baseline and in the docs.
pub fn write(name: &str, figures: &Value) -> Result<()> {
    // CI measures two things at once.
    let lock = fs::File::create(root().join("target/baseline.lock"))?;
    lock.lock()?;
    let mut baseline = baseline()?;
    baseline[name] = without_lists(figures);
    fs::write(root().join(BASELINE), format!("{baseline:#}\n"))?;
    write_pages()
}

/// Brings every table up to date with the baseline.
pub fn write_pages() -> Result<()> {
    let baseline = baseline()?;
    for page in PAGES {
        let path = root().join(page);
        fs::write(&path, filled_in(&fs::read_to_string(&path)?, &baseline).context(page)?)?;
    }
    Ok(())
}

fn baseline() -> Result<Value> {
    serde_json::from_slice(&fs::read(root().join(BASELINE))?).context(BASELINE)
}

fn without_lists(figures: &Value) -> Value {
    let Some(fields) = figures.as_object() else { return figures.clone() };
    let kept = fields.iter().filter(|(_, value)| !value.is_array());
    kept.map(|(name, value)| (name, without_lists(value))).collect()
}

fn filled_in(page: &str, baseline: &Value) -> Result<String> {
    const START: &str = "<!-- figures: ";
    const END: &str = "<!-- end -->";
    let mut parts = page.split(START);
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once(" -->").context("a comment is not closed")?;
        let (_, after) = rest.split_once(END).with_context(|| format!("`{name}` has no {END}"))?;
        let table = tables::named(name, baseline).with_context(|| format!("no table `{name}`"))?;
        filled += &format!("{START}{name} -->\n\n{table}\n{END}{after}");
    }
    Ok(filled)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_docs_show_the_baseline() {
        for page in PAGES {
            let text = fs::read_to_string(root().join(page)).unwrap();
            let is_current = filled_in(&text, &baseline().unwrap()).unwrap() == text;
            assert!(is_current, "a table in {page} is stale. Run `cargo xtask figures`");
        }
    }

    #[test]
    fn only_the_table_is_replaced_and_a_row_with_no_description_is_kept() {
        let page = "Before\n<!-- figures: paths -->\nold\n<!-- end -->\nAfter\n";
        let baseline = json!({ "paths": { "a_new_one": 7, "sight": 1_234_567 } });
        assert_eq!(
            filled_in(page, &baseline).unwrap(),
            "Before\n<!-- figures: paths -->\n\n| Search | Instructions |\n|---|---|\n\
             | A line of sight of 20 by 9 cells | 1,234,567 |\n| `a_new_one` | 7 |\n\n\
             <!-- end -->\nAfter\n"
        );
        assert!(filled_in("<!-- figures: paths -->\nold\n", &baseline).is_err());
    }
}
