use super::hero::STEPS;
use super::{Event, Quest, Stage};
use crate::catalogue::maps::{self, flags};
use crate::catalogue::{Contents, GRAPH, SHRINE};
use scanbeam::math::Projection;
use scanbeam::prelude::*;

const TRAP_CYCLE: u32 = 130;
const STIRS_AT: u32 = 76;
const SPRINGS_AT: u32 = 100;

/// Distances between things in flight are measured in sixteenths of a cell.
const SIXTEENTHS: Projection = Projection::orthogonal(16, 16);
const REACH: u32 = 9;

/// What a trap is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spikes {
    /// Safe.
    Down,
    /// Still safe, but not for long.
    Stirring,
    /// They hurt.
    Up,
}

/// A guardian of the ember. It floats over pits and spikes, but has to go round props, and never
/// turns straight back, so it can be led astray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wraith {
    /// Where it is.
    pub motion: GridMotion,
    /// The step that it last took.
    pub facing: Point,
    /// The ticks until it has taken shape. Until then it is still and harmless.
    pub waking: u8,
    step_ticks: u16,
}

impl Wraith {
    fn new(cell: Point, waking: u8, step_ticks: u16) -> Option<Self> {
        Some(Self { motion: GridMotion::at(cell), facing: Point::ZERO, waking, step_ticks })
    }

    fn chase(&mut self, prey: Point, room: &Contents) {
        if self.waking > 0 {
            self.waking -= 1;
            return;
        }
        if !self.motion.is_moving() {
            let (here, obstacles) =
                (self.motion.cell(), flags::SOLID | flags::PLINTH | flags::DOORWAY);
            let is_free = |cell| {
                Rect::from(room.floor.size()).contains(cell)
                    && room.floor.flags(cell) & obstacles == 0
            };
            let steps = STEPS.iter().map(|&(_, step)| step).filter(|&step| is_free(here + step));
            let best = steps.min_by_key(|&step| {
                let gap = prey - (here + step);
                (step == -self.facing, gap.x * gap.x + gap.y * gap.y)
            });
            self.facing = best.unwrap_or(Point::ZERO);
            self.motion.step(self.facing, self.step_ticks);
        }
        self.motion.update();
    }
}

impl Quest {
    /// What `trap` is doing now.
    pub fn spikes(&self, trap: &maps::Trap) -> Spikes {
        match self.phase(trap) {
            ..STIRS_AT => Spikes::Down,
            STIRS_AT..SPRINGS_AT => Spikes::Stirring,
            _ => Spikes::Up,
        }
    }

    fn phase(&self, trap: &maps::Trap) -> u32 {
        ((self.ticks % TRAP_CYCLE) as i32 - trap.delay).rem_euclid(TRAP_CYCLE as i32) as u32
    }

    /// While the hero has the ember, one wraith rises from the shrine's pedestal, and in other rooms
    /// one comes through each door.
    pub(super) fn wake_wraiths(&mut self) {
        let doors = GRAPH.rooms()[self.entry.room].doors;
        let through = |door: usize, waking, pace| Wraith::new(doors.get(door)?.cell, waking, pace);
        self.wraiths = match self.entry.room {
            _ if self.stage != Stage::Carrying => [None; 2],
            SHRINE => [Wraith::new(maps::shrine::named::PEDESTAL.cell, 90, 30), None],
            _ => [through(0, 110, 30), through(1, 60, 23)],
        };
    }

    pub(super) fn face_hazards(&mut self, report: &mut impl FnMut(Event)) {
        let (room, prey) = (self.room(), self.hero.motion.target());
        let feet = self.hero.motion.position(&SIXTEENTHS);
        let mut is_hit = false;
        for wraith in self.wraiths.iter_mut().flatten() {
            wraith.chase(prey, room);
            is_hit |=
                wraith.waking == 0 && wraith.motion.position(&SIXTEENTHS).manhattan(feet) < REACH;
        }
        let underfoot = SIXTEENTHS.cell_at(feet);
        for trap in room.traps {
            is_hit |= trap.cell == underfoot && self.spikes(trap) == Spikes::Up;
            if self.phase(trap) == SPRINGS_AT && trap.cell.manhattan(underfoot) <= 2 {
                report(Event::Sprang);
            }
        }
        if is_hit && self.hero.wound() {
            report(if self.hero.hearts > 0 { Event::Hurt } else { Event::Fell });
        }
    }
}
