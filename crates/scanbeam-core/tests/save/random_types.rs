//! Types that are made at run time, with the serde code that a derive would give them.

use std::cell::RefCell;
use std::fmt;

use scanbeam_core::prelude::*;
use scanbeam_core::serde::de::{self, DeserializeSeed, Deserializer, VariantAccess, Visitor};
use scanbeam_core::serde::ser::{SerializeStruct, SerializeTuple, Serializer};

pub type Name = &'static str;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Unit,
    Bool,
    Integer {
        bits: u32,
        is_signed: bool,
    },
    Fixed,
    Option(Box<Type>),
    Array(Box<Type>, usize),
    /// Every field has a default.
    Struct(Vec<(Name, Type)>),
    Enum(Vec<(Name, Type)>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Of a field that the save lacks.
    Default,
    Unit,
    Bool(bool),
    Integer(i128),
    Fixed(Fixed),
    Option(Option<Box<Value>>),
    Array(Vec<Value>),
    Struct(Vec<(Name, Value)>),
    Variant(Name, Box<Value>),
}

thread_local! {
    /// The type that a `Whole` has at present.
    pub static TYPE: RefCell<Type> = const { RefCell::new(Type::Unit) };
}

#[derive(Debug, PartialEq)]
pub struct Whole<const VERSION: u16 = 1>(pub Value);

impl<const VERSION: u16> Save for Whole<VERSION> {
    const NAME: &str = "whole";
    const VERSION: u16 = VERSION;

    fn migrate(old: OldSave) -> Option<Self> {
        old.read()
    }
}

impl<const VERSION: u16> Serialize for Whole<VERSION> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        TYPE.with_borrow(|kind| Typed(kind, &self.0).serialize(to))
    }
}

impl<'de, const VERSION: u16> Deserialize<'de> for Whole<VERSION> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        TYPE.with_borrow(|kind| kind.deserialize(from).map(Self))
    }
}

struct Typed<'a>(&'a Type, &'a Value);

impl Serialize for Typed<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match (self.0, self.1) {
            (Type::Unit, _) => to.serialize_unit(),
            (_, Value::Bool(value)) => value.serialize(to),
            (_, Value::Fixed(value)) => value.serialize(to),
            (&Type::Integer { bits, is_signed }, &Value::Integer(n)) => match (bits, is_signed) {
                (8, false) => to.serialize_u8(n as u8),
                (8, true) => to.serialize_i8(n as i8),
                (_, false) => to.serialize_u64(n as u64),
                (_, true) => to.serialize_i64(n as i64),
            },
            (Type::Option(inner), Value::Option(value)) => {
                value.as_ref().map(|value| Typed(inner, value)).serialize(to)
            }
            (Type::Array(item, length), Value::Array(values)) => {
                let mut tuple = to.serialize_tuple(*length)?;
                values.iter().try_for_each(|value| tuple.serialize_element(&Typed(item, value)))?;
                tuple.end()
            }
            (Type::Struct(fields), Value::Struct(values)) => {
                let mut all = to.serialize_struct("", fields.len())?;
                for ((name, kind), (_, value)) in fields.iter().zip(values) {
                    all.serialize_field(name, &Typed(kind, value))?;
                }
                all.end()
            }
            (Type::Enum(variants), Value::Variant(name, value)) => {
                let index = variants.iter().position(|(it, _)| it == name).unwrap();
                to.serialize_newtype_variant(
                    "",
                    index as u32,
                    name,
                    &Typed(&variants[index].1, value),
                )
            }
            _ => unreachable!("{:?} is no {:?}", self.1, self.0),
        }
    }
}

/// Serde wants lists that last for ever, so each is leaked once.
fn names_of(parts: &[(Name, Type)]) -> &'static [Name] {
    thread_local!(static LISTS: RefCell<std::collections::HashSet<&'static [Name]>> = RefCell::default());
    let names = Vec::from_iter(parts.iter().map(|&(name, _)| name));
    LISTS.with_borrow_mut(|lists| {
        lists.get(&names[..]).copied().unwrap_or_else(|| {
            let list = &*names.leak();
            lists.insert(list);
            list
        })
    })
}

impl<'de> DeserializeSeed<'de> for &Type {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Value, D::Error> {
        match self {
            Type::Unit => <()>::deserialize(from).map(|()| Value::Unit),
            Type::Bool => bool::deserialize(from).map(Value::Bool),
            Type::Fixed => Fixed::deserialize(from).map(Value::Fixed),
            &Type::Integer { bits, is_signed } => Ok(Value::Integer(match (bits, is_signed) {
                (8, false) => u8::deserialize(from)?.into(),
                (8, true) => i8::deserialize(from)?.into(),
                (16, false) => u16::deserialize(from)?.into(),
                (16, true) => i16::deserialize(from)?.into(),
                (32, false) => u32::deserialize(from)?.into(),
                (32, true) => i32::deserialize(from)?.into(),
                (_, false) => u64::deserialize(from)?.into(),
                (_, true) => i64::deserialize(from)?.into(),
            })),
            Type::Option(_) => from.deserialize_option(self),
            Type::Array(_, length) => from.deserialize_tuple(*length, self),
            Type::Struct(fields) => from.deserialize_struct("", names_of(fields), self),
            Type::Enum(variants) => from.deserialize_enum("", names_of(variants), self),
        }
    }
}

impl<'de> Visitor<'de> for &Type {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self:?}")
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Option(None))
    }

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<Value, D::Error> {
        let Type::Option(inner) = self else { unreachable!() };
        Ok(Value::Option(Some(inner.deserialize(from)?.into())))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut next = |kind| items.next_element_seed(kind)?.ok_or(de::Error::custom("too short"));
        Ok(match self {
            Type::Array(item, length) => {
                Value::Array((0..*length).map(|_| next(&**item)).collect::<Result<_, _>>()?)
            }
            Type::Struct(fields) => {
                let values = fields.iter().map(|(name, kind)| next(kind).map(|it| (*name, it)));
                Value::Struct(values.collect::<Result<_, A::Error>>()?)
            }
            _ => unreachable!(),
        })
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let Type::Struct(fields) = self else { unreachable!() };
        let mut values = Vec::from_iter(fields.iter().map(|&(name, _)| (name, Value::Default)));
        while let Some(place) = map.next_key_seed(Place(fields))? {
            match place {
                Some(place) => values[place].1 = map.next_value_seed(&fields[place].1)?,
                None => _ = map.next_value::<de::IgnoredAny>()?,
            }
        }
        Ok(Value::Struct(values))
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, from: A) -> Result<Value, A::Error> {
        let Type::Enum(variants) = self else { unreachable!() };
        let (place, content) = from.variant_seed(Place(variants))?;
        let (name, kind) = &variants[place.ok_or(de::Error::custom("unknown variant"))?];
        Ok(Value::Variant(name, content.newtype_variant_seed(kind)?.into()))
    }
}

/// Finds a field or a variant, by name or by number.
struct Place<'a>(&'a [(Name, Type)]);

impl<'de> DeserializeSeed<'de> for Place<'_> {
    type Value = Option<usize>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Place<'_> {
    type Value = Option<usize>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_u64<E>(self, place: u64) -> Result<Self::Value, E> {
        Ok(Some(place as usize).filter(|&place| place < self.0.len()))
    }

    fn visit_str<E>(self, name: &str) -> Result<Self::Value, E> {
        Ok(self.0.iter().position(|&(it, _)| it == name))
    }
}
