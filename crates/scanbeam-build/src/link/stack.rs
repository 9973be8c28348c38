//! How much stack a RISC-V program may take, from its code alone.

use super::program::Program;

/// Calls through pointers cannot be followed, so this many of the deepest functions that have
/// their address taken are assumed to run on top of each other. Interrupts are among them.
const NESTED_POINTER_CALLS: usize = 8;
/// For the ROM, the entries of interrupts, and the reserve at the stack's end.
const MARGIN: u64 = 6 << 10;

/// Crates whose functions call themselves only a few levels deep.
const SHALLOW: [&str; 6] = ["core::", "scanbeam_", "esp_", "serde", "postcard", "heapless"];

pub struct Stack {
    /// The deepest chain of plain calls. A game with less room than this overflows.
    pub certain: u64,
    /// Enough for all that can be foreseen, and then for the panic screen.
    pub safe: u64,
    /// Whether a function of the game calls itself, which has no bound.
    pub has_recursion: bool,
}

impl Stack {
    pub fn of(program: &Program) -> Self {
        let parts = &program.parts;
        let panic = parts.iter().position(|part| part.section.contains("rust_begin_unwind"));
        let mut walk = Walk {
            program,
            depths: vec![None; parts.len()],
            open: Vec::new(),
            has_recursion: false,
        };
        // Nearly every function can panic, and only one does.
        let panic_depth = panic.map_or(0, |panic| walk.depth(panic));
        walk.depths.fill(None);
        panic.into_iter().for_each(|panic| walk.depths[panic] = Some(0));

        let depths = Vec::from_iter((0..parts.len()).map(|part| walk.depth(part)));
        let pointed_to = depths.iter().zip(parts).filter(|(_, part)| part.is_pointed_to);
        let mut pointed_to = Vec::from_iter(pointed_to.map(|(depth, _)| *depth));
        pointed_to.sort_unstable();
        let certain = depths.iter().copied().max().unwrap_or(0);
        let nested: u64 = pointed_to.iter().rev().take(NESTED_POINTER_CALLS).sum();
        let safe = certain + nested + panic_depth + MARGIN;
        Self { certain, safe, has_recursion: walk.has_recursion }
    }
}

struct Walk<'a> {
    program: &'a Program,
    depths: Vec<Option<u64>>,
    /// The chain of calls that is being followed.
    open: Vec<usize>,
    has_recursion: bool,
}

impl Walk<'_> {
    fn depth(&mut self, index: usize) -> u64 {
        let parts = &self.program.parts;
        if let Some(depth) = self.depths[index] {
            return depth;
        }
        if let Some(first) = self.open.iter().position(|&open| open == index) {
            let is_games = |&part: &usize| {
                let name = parts[part].symbol.name.trim_start_matches(['<', '&']);
                parts[part].frame > 0 && !SHALLOW.iter().any(|known| name.starts_with(known))
            };
            self.has_recursion |= self.open[first..].iter().any(is_games);
            return 0;
        }
        self.open.push(index);
        let callees = parts[index].calls.iter().map(|&callee| self.depth(callee)).max();
        self.open.pop();
        *self.depths[index].insert(parts[index].frame + callees.unwrap_or(0))
    }
}
