//! A chip on a board, running an image.

use anyhow::{Context, Result};
use scanbeam_boards::Board;
use scanbeam_core::input::Buttons;
use scanbeam_core::math::{Point, Size};
use scanbeam_core::panel::Screen;
use scanbeam_device::{Probe, SAVES_PARTITION};
use scanbeam_virtual::VirtualPanel;

use crate::chip::{Image, Memory, Rom};
use crate::fault::{Cause, Fault};
use crate::layout::Layout;
use crate::parts::Parts;
use crate::peripherals::Peripherals;
use crate::profile::{Profile, SAMPLE_PERIOD, Split};
use crate::riscv::{A0, Cpu, Exception, RA, Stop};
use crate::symbols::Symbols;
use crate::time::{Cycles, MILLISECOND, NEVER};

/// A program that fails this often has a handler that fails too.
const MOST_EXCEPTIONS: usize = 4;

/// Why [`Emulator::run`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The time is up.
    Time,
    /// The firmware has passed a probe, whose words are in [`Emulator::words`].
    Probe(Probe),
    /// The panel has had the bytes that [`Emulator::await_bytes`] asked for.
    Delivered,
}

/// A board that has just been switched on.
pub struct Emulator {
    cpu: Cpu,
    memory: Memory,
    rom: Rom,
    layout: &'static Layout,
    symbols: Symbols,
    screen: Screen,
    is_asleep: bool,
    /// Where each running handler interrupted the program.
    interrupted: Vec<u32>,
    /// When the outermost of them began.
    interrupted_at: Cycles,
    exceptions: Vec<(Exception, u32)>,
    awaited_bytes: u64,
    next_sample: Cycles,
    /// The time so far, and what the program is doing outside its handlers.
    split: Split,
    is_updating: bool,
    is_drawing: bool,
}

impl Emulator {
    /// Loads an `image` that starts at address 0 of the flash, as the boot loader would.
    pub fn new(board: &Board, image: &[u8], symbols: Symbols) -> Result<Self> {
        let layout = Layout::of(board.chip)
            .with_context(|| format!("the virtual board has no {}", board.chip.name()))?;
        let load = || {
            let program = Image::find(image, layout)?;
            let peripherals = Peripherals::new(layout, Parts::of(board));
            anyhow::Ok((program.entry, Memory::new(layout, &program, peripherals)?))
        };
        let (entry, memory) = load().context("the image is broken")?;
        Ok(Self {
            cpu: Cpu::new(entry, layout.is_c6()),
            memory,
            rom: Rom::new(layout, image),
            layout,
            symbols,
            // Until the game starts, the firmware shows only screens of the panel's own size.
            screen: Screen { logical: None, ..board.screen },
            is_asleep: false,
            interrupted: Vec::new(),
            interrupted_at: 0,
            exceptions: Vec::new(),
            awaited_bytes: u64::MAX,
            next_sample: NEVER,
            split: Split::default(),
            is_updating: false,
            is_drawing: false,
        })
    }

    /// Runs until the clock reaches `end`, or something happens first.
    pub fn run(&mut self, end: Cycles) -> Result<Event, Fault> {
        let event = self.run_until(end);
        self.account();
        event.map_err(|cause| self.fault(cause))
    }

    fn run_until(&mut self, end: Cycles) -> Result<Event, Cause> {
        loop {
            self.memory.catch_up();
            let (now, peripherals) = (self.memory.now, &mut self.memory.peripherals);
            if let Some(cause) = peripherals.fault.take() {
                return Err(cause);
            } else if peripherals.parts.display.received >= self.awaited_bytes {
                self.awaited_bytes = u64::MAX;
                return Ok(Event::Delivered);
            } else if now >= end {
                return Ok(Event::Time);
            }
            let (interrupt, next_event) =
                (peripherals.pending_interrupt(), peripherals.next_event());
            if self.is_asleep && interrupt.is_none() {
                if next_event == NEVER && !peripherals.gpio.is_listening {
                    return Err(Cause::NeverWakes);
                }
                self.memory.now = next_event.min(end);
                self.split.asleep += self.memory.now - now;
                self.next_sample = self.next_sample.saturating_add(self.memory.now - now);
                continue;
            }
            self.is_asleep = false;
            if now >= self.next_sample {
                self.sample();
            }
            if let Some(number) = interrupt.filter(|_| self.cpu.are_interrupts_on()) {
                self.account();
                if self.interrupted.is_empty() {
                    self.interrupted_at = now;
                }
                self.interrupted.push(self.cpu.pc);
                self.cpu.interrupt(number, &mut self.memory);
            }
            self.memory.deadline = next_event.min(end).min(self.next_sample);
            match self.cpu.run(&mut self.memory) {
                Stop::Due => {}
                Stop::Asleep => self.is_asleep = true,
                Stop::Returned => {
                    self.account();
                    self.interrupted.pop();
                }
                Stop::Hint(number) => {
                    if let Some(probe) = Probe::numbered(number) {
                        self.pass(probe);
                        return Ok(Event::Probe(probe));
                    }
                }
                Stop::Exception(Exception::Fetch(address)) if Rom::holds(address) => {
                    match self.rom.call(&mut self.cpu, &mut self.memory) {
                        Err(Cause::Exception(exception)) => self.raise(exception)?,
                        outcome => outcome?,
                    }
                    if self.memory.now >= self.next_sample {
                        self.sample_at(address);
                    }
                }
                Stop::Exception(exception) => self.raise(exception)?,
            }
        }
    }

    fn raise(&mut self, exception: Exception) -> Result<(), Cause> {
        // After a jump into nothing, only the return address says where the program was.
        let is_lost = matches!(exception, Exception::Fetch(_)) || Rom::holds(self.cpu.pc);
        let place = if is_lost { self.cpu.registers[RA] } else { self.cpu.pc };
        self.exceptions.push((exception, place));
        if self.exceptions.len() > MOST_EXCEPTIONS {
            return Err(Cause::Exception(self.exceptions[0].0));
        }
        self.cpu.raise(exception, &mut self.memory);
        Ok(())
    }

    fn pass(&mut self, probe: Probe) {
        self.account();
        match probe {
            Probe::Tick | Probe::TickEnd => self.is_updating = probe == Probe::Tick,
            Probe::Frame | Probe::FrameEnd => self.is_drawing = probe == Probe::Frame,
            Probe::Screen => {
                let [width, height] = *self.words();
                self.screen.logical = Some(Size::new(width as i32, height as i32));
            }
            _ => {}
        }
    }

    /// Puts the time since the last call down to what the program has been doing.
    fn account(&mut self) {
        self.split.stalled = self.memory.stalled;
        self.split.bus = self.memory.peripherals.bus_time();
        let time = self.memory.now - self.split.total();
        *match (self.interrupted.is_empty(), self.is_updating, self.is_drawing) {
            (true, true, _) => &mut self.split.update,
            (true, _, true) => &mut self.split.draw,
            _ => &mut self.split.drivers,
        } += time;
    }

    fn sample(&mut self) {
        self.sample_at(self.cpu.pc);
    }

    fn sample_at(&mut self, address: u32) {
        let time = (self.memory.now - self.next_sample) / SAMPLE_PERIOD * SAMPLE_PERIOD;
        self.next_sample += time + SAMPLE_PERIOD;
        if let Some(samples) = &mut self.memory.counters.samples {
            *samples.entry(address).or_default() += time + SAMPLE_PERIOD;
        }
    }

    /// Adds to `cause` where the program is.
    pub(crate) fn fault(&self, cause: Cause) -> Fault {
        let first_exception = self.exceptions.first().copied();
        let here = if Rom::holds(self.cpu.pc) { self.cpu.registers[RA] } else { self.cpu.pc };
        let missing = self.memory.peripherals.last_missing;
        let missing = missing.filter(|(_, time, _)| self.now() - time < 10 * MILLISECOND);
        let (cause, address) = match (cause, first_exception, missing) {
            // The firmware turns an exception into a panic, whose message has only a number.
            (Cause::Panic(message), ..) if message.contains("stack overflow") => {
                (Cause::Panic(message), here)
            }
            (Cause::Panic(_) | Cause::Exception(_) | Cause::Stuck(_), Some(first), _) => {
                (Cause::Exception(first.0), first.1)
            }
            (Cause::Stuck(_), _, Some((name, _, pc))) => {
                (Cause::Stuck(Some(format!("{name}, which the virtual board lacks"))), pc)
            }
            // A handler that has only just begun is not what is stuck.
            (cause @ Cause::Stuck(_), ..)
                if self.now() - self.interrupted_at < 10 * MILLISECOND =>
            {
                (cause, *self.interrupted.first().unwrap_or(&here))
            }
            (cause, ..) => (cause, here),
        };
        Fault { cause, function: self.symbols.describe(address) }
    }

    /// The time since power-on.
    pub fn now(&self) -> Cycles {
        self.memory.now
    }

    /// What that time was spent on.
    pub fn split(&self) -> Split {
        self.split
    }

    /// The two words of the probe that has just been passed. The firmware sees any change.
    pub fn words(&mut self) -> &mut [u32; 2] {
        self.cpu.registers[A0..].first_chunk_mut().expect("two registers follow")
    }

    /// Holds these buttons, and presses a logical pixel, from now on. Only the controls that the
    /// board has reach the chip's pins.
    pub fn hold(&mut self, buttons: Buttons, finger: Option<Point>) {
        let (shown, logical) = (self.screen.viewport(), self.screen.logical_size());
        let middle = |at: i32, shown: i32, logical: i32| (2 * at + 1) * shown / (2 * logical);
        let on_panel = finger.map(|Point { x, y }| {
            let x = middle(x, shown.width, logical.width);
            shown.top_left() + Point::new(x, middle(y, shown.height, logical.height))
        });
        let peripherals = &mut self.memory.peripherals;
        peripherals.parts.controls.held = buttons;
        if let Some(touch) = &mut peripherals.parts.touch {
            touch.press(on_panel, self.screen.panel_size());
        }
        peripherals.parts.chips.hold(buttons, on_panel, &self.screen);
        peripherals.sense_pins();
    }

    /// A register of a chip that the description's `[[startup]]` names.
    pub fn i2c_register(&self, address: u8, register: u8) -> Option<u8> {
        self.memory.peripherals.parts.chips.register(address, register)
    }

    /// The level at which the firmware holds a pin, if it does.
    pub fn output_level(&self, pin: u8) -> Option<bool> {
        match self.memory.peripherals.gpio.drive(pin) {
            crate::gpio::Drive::Level(level) => Some(level),
            _ => None,
        }
    }

    /// How the game is shown.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// The panel, which may be in the middle of a frame.
    pub fn panel(&mut self) -> &mut VirtualPanel {
        &mut self.memory.peripherals.parts.display.panel
    }

    /// Whether the backlight is on. One that is not wired to the chip always is.
    pub fn is_lit(&self) -> bool {
        self.memory.peripherals.parts.display.is_lit(&self.memory.peripherals.gpio)
    }

    /// How many bytes the panel has taken since power-on.
    pub fn bytes_received(&self) -> u64 {
        self.memory.peripherals.parts.display.received
    }

    /// Asks for an [`Event::Delivered`] when that count reaches `bytes`.
    pub fn await_bytes(&mut self, bytes: u64) {
        self.awaited_bytes = bytes;
    }

    /// The sound since the last call, at the engine's sample rate. It piles up until it is taken.
    pub fn take_samples(&mut self) -> Vec<i16> {
        self.memory.peripherals.parts.speaker.take_samples(self.memory.now)
    }

    /// Whether no current flows through the speaker.
    pub fn is_speaker_at_rest(&self) -> bool {
        self.memory.peripherals.parts.speaker.is_at_rest()
    }

    /// How often I2S has run out of samples.
    pub fn underruns(&self) -> u64 {
        self.memory.peripherals.underruns()
    }

    /// The lines of the serial log since the last call, and the virtual board's own notes.
    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.memory.peripherals.log.lines)
    }

    pub(crate) fn log(&self) -> &[String] {
        &self.memory.peripherals.log.lines
    }

    /// The partition of the flash that holds saves. Copying it to a new board is a power cut.
    pub fn saves(&mut self) -> &mut [u8] {
        &mut self.rom.flash[SAVES_PARTITION.start as usize..SAVES_PARTITION.end as usize]
    }

    /// How many writes and erases of the flash have begun.
    pub fn flash_changes(&self) -> u64 {
        self.rom.flash_changes
    }

    /// The most bytes of stack that have been in use, if the symbols say where the stack starts.
    pub fn stack_used(&self) -> Option<u32> {
        self.symbols.mark("_stack_start")?.checked_sub(self.memory.lowest_stack)
    }

    /// Starts a [`profile`](Self::profile) afresh. The run gets a little slower.
    pub fn start_profile(&mut self) {
        self.memory.counters.start();
        self.next_sample = self.memory.now;
    }

    /// What each function and asset has cost since then.
    pub fn profile(&self) -> Profile {
        let name = |address| match (self.symbols.at(address), self.rom.name(address)) {
            (Some(symbol), _) => symbol.name.clone(),
            (_, Some(name)) => format!("{name} (in ROM)"),
            _ => "(entering and leaving interrupts)".into(),
        };
        let starts = [self.layout.data_ram, self.layout.data_flash];
        self.memory.counters.profile(&self.symbols, starts, name)
    }
}
