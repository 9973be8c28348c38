use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use object::elf::SHF_ALLOC;
use object::{Architecture, File, Object, ObjectSection, Section, SectionFlags};
use scanbeam_emulator::{Symbol, Symbols};

use crate::stack_frame::frame_bytes;

/// The sections that take RAM. `.stack` is whatever they leave, and the `_dummy` ones only keep
/// two views of the same memory apart.
const RAM_SECTIONS: [&str; 6] = [".trap", ".rwtext", ".data", ".bss", ".noinit", ".buffers"];

/// What a firmware takes, in bytes.
#[derive(Clone, Debug, Default)]
pub struct Sizes {
    /// The RAM that the game needs, besides its stack: its state, the engine's buffers, and code
    /// that cannot run from flash.
    pub static_ram: u64,
    /// The RAM that the build has kept free for the stack, at the least.
    pub stack_room: u64,
    /// Spare RAM that holds code, which is not in `static_ram`.
    pub speed_code: u64,
    /// The same for art and other constants.
    pub speed_data: u64,
    /// The same for more band buffers and a longer display list.
    pub speed_buffers: u64,
    /// Every loaded section that has content.
    pub flash: u64,
    /// What needs RAM.
    pub statics: Vec<Symbol>,
    /// Named constants, such as art and songs.
    pub constants: Vec<Symbol>,
    /// The functions that could run from flash.
    pub functions: Vec<Symbol>,
    /// On RISC-V, every function again, with the size of its local variables.
    pub frames: Vec<Symbol>,
}

impl Sizes {
    pub(crate) fn of(bytes: &[u8]) -> Result<Self> {
        let (elf, symbols) = (File::parse(bytes)?, Symbols::read(bytes)?);
        let mark = |name: &str| u64::from(symbols.mark(name).unwrap_or(0));
        let [code, data] = ["code", "data"]
            .map(|kind| mark(&format!("_speed_{kind}_start"))..mark(&format!("_speed_{kind}_end")));
        let total = |wanted: fn(&Section) -> bool| -> u64 {
            elf.sections().filter(wanted).map(|section| section.size()).sum()
        };
        let mut sizes = Self {
            stack_room: mark("_stack_room"),
            speed_code: code.end - code.start,
            speed_data: data.end - data.start,
            speed_buffers: mark("_speed_buffers"),
            flash: total(is_flash),
            ..Self::default()
        };
        sizes.static_ram = total(is_ram) - sizes.speed_ram();
        for symbol in symbols.all() {
            let address = u64::from(symbol.address);
            let holds = |section: &Section| {
                is_loaded(section) && address.wrapping_sub(section.address()) < section.size()
            };
            let is_moved = code.contains(&address) || data.contains(&address);
            let Some(section) = elf.sections().find(holds) else { continue };
            if symbol.is_code && elf.architecture() == Architecture::Riscv32 {
                let code = section.data_range(address, symbol.bytes.into())?.unwrap_or_default();
                sizes.frames.push(Symbol { bytes: frame_bytes(code) as u32, ..symbol.clone() });
            }
            let list = match is_ram(&section) {
                true if !is_moved => &mut sizes.statics,
                _ if symbol.is_code => &mut sizes.functions,
                _ => &mut sizes.constants,
            };
            list.push(symbol.clone());
        }
        Ok(sizes)
    }

    /// All that the build has spent of the spare RAM.
    pub fn speed_ram(&self) -> u64 {
        self.speed_code + self.speed_data + self.speed_buffers
    }
}

/// Adds up the sizes that have the same owner, and puts the largest first.
pub fn by_owner<'a>(sizes: impl IntoIterator<Item = (&'a str, u64)>) -> Vec<(&'a str, u64)> {
    let mut totals = BTreeMap::new();
    sizes.into_iter().for_each(|(owner, bytes)| *totals.entry(owner).or_insert(0) += bytes);
    let mut totals = Vec::from_iter(totals);
    totals.sort_by_key(|&(_, bytes)| Reverse(bytes));
    totals
}

fn is_ram(section: &Section) -> bool {
    section.name().is_ok_and(|name| RAM_SECTIONS.contains(&name))
}

fn is_loaded(section: &Section) -> bool {
    matches!(section.flags(), SectionFlags::Elf { sh_flags } if sh_flags & u64::from(SHF_ALLOC) != 0)
}

fn is_flash(section: &Section) -> bool {
    is_loaded(section) && section.file_range().is_some()
}
