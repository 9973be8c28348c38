//! The chip's peripherals, after its PAC and esp-hal, and the parts of the board on their pins.

mod adc;
mod dma;
mod i2c;
mod i2s;
mod interrupts;
mod log;
mod spi;
mod stack_monitor;
mod system;
mod systimer;
mod timers;
mod watchdog;

use std::collections::HashMap;

use scanbeam_core::math::Rng;

use crate::fault::Cause;
use crate::gpio::{self, Gpio};
use crate::layout::{Block, Layout};
use crate::parts::Parts;
use crate::ram::Ram;
use crate::time::{Cycles, SLOW_CLOCK};

/// The JEDEC id of a 4 MB flash chip.
const FLASH_ID: u32 = 0x16_40ef;

pub struct Peripherals {
    pub parts: Parts,
    pub gpio: Gpio,
    pub log: log::Log,
    /// What has gone wrong, for the run to end with.
    pub fault: Option<Cause>,
    /// The last register that was read of a missing peripheral: its name, when, and by what code.
    pub last_missing: Option<(&'static str, Cycles, u32)>,
    layout: &'static Layout,
    system: system::System,
    interrupts: interrupts::Interrupts,
    spi: spi::Spi,
    dma: dma::Dma,
    i2s: i2s::I2s,
    i2c: i2c::I2c,
    adc: adc::Adc,
    timers: [timers::TimerGroup; 2],
    systimer: systimer::SysTimer,
    rtc_watchdog: watchdog::Watchdog,
    stack_monitor: stack_monitor::StackMonitor,
    /// Registers with no behaviour, by address.
    held: HashMap<u32, u32>,
    missing_pages: Vec<u32>,
    software_interrupts: u32,
    random: Rng,
    next_event: Cycles,
}

impl Peripherals {
    pub fn new(layout: &'static Layout, parts: Parts) -> Self {
        Self {
            parts,
            gpio: Gpio::new(layout),
            log: Default::default(),
            fault: None,
            last_missing: None,
            layout,
            system: system::System::new(layout.is_c6()),
            interrupts: interrupts::Interrupts::new(layout.is_c6()),
            spi: Default::default(),
            dma: dma::Dma::new(layout.is_c6()),
            i2s: Default::default(),
            i2c: Default::default(),
            adc: Default::default(),
            timers: Default::default(),
            systimer: Default::default(),
            rtc_watchdog: watchdog::Watchdog::of_rtc(),
            stack_monitor: Default::default(),
            held: layout.presets.iter().copied().collect(),
            missing_pages: Vec::new(),
            software_interrupts: 0,
            random: Rng::new(1),
            next_event: 0,
        }
    }

    pub fn cpu_clock(&self) -> Cycles {
        self.system.cpu_clock()
    }

    /// When [`advance`](Self::advance) next has something to do.
    #[inline]
    pub fn next_event(&self) -> Cycles {
        self.next_event
    }

    pub fn pending_interrupt(&self) -> Option<u32> {
        self.interrupts.pending()
    }

    /// How long the panel's bus has been sending.
    pub fn bus_time(&self) -> Cycles {
        if self.parts.display.is_on_spi() { self.spi.busy_time } else { self.i2c.busy_time }
    }

    pub fn underruns(&self) -> u64 {
        self.i2s.underruns
    }

    /// Whether this stack pointer may have raised an interrupt.
    #[inline(always)]
    pub fn watch_stack(&mut self, pointer: u32, pc: u32) -> bool {
        let is_outside = self.stack_monitor.watch(pointer, pc);
        if is_outside {
            self.settle();
        }
        is_outside
    }

    pub fn read(&mut self, block: Block, address: u32, now: Cycles, pc: u32) -> u32 {
        let offset = address & 0xfff;
        match block {
            Block::Spi => self.spi.read(offset),
            Block::Dma => self.dma.read(offset),
            Block::SysTimer => self.systimer.read(offset),
            Block::InterruptMatrix => self.interrupts.read(offset, true),
            Block::InterruptController => self.interrupts.read(offset, false),
            Block::Gpio => {
                if offset == gpio::IN {
                    self.sense_pins();
                }
                self.gpio.read(offset)
            }
            Block::IoMux => self.gpio.io_mux[offset],
            Block::Timers(group) => self.timers[group].read(offset),
            Block::I2s => self.i2s.read(offset),
            Block::I2c => self.i2c.read(offset),
            Block::Adc => self.adc.read(offset, now),
            Block::System => self.system.registers[offset],
            Block::StackMonitor => self.stack_monitor.read(offset),
            // A computer is listening, and there is room for more.
            Block::UsbSerial if matches!(offset, 4 | 8) => 1 << 1,
            // Every command has ended, and the only one sent directly asks for the id.
            Block::FlashController if offset == 0 => 0,
            Block::FlashController if offset == 0x58 => FLASH_ID,
            Block::Rtc if self.watchdog_offset(offset) < 0x1c => {
                self.rtc_watchdog.read(self.watchdog_offset(offset))
            }
            _ if address == self.layout.random => self.random.bits(),
            _ => {
                if let Block::Missing(name) = block {
                    self.last_missing = Some((name, now, pc));
                }
                let (calibration, done) = self.layout.always_set;
                let held = self.held.get(&address).copied().unwrap_or(0);
                if address == calibration { held | done } else { held }
            }
        }
    }

    pub fn write(&mut self, block: Block, address: u32, value: u32, now: Cycles, ram: &mut Ram) {
        if self.system.is_running(block) {
            let written = self.try_write(block, address, value, now, ram);
            self.fault = self.fault.take().or(written.err());
            self.settle();
        }
    }

    fn try_write(
        &mut self,
        block: Block,
        address: u32,
        value: u32,
        now: Cycles,
        ram: &mut Ram,
    ) -> Result<(), Cause> {
        let offset = address & 0xfff;
        if let register @ 0..16 = address.wrapping_sub(self.layout.software_interrupts) {
            let bit = register / 4;
            self.software_interrupts = self.software_interrupts & !(1 << bit) | (value & 1) << bit;
        }
        match block {
            Block::Spi => {
                self.spi.write(offset, value, &self.system);
                if self.spi.is_started_by(offset, value) {
                    self.spi.start(now, &self.dma, ram);
                }
            }
            Block::Dma => self.dma.write(offset, value, ram)?,
            Block::SysTimer => self.systimer.write(offset, value, now),
            Block::InterruptMatrix => *self.interrupts.register(offset, true) = value,
            Block::InterruptController => *self.interrupts.register(offset, false) = value,
            Block::Gpio | Block::IoMux => {
                // The bytes that have left so far saw the pins as they were.
                self.advance_spi(now, ram)?;
                match block {
                    Block::Gpio => self.gpio.write(offset, value),
                    _ => self.gpio.io_mux[offset] = value,
                }
                self.parts.follow_pins(&self.gpio, now);
                if self.gpio.is_listening {
                    self.sense_pins();
                }
            }
            Block::Timers(group) => {
                let selected = |step: u32| self.system.selected_clock([0x3c, 0x48][group] + step);
                let clocks = self.system.is_c6.then(|| [4, 8].map(selected));
                self.timers[group].write(offset, value, now, clocks);
            }
            Block::I2s => self.i2s.write(offset, value, now, &self.system),
            Block::I2c => self.i2c.write(offset, value, now, &self.system),
            Block::Adc => {
                let millivolts = |pin| self.parts.controls.millivolts(pin);
                self.adc.write(offset, value, now, self.layout.adc_reference, millivolts);
            }
            Block::System => {
                self.system.registers[offset] = value;
                self.reset_blocks();
            }
            Block::StackMonitor => self.stack_monitor.write(offset, value),
            Block::UsbSerial if offset == 0 => self.log.put(value as u8),
            Block::Rtc if self.watchdog_offset(offset) < 0x1c => {
                self.rtc_watchdog.write(self.watchdog_offset(offset), value, now, SLOW_CLOCK);
            }
            _ => {
                self.held.insert(address, value);
                if let Block::Missing(name) = block {
                    self.name_missing(name, address & !0xfff);
                }
            }
        }
        Ok(())
    }

    fn watchdog_offset(&self, offset: u32) -> u32 {
        offset.wrapping_sub(self.layout.rtc_watchdog)
    }

    fn name_missing(&mut self, name: &str, page: u32) {
        if !self.missing_pages.contains(&page) {
            self.missing_pages.push(page);
            self.log.lines.push(format!(
                "note: the virtual board does not model {name} (at {page:#x}), so it does nothing here"
            ));
        }
    }

    fn reset_blocks(&mut self) {
        for block in system::GATED.into_iter().filter(|&block| self.system.is_in_reset(block)) {
            match block {
                Block::Spi => self.spi.reset(),
                Block::Dma => self.dma = dma::Dma::new(self.layout.is_c6()),
                Block::I2s => self.i2s = Default::default(),
                Block::I2c => self.i2c.reset(),
                Block::Timers(group) => self.timers[group] = Default::default(),
                _ => self.adc = Default::default(),
            }
        }
    }

    /// Reads the pins afresh, as when a button has moved.
    pub fn sense_pins(&mut self) {
        self.gpio.sense(|gpio, pin| self.parts.level(gpio, pin));
        self.settle();
    }

    /// Does what has fallen due by `now`.
    pub fn advance(&mut self, now: Cycles, ram: &mut Ram) {
        let advanced = self.try_advance(now, ram);
        self.fault = self.fault.take().or(advanced.err());
        self.settle();
    }

    fn try_advance(&mut self, now: Cycles, ram: &mut Ram) -> Result<(), Cause> {
        self.timers.iter_mut().for_each(|timers| timers.advance(now));
        self.systimer.advance(now);
        self.advance_spi(now, ram)?;
        if now >= self.i2s.next_event() {
            let (speaker, gpio) = (&mut self.parts.speaker, &self.gpio);
            let play = |sample, at| speaker.play_i2s(gpio, sample, at);
            self.i2s.advance(now, &mut self.dma, ram, play)?;
        }
        self.i2c.advance(now, &mut self.parts.on_i2c(&self.gpio, now))?;
        let expired = self.watchdogs().into_iter().find(|watchdog| now >= watchdog.1);
        expired.map_or(Ok(()), |(name, _)| Err(Cause::Watchdog(name)))
    }

    fn advance_spi(&mut self, now: Cycles, ram: &mut Ram) -> Result<(), Cause> {
        let (display, gpio) = (&mut self.parts.display, &self.gpio);
        let receive = |bytes: &[u8], mode| display.receive_spi(gpio, bytes, mode, now);
        self.spi.advance(now, &mut self.dma, ram, receive)
    }

    fn watchdogs(&self) -> [(&'static str, Cycles); 3] {
        let [first, second] = self.timers.each_ref().map(|timers| timers.watchdog.expiry);
        [("TIMG0", first), ("TIMG1", second), ("the real-time clock", self.rtc_watchdog.expiry)]
    }

    /// Works out the next event and the interrupts, after anything has changed.
    fn settle(&mut self) {
        let events = [
            self.spi.next_event(),
            self.i2s.next_event(),
            self.i2c.next_event(),
            self.timers[0].next_alarm,
            self.timers[1].next_alarm,
            self.systimer.next_alarm(),
        ];
        let watchdogs = self.watchdogs().map(|watchdog| watchdog.1);
        self.next_event = events.into_iter().chain(watchdogs).fold(Cycles::MAX, Cycles::min);

        let numbers = &self.layout.sources;
        let sources = [
            (numbers.spi, self.spi.is_interrupting().into()),
            (numbers.timers[0], self.timers[0].is_interrupting().into()),
            (numbers.timers[1], self.timers[1].is_interrupting().into()),
            (numbers.dma, self.dma.interrupting()),
            (numbers.i2c, self.i2c.is_interrupting().into()),
            (numbers.gpio, self.gpio.is_interrupting().into()),
            (numbers.systimer, self.systimer.interrupting()),
            (numbers.software, self.software_interrupts),
            (numbers.stack_monitor, self.stack_monitor.is_interrupting().into()),
        ];
        let interrupting = sources.into_iter().filter(|&(_, bits)| bits != 0);
        self.interrupts.sources = interrupting.map(|(first, bits)| u128::from(bits) << first).sum();
    }
}
