//! What a game needs of a chip, and what it leaves.

use anyhow::{Result, ensure};
use scanbeam_boards::Chip;
use scanbeam_core::panel::BandBuffer;

use super::program::{Kind, Part, Program};
use super::stack::Stack;
use crate::{PROGRAM_FLASH, by_owner};

pub const BAND_BYTES: u64 = size_of::<BandBuffer>() as u64;
/// The display list that every game has, however little RAM is to spare: 24 commands.
pub const LIST_BYTES: u64 = 24 * 48;

/// For the gaps between sections, and what comes from outside the object file.
const SLACK: u64 = 1024;
/// The painters are called through pointers, so the chain of plain calls lacks them.
const PAINTING_STACK: u64 = 4 << 10;
/// The stack of an Xtensa program cannot be worked out here. This is the least that is accepted,
/// and what is kept.
const XTENSA_STACK: (u64, u64) = (16 << 10, 96 << 10);
/// What the ESP32 has for code apart from its RAM for data, less its vectors.
const ESP32_CODE_RAM: u64 = 127 << 10;

pub struct Budget {
    pub chip: Chip,
    /// How many band buffers the bus needs, and whether more help.
    pub bands: u64,
    pub is_queued: bool,
    /// The RAM after the statics' into which the stack may reach.
    pub reclaimed: u64,
    /// What is kept for the stack.
    pub stack_room: u64,
    /// What may be spent on speed.
    pub spare: u64,
}

impl Budget {
    /// Fails if the type `game` does not fit, and names what is large.
    pub fn of(program: &Program, chip: Chip, is_queued: bool, game: &str) -> Result<Self> {
        require_flash(program)?;
        let bands = if is_queued { 2 } else { 1 };
        let (ram_code, variables) = (program.bytes(Kind::RamCode), program.bytes(Kind::Variable));
        let statics = SLACK
            + variables
            + if chip == Chip::Esp32 { 0 } else { ram_code }
            + if chip.is_xtensa() { 0 } else { bands * BAND_BYTES + LIST_BYTES };
        let reclaimed = if program.bytes(Kind::Reclaimed) > 0 { 0 } else { chip.reclaimed_ram() };
        let (least_stack, safe_stack) = if chip.is_xtensa() {
            XTENSA_STACK
        } else {
            let stack = Stack::of(program);
            // Recursion keeps all the room that it would have with nothing spent.
            let unbounded =
                if stack.has_recursion { chip.ram().saturating_sub(statics) } else { 0 };
            (stack.certain + PAINTING_STACK, stack.safe.max(unbounded))
        };
        let (ram, all) = (chip.ram(), chip.ram() + reclaimed);
        ensure!(
            statics <= ram && statics + least_stack <= all,
            "the game does not fit in RAM. It needs {statics} bytes, and {least_stack} more of \
             stack. The {} has {all}, of which {ram} can hold statics. The largest are:\n\n{}",
            chip.name(),
            largest_in_ram(program, game),
        );
        let stack_room = safe_stack.min(all - statics);
        let spare = match chip {
            Chip::Esp32 => ESP32_CODE_RAM.saturating_sub(ram_code + SLACK),
            _ => (all - statics - stack_room).min(ram - statics),
        };
        Ok(Self { chip, bands, is_queued, reclaimed, stack_room, spare })
    }
}

fn largest_in_ram(program: &Program, game: &str) -> String {
    let statics = program.of_kind(Kind::Variable).map(|part| match part.symbol.name.as_str() {
        name if name.ends_with("::GAME_STATE") => (format!("its state, `{game}`"), part.bytes()),
        name => (format!("`{name}`"), part.bytes()),
    });
    let frames = program
        .parts
        .iter()
        .map(|part| (format!("the local variables of `{}`", part.symbol.name), part.frame));
    let all = Vec::from_iter(statics.chain(frames));
    listed(all.iter().map(|(name, bytes)| (name.as_str(), *bytes)))
}

fn require_flash(program: &Program) -> Result<()> {
    let bytes: u64 =
        [Kind::Code, Kind::Constant, Kind::RamCode].map(|kind| program.bytes(kind)).iter().sum();
    let constants = program.of_kind(Kind::Constant).map(|part| (part.symbol.owner(), part.bytes()));
    ensure!(
        bytes <= PROGRAM_FLASH.into(),
        "the game does not fit in flash. It takes {bytes} bytes of {PROGRAM_FLASH}. The largest \
         assets are:\n\n{}{}",
        listed(constants),
        advice_on_sounds(program),
    );
    Ok(())
}

/// What would shrink each of the largest sounds.
fn advice_on_sounds(program: &Program) -> String {
    let mut sounds =
        Vec::from_iter(program.parts.iter().filter_map(|part| Some((part, part.sound_advice()?))));
    sounds.sort_by_key(|(part, _)| std::cmp::Reverse(part.bytes()));
    let line =
        |(part, advice): &(&Part, _)| format!("\nTo shrink `{}`, {advice}.", part.symbol.owner());
    sounds.iter().take(3).map(line).collect()
}

fn listed<'a>(sizes: impl Iterator<Item = (&'a str, u64)>) -> String {
    let lines = by_owner(sizes).into_iter().take(5);
    lines.map(|(name, bytes)| format!("{bytes:>10}  {name}\n")).collect()
}
