use crate::error::{Error, Result};
use crate::{files, limits};
use std::borrow::Cow;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

/// The file that a tree was read from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a Path,
    pub text: &'a str,
}

/// An element, with all that is inside it.
#[derive(Default)]
pub struct Node<'a> {
    pub tag: &'a str,
    pub attributes: Vec<(&'a str, Cow<'a, str>)>,
    pub text: Cow<'a, str>,
    pub children: Vec<Self>,
    /// The byte of the source that it starts at, if the parser tells.
    pub start: Option<usize>,
}

impl<'a> Node<'a> {
    pub fn new(tag: &'a str) -> Self {
        Self { tag, ..Self::default() }
    }

    pub fn holding(tag: &'a str, children: Vec<Self>) -> Self {
        Self { children, ..Self::new(tag) }
    }

    pub fn set(&mut self, name: &'a str, value: impl Into<Cow<'a, str>>) {
        self.attributes.push((name, value.into()));
    }
}

/// A node that knows its file, so that errors can name the place.
#[derive(Clone, Copy)]
pub struct Element<'a> {
    node: &'a Node<'a>,
    source: &'a Source<'a>,
}

impl<'a> Element<'a> {
    pub fn new(node: &'a Node<'a>, source: &'a Source<'a>) -> Self {
        Self { node, source }
    }

    pub fn error(self, message: impl Display) -> Error {
        let Source { path, text } = *self.source;
        match (self.node.start, self.get("name").filter(|name| !name.is_empty()), self.get("id")) {
            (Some(start), ..) => Error::at(path, text[..start].matches('\n').count() + 1, message),
            (_, Some(name), _) => Error::new(path, format!("{} {name:?}: {message}", self.tag())),
            (.., Some(id)) => Error::new(path, format!("{} {id}: {message}", self.tag())),
            _ => Error::new(path, message),
        }
    }

    /// Gives a failed check this element's place.
    pub fn check<T>(self, outcome: std::result::Result<T, impl Display>) -> Result<T> {
        outcome.map_err(|why| self.error(why))
    }

    pub fn tag(self) -> &'a str {
        self.node.tag
    }

    pub fn text(self) -> &'a str {
        &self.node.text
    }

    pub fn elements(self) -> impl Iterator<Item = Self> {
        self.node.children.iter().map(move |node| Self { node, ..self })
    }

    pub fn children(self, tag: &'a str) -> impl Iterator<Item = Self> {
        self.elements().filter(move |child| child.tag() == tag)
    }

    pub fn child(self, tag: &'a str) -> Option<Self> {
        self.children(tag).next()
    }

    pub fn get(self, name: &str) -> Option<&'a str> {
        self.node.attributes.iter().find(|attribute| attribute.0 == name).map(|found| &*found.1)
    }

    pub fn name(self) -> &'a str {
        self.get("name").unwrap_or_default()
    }

    /// Tiled's versions call it `type` or `class`.
    pub fn class(self) -> Option<&'a str> {
        self.get("type").or(self.get("class")).filter(|class| !class.is_empty())
    }

    pub fn optional<T: FromStr>(self, name: &str) -> Result<Option<T>> {
        let parse = |value: &str| {
            let wrong = |_| self.error(format!("{name}={value:?} is not a valid value here"));
            value.trim().parse().map_err(wrong)
        };
        self.get(name).map(parse).transpose()
    }

    pub fn required<T: FromStr>(self, name: &str) -> Result<T> {
        self.optional(name)?
            .ok_or_else(|| self.error(format!("this {} lacks `{name}`", self.tag())))
    }

    pub fn or<T: FromStr>(self, name: &str, default: T) -> Result<T> {
        Ok(self.optional(name)?.unwrap_or(default))
    }

    /// A number that may have a fraction.
    pub fn real(self, name: &str, default: f64) -> Result<f64> {
        Ok(self.or(name, Real(default))?.0)
    }

    pub fn switch(self, name: &str, default: bool) -> Result<bool> {
        Ok(self.or(name, u8::from(default))? != 0)
    }

    /// The file that an attribute names, relative to this one.
    pub fn file(self, name: &str) -> Result<PathBuf> {
        self.check(files::find(self.source.path, &self.required::<String>(name)?))
    }
}

/// A finite number that is small enough to round to pixels.
pub struct Real(pub f64);

impl FromStr for Real {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Self, ()> {
        text.parse().ok().filter(|real: &f64| real.abs() <= limits::DISTANCE).map(Self).ok_or(())
    }
}

/// Red, green, blue and alpha, from Tiled's `#AARRGGBB` or `#RRGGBB`.
#[derive(Clone, Copy)]
pub struct Rgba(pub [u8; 4]);

impl FromStr for Rgba {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Self, ()> {
        let digits = text.trim_start_matches('#');
        let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).or(Err(()))?.to_be_bytes();
        match digits.len() {
            6 => Ok(Self([red, green, blue, 255])),
            8 => Ok(Self([red, green, blue, alpha])),
            _ => Err(()),
        }
    }
}
