//! Tokens: the numbers, names and other parts that a value is made of.
//!
//! They pass between serde and the stored formats through `dyn`, so a game links one copy of each
//! type's serde code however many formats there are.

use core::fmt;

/// Starts the names of the engine's own types, which are told apart from plain numbers.
pub const ENGINE_PREFIX: &str = "scanbeam::";

/// The names of a struct's fields or an enum's variants, as serde lists them.
pub type Names = &'static [&'static str];

#[derive(Clone, Copy)]
pub enum Token<'a> {
    Unit,
    Bool(bool),
    Integer(Integer),
    F32(f32),
    F64(f64),
    Text(&'a str),
    Bytes(&'a [u8]),
    None,
    /// A value follows.
    Some,
    /// A field, a variant or one of the engine's types. Its value follows.
    Name(&'a str),
    /// This many values follow.
    List(usize),
    /// This many named values follow.
    Struct(usize),
    /// This many pairs of values follow.
    Map(usize),
    /// From postcard, which has no names: a struct's fields in order, or this variant of an enum.
    Unnamed(u32),
}

#[derive(Clone, Copy)]
pub struct Integer {
    pub kind: IntegerKind,
    pub is_negative: bool,
    /// The number, or its complement if it is negative.
    pub bits: u128,
}

/// The four ways in which postcard stores an integer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IntegerKind {
    U8,
    I8,
    Unsigned,
    Signed,
}

/// What a type expects next.
#[derive(Clone, Copy)]
pub enum Expected {
    Any,
    Bool,
    Integer(IntegerKind),
    F32,
    F64,
    Text,
    Bytes,
    Option,
    List,
    Map,
    Tuple(usize),
    Struct(Names),
    Enum(Names),
    Engine(&'static str),
}

/// How far the reading of a struct's fields has come.
#[derive(Default)]
pub struct Fields {
    /// The type's own.
    pub names: Names,
    /// How many more the save has, at most.
    pub left: usize,
    /// For a source that has to guess: the choices made, and a bit for each name that it has
    /// used or passed over.
    pub steps: u32,
    pub used: u128,
    pub passed_over: u128,
}

pub trait Sink {
    fn put(&mut self, token: &Token) -> Result<(), Error>;
}

pub trait Source<'a> {
    fn next(&mut self, expected: Expected) -> Result<Token<'a>, Error>;

    /// The name of the next field, if there is one.
    fn field(&mut self, fields: &mut Fields) -> Result<Option<&'a str>, Error>;

    /// Passes over a value that the type has no use for.
    fn skip(&mut self) -> Result<(), Error>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    TooLarge,
    /// The value and the type do not go together.
    Mismatch,
    /// The save lacks this field, which has no default.
    Missing(&'static str),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the save does not fit the type")
    }
}

impl core::error::Error for Error {}

impl serde::ser::Error for Error {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::Mismatch
    }
}

impl serde::de::Error for Error {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::Mismatch
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Missing(field)
    }
}

/// Bytes that are read from the front.
pub struct Input<'a>(pub &'a [u8]);

impl<'a> Input<'a> {
    pub fn byte(&mut self) -> Result<u8, Error> {
        self.0.split_off_first().copied().ok_or(Error::Mismatch)
    }

    pub fn bytes(&mut self, length: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..length).ok_or(Error::Mismatch)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        self.bytes(N)?.try_into().or(Err(Error::Mismatch))
    }

    pub fn text(&mut self, length: usize) -> Result<&'a str, Error> {
        str::from_utf8(self.bytes(length)?).or(Err(Error::Mismatch))
    }
}
