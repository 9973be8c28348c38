//! XML within limits.

use super::element::{Element, Node, Source};
use crate::error::{Error, Outcome, Result};
use crate::limits;
use std::fmt::Display;
use std::path::Path;
use xmlparser::{ElementEnd, Token, Tokenizer};

/// Far more than Tiled writes on one element. The parser compares each with every other.
const MAX_ATTRIBUTES: usize = 64;

/// Parses a file's text and hands its root to `visit`.
pub fn parse<T>(source: Source, visit: impl FnOnce(Element) -> Result<T>) -> Result<T> {
    let Source { path, text } = source;
    if !text.trim_start().starts_with('<') {
        let why =
            "broken or cut-off XML or JSON (it starts with neither `<` nor `{`); save it again";
        return Err(Error::at(path, 1, why));
    }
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
    visit(Element::new(&tree(document.root_element()), &source))
}

fn tree<'a>(element: roxmltree::Node<'a, 'a>) -> Node<'a> {
    Node {
        tag: element.tag_name().name(),
        attributes: element.attributes().map(|each| (each.name(), each.value().into())).collect(),
        text: element.text().unwrap_or_default().into(),
        children: element.children().filter(roxmltree::Node::is_element).map(tree).collect(),
        start: Some(element.range().start),
    }
}

fn broken(path: &Path, line: usize, why: &dyn Display) -> Error {
    Error::at(path, line, format!("broken or cut-off XML ({why}); save it again"))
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
            Token::ElementEnd { end: ElementEnd::Open, span } => {
                limits::check_nesting(depth)
                    .map_err(|why| Error::at(path, line(span.end()), why))?;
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
                    let checked = limits::check_map_side(value.parse().unwrap_or(0));
                    checked.map_err(|why| Error::at(path, line(span.end()), why))?;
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
