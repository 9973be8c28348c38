//! Follows a Scanbeam game on the virtual board, by its probes.

use std::collections::VecDeque;

use anyhow::Result;
use scanbeam_device::Probe;
use scanbeam_virtual::{Held, Script};

use crate::emulator::{Emulator, Event};
use crate::fault::{Cause, Fault};
use crate::profile::Split;
use crate::time::{Cycles, NEVER, SECOND};

/// A game that passes no probe for this long is stuck.
const PATIENCE: Cycles = 5 * SECOND;
/// Before the game starts, the firmware may sleep while it waits to be calibrated.
const PATIENCE_ASLEEP: Cycles = 600 * SECOND;

/// A frame that has reached the panel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    /// How many ticks had run when it was drawn.
    pub ticks: u64,
    /// When its last byte arrived.
    pub end: Cycles,
    /// Its bytes on the bus.
    pub bytes: u32,
    /// The time from the end of the last frame's painting to the end of this one's.
    pub split: Split,
}

/// Why [`Player::run`] returned.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The time is up.
    Time,
    /// A tick is about to run, on the input that the firmware has read from its pins.
    Tick(Held),
    /// The panel shows exactly this frame.
    Frame(Frame),
}

/// A game's firmware on the virtual board.
pub struct Player {
    /// The board.
    pub emulator: Emulator,
    seed: u64,
    ticks: u64,
    /// The frame that is being drawn, and the time so far when the one before had been.
    drawing: Frame,
    split: Split,
    /// Frames on their way, each with the panel's count of bytes at its end.
    in_flight: VecDeque<(Frame, u64)>,
    bytes_sent: Option<u64>,
    has_shown_frame: bool,
    at_last_probe: Split,
    /// The length of the log when the game panicked.
    panic_start: usize,
}

impl Player {
    /// Plays the game in `emulator`, which gets this random seed.
    pub fn new(emulator: Emulator, seed: u64) -> Self {
        Self {
            emulator,
            seed,
            ticks: 0,
            drawing: Frame::default(),
            split: Split::default(),
            in_flight: VecDeque::new(),
            bytes_sent: None,
            has_shown_frame: false,
            at_last_probe: Split::default(),
            panic_start: 0,
        }
    }

    /// Plays it with the seed and the saves that `script` was recorded with.
    pub fn of_script(mut emulator: Emulator, script: &Script) -> Result<Self> {
        script.saves.iter().try_for_each(|saves| crate::saves::fill(&mut emulator, saves))?;
        Ok(Self::new(emulator, script.seed.unwrap_or(Script::FIXED_SEED)))
    }

    /// How many ticks have started.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Runs until the next tick or frame, or until the clock reaches `end`.
    pub fn run(&mut self, end: Cycles) -> Result<Step, Fault> {
        if std::mem::take(&mut self.has_shown_frame) {
            self.emulator.panel().clear_traffic();
        }
        loop {
            if let Some(&(_, bytes)) = self.in_flight.front() {
                self.emulator.await_bytes(bytes);
            }
            match self.emulator.run(end.min(self.emulator.now() + SECOND))? {
                Event::Delivered => {
                    let (frame, _) = self.in_flight.pop_front().unwrap_or_default();
                    self.has_shown_frame = true;
                    return Ok(Step::Frame(Frame { end: self.emulator.now(), ..frame }));
                }
                Event::Probe(probe) => {
                    self.at_last_probe = self.emulator.split();
                    if let Some(held) = self.pass(probe)? {
                        return Ok(Step::Tick(held));
                    }
                }
                Event::Time => {
                    let waited = self.emulator.split() - self.at_last_probe;
                    let most = if self.ticks == 0 { PATIENCE_ASLEEP } else { PATIENCE };
                    let is_busy = waited.asleep < waited.total() / 2;
                    if waited.total() > if is_busy { PATIENCE } else { most } {
                        return Err(self.emulator.fault(Cause::Stuck(None)));
                    } else if self.emulator.now() >= end {
                        return Ok(Step::Time);
                    }
                }
            }
        }
    }

    fn pass(&mut self, probe: Probe) -> Result<Option<Held>, Fault> {
        let words = *self.emulator.words();
        match probe {
            Probe::Seed => *self.emulator.words() = [self.seed as u32, (self.seed >> 32) as u32],
            Probe::Tick => {
                self.ticks += 1;
                let (buttons, finger) = Probe::unpack_input(words);
                return Ok(Some(Held { buttons, finger }));
            }
            Probe::Frame => {
                self.drawing.ticks = self.ticks;
                self.bytes_sent.get_or_insert(self.emulator.bytes_received());
            }
            Probe::FrameEnd => {
                let split = self.emulator.split() - self.split;
                self.split += split;
                let sent = self.bytes_sent.get_or_insert(0);
                *sent += u64::from(words[0]);
                self.in_flight.push_back((Frame { bytes: words[0], split, ..self.drawing }, *sent));
            }
            Probe::Panic => {
                self.in_flight.clear();
                self.emulator.await_bytes(u64::MAX);
                self.panic_start = self.emulator.log().len();
            }
            Probe::Halt => {
                let lines = self.emulator.log().get(self.panic_start..).unwrap_or_default();
                let message = if lines.is_empty() { "panicked".into() } else { lines.join(" ") };
                return Err(self.emulator.fault(Cause::Panic(message)));
            }
            Probe::Screen | Probe::TickEnd => {}
        }
        Ok(None)
    }

    /// Gives the tick that is about to run this input, in place of what the pins say.
    pub fn set_input(&mut self, Held { buttons, finger }: Held) {
        *self.emulator.words() = Probe::pack_input(buttons, finger);
    }

    /// Plays the steps of `script` tick for tick, and returns the frames up to the first that
    /// shows the last tick. `watch` sees the board at each.
    pub fn play(
        &mut self,
        script: &Script,
        mut watch: impl FnMut(&mut Emulator, &Frame) -> Result<()>,
    ) -> Result<Vec<Frame>> {
        let (mut inputs, last) = (script.play(), self.ticks + script.ticks());
        let mut frames = Vec::new();
        while frames.last().is_none_or(|frame: &Frame| frame.ticks < last) {
            match self.run(NEVER)? {
                Step::Tick(_) => self.set_input(inputs.next().unwrap_or_default()),
                Step::Frame(frame) => {
                    watch(&mut self.emulator, &frame)?;
                    // What `watch` has not taken would pile up.
                    self.emulator.take_samples();
                    frames.push(frame);
                }
                Step::Time => {}
            }
        }
        Ok(frames)
    }
}
