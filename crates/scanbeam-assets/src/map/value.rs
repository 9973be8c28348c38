use super::tile_ref::TileRef;
use crate::error::Outcome;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Bool(bool),
    Int(i32),
    /// The bits of a Q16.16 number.
    Fixed(i32),
    Text(String),
    /// Red, green, blue and alpha.
    Color([u8; 4]),
    /// An object's id.
    Object(u32),
    /// A column and a row.
    Point((i32, i32)),
    Tile(Option<TileRef>),
    /// The enum's name, and the variant's.
    Enum(String, String),
    List(Kind, Vec<Value>),
}

/// The type of a [`Value`].
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Bool,
    Int,
    Fixed,
    Text,
    Color,
    Object,
    Point,
    Tile,
    Enum(String),
    List(Box<Kind>),
}

/// Properties by name. The members of a class are flattened into `outer inner`.
pub type Properties = BTreeMap<String, Value>;

/// The bits of the Q16.16 number nearest to `real`.
pub fn fixed(real: f64) -> Outcome<i32> {
    let out_of_range = |_| format!("{real} is outside the engine's range of -32768 to 32767");
    i32::try_from((real * 65536.0).round() as i64).map_err(out_of_range)
}

impl Value {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Bool(_) => Kind::Bool,
            Self::Int(_) => Kind::Int,
            Self::Fixed(_) => Kind::Fixed,
            Self::Text(_) => Kind::Text,
            Self::Color(_) => Kind::Color,
            Self::Object(_) => Kind::Object,
            Self::Point(_) => Kind::Point,
            Self::Tile(_) => Kind::Tile,
            Self::Enum(name, _) => Kind::Enum(name.clone()),
            Self::List(kind, _) => Kind::List(Box::new(kind.clone())),
        }
    }

    /// About how much memory some properties take.
    pub fn bytes_in(properties: &Properties) -> usize {
        let text = |value: &Value| if let Value::Text(text) = value { text.len() } else { 0 };
        properties.iter().map(|(name, value)| 64 + name.len() + text(value)).sum()
    }

    /// The tiles that it names.
    pub fn tiles(&self) -> Vec<TileRef> {
        match self {
            Self::Tile(tile) => Vec::from_iter(*tile),
            Self::List(Kind::Tile, values) => values.iter().flat_map(Self::tiles).collect(),
            _ => Vec::new(),
        }
    }
}

/// As an editor shows it.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool(value) => write!(f, "{value}"),
            Self::Int(value) => write!(f, "{value}"),
            Self::Fixed(bits) => {
                let real = f64::from(*bits) / 65536.0;
                let rounded = |scale: f64| (real * scale).round() / scale;
                let mut shortest = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5].map(rounded).into_iter();
                write!(f, "{}", shortest.find(|&each| fixed(each) == Ok(*bits)).unwrap_or(real))
            }
            Self::Text(text) | Self::Enum(_, text) => f.write_str(text),
            Self::Color([red, green, blue, alpha]) => {
                write!(f, "#{alpha:02x}{red:02x}{green:02x}{blue:02x}")
            }
            Self::Object(id) => write!(f, "{id}"),
            Self::Point(cell) => write!(f, "{cell:?}"),
            Self::Tile(Some(tile)) => write!(f, "tile {}", tile.tile),
            Self::Tile(None) => f.write_str("no tile"),
            Self::List(_, values) => {
                write!(f, "[{}]", Vec::from_iter(values.iter().map(Self::to_string)).join(", "))
            }
        }
    }
}

/// Gives the values of each property one type: `Fixed` for a mixture of numbers that all fit in
/// it, and text for any other mixture.
pub fn unify<'a>(owners: impl Iterator<Item = &'a mut Properties>) {
    let mut columns: BTreeMap<&String, Vec<&mut Value>> = BTreeMap::new();
    for (name, value) in owners.flatten() {
        columns.entry(name).or_default().push(value);
    }
    for values in columns.into_values() {
        let kind = values[0].kind();
        if values.iter().all(|value| value.kind() == kind) {
            continue;
        }
        let number = |value: &Value| match *value {
            Value::Int(whole) => fixed(whole.into()).ok().map(Value::Fixed),
            Value::Fixed(bits) => Some(Value::Fixed(bits)),
            _ => None,
        };
        let are_numbers = values.iter().all(|value| number(value).is_some());
        for value in values {
            let as_number = number(value).filter(|_| are_numbers);
            *value = as_number.unwrap_or_else(|| Value::Text(value.to_string()));
        }
    }
}
