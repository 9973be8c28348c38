//! A compiled program, as the parts that the linker can place one by one.

use std::collections::HashMap;

use anyhow::Result;
use object::elf::{self, SHF_ALLOC};
use object::{
    File, Object, ObjectSection, ObjectSymbol, Relocation, RelocationFlags, RelocationTarget,
    SectionFlags, SymbolKind,
};
use scanbeam_emulator::Symbol;

use crate::stack_frame::frame_bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// These two are in flash, unless they are moved.
    Code,
    Constant,
    /// Code that must run from RAM.
    RamCode,
    Variable,
    /// The user's own use of the RAM that the boot loader leaves.
    Reclaimed,
    Other,
}

/// A function, a static or a table: one section of the object file.
pub struct Part {
    /// The section's name.
    pub section: String,
    /// The first thing in it, with the size of them all.
    pub symbol: Symbol,
    pub kind: Kind,
    /// The parts that it calls, and the others that it names.
    pub calls: Vec<usize>,
    pub uses: Vec<usize>,
    /// Whether it can be called through a pointer.
    pub is_pointed_to: bool,
    /// Whether a short jump ties it to another part, so that it has to stay where it is.
    pub is_pinned: bool,
    /// What a function takes of the stack.
    pub frame: u64,
}

impl Part {
    pub fn bytes(&self) -> u64 {
        self.symbol.bytes.into()
    }

    /// If it is an imported sound, what makes it smaller.
    pub fn sound_advice(&self) -> Option<&'static str> {
        match self.symbol.name.rsplit("::").next()? {
            "SAMPLE_DATA" => Some("add `quality = low` or `rate = 8000` to its `sample!` line"),
            "STREAM_DATA" => Some("add `rate = 8000` to its `music!` line"),
            "MODULE_DATA" => Some("add `quality = low` to its `music!` line"),
            _ => None,
        }
    }

    /// Whether the compiler expects it not to run, as with the way to a panic.
    pub fn is_cold(&self) -> bool {
        self.section.starts_with(".text.unlikely.")
    }
}

pub struct Program {
    pub parts: Vec<Part>,
}

fn kind_of(section: &str) -> Kind {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| section.starts_with(prefix));
    match () {
        _ if starts(&[".text."]) && section != ".text.abort" => Kind::Code,
        _ if starts(&[".rodata", ".srodata"]) => Kind::Constant,
        _ if starts(&[".rwtext", ".trap", ".vectors", ".iram"]) => Kind::RamCode,
        _ if starts(&[".data", ".sdata", ".bss", ".sbss", ".noinit", ".uninit"]) => Kind::Variable,
        _ if starts(&[".dram2_uninit"]) => Kind::Reclaimed,
        _ => Kind::Other,
    }
}

impl Program {
    /// Reads an object file. Calls and frames are known only on RISC-V.
    pub fn read(bytes: &[u8], is_riscv: bool) -> Result<Self> {
        let file = File::parse(bytes)?;
        let mut names = HashMap::new();
        for symbol in file.symbols().filter(|symbol| symbol.size() > 0) {
            names.entry(symbol.section_index()).or_insert(symbol.name()?);
        }
        let is_loaded = |flags| matches!(flags, SectionFlags::Elf { sh_flags } if sh_flags & u64::from(SHF_ALLOC) != 0);
        let sections = Vec::from_iter(file.sections().filter(|section| is_loaded(section.flags())));
        let places: HashMap<_, _> =
            sections.iter().map(|section| section.index()).zip(0..).collect();

        let mut parts = Vec::new();
        for section in &sections {
            let (kind, name) = (kind_of(section.name()?), names.get(&Some(section.index())));
            let is_code = matches!(kind, Kind::Code | Kind::RamCode);
            let symbol = Symbol {
                name: format!("{:#}", rustc_demangle::demangle(name.unwrap_or(&".L"))),
                address: 0,
                bytes: section.size().next_multiple_of(section.align().max(1)) as u32,
                is_code,
            };
            parts.push(Part {
                section: section.name()?.into(),
                symbol,
                kind,
                calls: Vec::new(),
                uses: Vec::new(),
                is_pointed_to: false,
                is_pinned: false,
                frame: if is_riscv && kind == Kind::Code {
                    frame_bytes(section.data()?)
                } else {
                    0
                },
            });
        }
        for (from, section) in sections.iter().enumerate().filter(|_| is_riscv) {
            for (_, relocation) in section.relocations() {
                let RelocationTarget::Symbol(index) = relocation.target() else { continue };
                let symbol = file.symbol_by_index(index)?;
                let place = symbol.section_index().and_then(|section| places.get(&section));
                let Some(&to) = place else { continue };
                let is_function = symbol.kind() == SymbolKind::Text && symbol.size() > 0;
                match reach(&relocation) {
                    Reach::Call => parts[from].calls.push(to),
                    Reach::Jump if to != from => {
                        parts[from].calls.push(to);
                        (parts[from].is_pinned, parts[to].is_pinned) = (true, true);
                    }
                    Reach::Jump => {}
                    Reach::Address => {
                        parts[from].uses.push(to);
                        parts[to].is_pointed_to |= is_function;
                    }
                }
            }
        }
        Ok(Self { parts })
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(move |part| part.kind == kind)
    }

    pub fn bytes(&self, kind: Kind) -> u64 {
        self.of_kind(kind).map(Part::bytes).sum()
    }
}

enum Reach {
    Call,
    Jump,
    Address,
}

fn reach(relocation: &Relocation) -> Reach {
    let RelocationFlags::Elf { r_type } = relocation.flags() else { return Reach::Address };
    match r_type {
        elf::R_RISCV_CALL | elf::R_RISCV_CALL_PLT => Reach::Call,
        elf::R_RISCV_JAL
        | elf::R_RISCV_BRANCH
        | elf::R_RISCV_RVC_JUMP
        | elf::R_RISCV_RVC_BRANCH => Reach::Jump,
        _ => Reach::Address,
    }
}
