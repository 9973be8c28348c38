use super::xml::{Element, Real, Rgba};
use crate::error::{Outcome, Result};
use crate::picture::Pixel;
use std::collections::BTreeMap;

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Bool(bool),
    Int(i32),
    /// The bits of a Q16.16 number.
    Fixed(i32),
    Text(String),
    Color(Pixel),
    Object(u32),
}

/// Properties by name. The members of a class are flattened into `outer inner`.
pub type Properties = BTreeMap<String, Value>;

/// The bits of the Q16.16 number nearest to `real`.
pub fn fixed(real: f64) -> Outcome<i32> {
    let out_of_range = |_| format!("{real} is outside the engine's range of -32768 to 32767");
    i32::try_from((real * 65536.0).round() as i64).map_err(out_of_range)
}

/// Adds the properties of `owner`, with `prefix` before each name.
pub fn read(owner: Element, prefix: &str, properties: &mut Properties) -> Result<()> {
    for property in owner.children("properties").flat_map(|list| list.children("property")) {
        let name = format!("{prefix} {}", property.name()).trim().to_owned();
        let text = property.get("value").unwrap_or(property.text());
        let value = match property.get("type").unwrap_or("string") {
            "string" | "file" => Value::Text(text.to_owned()),
            "bool" => Value::Bool(property.required("value")?),
            "int" => Value::Int(property.required("value")?),
            "float" => Value::Fixed(property.check(fixed(property.required::<Real>("value")?.0))?),
            "object" => Value::Object(property.required("value")?),
            "color" if text.is_empty() => Value::Color(Pixel::CLEAR),
            "color" => Value::Color(Pixel::new(property.required::<Rgba>("value")?.0)),
            "class" => {
                read(property, &name, properties)?;
                continue;
            }
            other => {
                let fix = "use a bool, int, float, string, file, colour, object or class";
                return Err(
                    property.error(format!("{other:?} properties are not supported; {fix}"))
                );
            }
        };
        properties.insert(name, value);
    }
    Ok(())
}

/// Gives the values of each property one type, by making whole numbers `Fixed` where some are.
pub fn unify<'a>(owners: impl Iterator<Item = &'a mut Properties>) -> Outcome {
    let mut columns: BTreeMap<&String, Vec<&mut Value>> = BTreeMap::new();
    for (name, value) in owners.flatten() {
        columns.entry(name).or_default().push(value);
    }
    for (name, mut values) in columns {
        if values.iter().any(|value| matches!(value, Value::Fixed(_))) {
            for value in &mut values {
                if let Value::Int(whole) = **value {
                    **value = Value::Fixed(fixed(whole.into())?);
                }
            }
        }
        let kind = std::mem::discriminant::<Value>;
        if let Some(other) = values.iter().find(|value| kind(value) != kind(values[0])) {
            let first = &values[0];
            return Err(format!("the property {name:?} is {first:?} and {other:?}; use one type"));
        }
    }
    Ok(())
}
