//! JSON within limits.

use crate::error::{Error, Result};
use crate::limits::{self, Budget};
use jzon::JsonValue;
use std::path::Path;

/// Whether `text` is JSON, where it could also be XML.
pub fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

pub fn parse(text: &str, path: &Path) -> Result<JsonValue> {
    // A value takes two bytes or more, so only a large file needs counting.
    if text.len() as u64 > 2 * limits::JSON_VALUES {
        let values = [',', '[', '{'].map(|mark| text.matches(mark).count() as u64).iter().sum();
        let mut budget = Budget::new(limits::JSON_VALUES, "JSON values");
        budget.spend(values).map_err(|why| Error::new(path, why))?;
    }
    jzon::parse(text).map_err(|error| {
        let line = match error {
            jzon::Error::UnexpectedCharacter { line, .. } => line,
            _ => text.lines().count(),
        };
        Error::at(path, line, format!("broken or cut-off JSON ({error}); save it again"))
    })
}
