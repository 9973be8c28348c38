//! What spare RAM is spent on. It goes down one list until the RAM runs out, so a game that grows
//! gets slower by degrees.

use std::collections::HashMap;

use scanbeam_device::MOST_BANDS;

use super::budget::{BAND_BYTES, Budget, LIST_BYTES};
use super::program::{Kind, Part, Program};

/// What every interrupt runs starts in these modules, or in code that is in RAM already.
const INTERRUPTS: [&str; 2] = ["scanbeam_esp::spi::on_", "scanbeam_esp::sound::timed::on_"];

/// The engine's modules, with the busiest first.
const ENGINE: [&str; 8] = [
    "scanbeam_core::graphics::paint",
    "scanbeam_core::panel",
    "scanbeam_device::queue",
    "scanbeam_core::render",
    "scanbeam_esp::background",
    "scanbeam_core::audio",
    "scanbeam_device::mixing",
    "scanbeam_core::graphics",
];

/// A constant up to this size goes wherever the code that names it does.
const TABLE_BYTES: u64 = 1024;

/// More bands, and more bytes of display list. A short list has `draw` called many times a frame.
const USUAL_LIST: (u64, u64) = (0, 3 << 10);
/// Bands that keep the bus going through a tick, and room for about 250 commands.
const FIRST_BUFFERS: (u64, u64) = (4, 10 << 10);
/// What is worth having once all code and art are in RAM.
const ALL_BUFFERS: (u64, u64) = (MOST_BANDS as u64 - 2, 64 << 10);

pub struct Placement<'a> {
    program: &'a Program,
    /// A name moves every section that has it.
    bytes_by_section: HashMap<&'a str, u64>,
    left: u64,
    is_xtensa: bool,
    moved: Vec<&'a Part>,
    is_seen: Vec<bool>,
    extra_bands: u64,
    extra_list: u64,
}

impl<'a> Placement<'a> {
    pub fn of(program: &'a Program, budget: &Budget, spare: u64) -> Self {
        let parts = &program.parts;
        let mut bytes_by_section = HashMap::new();
        for part in parts {
            // On Xtensa, a function's literals lie beside it.
            let section = part.section.strip_prefix(".literal").map_or(&part.section[..], |name| {
                let code =
                    parts.iter().find(|code| code.section.strip_prefix(".text") == Some(name));
                code.map_or("", |code| &code.section)
            });
            *bytes_by_section.entry(section).or_default() += part.bytes();
        }
        let mut placement = Self {
            program,
            bytes_by_section,
            left: spare,
            is_xtensa: budget.chip.is_xtensa(),
            moved: Vec::new(),
            is_seen: vec![false; parts.len()],
            extra_bands: 0,
            extra_list: 0,
        };
        let named = |part: &Part, module: &str| part.symbol.name.contains(module);
        let is_helper = |part: &Part| {
            part.symbol.name.starts_with("OUTLINED_FUNCTION") || !named(part, "scanbeam_")
        };
        placement.add_code(
            |part| part.kind == Kind::RamCode || INTERRUPTS.iter().any(|name| named(part, name)),
            |_| true,
        );
        placement.add_buffers(budget, USUAL_LIST);
        for module in ENGINE {
            placement.add_code(|part| named(part, module), is_helper);
        }
        placement.add_buffers(budget, FIRST_BUFFERS);
        placement.add_code(|_| true, is_helper);

        let mut constants = Vec::from_iter(0..parts.len());
        constants.retain(|&index| parts[index].kind == Kind::Constant);
        // A sound is read once and in order, which the cache is good at.
        constants
            .sort_by_key(|&index| (parts[index].sound_advice().is_some(), parts[index].bytes()));
        constants.into_iter().for_each(|index| _ = placement.add(index));
        (0..parts.len()).for_each(|index| _ = placement.add(index));
        placement.add_buffers(budget, ALL_BUFFERS);
        placement
    }

    /// Moves the functions that are `wanted`, each with its tables and the helpers that it calls.
    fn add_code(&mut self, wanted: impl Fn(&Part) -> bool, is_helper: impl Fn(&Part) -> bool) {
        let parts = &self.program.parts;
        let is_wanted = |&index: &usize| parts[index].symbol.is_code && wanted(&parts[index]);
        let mut pending = Vec::from_iter((0..parts.len()).rev().filter(is_wanted));
        while let Some(index) = pending.pop() {
            if !parts[index].is_cold() && self.add(index) {
                let is_table = |&&used: &&usize| {
                    parts[used].kind == Kind::Constant && parts[used].bytes() <= TABLE_BYTES
                };
                parts[index].uses.iter().filter(is_table).for_each(|&table| _ = self.add(table));
                pending
                    .extend(parts[index].calls.iter().filter(|&&callee| is_helper(&parts[callee])));
            }
        }
    }

    /// Moves a part if it fits. Says whether it is in RAM, and was not looked at before.
    fn add(&mut self, index: usize) -> bool {
        let part = &self.program.parts[index];
        if std::mem::replace(&mut self.is_seen[index], true) {
            return false;
        }
        let can_move = match part.kind {
            Kind::RamCode => return true,
            // Xtensa's start-up code is assembly, which has to stay near its literals.
            Kind::Code if self.is_xtensa => part.symbol.name.contains("::"),
            Kind::Code => !part.is_pinned,
            Kind::Constant => !self.is_xtensa,
            _ => false,
        };
        let bytes = self.bytes_by_section.get_mut(&part.section[..]);
        let Some(bytes) = bytes.filter(|bytes| can_move && **bytes <= self.left) else {
            return false;
        };
        self.left -= std::mem::take(bytes);
        self.moved.push(part);
        true
    }

    fn add_buffers(&mut self, budget: &Budget, (bands, list): (u64, u64)) {
        if self.is_xtensa {
            return;
        }
        let bands = if budget.is_queued { bands - self.extra_bands } else { 0 };
        let bands = bands.min(self.left / BAND_BYTES);
        let list = (list - self.extra_list).min(self.left - bands * BAND_BYTES) & !3;
        self.left -= bands * BAND_BYTES + list;
        self.extra_bands += bands;
        self.extra_list += list;
    }

    /// Each linker script's name and text. esp-hal's own scripts include the first two.
    pub fn scripts(&self, budget: &Budget) -> [(&'static str, String); 3] {
        let hook = |kind: Kind, label: &str| {
            let parts = self.moved.iter().filter(|part| part.kind == kind);
            let lines: String = parts
                .map(|Part { section, .. }| match section.strip_prefix(".text") {
                    Some(name) if budget.chip.is_xtensa() => {
                        format!("*(\".literal{name}\" \"{section}\")\n")
                    }
                    _ => format!("*(\"{section}\")\n"),
                })
                .collect();
            format!("_speed_{label}_start = .;\n{lines}_speed_{label}_end = .;\n")
        };
        let extra = self.extra_bands * BAND_BYTES + self.extra_list;
        let mut script =
            format!("_stack_room = {};\n_speed_buffers = {extra};\n", budget.stack_room);
        if !budget.chip.is_xtensa() {
            script += &format!(
                "SECTIONS {{\n  .buffers (NOLOAD) : ALIGN(4) {{\n    \
                 _bands_start = .;\n    . += {};\n    _list_start = .;\n    . += {};\n    \
                 _list_end = .;\n  }} > RWDATA\n}} INSERT AFTER .noinit;\n\
                 _stack_start = ORIGIN(RWDATA) + LENGTH(RWDATA) + {};\n\
                 _stack_start_cpu0 = _stack_start;\n",
                (budget.bands + self.extra_bands) * BAND_BYTES,
                LIST_BYTES + self.extra_list,
                budget.reclaimed,
            );
        }
        [
            ("rwtext_hook.x", hook(Kind::Code, "code")),
            ("rwdata_hook.x", hook(Kind::Constant, "data")),
            ("speed.x", script),
        ]
    }
}
