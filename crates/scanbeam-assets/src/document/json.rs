//! JSON within limits.

use crate::error::{Error, Outcome, Result};
use crate::limits::{self, Budget};
use crate::picture::Area;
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
    let mut json = jzon::parse(text).map_err(|error| {
        let line = match error {
            jzon::Error::UnexpectedCharacter { line, .. } => line,
            _ => text.lines().count(),
        };
        Error::at(path, line, format!("broken or cut-off JSON ({error}); save it again"))
    })?;
    if text.contains(".0") {
        drop_zero_fractions(&mut json);
    }
    Ok(json)
}

/// Scripts write whole numbers as `2.0`, which the parser does not take for 2.
fn drop_zero_fractions(json: &mut JsonValue) {
    match json {
        JsonValue::Array(members) => members.iter_mut().for_each(drop_zero_fractions),
        JsonValue::Object(entries) => entries.iter_mut().for_each(|it| drop_zero_fractions(it.1)),
        JsonValue::Number(number) if number.as_parts().2 != 0 => {
            let real = f64::from(*number);
            if real.fract() == 0.0 && real.abs() <= f64::from(u32::MAX) {
                *json = (real as i64).into();
            }
        }
        _ => {}
    }
}

/// The members of an object, each with a message for when it is missing or wrong.
pub trait Members {
    /// A number that is small enough to round to pixels.
    fn real(&self, key: &str) -> Outcome<f64>;
    fn text(&self, key: &str) -> Outcome<&str>;
    /// An array of two numbers.
    fn pair(&self, key: &str) -> Outcome<(f64, f64)>;

    fn whole<T: TryFrom<i64>>(&self, key: &str) -> Outcome<T> {
        let real = self.real(key)?;
        T::try_from(real as i64).ok().filter(|_| real.fract() == 0.0).ok_or_else(|| invalid(key))
    }

    /// The rectangle in `x`, `y`, `w` and `h`.
    fn area(&self) -> Outcome<Area> {
        let (width, height) = (self.whole("w")?, self.whole("h")?);
        Ok(Area { x: self.whole("x")?, y: self.whole("y")?, width, height })
    }
}

fn invalid(key: &str) -> String {
    format!("`{key}` is missing or not valid; save the file again")
}

fn real(value: &JsonValue) -> Option<f64> {
    value.as_f64().filter(|real| real.abs() <= limits::DISTANCE)
}

impl Members for JsonValue {
    fn real(&self, key: &str) -> Outcome<f64> {
        real(&self[key]).ok_or_else(|| invalid(key))
    }

    fn text(&self, key: &str) -> Outcome<&str> {
        self[key].as_str().ok_or_else(|| invalid(key))
    }

    fn pair(&self, key: &str) -> Outcome<(f64, f64)> {
        real(&self[key][0]).zip(real(&self[key][1])).ok_or_else(|| invalid(key))
    }
}
