//! The rules. They know cells and ticks, and nothing of projections, pictures or sound.

mod hazards;
mod hero;

use crate::catalogue::maps::{self, flags};
use crate::catalogue::{ALTAR, BLOCKS, Contents, GRAPH, HALL, ROOMS, SHRINE};
pub use hazards::{Spikes, Wraith};
pub use hero::{Hero, STEPS, direction};
use scanbeam::gameplay::Entry;
use scanbeam::prelude::*;

const WALK_TICKS: u16 = 12;
const PUSH_TICKS: u16 = 20;
const START: Entry =
    Entry { room: ALTAR, cell: maps::altar::named::START.cell, facing: Point::new(0, -1) };

/// How far the quest has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    /// The blocks are not on their plates, so the shrine's gate is shut.
    GateShut,
    /// The ember waits in the shrine.
    GateOpen,
    /// The hero has the ember, and the wraiths are awake.
    Carrying,
    /// The altar burns.
    Won,
}

/// Something that happened on a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The hero began a step.
    Stepped,
    /// A block began to slide.
    Pushed,
    /// A block came to rest on the plate at this cell.
    Settled(Point),
    /// The quest reached its next stage.
    Advanced(Stage),
    /// The rune at this cell caught fire.
    Lit(Point),
    /// A trap next to the hero sprang.
    Sprang,
    /// The hero lost a heart, and has more.
    Hurt,
    /// The hero lost the last heart. Follow it with [`Quest::revive`].
    Fell,
    /// The hero stands in a doorway. Follow it with [`Quest::enter`].
    Left(Entry),
}

/// The whole state of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quest {
    /// How the hero came into the present room.
    pub entry: Entry,
    /// The player.
    pub hero: Hero,
    /// How far the quest has come.
    pub stage: Stage,
    /// The ticks played.
    pub ticks: u32,
    /// The wraiths of the present room.
    pub wraiths: [Option<Wraith>; 2],
    blocks: [GridMotion; BLOCKS.len()],
    /// A bit for each cell of the altar room, row by row.
    lit_cells: u64,
}

impl Default for Quest {
    fn default() -> Self {
        Self {
            entry: START,
            hero: Hero::new(START),
            stage: Stage::GateShut,
            ticks: 0,
            wraiths: [None; 2],
            blocks: BLOCKS,
            lit_cells: 0,
        }
    }
}

impl Quest {
    /// Plays a tick on which the player asks to go in `direction`.
    pub fn update(&mut self, direction: Option<Point>, mut report: impl FnMut(Event)) {
        if self.stage == Stage::Won {
            return;
        }
        self.ticks = self.ticks.saturating_add(1);
        if let Some(direction) = direction.filter(|_| !self.hero.motion.is_moving()) {
            self.walk(direction, &mut report);
        }
        self.slide_blocks(&mut report);
        let arrival = self.hero.update();
        if let Some(entry) = arrival.and_then(|cell| GRAPH.entry(self.entry.room, cell)) {
            return report(Event::Left(entry));
        }
        if let Some(cell) = arrival.filter(|&cell| self.can_light(cell)) {
            self.lit_cells |= bit(cell);
            report(Event::Lit(cell));
        }
        if self.stage != Stage::Won {
            self.face_hazards(&mut report);
        }
    }

    /// Puts the hero into a room. Blocks go back to their places unless the gate is open.
    pub fn enter(&mut self, entry: Entry) {
        self.entry = entry;
        self.hero.arrive(entry);
        if self.stage == Stage::GateShut {
            self.blocks = BLOCKS;
        }
        self.wake_wraiths();
    }

    /// Starts again at the altar, with the ember back in the shrine and the gate as it was.
    pub fn revive(&mut self) {
        let stage = self.stage.min(Stage::GateOpen);
        *self = Self { stage, ticks: self.ticks, blocks: self.blocks, ..Self::default() };
    }

    /// What is in the present room.
    pub fn room(&self) -> &'static Contents {
        &ROOMS[self.entry.room]
    }

    /// The blocks in the present room.
    pub fn blocks(&self) -> &[GridMotion] {
        if self.entry.room == HALL { &self.blocks } else { &[] }
    }

    /// Whether `block` rests on a plate.
    pub fn is_settled(&self, block: &GridMotion) -> bool {
        !block.is_moving() && ROOMS[HALL].floor.flags(block.cell()) & flags::PLATE != 0
    }

    /// Whether the rune at `cell` burns.
    pub fn is_lit(&self, cell: Point) -> bool {
        self.lit_cells & bit(cell) != 0
    }

    /// How many runes have yet to be lit.
    pub fn runes_left(&self) -> usize {
        ROOMS[ALTAR].cells_with(flags::RUNE).count() - self.lit_cells.count_ones() as usize
    }

    /// Whether the shut gate bars `cell` of the present room.
    pub fn is_barred(&self, cell: Point) -> bool {
        (self.entry.room, self.stage) == (ALTAR, Stage::GateShut)
            && maps::altar::GATE.flags(cell) & flags::SOLID != 0
    }

    fn walk(&mut self, direction: Point, report: &mut impl FnMut(Event)) {
        self.hero.facing = direction;
        let next = self.hero.motion.cell() + direction;
        if let Some(block) = self.blocks().iter().position(|block| block.cell() == next) {
            if self.stage == Stage::GateShut && self.has_room_for_block(next + direction) {
                self.blocks[block].step(direction, PUSH_TICKS);
                self.hero.step(PUSH_TICKS);
                report(Event::Pushed);
            }
        } else if self.room().is_open(next) && !self.is_barred(next) {
            self.hero.step(WALK_TICKS);
            report(Event::Stepped);
        } else if let Some(stage) = self.touch(next) {
            self.advance(stage, report);
        }
    }

    /// The stage that walking into the prop at `cell` leads to.
    fn touch(&self, cell: Point) -> Option<Stage> {
        match (self.entry.room, self.stage) {
            (SHRINE, Stage::GateOpen) if cell == maps::shrine::named::PEDESTAL.cell => {
                Some(Stage::Carrying)
            }
            (ALTAR, Stage::Carrying) if cell == maps::altar::named::ALTAR.cell => {
                (self.runes_left() == 0).then_some(Stage::Won)
            }
            _ => None,
        }
    }

    fn advance(&mut self, stage: Stage, report: &mut impl FnMut(Event)) {
        self.stage = stage;
        self.wake_wraiths();
        report(Event::Advanced(stage));
    }

    /// A block never goes where the hero arrives, or it could shut the hero in.
    fn has_room_for_block(&self, cell: Point) -> bool {
        let is_taken = self.blocks.iter().any(|block| block.cell() == cell);
        self.room().is_open(cell) && cell != self.entry.cell && !is_taken
    }

    fn slide_blocks(&mut self, report: &mut impl FnMut(Event)) {
        // Only one moves at a time.
        let Some(cell) = self.blocks.iter_mut().find_map(GridMotion::update) else { return };
        if self.is_settled(&GridMotion::at(cell)) {
            report(Event::Settled(cell));
        }
        if self.blocks.iter().all(|block| self.is_settled(block)) {
            self.advance(Stage::GateOpen, report);
        }
    }

    fn can_light(&self, cell: Point) -> bool {
        let is_rune = self.room().floor.flags(cell) & flags::RUNE != 0;
        self.stage == Stage::Carrying && is_rune && !self.is_lit(cell)
    }
}

fn bit(cell: Point) -> u64 {
    1 << (cell.y * ROOMS[ALTAR].floor.size().width + cell.x)
}
