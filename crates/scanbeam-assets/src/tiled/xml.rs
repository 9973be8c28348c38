use super::grid::Grid;
use crate::error::{Error, Outcome, Result};
use crate::files::{Files, extension};
use crate::limits;
use crate::picture::Area;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use xmlparser::{ElementEnd, Token, Tokenizer};

/// Far more than Tiled writes on one element. The parser compares each with every other.
const MAX_ATTRIBUTES: usize = 64;

/// An XML element that knows its file, so that errors can name the place.
#[derive(Clone, Copy)]
pub struct Element<'a> {
    node: roxmltree::Node<'a, 'a>,
    path: &'a Path,
}

/// The text of one of Tiled's XML files.
pub fn read(files: &mut Files, path: &Path) -> Result<String> {
    let json = || Error::new(path, "is JSON; in Tiled, save it as TMX, TSX or TX (XML) instead");
    if ["json", "tmj", "tsj", "tj"].contains(&extension(path).as_str()) {
        return Err(json());
    }
    let text = files.text(path)?;
    if text.trim_start().starts_with('{') { Err(json()) } else { Ok(text) }
}

/// Parses `text` and hands its root, which must be called `root`, to `visit`.
pub fn parse<T>(
    text: &str,
    path: &Path,
    root: &str,
    visit: impl FnOnce(Element) -> Result<T>,
) -> Result<T> {
    check_counts(text).map_err(|why| Error::new(path, why))?;
    let depth = check_nesting(text, path)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options).map_err(|error| {
        broken(
            path,
            if depth > 0 { text.lines().count() } else { error.pos().row as usize },
            &error,
        )
    })?;
    let element = Element { node: document.root_element(), path };
    if element.tag() != root {
        return Err(element.error(format!("expected a Tiled <{root}>, not <{}>", element.tag())));
    }
    visit(element)
}

fn broken(path: &Path, line: usize, why: &dyn Display) -> Error {
    Error::at(path, line, format!("broken or cut-off XML ({why}); save it again from Tiled"))
}

/// Counts tags by their first letters, which is a hundred times quicker than parsing them.
fn check_counts(text: &str) -> Outcome {
    let (mut elements, mut objects, mut layers) = (0, 0, 0);
    let (bytes, mut tags) = (text.as_bytes(), text.match_indices('<'));
    while elements <= limits::ELEMENTS
        && objects <= limits::ITEMS
        && let Some((at, _)) = tags.next()
    {
        match bytes[at + 1..] {
            [b'/' | b'!' | b'?', ..] => continue,
            [b'o', b'b', b'j', b'e', b'c', b't', b' ', ..] => objects += 1,
            [b'l', b'a', b'y', b'e', b'r', b' ', ..] => layers += 1,
            _ => {}
        }
        elements += 1;
    }
    limits::check_items(objects, "objects")?;
    limits::check_items(layers, "layers")?;
    limits::Budget::new(limits::ELEMENTS, "XML elements").spend(elements)
}

/// The tree parser recurses and expands entities, so a flat pass checks the limits first. Returns
/// how many elements are left open.
fn check_nesting(text: &str, path: &Path) -> Result<usize> {
    let line = |end: usize| text[..end].lines().count();
    let (mut tokens, mut depth, mut attributes) = (Tokenizer::from(text), 0usize, 0);
    while let Some(token) = tokens.next() {
        match token.map_err(|error| broken(path, error.pos().row as usize, &error))? {
            Token::ElementEnd { end: ElementEnd::Open, span } if depth == limits::NESTING => {
                let message = format!("elements are nested over {depth} deep; use fewer groups");
                return Err(Error::at(path, line(span.end()), message));
            }
            Token::ElementEnd { end: ElementEnd::Open, span } => {
                depth += 1;
                // A layer's cells are most of a file, and hold no tags.
                if let Some(length @ 64..) = text[span.end()..].find('<') {
                    tokens = Tokenizer::from_fragment(text, span.end() + length..text.len());
                }
            }
            Token::ElementEnd { end: ElementEnd::Close(..), .. } => depth = depth.saturating_sub(1),
            Token::ElementStart { .. } => attributes = 0,
            Token::Attribute { span, .. } if attributes == MAX_ATTRIBUTES => {
                return Err(broken(path, line(span.end()), &"too many attributes"));
            }
            Token::Attribute { local, value, span, .. } => {
                attributes += 1;
                if depth == 0 && matches!(local.as_str(), "width" | "height") {
                    let cells = Area::sized(value.parse().unwrap_or(0), 0);
                    Grid::TILE.over(cells).map_err(|why| Error::at(path, line(span.end()), why))?;
                }
            }
            Token::DtdStart { span, .. } => {
                return Err(broken(path, line(span.end()), &"it defines entities"));
            }
            _ => {}
        }
    }
    Ok(depth)
}

impl<'a> Element<'a> {
    pub fn error(self, message: impl Display) -> Error {
        let place = self.node.document().text_pos_at(self.node.range().start);
        Error::at(self.path, place.row as usize, message)
    }

    /// Gives a failed check this element's place.
    pub fn check<T>(self, outcome: std::result::Result<T, impl Display>) -> Result<T> {
        outcome.map_err(|why| self.error(why))
    }

    pub fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn text(self) -> &'a str {
        self.node.text().unwrap_or_default()
    }

    pub fn elements(self) -> impl Iterator<Item = Self> {
        let elements = self.node.children().filter(roxmltree::Node::is_element);
        elements.map(move |node| Self { node, ..self })
    }

    pub fn children(self, tag: &'a str) -> impl Iterator<Item = Self> {
        self.elements().filter(move |child| child.tag() == tag)
    }

    pub fn child(self, tag: &'a str) -> Option<Self> {
        self.children(tag).next()
    }

    pub fn get(self, name: &str) -> Option<&'a str> {
        self.node.attribute(name)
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
        self.optional(name)?.ok_or_else(|| self.error(format!("<{}> lacks `{name}`", self.tag())))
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
        let relative = self.required::<String>(name)?.replace('\\', "/");
        let path = self.path.parent().unwrap_or(Path::new("")).join(&relative);
        if !path.is_file() {
            let place = path.display();
            return Err(self.error(format!("there is no file {place}; put it there or relink it")));
        }
        Ok(path)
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
