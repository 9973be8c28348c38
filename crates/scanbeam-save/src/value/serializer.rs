//! From a value to tokens.

use core::fmt::Display;

use serde::Serialize;
use serde::ser::{self, Serializer};

use super::token::{ENGINE_PREFIX, Error, Integer, IntegerKind, Sink, Token};

type Done = Result<(), Error>;

/// The longest text that a type can store by way of its `Display`.
const DISPLAYED_BYTES: usize = 1000;

#[inline(never)]
pub fn serialize<T: Serialize>(value: &T, sink: &mut dyn Sink) -> Done {
    value.serialize(sink)
}

impl dyn Sink + '_ {
    #[inline(never)]
    fn name(&mut self, name: &str) -> Result<&mut Self, Error> {
        self.open(Token::Name(name))
    }

    fn open(&mut self, token: Token) -> Result<&mut Self, Error> {
        self.put(&token).map(|()| self)
    }
}

macro_rules! integers {
    ($($method:ident($type:ty) $kind:ident,)*) => {$(
        #[inline(never)]
        fn $method(self, number: $type) -> Done {
            let is_negative = number < <$type>::default();
            let bits = if is_negative { !number } else { number } as u128;
            self.put(&Token::Integer(Integer { kind: IntegerKind::$kind, is_negative, bits }))
        }
    )*};
}

impl Serializer for &mut (dyn Sink + '_) {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    integers! {
        serialize_u8(u8) U8,
        serialize_u16(u16) Unsigned,
        serialize_u32(u32) Unsigned,
        serialize_u64(u64) Unsigned,
        serialize_u128(u128) Unsigned,
        serialize_i8(i8) I8,
        serialize_i16(i16) Signed,
        serialize_i32(i32) Signed,
        serialize_i64(i64) Signed,
        serialize_i128(i128) Signed,
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_bool(self, value: bool) -> Done {
        self.put(&Token::Bool(value))
    }

    fn serialize_f32(self, number: f32) -> Done {
        self.put(&Token::F32(number))
    }

    fn serialize_f64(self, number: f64) -> Done {
        self.put(&Token::F64(number))
    }

    fn serialize_char(self, letter: char) -> Done {
        self.serialize_str(letter.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> Done {
        self.put(&Token::Text(text))
    }

    fn collect_str<T: Display + ?Sized>(self, value: &T) -> Done {
        let text = heapless::format!(DISPLAYED_BYTES; "{value}");
        self.serialize_str(&text.or(Err(Error::TooLarge))?)
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Done {
        self.put(&Token::Bytes(bytes))
    }

    fn serialize_none(self) -> Done {
        self.put(&Token::None)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self.open(Token::Some)?)
    }

    fn serialize_unit(self) -> Done {
        self.put(&Token::Unit)
    }

    fn serialize_unit_struct(self, _: &str) -> Done {
        self.serialize_unit()
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &str, value: &T) -> Done {
        value.serialize(if name.starts_with(ENGINE_PREFIX) { self.name(name)? } else { self })
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Done {
        self.name(variant)?.serialize_unit()
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Done {
        value.serialize(self.name(variant)?)
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        length: usize,
    ) -> Result<Self, Error> {
        self.name(variant)?.open(Token::List(length))
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        length: usize,
    ) -> Result<Self, Error> {
        self.name(variant)?.open(Token::Struct(length))
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Self, Error> {
        self.open(Token::List(length.ok_or(Error::Mismatch)?))
    }

    fn serialize_map(self, length: Option<usize>) -> Result<Self, Error> {
        self.open(Token::Map(length.ok_or(Error::Mismatch)?))
    }

    fn serialize_tuple(self, length: usize) -> Result<Self, Error> {
        self.open(Token::List(length))
    }

    fn serialize_tuple_struct(self, _: &str, length: usize) -> Result<Self, Error> {
        self.open(Token::List(length))
    }

    fn serialize_struct(self, _: &str, length: usize) -> Result<Self, Error> {
        self.open(Token::Struct(length))
    }
}

/// Values with parts, each of which may have a name.
macro_rules! compound {
    ($($trait:ident: $($method:ident($($name:ident)?))*;)*) => {$(
        impl ser::$trait for &mut (dyn Sink + '_) {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $($name: &str,)? value: &T) -> Done {
                $(self.name($name)?;)?
                value.serialize(&mut **self)
            })*

            fn end(self) -> Done {
                Ok(())
            }
        }
    )*};
}

compound! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeMap: serialize_key() serialize_value();
    SerializeStruct: serialize_field(name);
    SerializeStructVariant: serialize_field(name);
}
