//! Builds a value from tokens. A token is accepted only by a type in which it keeps its meaning, so
//! 300 is refused by a `u8`, and an `i32` by a `Fixed`.

use serde::de::value::{StrDeserializer, U32Deserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer as _, Visitor};

use super::token::{ENGINE_PREFIX, Error, Expected, Fields, IntegerKind, Names, Source, Token};

/// What a save is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Load,
    /// A tuple may stand for a struct, or a struct for a tuple.
    Migrate,
}

#[inline(never)]
pub fn deserialize<T: DeserializeOwned>(
    source: &mut dyn Source,
    purpose: Purpose,
    value: &mut Option<T>,
) -> Result<(), Error> {
    *value = Some(T::deserialize(&mut Deserializer { source, purpose })?);
    Ok(())
}

struct Deserializer<'s, 'a> {
    source: &'s mut dyn Source<'a>,
    purpose: Purpose,
}

impl<'s, 'a> Deserializer<'s, 'a> {
    /// An integer of a type whose largest is `max`, in two's complement.
    #[inline(never)]
    fn integer(&mut self, kind: IntegerKind, max: u128) -> Result<u128, Error> {
        let is_signed = matches!(kind, IntegerKind::I8 | IntegerKind::Signed);
        match self.source.next(Expected::Integer(kind))? {
            Token::Integer(it) if it.bits <= max && (is_signed || !it.is_negative) => {
                Ok(if it.is_negative { !it.bits } else { it.bits })
            }
            _ => Err(Error::Mismatch),
        }
    }

    fn parts(&mut self, names: Names, left: usize, has_names: bool) -> Parts<'_, 's, 'a> {
        Parts { from: self, fields: Fields { names, left, ..Fields::default() }, has_names }
    }

    /// Hands `length` values to `visitor`, which must take them all.
    fn list<'de, V: Visitor<'de>>(
        &mut self,
        length: usize,
        has_names: bool,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let mut parts = self.parts(&[], length, has_names);
        let value = visitor.visit_seq(&mut parts)?;
        if parts.fields.left == 0 { Ok(value) } else { Err(Error::Mismatch) }
    }
}

/// A token as an `f64`, if that is exact.
fn float(token: Token) -> Result<f64, Error> {
    match token {
        Token::F32(number) => Ok(number.into()),
        Token::F64(number) => Ok(number),
        Token::Integer(it) if it.bits >> f64::MANTISSA_DIGITS == 0 => {
            Ok(if it.is_negative { !(it.bits as i64) } else { it.bits as i64 } as f64)
        }
        _ => Err(Error::Mismatch),
    }
}

macro_rules! integers {
    ($($method:ident $visit:ident($type:ty) $kind:ident,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            visitor.$visit(self.integer(IntegerKind::$kind, <$type>::MAX as u128)? as $type)
        }
    )*};
}

/// Types that take one kind of token.
macro_rules! plain {
    ($($($method:ident)|+: $token:ident $visit:ident,)*) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            match self.source.next(Expected::$token)? {
                Token::$token(value) => visitor.$visit(value),
                _ => Err(Error::Mismatch),
            }
        }
    )+)*};
}

impl<'de> de::Deserializer<'de> for &mut Deserializer<'_, '_> {
    type Error = Error;

    integers! {
        deserialize_u8 visit_u8(u8) U8,
        deserialize_u16 visit_u16(u16) Unsigned,
        deserialize_u32 visit_u32(u32) Unsigned,
        deserialize_u64 visit_u64(u64) Unsigned,
        deserialize_u128 visit_u128(u128) Unsigned,
        deserialize_i8 visit_i8(i8) I8,
        deserialize_i16 visit_i16(i16) Signed,
        deserialize_i32 visit_i32(i32) Signed,
        deserialize_i64 visit_i64(i64) Signed,
        deserialize_i128 visit_i128(i128) Signed,
    }

    plain! {
        deserialize_bool: Bool visit_bool,
        deserialize_char | deserialize_str | deserialize_string: Text visit_str,
        deserialize_identifier: Text visit_str,
        deserialize_bytes | deserialize_byte_buf: Bytes visit_bytes,
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    /// Serde's `untagged` and `flatten` guess at a type, so they could misread.
    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::Mismatch)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.source.next(Expected::F32)? {
            Token::F32(number) => visitor.visit_f32(number),
            other => match float(other)? {
                number if f64::from(number as f32) == number => visitor.visit_f32(number as f32),
                _ => Err(Error::Mismatch),
            },
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f64(float(self.source.next(Expected::F64)?)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.source.next(Expected::Option)? {
            Token::None => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.source.skip()?;
        visitor.visit_unit()
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        if name.starts_with(ENGINE_PREFIX)
            && !matches!(self.source.next(Expected::Engine(name))?, Token::Name(it) if it == name)
        {
            return Err(Error::Mismatch);
        }
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.source.next(Expected::List)? {
            Token::List(length) => self.list(length, false, visitor),
            _ => Err(Error::Mismatch),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.source.next(Expected::Map)? {
            Token::Map(length) => visitor.visit_map(self.parts(&[], length, false)),
            _ => Err(Error::Mismatch),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let has_names = match self.source.next(Expected::Tuple(length))? {
            Token::List(stored) if stored == length => false,
            Token::Struct(stored) if stored == length && self.purpose == Purpose::Migrate => true,
            _ => return Err(Error::Mismatch),
        };
        self.list(length, has_names, visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let stored = match self.source.next(Expected::Struct(names))? {
            Token::Struct(stored) => Some(stored),
            Token::Unit => Some(0),
            Token::Unnamed(_) => None,
            Token::List(stored) if stored == names.len() && self.purpose == Purpose::Migrate => {
                None
            }
            _ => return Err(Error::Mismatch),
        };
        match stored {
            Some(stored) => visitor.visit_map(&mut self.parts(names, stored, true)),
            None => visitor.visit_seq(&mut self.parts(&[], names.len(), false)),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(Variant(self, names))
    }
}

/// The parts of a list, a map or a struct.
struct Parts<'d, 's, 'a> {
    from: &'d mut Deserializer<'s, 'a>,
    fields: Fields,
    has_names: bool,
}

impl<'a> Parts<'_, '_, 'a> {
    /// Moves on to the next part, and gives its name, which is empty if the parts have none.
    #[inline(never)]
    fn advance(&mut self) -> Result<Option<&'a str>, Error> {
        let Some(left) = self.fields.left.checked_sub(1) else { return Ok(None) };
        self.fields.left = left;
        if self.has_names { self.from.source.field(&mut self.fields) } else { Ok(Some("")) }
    }
}

impl<'de> de::SeqAccess<'de> for Parts<'_, '_, '_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.advance()?.map(|_| seed.deserialize(&mut *self.from)).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Parts<'_, '_, '_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some(name) = self.advance()? else { return Ok(None) };
        if self.has_names {
            seed.deserialize(StrDeserializer::new(name)).map(Some)
        } else {
            seed.deserialize(&mut *self.from).map(Some)
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(&mut *self.from)
    }
}

struct Variant<'d, 's, 'a>(&'d mut Deserializer<'s, 'a>, Names);

impl<'de> de::EnumAccess<'de> for Variant<'_, '_, '_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        let variant = match self.0.source.next(Expected::Enum(self.1))? {
            Token::Name(name) => seed.deserialize(StrDeserializer::new(name)),
            Token::Unnamed(index) => seed.deserialize(U32Deserializer::new(index)),
            _ => Err(Error::Mismatch),
        };
        Ok((variant?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_, '_, '_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        self.0.source.skip()
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.0)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        self.0.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value, Error> {
        self.0.deserialize_struct("", names, visitor)
    }
}
