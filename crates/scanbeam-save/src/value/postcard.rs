//! Values as version 0.1.0 stored them: in postcard's format, with a hash of their shape.
//!
//! Postcard stores no names and no types, so only the hash says whether the bytes were understood.
//! `docs/save-formats.md` defines it, and it must never change.

use super::token::{
    ENGINE_PREFIX, Error, Expected, Fields, Input, Integer, IntegerKind, Sink, Source, Token,
};

/// The FNV-1a hash of a value's field names, variant names and kinds of number, in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape(pub u32);

impl Shape {
    pub const EMPTY: Self = Self(0x811C_9DC5);

    #[inline(never)]
    pub fn with(self, word: &str) -> Self {
        let add = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self(word.bytes().fold(self.0, add))
    }
}

impl Sink for Shape {
    #[inline(never)]
    fn put(&mut self, token: &Token) -> Result<(), Error> {
        *self = self.with(match *token {
            Token::Bool(_) => "?",
            Token::Integer(Integer { kind, .. }) => match kind {
                IntegerKind::U8 => "#",
                IntegerKind::I8 => "~",
                IntegerKind::Unsigned => "+",
                IntegerKind::Signed => "-",
            },
            Token::F32(_) | Token::F64(_) => ".",
            Token::Text(_) | Token::Bytes(_) => "'",
            Token::None | Token::Some => "!",
            Token::Name(name) => name.strip_prefix(ENGINE_PREFIX).unwrap_or(name),
            _ => "",
        });
        Ok(())
    }
}

/// Reads the bytes as whatever the type expects.
pub struct Postcard<'a>(Input<'a>);

impl<'a> Postcard<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(Input(bytes))
    }

    pub fn is_finished(&self) -> bool {
        self.0.0.is_empty()
    }

    /// Seven bits a byte, low first. The last byte is below 128.
    #[inline(never)]
    fn varint(&mut self) -> Result<u128, Error> {
        let last = self.0.0.iter().take(19).position(|&byte| byte < 0x80);
        let bytes = self.0.bytes(last.ok_or(Error::Mismatch)? + 1)?;
        Ok(bytes.iter().rfold(0, |bits, &byte| bits << 7 | u128::from(byte & 0x7F)))
    }

    #[inline(never)]
    fn count(&mut self) -> Result<usize, Error> {
        u16::try_from(self.varint()?).map(usize::from).or(Err(Error::Mismatch))
    }

    fn flag(&mut self) -> Result<bool, Error> {
        self.0.byte().and_then(|byte| if byte < 2 { Ok(byte == 1) } else { Err(Error::Mismatch) })
    }

    fn integer(&mut self, kind: IntegerKind) -> Result<Integer, Error> {
        let (is_negative, bits) = match kind {
            IntegerKind::U8 => (false, self.0.byte()?.into()),
            IntegerKind::I8 => match self.0.byte()? {
                byte @ 0x80.. => (true, (!byte).into()),
                byte => (false, byte.into()),
            },
            IntegerKind::Unsigned => (false, self.varint()?),
            IntegerKind::Signed => self.varint().map(|zigzag| (zigzag & 1 == 1, zigzag >> 1))?,
        };
        Ok(Integer { kind, is_negative, bits })
    }
}

impl<'a> Source<'a> for Postcard<'a> {
    #[inline(never)]
    fn next(&mut self, expected: Expected) -> Result<Token<'a>, Error> {
        Ok(match expected {
            Expected::Any => return Err(Error::Mismatch),
            Expected::Bool => Token::Bool(self.flag()?),
            Expected::Integer(kind) => Token::Integer(self.integer(kind)?),
            Expected::F32 => Token::F32(f32::from_le_bytes(self.0.array()?)),
            Expected::F64 => Token::F64(f64::from_le_bytes(self.0.array()?)),
            Expected::Text => Token::Text(self.count().and_then(|length| self.0.text(length))?),
            Expected::Bytes => Token::Bytes(self.count().and_then(|length| self.0.bytes(length))?),
            Expected::Option if self.flag()? => Token::Some,
            Expected::Option => Token::None,
            Expected::List => Token::List(self.count()?),
            Expected::Map => Token::Map(self.count()?),
            Expected::Tuple(length) => Token::List(length),
            Expected::Struct(_) => Token::Unnamed(0),
            Expected::Enum(_) => Token::Unnamed(self.count()? as u32),
            Expected::Engine(name) => Token::Name(name),
        })
    }

    fn field(&mut self, _: &mut Fields) -> Result<Option<&'a str>, Error> {
        Err(Error::Mismatch)
    }

    /// Only a unit is ever skipped, and it has no bytes.
    fn skip(&mut self) -> Result<(), Error> {
        Ok(())
    }
}
