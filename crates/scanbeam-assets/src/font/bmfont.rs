//! AngelCode's BMFont, in its text, XML and binary forms.

use super::face::{Face, RawGlyph};
use super::ink;
use crate::document::{Element, Node, Source, xml};
use crate::error::{Error, Outcome, Result};
use crate::files::{Files, tidy};
use crate::limits::{self, Budget};
use crate::picture::{Area, Picture};
use crate::raster::RasterFile;
use std::collections::btree_map::{BTreeMap, Entry};
use std::path::Path;

pub(super) fn read(files: &mut Files, path: &Path) -> Result<Face> {
    let bytes = files.bytes(path)?;
    if let Some(blocks) = bytes.strip_prefix(b"BMF") {
        let root = binary(blocks).map_err(|why| Error::new(path, why))?;
        return face(files, Element::new(&root, &Source { path, text: "" }));
    }
    // The font's own name may be in any code page.
    let source = Source { path, text: &tidy(&String::from_utf8_lossy(&bytes)) };
    if source.text.trim_start().starts_with('<') {
        return xml::parse(source, |root| face(files, root));
    }
    let root = text(source.text).map_err(|why| Error::new(path, why))?;
    face(files, Element::new(&root, &source))
}

/// Lines such as `page id=0 file="a b.png"`.
fn text(text: &str) -> Outcome<Node<'_>> {
    let (mut root, mut start) = (Node::new("font"), 0);
    for line in text.split('\n') {
        let (tag, mut rest) = line.trim().split_once(char::is_whitespace).unwrap_or_default();
        if ["common", "page", "chars", "char"].contains(&tag) {
            let mut node = Node { start: Some(start), ..Node::new(tag) };
            while let Some((name, after)) = rest.split_once('=') {
                let after = after.trim_start();
                let (value, later) = match after.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"'),
                    None => after.split_once(char::is_whitespace),
                }
                .unwrap_or((after, ""));
                node.set(name.trim(), value);
                rest = later;
            }
            root.children.push(node);
            limits::check_items(root.children.len(), "glyphs")?;
        }
        start += line.len() + 1;
    }
    Ok(root)
}

/// Blocks of a kind, a length and little-endian numbers.
fn binary(bytes: &[u8]) -> Outcome<Node<'_>> {
    /// The fields of a `char`, each with its bytes. A negative count is signed.
    const CHAR: [(&str, i8); 10] = [
        ("id", -4),
        ("x", 2),
        ("y", 2),
        ("width", 2),
        ("height", 2),
        ("xoffset", -2),
        ("yoffset", -2),
        ("xadvance", -2),
        ("page", 1),
        ("chnl", 1),
    ];
    let cut_off = "is cut off; export it again";
    let record = |tag, fields: &[(&'static str, i8)], mut bytes: &[u8]| {
        let mut node = Node::new(tag);
        for &(name, width) in fields {
            let field = bytes.split_off(..width.unsigned_abs().into()).ok_or(cut_off)?;
            let is_negative = width < 0 && field[field.len() - 1] >= 128;
            let value =
                field.iter().rfold(-i64::from(is_negative), |n, &low| n << 8 | i64::from(low));
            node.set(name, value.to_string());
        }
        Outcome::Ok(node)
    };
    let mut rest = bytes.strip_prefix(&[3]).ok_or("is an old binary font; export it as text")?;
    let mut root = Node::new("font");
    while let Some((&[kind, a, b, c, d], after)) = rest.split_first_chunk() {
        let block;
        (block, rest) =
            after.split_at_checked(u32::from_le_bytes([a, b, c, d]) as usize).ok_or(cut_off)?;
        let mut add = |node| {
            root.children.push(node);
            limits::check_items(root.children.len(), "glyphs")
        };
        match kind {
            2 => add(record("common", &[("lineHeight", 2)], block)?)?,
            3 => {
                for (id, name) in block.split(|&byte| byte == 0).enumerate() {
                    let mut page = Node::new("page");
                    page.set("id", id.to_string());
                    page.set("file", String::from_utf8_lossy(name));
                    add(page)?;
                }
            }
            4 => block.chunks(20).try_for_each(|bytes| add(record("char", &CHAR, bytes)?))?,
            _ => {}
        }
    }
    if rest.is_empty() { Ok(root) } else { Err(cut_off.into()) }
}

fn face(files: &mut Files, font: Element) -> Result<Face> {
    // Only XML has lists round its pages and characters.
    let all = |tag| {
        font.elements().flat_map(|it| it.elements().chain([it])).filter(move |it| it.tag() == tag)
    };
    let common = font.child("common").ok_or("is no BMFont file, or lacks its `common` line");
    let line_height = font.check(common)?.required::<u16>("lineHeight")?.into();
    if let Some(list) = font.child("chars")
        && list.or("count", 0)? > all("char").count() + 1
    {
        return Err(list.error("it lists fewer characters than this says; export it again"));
    }
    let pages = all("page").map(|page| Ok((page.required("id")?, page)));
    let pages: BTreeMap<u32, Element> = pages.collect::<Result<_>>()?;
    let (mut masks, mut drawings) = (BTreeMap::new(), BTreeMap::new());
    let mut pixels = Budget::new(4 * limits::PIXELS, "pixels");
    for glyph in all("char") {
        // The stand-in for unknown characters has -1.
        let id = u32::try_from(glyph.required::<i64>("id")?).ok().and_then(char::from_u32);
        let length = |name| glyph.required::<u16>(name);
        let (width, height) = (length("width")?.into(), length("height")?.into());
        let area = Area { x: length("x")?.into(), y: length("y")?.into(), width, height };
        if [1, 2, 4].contains(&glyph.or("chnl", 15)?) {
            return Err(
                glyph.error("its glyphs are packed into colour channels; export it unpacked")
            );
        }
        let key = glyph.or("page", 0)?;
        let mut picture = Picture::default();
        if area.count() > 0 {
            if let Entry::Vacant(entry) = masks.entry(key) {
                let page = glyph.check(pages.get(&key).ok_or("its page is not listed"))?;
                let file = RasterFile::open(files, &page.file("file")?)?;
                page.check(pixels.spend(Area::sized(file.width, file.height).count()))?;
                entry.insert(ink::mask(file.first_frame(None)?));
            }
            glyph.check(pixels.spend(area.count()))?;
            picture = glyph.check(masks[&key].crop(area).ok_or("it lies outside its page"))?;
        }
        let offset = |name| glyph.required::<i16>(name).map(i32::from);
        let (left, top, advance) = (offset("xoffset")?, offset("yoffset")?, offset("xadvance")?);
        let character = id.unwrap_or(char::REPLACEMENT_CHARACTER);
        drawings.insert(character, RawGlyph { picture, left, top, advance });
    }
    Ok(Face { drawings, line_height })
}
