use super::expressions::integers;
use crate::interner::Interner;
use scanbeam_format::ImageFormat;
use std::path::PathBuf;

/// Generated names never start with two underscores, so these cannot be shadowed.
const IMPORTS: &str = "#[allow(unused_imports)] use ::scanbeam::{graphics as __g, math as __m};\n";

/// The Rust source for an asset: what a macro puts inside its `mod`.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The items, for a crate that depends on `scanbeam`.
    pub source: String,
    /// What the source offers.
    pub items: Vec<Item>,
    /// The files that were read. The source makes the compiler watch them.
    pub files: Vec<PathBuf>,
    /// The bytes of flash that each kind of data takes on a 32-bit chip, if all of it is used.
    pub flash: Vec<(&'static str, usize)>,
}

/// One public name in a [`Module`].
#[derive(Clone, Debug)]
pub struct Item {
    /// Its path from the module, such as `flags::SOLID`.
    pub path: String,
    /// Its Rust type.
    pub kind: String,
    /// A few words on its size or value.
    pub note: String,
}

/// Words for an item's note, such as `1 tile` or `2 tiles`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A public `static` or `const`, as the source has it.
pub struct Written {
    /// The inner modules round it.
    pub path: Vec<String>,
    pub name: String,
    pub kind: String,
    pub is_static: bool,
}

/// Builds a [`Module`].
#[derive(Default)]
pub struct Writer {
    module: Module,
    /// The inner modules that are open.
    path: Vec<String>,
    pub written: Vec<Written>,
    /// Bulk data, with the bytes in each of its elements.
    runs: Interner<(Vec<u8>, usize)>,
    /// Each layout of image.
    pub layouts: Interner<ImageFormat>,
}

impl Writer {
    pub fn new(files: &[PathBuf]) -> Self {
        let module = Module { files: files.to_vec(), source: IMPORTS.into(), ..Module::default() };
        let mut writer = Self { module, ..Self::default() };
        for file in files.iter().filter_map(|file| file.to_str()) {
            writer.line(&format!("const _: &[u8] = ::core::include_bytes!({file:?});"));
        }
        writer
    }

    pub fn line(&mut self, line: &str) {
        self.module.source.extend([line, "\n"]);
    }

    /// The path to the outermost module.
    pub fn root(&self) -> String {
        "super::".repeat(self.path.len())
    }

    pub fn count_flash(&mut self, kind: &'static str, bytes: usize) {
        match self.module.flash.iter_mut().find(|entry| entry.0 == kind) {
            Some(entry) => entry.1 += bytes,
            None => self.module.flash.push((kind, bytes)),
        }
    }

    /// Lists a public name.
    pub fn list(&mut self, name: &str, kind: &str, note: &str) {
        let path = self.path.iter().map(|module| format!("{module}::")).collect::<String>() + name;
        let hidden = ["__g::", "__m::", "super::", "::core::option::", "'static "];
        let kind = hidden.iter().fold(kind.to_owned(), |kind, part| kind.replace(part, ""));
        self.module.items.push(Item { path, kind, note: note.to_owned() });
    }

    /// Writes a public `static` or `const`.
    pub fn item(&mut self, keyword: &str, name: &str, kind: &str, value: &str, note: &str) {
        self.line(&format!("pub {keyword} {name}: {kind} = {value};"));
        self.list(name, kind, note);
        let (path, is_static) = (self.path.clone(), keyword == "static");
        self.written.push(Written { path, name: name.into(), kind: kind.into(), is_static });
    }

    pub fn inner_module(&mut self, name: &str, write: impl FnOnce(&mut Self)) {
        self.line(&format!("pub mod {name} {{ {IMPORTS}"));
        self.path.push(name.to_owned());
        write(self);
        self.path.pop();
        self.line("}");
    }

    /// An expression for `bytes` as a slice of little-endian integers, each `width` bytes long.
    pub fn run(&mut self, kind: &'static str, bytes: &[u8], width: usize) -> String {
        let known = self.runs.values.len();
        let number = self.runs.number((bytes.to_vec(), width));
        if number == known {
            self.count_flash(kind, bytes.len());
        }
        format!("&{}__RUN_{number}", self.root())
    }

    pub fn finish(mut self) -> Module {
        for (number, (bytes, width)) in std::mem::take(&mut self.runs.values).iter().enumerate() {
            let kind = format!("[u{}; {}]", 8 * width, bytes.len() / width);
            self.line(&format!("static __RUN_{number}: {kind} = {};", integers(bytes)));
        }
        self.module
    }
}
