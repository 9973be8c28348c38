use crate::document::{Real, Rgba};
use crate::error::Outcome;
use crate::limits;
use crate::map::{Value, fixed};

/// A value of one of Tiled's types, from its text.
pub fn parse(kind: &str, text: &str) -> Outcome<Value> {
    let word = text.trim();
    let value = match kind {
        "string" | "file" => Some(Value::Text(text.to_owned())),
        "bool" => word.parse().ok().map(Value::Bool),
        "int" => word.parse().ok().map(Value::Int),
        "float" => word.parse().ok().map(|Real(real)| fixed(real)).transpose()?.map(Value::Fixed),
        "object" => word.parse().ok().map(Value::Object),
        "color" if text.is_empty() => Some(Value::Color([0; 4])),
        "color" => word.parse().ok().map(|Rgba(color)| Value::Color(color)),
        other => {
            let fix = "use a bool, int, float, string, file, colour, object or class";
            return Err(format!("{other:?} properties are not supported; {fix}"));
        }
    };
    value.ok_or_else(|| format!("value={text:?} is not a valid value here"))
}

/// The name of a property inside an owner or a class.
pub fn joined(prefix: &str, name: &str) -> Outcome<String> {
    match prefix.len() + name.len() {
        ..=limits::NAME_BYTES => Ok(format!("{prefix} {name}").trim().to_owned()),
        _ => Err(format!("a property's name is over {} bytes; shorten it", limits::NAME_BYTES)),
    }
}
