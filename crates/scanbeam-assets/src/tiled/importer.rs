use super::json::Converter;
use super::project::Project;
use super::raw_object::RawObject;
use crate::document::{Element, Rgba, Source, json, xml};
use crate::error::{Error, Result};
use crate::limits::{self, Budget};
use crate::map::{Library, Sheet};
use jzon::JsonValue;
use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Reads Tiled's files into a library.
pub struct Importer {
    pub library: Library,
    pub(super) project: Project,
    pub(super) tileset_files: HashMap<PathBuf, Range<usize>>,
    pub(super) templates: HashMap<PathBuf, RawObject>,
    pub(super) decoded_cells: Budget,
}

impl Importer {
    pub fn new(first_file: &Path) -> Result<Self> {
        let mut library = Library::new();
        Ok(Self {
            project: Project::find(&mut library.files, first_file)?,
            library,
            tileset_files: HashMap::new(),
            templates: HashMap::new(),
            decoded_cells: Budget::new(limits::CELLS, "cells"),
        })
    }

    /// Reads a file of either syntax and hands its root, which must be a `kind`, to `visit`.
    pub(super) fn open<T>(
        &mut self,
        path: &Path,
        kind: &'static str,
        visit: impl FnOnce(&mut Self, Element) -> Result<T>,
    ) -> Result<T> {
        let text = self.library.files.text(path)?;
        let json = json::is_json(&text).then(|| json::parse(&text, path)).transpose()?;
        self.visit(Source { path, text: &text }, json.as_ref(), kind, visit)
    }

    /// The same for a file that has been read, and parsed if it is JSON.
    pub(super) fn visit<T>(
        &mut self,
        source: Source,
        json: Option<&JsonValue>,
        kind: &'static str,
        visit: impl FnOnce(&mut Self, Element) -> Result<T>,
    ) -> Result<T> {
        let root = json.map(|json| Converter(&self.project).root(json, kind)).transpose();
        let root = root.map_err(|why| Error::new(source.path, why))?;
        let checked = |root: Element| match root.tag() {
            tag if tag == kind => visit(self, root),
            tag => Err(root.error(format!("expected a Tiled {kind}, not a {tag}"))),
        };
        match root {
            Some(root) => checked(Element::new(&root, &source)),
            None => xml::parse(source, checked),
        }
    }

    /// The file that an `<image>` names.
    pub(super) fn sheet(&mut self, image: Element) -> Result<Sheet> {
        let key = image.optional("trans")?.map(|Rgba([red, green, blue, _])| [red, green, blue]);
        self.library.pictures.sheet(&mut self.library.files, image.file("source")?, key)
    }
}
