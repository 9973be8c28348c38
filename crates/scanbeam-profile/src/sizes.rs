use std::cmp::Reverse;

use anyhow::Result;
use object::elf::SHF_ALLOC;
use object::{File, Object, ObjectSection, ObjectSymbol, Section, SectionFlags, SymbolKind};

/// The sections that take RAM. `.stack` is whatever they leave, and the `_dummy` ones only keep
/// two views of the same memory apart.
const RAM_SECTIONS: [&str; 5] = [".trap", ".rwtext", ".data", ".bss", ".noinit"];

/// What a firmware takes, in bytes.
#[derive(Clone, Debug)]
pub struct Sizes {
    /// Statics, and code that runs from RAM.
    pub static_ram: u64,
    /// Every loaded section that has content.
    pub flash: u64,
    /// What is in RAM, largest first.
    pub statics: Vec<Symbol>,
    /// Named data in flash, such as art and songs, largest first.
    pub constants: Vec<Symbol>,
    /// The functions in flash, largest first.
    pub functions: Vec<Symbol>,
}

/// A part of a program.
#[derive(Clone, Debug)]
pub struct Symbol {
    /// Its Rust path.
    pub name: String,
    /// Its size.
    pub bytes: u64,
}

impl Sizes {
    pub(crate) fn of(elf: &[u8]) -> Result<Self> {
        let elf = File::parse(elf)?;
        let total = |wanted: fn(&Section) -> bool| {
            elf.sections().filter(wanted).map(|section| section.size()).sum()
        };
        let (mut statics, mut constants, mut functions) = (Vec::new(), Vec::new(), Vec::new());
        for symbol in elf.symbols().filter(|symbol| symbol.size() > 0) {
            let Some(index) = symbol.section_index() else { continue };
            let list = match elf.section_by_index(index)? {
                section if is_ram(&section) => &mut statics,
                section if !is_flash(&section) => continue,
                _ if symbol.kind() == SymbolKind::Text => &mut functions,
                _ => &mut constants,
            };
            let name = format!("{:#}", rustc_demangle::demangle(symbol.name()?));
            list.push(Symbol { name, bytes: symbol.size() });
        }
        for list in [&mut statics, &mut constants, &mut functions] {
            list.sort_by_key(|symbol| Reverse(symbol.bytes));
        }
        Ok(Self {
            static_ram: total(is_ram),
            flash: total(is_flash),
            statics,
            constants,
            functions,
        })
    }
}

fn is_ram(section: &Section) -> bool {
    section.name().is_ok_and(|name| RAM_SECTIONS.contains(&name))
}

fn is_flash(section: &Section) -> bool {
    let is_loaded = matches!(section.flags(),
        SectionFlags::Elf { sh_flags } if sh_flags & u64::from(SHF_ALLOC) != 0);
    is_loaded && section.file_range().is_some()
}
