//! One run of the simulator, with a window or without.

use anyhow::{Context, Result, anyhow};
use scanbeam_core::input::{Button, Buttons};
use scanbeam_virtual::{Held, Script};

use crate::App;
use crate::app::Machine;
use crate::options::{Options, Setup};
use crate::output::Outputs;

/// What leaves a game for the menu that started it. Being buttons, it can be recorded.
pub const BACK: Buttons = Buttons::NONE.with(Button::Start).with(Button::Select);

pub struct Session<'a> {
    pub current: Box<dyn Machine>,
    /// The menu, while a game that it started runs.
    pub menu: Option<Box<dyn Machine>>,
    pub ticks: u64,
    /// How many times `current` has become another game.
    pub switches: u64,
    /// The latest thing that the player should know about the saves.
    pub notice: Option<String>,
    apps: &'a [App],
    setup: Setup,
    script: Box<dyn Iterator<Item = Held>>,
    /// What has been held since before the last switch, and so is not meant for this game.
    left_over: Held,
    outputs: Outputs,
}

impl<'a> Session<'a> {
    pub fn start(
        options: &Options,
        script: Option<Script>,
        first: &App,
        apps: &'a [App],
    ) -> Result<Self> {
        let setup = options.simulated.setup(first.screen, script.as_ref(), options.headless)?;
        let mut machine = first.start(&setup)?;
        let recording = setup.new_recording(machine.screen());
        Ok(Self {
            outputs: Outputs::create(options, recording, machine.panel().picture()?)?,
            current: machine,
            menu: None,
            ticks: 0,
            switches: 0,
            notice: None,
            apps,
            setup,
            script: Box::new(script.unwrap_or_default().play()),
            left_over: Held::default(),
        })
    }

    /// Runs a tick on the script's input, or on the player's once the script has ended. A board
    /// may let the time pass with no tick.
    pub fn tick(&mut self, from_player: Held) -> Result<()> {
        let Some(from_player) = self.current.reach_tick(from_player, &mut self.outputs)? else {
            return Ok(());
        };
        let held @ Held { buttons, finger } = self.script.next().unwrap_or_else(|| {
            self.setup.store.end_replay();
            from_player
        });
        self.outputs.add_tick(held)?;
        self.ticks += 1;
        if let Some(menu) = self.menu.take_if(|_| buttons | BACK == buttons) {
            (self.current, self.left_over) = (menu, held);
            self.switches += 1;
        }
        let stale = self.left_over.buttons.to_bits() & buttons.to_bits();
        self.left_over =
            Held { buttons: Buttons::from_bits(stale), finger: finger.and(self.left_over.finger) };
        let meant = Held {
            buttons: Buttons::from_bits(buttons.to_bits() & !stale),
            finger: finger.filter(|_| self.left_over.finger.is_none()),
        };
        if let Some(name) = self.current.tick(meant) {
            let app = self.apps.iter().find(|app| app.name == name);
            let app = app.with_context(|| format!("the menu chose `{name}`, which is no app"))?;
            let chosen = app.start(&self.setup)?;
            self.menu = Some(std::mem::replace(&mut self.current, chosen));
            self.left_over = held;
            self.switches += 1;
            // A game has had a tick before it is first drawn, as it has on a board.
            self.current.tick(Held::default());
        }
        self.notice = self.setup.store.take_notice().or(self.notice.take());
        self.outputs.add_sound(self.current.samples())
    }

    /// Runs with no player until `ticks` have run, and has `after` see each.
    pub fn run_to(&mut self, ticks: u64, after: fn(&mut Self) -> Result<()>) -> Result<()> {
        while self.ticks < ticks && self.current.failure().is_none() {
            self.tick(Held::default())?;
            after(self)?;
        }
        Ok(())
    }

    /// Draws a frame and sends it to the panel.
    pub fn present(&mut self) -> Result<()> {
        self.current.present(self.ticks, &mut self.outputs)
    }

    /// Draws the last tick again, outside the run's frames.
    #[cfg(feature = "window")]
    pub fn redraw(&mut self) -> Result<()> {
        if self.ticks == 0 || self.current.has_own_clock() {
            return Ok(());
        }
        self.current.show_last_tick(self.ticks, &mut self.outputs)
    }

    pub fn finish(mut self) -> Result<()> {
        if self.ticks > 0 {
            self.current.show_last_tick(self.ticks, &mut self.outputs)?;
        }
        let failure = self.current.failure();
        let picture = self.current.panel().picture().map_err(Into::into);
        let finished = picture.and_then(|last| self.outputs.finish(last, self.ticks));
        failure.map_or(finished, Err)?;
        self.setup.store.failure().map_or(Ok(()), |message| Err(anyhow!(message)))
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use scanbeam_core::prelude::*;

    use super::*;

    /// Lights the corner's pixel whose column is `COLUMN` plus the presses of A.
    #[derive(Default)]
    struct Counter<const COLUMN: i32> {
        presses: i32,
        chosen: Option<&'static str>,
    }

    impl<const COLUMN: i32> Game for Counter<COLUMN> {
        fn update(&mut self, ctx: &mut scanbeam_core::game::Context) {
            if ctx.input.pressed(Button::A) {
                (self.presses, self.chosen) = (self.presses + 1, Some("game"));
            }
        }

        fn draw(&self, canvas: &mut Canvas) {
            canvas.pixel((COLUMN + self.presses, 0), Color::WHITE);
        }
    }

    #[test]
    fn a_menu_starts_games_afresh_and_keeps_its_own_state() {
        let menu = App::menu("menu", Counter::<0>::default, |menu| menu.chosen.take());
        let apps = [App::new("game", Counter::<100>::default)];
        let script = "1\n2 a\n1\n1 a\n1 start select\n1 a".parse().ok();
        let options = Options::parse_from(["test"]);
        let mut session = Session::start(&options, script, &menu, &apps).unwrap();
        for column in [0, 100, 100, 100, 101, 1, 100] {
            session.tick(Held::default()).and(session.present()).unwrap();
            assert_eq!(session.current.panel().picture().unwrap().pixels()[column], 0xFFFF);
        }
    }

    #[test]
    fn a_save_that_does_not_load_gives_the_player_a_notice() {
        #[derive(Default, Serialize, Deserialize)]
        #[serde(crate = "scanbeam_core::serde")]
        struct Best(u32);

        impl Save for Best {
            const NAME: &str = "best";
        }

        impl Game for Best {
            fn update(&mut self, ctx: &mut scanbeam_core::game::Context) {
                if ctx.input.pressed(Button::A) {
                    ctx.saves.store(self).unwrap();
                } else {
                    *self = ctx.saves.load().unwrap_or_default();
                }
            }

            fn draw(&self, _: &mut Canvas) {}
        }
        let script = "save best 2 0732666340\n1\n1 a\n1".parse().ok();
        let (options, app) = (Options::parse_from(["test"]), App::new("best", Best::default));
        let mut session = Session::start(&options, script, &app, &[]).unwrap();
        for words in ["`best` was not loaded", "`best` was set aside", "`best` was set aside"] {
            session.tick(Held::default()).unwrap();
            assert!(session.notice.as_ref().is_some_and(|notice| notice.contains(words)));
        }
    }
}
