//! From a value to the bytes of a save, and back.
//!
//! A value is read into a place of the caller's, since a large one would otherwise be on the stack
//! once for each function that hands it on. After a failure, that place may hold anything.

mod deserializer;
mod guess;
mod named;
mod postcard;
mod serializer;
mod token;

pub use token::{Error, Names};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Encoding, Record};
use deserializer::{Purpose, deserialize};
use named::{Reader, Writer};
use postcard::{Postcard, Shape};
use serializer::serialize;
use token::{Expected, Fields, Source, Token};

/// Writes `value` as [`Encoding::Named`], and says how many bytes that took.
#[inline(never)]
pub fn encode<T: Serialize>(value: &T, buffer: &mut [u8]) -> Result<usize, Error> {
    let mut writer = Writer::new(buffer);
    serialize(value, &mut writer).map(|()| writer.written())
}

/// Reads a save into the game's own type, and says whether that left parts of the save over.
#[inline(never)]
pub fn decode<T: Serialize + DeserializeOwned>(
    record: Record,
    value: &mut Option<T>,
) -> Result<bool, Error> {
    let Encoding::Postcard { shape } = record.encoding else {
        return read_named(&mut Reader::new(record.bytes), Purpose::Load, value);
    };
    let is_unchanged = |value: &T| {
        let mut found = Shape::EMPTY;
        serialize(value, &mut found).is_ok() && shape.is_none_or(|shape| found == Shape(shape))
    };
    let is_read = read_postcard(record.bytes, value) && value.as_ref().is_some_and(is_unchanged)
        || shape.is_some_and(|shape| guess(record.bytes, shape, &[], Purpose::Load, value));
    if is_read { Ok(false) } else { Err(Error::Mismatch) }
}

/// Reads a save into a type that `migrate` asks for, and says whether that worked. Today's type has
/// the fields `new_names`.
#[inline(never)]
pub fn decode_old<T: DeserializeOwned>(
    Record { encoding, bytes, .. }: Record,
    new_names: Names,
    value: &mut Option<T>,
) -> bool {
    let Encoding::Postcard { shape } = encoding else {
        return [false, true].into_iter().any(|is_only_field| {
            let reader = open_old(bytes, is_only_field, field_names::<T>());
            reader.is_some_and(|mut it| read_named(&mut it, Purpose::Migrate, value).is_ok())
        });
    };
    if shape.is_some_and(|shape| guess(bytes, shape, new_names, Purpose::Migrate, value)) {
        return true;
    }
    if shape.is_some() && !field_names::<T>().is_empty() {
        return false;
    }
    // Some name is gone for good, and a tuple does not supply it. The game's word for the types is
    // all there is to go by.
    log::warn!("a save of Scanbeam 0.1.0 is being migrated by the order of its fields alone");
    read_postcard(bytes, value)
}

/// A reader of the whole save, or of its only field. It is `None` if that is a struct with none of
/// `names`, where a type whose fields have defaults would read nothing and seem to succeed.
fn open_old<'a>(bytes: &'a [u8], is_only_field: bool, names: Names) -> Option<Reader<'a>> {
    let open = || {
        let mut reader = Reader::new(bytes);
        let is_open = !is_only_field
            || matches!(reader.next(Expected::Any), Ok(Token::Struct(1)))
                && reader.next(Expected::Any).is_ok();
        is_open.then_some(reader)
    };
    let mut scout = open()?;
    let is_related = match scout.next(Expected::Any) {
        Ok(Token::Struct(fields @ 1..)) if !names.is_empty() => (0..fields).any(|_| {
            matches!(scout.next(Expected::Any), Ok(Token::Name(name)) if names.contains(&name))
                || scout.skip().is_err()
        }),
        _ => true,
    };
    open().filter(|_| is_related)
}

fn read_named<T: DeserializeOwned>(
    reader: &mut Reader,
    purpose: Purpose,
    value: &mut Option<T>,
) -> Result<bool, Error> {
    deserialize(reader, purpose, value)?;
    if reader.is_finished() { Ok(reader.has_skipped) } else { Err(Error::Mismatch) }
}

fn read_postcard<T: DeserializeOwned>(bytes: &[u8], value: &mut Option<T>) -> bool {
    let mut postcard = Postcard::new(bytes);
    deserialize(&mut postcard, Purpose::Load, value).is_ok() && postcard.is_finished()
}

fn guess<T: DeserializeOwned>(
    bytes: &[u8],
    shape: u32,
    names: Names,
    purpose: Purpose,
    value: &mut Option<T>,
) -> bool {
    let attempt = &mut |source: &mut dyn Source| deserialize(source, purpose, value).is_ok();
    guess::search(bytes, Shape(shape), names, attempt)
}

/// The names of `T`'s fields, if it is a struct that has any.
pub fn field_names<T: DeserializeOwned>() -> Names {
    struct FieldNames(Names);

    impl<'a> Source<'a> for FieldNames {
        fn next(&mut self, expected: Expected) -> Result<Token<'a>, Error> {
            if let Expected::Struct(names) = expected {
                self.0 = names;
            }
            Err(Error::Mismatch)
        }

        fn field(&mut self, _: &mut Fields) -> Result<Option<&'a str>, Error> {
            Err(Error::Mismatch)
        }

        fn skip(&mut self) -> Result<(), Error> {
            Err(Error::Mismatch)
        }
    }

    let mut probe = FieldNames(&[]);
    _ = deserialize::<T>(&mut probe, Purpose::Load, &mut None);
    probe.0
}
