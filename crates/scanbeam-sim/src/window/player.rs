//! A session in real time, under the simulator's own keys.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use scanbeam_core::game::Pacer;
use scanbeam_core::outlines::{self, Mode};
use scanbeam_virtual::VirtualPanel;
use winit::keyboard::KeyCode;

use super::controls::Controls;
use crate::output::write_png;
use crate::session::{BACK, Session};
use crate::sound::SoundCard;

/// What starting a transfer costs a board that has it queued.
const TRANSFER_START: Duration = Duration::from_micros(5);

pub struct Player<'a> {
    pub session: Session<'a>,
    pub controls: Controls,
    pub paused: bool,
    pub overlay: bool,
    pub finished: bool,
    at_bus_speed: bool,
    last_tick: Option<u64>,
    /// The tick at which the input script ends, and the player takes over.
    first_played_tick: u64,
    started: Instant,
    pacer: Pacer,
    /// When a real bus would have sent the last frame.
    bus_free_at: Instant,
    ticks_shown: u64,
    needs_redraw: bool,
    card: SoundCard,
    /// The session's count of switches when the card was given its mixer, unless it is muted.
    heard: Option<u64>,
}

impl<'a> Player<'a> {
    pub fn new(session: Session<'a>, first_played_tick: u64, last_tick: Option<u64>) -> Self {
        Self {
            session,
            controls: Controls::default(),
            paused: false,
            overlay: false,
            finished: false,
            at_bus_speed: false,
            last_tick,
            first_played_tick,
            started: Instant::now(),
            pacer: Pacer::new(0),
            bus_free_at: Instant::now(),
            ticks_shown: 0,
            needs_redraw: false,
            card: SoundCard::default(),
            heard: None,
        }
    }

    pub fn panel(&mut self) -> &mut VirtualPanel {
        self.session.current.panel()
    }

    /// Runs `ticks` of the script at once.
    pub fn skip(&mut self, ticks: u64) -> Result<()> {
        self.session.run_to(ticks, |_| Ok(()))
    }

    /// Makes the next tick due now, so that the time it took to open the window is not made up.
    pub fn start_clock(&mut self) {
        self.pacer = Pacer::new(self.micros());
        if outlines::mode() == Mode::Off {
            outlines::set_mode(Mode::Hidden);
        }
    }

    /// Runs the ticks that are due, and tells whether the window has changed.
    pub fn advance(&mut self) -> Result<bool> {
        self.controls.read_gamepads();
        self.follow_sound();
        let due = self.pacer.take_all(self.micros());
        if self.is_running() {
            (0..due).try_for_each(|_| self.tick())?;
            self.needs_redraw |= due > 0 && self.session.current.has_own_clock();
        }
        let bus_is_busy = self.at_bus_speed && Instant::now() < self.bus_free_at;
        if self.has_unshown_ticks() && !bus_is_busy {
            self.ticks_shown = self.session.ticks;
            self.session.present()?;
            self.bus_free_at = Instant::now() + self.bus_time();
            self.needs_redraw = true;
        }
        Ok(std::mem::take(&mut self.needs_redraw))
    }

    /// Waits for the player to come back. A script, or a run of so many ticks, needs no player.
    pub fn lose_focus(&mut self) {
        self.controls.release_keys();
        let is_played = self.last_tick.is_none() && self.session.ticks >= self.first_played_tick;
        self.controls.is_waiting |= is_played && !self.paused;
        self.needs_redraw = true;
    }

    fn is_running(&self) -> bool {
        !self.paused && !self.controls.is_waiting
    }

    /// How long it is until [`advance`](Self::advance) has something to do.
    pub fn time_to_spare(&self) -> Duration {
        let until_tick = Duration::from_micros(self.pacer.micros_to_wait(self.micros()).into());
        let until_frame = self.bus_free_at.saturating_duration_since(Instant::now());
        if self.has_unshown_ticks() { until_tick.min(until_frame) } else { until_tick }
    }

    /// How long the last frame takes on this module's usual bus.
    pub fn bus_time(&mut self) -> Duration {
        let panel = self.panel();
        let seconds = panel.traffic().bytes as f64 * 8.0 / f64::from(panel.module().usual_hertz());
        Duration::from_secs_f64(seconds) + TRANSFER_START * panel.traffic().transfers as u32
    }

    pub fn title(&self) -> String {
        let mut title = self.session.current.title().to_owned();
        if self.at_bus_speed {
            title += " - at bus speed";
        }
        if !self.is_running() {
            title += &format!(" - paused after {} ticks", self.session.ticks);
        }
        if let Some(failure) = self.session.current.failure() {
            title += &format!(" - {failure}");
        }
        if let Some(notice) = &self.session.notice {
            title += &format!(" - {notice}");
        }
        title
    }

    pub fn key(&mut self, key: KeyCode, down: bool, repeat: bool) -> Result<()> {
        if !repeat {
            self.controls.set_key(key, down);
        }
        match key {
            KeyCode::KeyN if down => {
                (self.paused, self.controls.is_waiting) = (true, false);
                self.tick()?;
            }
            _ if repeat || !down => {}
            KeyCode::KeyP => (self.paused, self.controls.is_waiting) = (self.is_running(), false),
            KeyCode::KeyH => {
                let are_shown = outlines::mode() == Mode::Shown;
                outlines::set_mode(if are_shown { Mode::Hidden } else { Mode::Shown });
                self.session.redraw()?;
                self.needs_redraw = true;
            }
            KeyCode::KeyR => self.at_bus_speed ^= true,
            KeyCode::KeyO => (self.overlay, self.needs_redraw) = (!self.overlay, true),
            // A folder that cannot be written is no reason to end the game.
            KeyCode::KeyC => self.capture().unwrap_or_else(|error| eprintln!("error: {error:#}")),
            KeyCode::Escape if self.session.menu.is_some() => {
                (self.paused, self.controls.is_waiting) = (false, false);
                self.controls.tap(BACK);
            }
            KeyCode::Escape => self.finished = true,
            _ => {}
        }
        Ok(())
    }

    /// Has the card play the current game, unless that is paused.
    fn follow_sound(&mut self) {
        let wanted = self.is_running().then_some(self.session.switches);
        if std::mem::replace(&mut self.heard, wanted) != wanted {
            match wanted {
                Some(_) => self.card.play(self.session.current.live_mixer()),
                None => self.card.mute(),
            }
        }
    }

    fn has_unshown_ticks(&self) -> bool {
        self.session.ticks > self.ticks_shown
    }

    fn micros(&self) -> u32 {
        self.started.elapsed().as_micros() as u32
    }

    fn tick(&mut self) -> Result<()> {
        self.finished |= self.last_tick.is_some_and(|last| self.session.ticks >= last);
        if self.finished { Ok(()) } else { self.session.tick(self.controls.take()) }
    }

    fn capture(&mut self) -> Result<()> {
        let mut paths = (1..).map(|number| PathBuf::from(format!("screenshot-{number}.png")));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        let picture = self.panel().picture()?;
        write_png(&path, picture.size(), picture.rgb())?;
        eprintln!("saved {}", path.display());
        Ok(())
    }
}
