//! A hash of a value's field names, variant names and kinds of number, in order.
//!
//! Postcard stores none of those, so without this a save would load into the wrong fields. The
//! hashes are in players' saves: `docs/saves.md` defines them, and they must never change.

use core::fmt::{Display, Error};

use serde::Serialize;
use serde::ser::{self, Serializer};

/// Starts the names of the engine's own types, which are told apart from plain numbers.
const ENGINE_PREFIX: &str = "scanbeam::";

pub(super) fn shape_of(value: &impl Serialize) -> u32 {
    let mut shape = Shape(0x811C_9DC5);
    // A value that fails here fails in postcard too.
    value.serialize(&mut shape).ok();
    shape.0
}

/// FNV-1a.
struct Shape(u32);

impl Shape {
    #[inline(always)]
    fn add(&mut self, word: &str) -> &mut Self {
        for byte in word.bytes() {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
        self
    }
}

type Done = Result<(), Error>;

/// Values with no parts. Numbers that postcard stores alike have one mark.
macro_rules! plain {
    ($($method:ident($($type:ty)?) $mark:literal,)*) => {$(
        fn $method(self, $(_: $type)?) -> Done {
            self.add($mark);
            Ok(())
        }
    )*};
}

impl Serializer for &mut Shape {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    plain! {
        serialize_bool(bool) "?",
        serialize_u8(u8) "#",
        serialize_u16(u16) "+",
        serialize_u32(u32) "+",
        serialize_u64(u64) "+",
        serialize_u128(u128) "+",
        serialize_i8(i8) "~",
        serialize_i16(i16) "-",
        serialize_i32(i32) "-",
        serialize_i64(i64) "-",
        serialize_i128(i128) "-",
        serialize_f32(f32) ".",
        serialize_f64(f64) ".",
        serialize_char(char) "'",
        serialize_str(&str) "'",
        serialize_bytes(&[u8]) "'",
        serialize_none() "!",
        serialize_unit() "",
        serialize_unit_struct(&'static str) "",
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn collect_str<T: Display + ?Sized>(self, _: &T) -> Done {
        self.serialize_str("")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self.add("!"))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &str, value: &T) -> Done {
        value.serialize(self.add(name.strip_prefix(ENGINE_PREFIX).unwrap_or("")))
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Done {
        self.add(variant).serialize_unit()
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Done {
        value.serialize(self.add(variant))
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Self, Error> {
        Ok(self.add(variant))
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Self, Error> {
        Ok(self.add(variant))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Error> {
        Ok(self)
    }
}

/// Values with parts, each of which may have a name.
macro_rules! compound {
    ($($trait:ident: $($method:ident($($name:ident)?))*;)*) => {$(
        impl ser::$trait for &mut Shape {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $($name: &str,)? value: &T) -> Done {
                $(self.add($name);)?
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
