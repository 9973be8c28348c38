//! The format in which values are stored: a tag for each token, with names spelt out once.
//!
//! It is in players' saves. `docs/save-formats.md` defines it, and it can only grow.

use super::token::{Error, Expected, Fields, Input, Integer, IntegerKind, Sink, Source, Token};

/// Numbers below this are their own tag.
const SMALL_NUMBERS: u8 = 0x40;
/// Plus the place of a name among those spelt out so far.
const KNOWN_NAME: u8 = 0x40;
const KNOWN_NAMES: usize = 64;
/// Plus the number of bytes that follow, less one.
const POSITIVE: u8 = 0x80;
const NEGATIVE: u8 = 0x90;
const UNIT: u8 = 0xA0;
const FALSE: u8 = 0xA1;
const TRUE: u8 = 0xA2;
const NONE: u8 = 0xA3;
const SOME: u8 = 0xA4;
const F32: u8 = 0xA5;
const F64: u8 = 0xA6;
// A length follows each of these.
const TEXT: u8 = 0xA7;
const BYTES: u8 = 0xA8;
const NEW_NAME: u8 = 0xA9;
const MAP: u8 = 0xAA;
const LONG_LIST: u8 = 0xAB;
const LONG_STRUCT: u8 = 0xAC;
/// Plus a length below `SHORT`.
const LIST: u8 = 0xC0;
const STRUCT: u8 = 0xE0;
const SHORT: usize = 32;

pub struct Writer<'a> {
    buffer: &'a mut [u8],
    length: usize,
    /// Where each known name starts and ends in the buffer.
    names: heapless::Vec<(u16, u16), KNOWN_NAMES>,
}

impl<'a> Writer<'a> {
    pub fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, length: 0, names: heapless::Vec::new() }
    }

    pub fn written(&self) -> usize {
        self.length
    }

    #[inline(never)]
    fn byte(&mut self, byte: u8) -> Result<(), Error> {
        *self.buffer.get_mut(self.length).ok_or(Error::TooLarge)? = byte;
        self.length += 1;
        Ok(())
    }

    #[inline(never)]
    fn bytes(&mut self, bytes: &[u8]) -> Result<(), Error> {
        bytes.iter().try_for_each(|&byte| self.byte(byte))
    }

    #[inline(never)]
    fn number(&mut self, tag: u8, bits: u128) -> Result<(), Error> {
        if tag == POSITIVE && bits < SMALL_NUMBERS.into() {
            return self.byte(bits as u8);
        }
        let last = (bits | 1).ilog2() as usize / 8;
        self.byte(tag + last as u8)?;
        self.bytes(&bits.to_le_bytes()[..=last])
    }

    #[inline(never)]
    fn sized(&mut self, tag: u8, length: usize, bytes: &[u8]) -> Result<(), Error> {
        self.byte(tag)?;
        self.number(POSITIVE, length as u128)?;
        self.bytes(bytes)
    }

    fn name(&mut self, name: &[u8]) -> Result<(), Error> {
        let is_it = |&(start, end): &(u16, u16)| self.buffer[start.into()..end.into()] == *name;
        if let Some(place) = self.names.iter().position(is_it) {
            return self.byte(KNOWN_NAME + place as u8);
        }
        self.sized(NEW_NAME, name.len(), name)?;
        // Further names are spelt out each time.
        _ = self.names.push(((self.length - name.len()) as u16, self.length as u16));
        Ok(())
    }
}

impl Sink for Writer<'_> {
    fn put(&mut self, token: &Token) -> Result<(), Error> {
        match *token {
            Token::Unit => self.byte(UNIT),
            Token::Bool(value) => self.byte(if value { TRUE } else { FALSE }),
            Token::Integer(it) => {
                self.number(if it.is_negative { NEGATIVE } else { POSITIVE }, it.bits)
            }
            Token::F32(number) => self.byte(F32).and(self.bytes(&number.to_le_bytes())),
            Token::F64(number) => self.byte(F64).and(self.bytes(&number.to_le_bytes())),
            Token::Text(text) => self.sized(TEXT, text.len(), text.as_bytes()),
            Token::Bytes(bytes) => self.sized(BYTES, bytes.len(), bytes),
            Token::None => self.byte(NONE),
            Token::Some => self.byte(SOME),
            Token::Name(name) => self.name(name.as_bytes()),
            Token::List(length @ ..SHORT) => self.byte(LIST + length as u8),
            Token::List(length) => self.sized(LONG_LIST, length, &[]),
            Token::Struct(length @ ..SHORT) => self.byte(STRUCT + length as u8),
            Token::Struct(length) => self.sized(LONG_STRUCT, length, &[]),
            Token::Map(length) => self.sized(MAP, length, &[]),
            Token::Unnamed(_) => Err(Error::Mismatch),
        }
    }
}

pub struct Reader<'a> {
    input: Input<'a>,
    names: heapless::Vec<&'a str, KNOWN_NAMES>,
    /// Whether the type has passed over any part of the save.
    pub has_skipped: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { input: Input(bytes), names: heapless::Vec::new(), has_skipped: false }
    }

    pub fn is_finished(&self) -> bool {
        self.input.0.is_empty()
    }

    #[inline(never)]
    fn number(&mut self, tag: u8) -> Result<u128, Error> {
        match tag {
            ..SMALL_NUMBERS => Ok(tag.into()),
            POSITIVE..UNIT => {
                let bytes = self.input.bytes(usize::from(tag & 0xF) + 1)?;
                Ok(bytes.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte)))
            }
            _ => Err(Error::Mismatch),
        }
    }

    /// The token of a tag that a length follows.
    fn sized(&mut self, tag: u8) -> Result<Token<'a>, Error> {
        let length = self.input.byte().and_then(|tag| self.number(tag))?;
        let length = usize::from(u16::try_from(length).or(Err(Error::Mismatch))?);
        Ok(match tag {
            TEXT => Token::Text(self.input.text(length)?),
            BYTES => Token::Bytes(self.input.bytes(length)?),
            NEW_NAME => {
                let name = self.input.text(length)?;
                _ = self.names.push(name);
                Token::Name(name)
            }
            MAP => Token::Map(length),
            LONG_LIST => Token::List(length),
            _ => Token::Struct(length),
        })
    }

    #[inline(never)]
    fn token(&mut self) -> Result<Token<'a>, Error> {
        let tag = self.input.byte()?;
        Ok(match tag {
            ..SMALL_NUMBERS | POSITIVE..UNIT => Token::Integer(Integer {
                kind: IntegerKind::Signed,
                is_negative: tag >= NEGATIVE,
                bits: self.number(tag)?,
            }),
            KNOWN_NAME..POSITIVE => {
                Token::Name(self.names.get(usize::from(tag - KNOWN_NAME)).ok_or(Error::Mismatch)?)
            }
            UNIT => Token::Unit,
            FALSE | TRUE => Token::Bool(tag == TRUE),
            NONE => Token::None,
            SOME => Token::Some,
            F32 => Token::F32(f32::from_le_bytes(self.input.array()?)),
            F64 => Token::F64(f64::from_le_bytes(self.input.array()?)),
            TEXT..=LONG_STRUCT => self.sized(tag)?,
            LIST..STRUCT => Token::List((tag - LIST).into()),
            STRUCT.. => Token::Struct((tag - STRUCT).into()),
            _ => return Err(Error::Mismatch),
        })
    }
}

impl<'a> Source<'a> for Reader<'a> {
    fn next(&mut self, expected: Expected) -> Result<Token<'a>, Error> {
        match (expected, self.input.0.first().copied()) {
            (Expected::Any, _) | (Expected::Option, Some(NONE | SOME)) => {}
            // The field has become optional.
            (Expected::Option, _) => return Ok(Token::Some),
            // A newtype is stored as its field, and may be read as a tuple of that.
            (Expected::Tuple(1), Some(tag)) if tag != LIST + 1 && tag != STRUCT + 1 => {
                return Ok(Token::List(1));
            }
            // It is optional no longer.
            (_, Some(SOME)) => _ = self.input.byte(),
            _ => {}
        }
        self.token()
    }

    fn field(&mut self, _: &mut Fields) -> Result<Option<&'a str>, Error> {
        match self.token()? {
            Token::Name(name) => Ok(Some(name)),
            _ => Err(Error::Mismatch),
        }
    }

    fn skip(&mut self) -> Result<(), Error> {
        self.has_skipped |= self.input.0.first() != Some(&UNIT);
        let mut values = 1;
        while values > 0 {
            values += match self.token()? {
                Token::Some | Token::Name(_) => 1,
                Token::List(length) | Token::Struct(length) => length,
                Token::Map(length) => 2 * length,
                _ => 0,
            };
            values -= 1;
        }
        Ok(())
    }
}
