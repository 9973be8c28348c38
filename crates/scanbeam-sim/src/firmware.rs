//! A flash image on the virtual board, as one of the simulator's apps.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use scanbeam_boards::Board;
use scanbeam_core::game::TICK_MILLIS;
use scanbeam_core::panel::Screen;
use scanbeam_emulator::{
    Cycles, Emulator, Fault, MICROSECOND, MILLISECOND, Player, Step, Symbols, saves,
};
use scanbeam_virtual::{Held, SaveStore, VirtualPanel};

use crate::App;
use crate::app::Machine;
use crate::options::Setup;
use crate::output::Outputs;
#[cfg(feature = "window")]
use crate::sound::{LiveMixer, SharedMixer};

const TICK: Cycles = TICK_MILLIS as Cycles * MILLISECOND;

/// Plays the image beside `elf` as the command line's flags say. It was built for the ready board
/// or description `board`, on a RISC-V chip and with this `screen`.
pub fn run_firmware(name: &'static str, board: &str, screen: Screen, elf: &Path) -> ExitCode {
    let load = || {
        let board = Board { screen, ..Board::find(board)?.on_riscv() };
        let read =
            |path: &Path| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
        let (image, symbols) = (read(&elf.with_extension("bin"))?, Symbols::read(&read(elf)?)?);
        let start = move |setup: &Setup| -> Result<Box<dyn Machine>> {
            let mut emulator = Emulator::new(&board, &image, symbols.clone())?;
            saves::fill(&mut emulator, &setup.store.saves())?;
            Ok(Box::new(Firmware::new(name, Player::new(emulator, setup.seed), setup.store)))
        };
        anyhow::Ok(App::of_machine(name, start).on(screen))
    };
    load().map_or_else(crate::program::fail, crate::run)
}

struct Firmware {
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    name: &'static str,
    player: Player,
    store: &'static SaveStore,
    /// How far the board's clock may run. Each call moves it on by a tick, as the window's does.
    time: Cycles,
    ticks_shown: u64,
    flash_changes: u64,
    fault: Option<Fault>,
    #[cfg(feature = "window")]
    mixer: SharedMixer,
}

impl Firmware {
    fn new(name: &'static str, player: Player, store: &'static SaveStore) -> Self {
        Self {
            name,
            player,
            store,
            time: 0,
            ticks_shown: 0,
            flash_changes: 0,
            fault: None,
            #[cfg(feature = "window")]
            mixer: SharedMixer::default(),
        }
    }

    /// Runs to the next event, and passes on all that the board has put out.
    fn step(&mut self, end: Cycles, outputs: &mut Outputs) -> Result<Step> {
        let step = self.player.run(end);
        let emulator = &mut self.player.emulator;
        emulator.take_log().iter().for_each(|line| eprintln!("{line}"));
        let samples = emulator.take_samples();
        outputs.add_sound(&samples)?;
        #[cfg(feature = "window")]
        self.mixer.add(&samples);
        let step = step.inspect_err(|fault| self.fault = Some(fault.clone())).unwrap_or(Step::Time);
        // Between ticks and frames no store is under way.
        if !matches!(step, Step::Time) && self.flash_changes != emulator.flash_changes() {
            self.flash_changes = emulator.flash_changes();
            saves::copy_out(emulator, self.store)?;
        }
        if let Step::Frame(frame) = step {
            self.ticks_shown = frame.ticks;
            outputs.add_frame(emulator.panel(), frame.ticks, Some(frame.end / MICROSECOND))?;
        }
        Ok(step)
    }
}

impl Machine for Firmware {
    fn reach_tick(&mut self, held: Held, outputs: &mut Outputs) -> Result<Option<Held>> {
        self.time += TICK;
        self.player.emulator.hold(held.buttons, held.finger);
        while self.fault.is_none() {
            match self.step(self.time, outputs)? {
                Step::Tick(read) => return Ok(Some(read)),
                Step::Frame(_) => {}
                Step::Time => break,
            }
        }
        Ok(None)
    }

    fn tick(&mut self, held: Held) -> Option<&'static str> {
        self.player.set_input(held);
        None
    }

    // The board draws when it is ready to.
    fn present(&mut self, _: u64, _: &mut Outputs) -> Result<()> {
        Ok(())
    }

    fn show_last_tick(&mut self, ticks: u64, outputs: &mut Outputs) -> Result<()> {
        while self.fault.is_none() && self.ticks_shown < ticks {
            if let Step::Tick(_) = self.step(Cycles::MAX, outputs)? {
                self.player.set_input(Held::default());
            }
        }
        Ok(())
    }

    fn failure(&self) -> Option<anyhow::Error> {
        self.fault.clone().map(Into::into)
    }

    #[cfg(feature = "window")]
    fn has_own_clock(&self) -> bool {
        true
    }

    fn screen(&self) -> &Screen {
        self.player.emulator.screen()
    }

    #[cfg(feature = "window")]
    fn title(&self) -> &'static str {
        self.name
    }

    fn panel(&mut self) -> &mut VirtualPanel {
        self.player.emulator.panel()
    }

    fn samples(&self) -> &[i16] {
        &[]
    }

    #[cfg(feature = "window")]
    fn live_mixer(&mut self) -> Option<LiveMixer> {
        Some(self.mixer.go_live())
    }
}
