use super::project::Project;
use super::xml::{Element, Real, Rgba};
use crate::error::{Outcome, Result};
use crate::limits;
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

impl Value {
    /// A value of one of Tiled's types, from its text.
    pub fn parse(kind: &str, text: &str) -> Outcome<Self> {
        let word = text.trim();
        let value = match kind {
            "string" | "file" => Some(Self::Text(text.to_owned())),
            "bool" => word.parse().ok().map(Self::Bool),
            "int" => word.parse().ok().map(Self::Int),
            "float" => {
                word.parse().ok().map(|Real(real)| fixed(real)).transpose()?.map(Self::Fixed)
            }
            "object" => word.parse().ok().map(Self::Object),
            "color" if text.is_empty() => Some(Self::Color(Pixel::CLEAR)),
            "color" => word.parse().ok().map(|Rgba(color)| Self::Color(Pixel::new(color))),
            other => {
                let fix = "use a bool, int, float, string, file, colour, object or class";
                return Err(format!("{other:?} properties are not supported; {fix}"));
            }
        };
        value.ok_or_else(|| format!("value={text:?} is not a valid value here"))
    }
}

/// The name of a property inside an owner or a class.
pub fn joined(prefix: &str, name: &str) -> Outcome<String> {
    match prefix.len() + name.len() {
        ..=limits::NAME_BYTES => Ok(format!("{prefix} {name}").trim().to_owned()),
        _ => Err(format!("a property's name is over {} bytes; shorten it", limits::NAME_BYTES)),
    }
}

/// Adds the properties of `owner`, with `prefix` before each name.
pub fn read(
    owner: Element,
    prefix: &str,
    project: &Project,
    properties: &mut Properties,
) -> Result<()> {
    for property in owner.children("properties").flat_map(|list| list.children("property")) {
        let name = property.check(joined(prefix, property.name()))?;
        match property.get("type").unwrap_or("string") {
            "class" => {
                read(property, &name, project, properties)?;
                project.fill(
                    property,
                    property.get("propertytype").unwrap_or_default(),
                    &name,
                    properties,
                )?;
            }
            kind => {
                let text = property.get("value").unwrap_or(property.text());
                properties.insert(name, property.check(Value::parse(kind, text))?);
            }
        }
    }
    Ok(())
}

/// Like [`read`], with the defaults of the class of `owner` too.
pub fn read_with_defaults(
    owner: Element,
    prefix: &str,
    project: &Project,
    properties: &mut Properties,
) -> Result<()> {
    read(owner, prefix, project, properties)?;
    project.fill(owner, owner.class().unwrap_or_default(), prefix, properties)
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
