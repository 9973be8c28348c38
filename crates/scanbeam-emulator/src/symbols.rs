//! The names of a program's parts.

use anyhow::{Context, Result};
use object::{File, Object, ObjectSymbol, SymbolKind};

/// A function or a static.
#[derive(Clone, Debug)]
pub struct Symbol {
    /// Its Rust path.
    pub name: String,
    /// Where it starts.
    pub address: u32,
    /// Its size.
    pub bytes: u32,
    /// Whether it is a function.
    pub is_code: bool,
}

impl Symbol {
    /// What a list of costs files it under. An asset is a module of many constants.
    pub fn owner(&self) -> &str {
        match self.name.rsplit_once("::") {
            _ if self.name.starts_with(".L") => "(constants with no name)",
            Some((module, _)) if !self.is_code => module,
            _ => &self.name,
        }
    }
}

/// The symbols of a program. The default has none, so messages give addresses.
#[derive(Clone, Debug, Default)]
pub struct Symbols {
    by_address: Vec<Symbol>,
    marks: Vec<(String, u32)>,
}

impl Symbols {
    /// Reads the content of an ELF file.
    pub fn read(elf: &[u8]) -> Result<Self> {
        let mut symbols = Self::default();
        for symbol in File::parse(elf).context("this is no ELF file")?.symbols() {
            let (name, address) = (symbol.name()?, symbol.address() as u32);
            if symbol.size() > 0 {
                symbols.by_address.push(Symbol {
                    name: format!("{:#}", rustc_demangle::demangle(name)),
                    address,
                    bytes: symbol.size() as u32,
                    is_code: symbol.kind() == SymbolKind::Text,
                });
            } else if name.starts_with("_s") {
                symbols.marks.push((name.into(), address));
            }
        }
        symbols.by_address.sort_by_key(|symbol| symbol.address);
        Ok(symbols)
    }

    /// All that have a size, in order of address.
    pub fn all(&self) -> &[Symbol] {
        &self.by_address
    }

    /// The one that holds `address`.
    pub fn at(&self, address: u32) -> Option<&Symbol> {
        let after = self.by_address.partition_point(|symbol| symbol.address <= address);
        self.by_address[..after].last().filter(|symbol| address - symbol.address < symbol.bytes)
    }

    /// The address that the linker gave this name, such as `_stack_start`.
    pub fn mark(&self, name: &str) -> Option<u32> {
        self.marks.iter().find(|mark| mark.0 == name).map(|mark| mark.1)
    }

    pub(crate) fn describe(&self, address: u32) -> String {
        self.at(address)
            .map_or(format!("the code at {address:#x}"), |symbol| format!("`{}`", symbol.name))
    }
}
