//! Games of any type behind one interface, so that a program can hold several.

use anyhow::Result;
use scanbeam_core::audio::Speaker;
use scanbeam_core::game::Game;
use scanbeam_core::panel::{Panel, Screen};
use scanbeam_virtual::{Held, VirtualBoard, VirtualPanel};

use crate::options::Setup;
use crate::output::Outputs;
#[cfg(feature = "window")]
use crate::sound::LiveMixer;
use crate::sound::Mixers;

/// A named way to start a game.
pub struct App {
    pub(crate) name: &'static str,
    /// What it is shown on, unless flags say otherwise.
    pub(crate) screen: Screen,
    start: Box<Start>,
}

type Start = dyn Fn(&Setup) -> Result<Box<dyn Machine>>;

impl App {
    /// The game that `create` makes, which is usually its `default`.
    pub fn new<G, S>(name: &'static str, create: impl Fn() -> G + 'static) -> Self
    where
        G: Game<S> + 'static,
        S: Speaker + 'static,
    {
        Self::menu(name, create, |_| None)
    }

    /// A game that starts others. After each tick, `take_choice` gives the name of the app to
    /// switch to, if one was chosen on it. Start and Select together come back to the menu.
    pub fn menu<G, S>(
        name: &'static str,
        create: impl Fn() -> G + 'static,
        take_choice: fn(&mut G) -> Option<&'static str>,
    ) -> Self
    where
        G: Game<S> + 'static,
        S: Speaker + 'static,
    {
        Self::of_machine(name, move |setup| {
            let board = setup.board(create());
            Ok(Box::new(Running { board, mixers: Mixers::new(), take_choice }))
        })
    }

    pub(crate) fn of_machine(
        name: &'static str,
        start: impl Fn(&Setup) -> Result<Box<dyn Machine>> + 'static,
    ) -> Self {
        Self { name, screen: Screen::new(Panel::ST7789_240X240), start: Box::new(start) }
    }

    /// Shows it on a board's `screen`, as far as the flags leave that open.
    pub fn on(self, screen: Screen) -> Self {
        Self { screen, ..self }
    }

    pub(crate) fn start(&self, setup: &Setup) -> Result<Box<dyn Machine>> {
        (self.start)(setup)
    }
}

/// A running game.
pub(crate) trait Machine {
    /// Lets a tick's time pass with `held` on the controls, or less if a tick is then about to run.
    /// Gives the input that the game would see on that one.
    fn reach_tick(&mut self, held: Held, _: &mut Outputs) -> Result<Option<Held>> {
        Ok(Some(held))
    }
    /// Runs a tick, and gives the name of the app that it chose, if any.
    fn tick(&mut self, held: Held) -> Option<&'static str>;
    /// Draws the frame that follows so many ticks, and adds it to `outputs`.
    fn present(&mut self, ticks: u64, outputs: &mut Outputs) -> Result<()>;
    /// Makes the panel show the end of the run.
    fn show_last_tick(&mut self, ticks: u64, outputs: &mut Outputs) -> Result<()>;
    /// Why it has stopped for good, if it has.
    fn failure(&self) -> Option<anyhow::Error> {
        None
    }
    /// Whether its panel may change while no tick runs.
    #[cfg(feature = "window")]
    fn has_own_clock(&self) -> bool {
        false
    }
    fn screen(&self) -> &Screen;
    #[cfg(feature = "window")]
    fn title(&self) -> &'static str;
    fn panel(&mut self) -> &mut VirtualPanel;
    /// The sound of the last tick.
    fn samples(&self) -> &[i16];
    #[cfg(feature = "window")]
    fn live_mixer(&mut self) -> Option<LiveMixer>;
}

struct Running<G, S: Speaker> {
    board: VirtualBoard<G, S>,
    mixers: Mixers<S>,
    take_choice: fn(&mut G) -> Option<&'static str>,
}

impl<G: Game<S>, S: Speaker> Machine for Running<G, S> {
    fn tick(&mut self, held: Held) -> Option<&'static str> {
        held.tick(&mut self.board.console);
        self.mixers.after_tick(&mut self.board.console.ctx.sound);
        (self.take_choice)(&mut self.board.console.game)
    }

    fn present(&mut self, ticks: u64, outputs: &mut Outputs) -> Result<()> {
        self.board.present();
        outputs.add_frame(&mut self.board.panel, ticks, None)
    }

    fn show_last_tick(&mut self, _: u64, _: &mut Outputs) -> Result<()> {
        self.board.present();
        Ok(())
    }

    fn screen(&self) -> &Screen {
        self.board.screen()
    }

    #[cfg(feature = "window")]
    fn title(&self) -> &'static str {
        G::TITLE
    }

    fn panel(&mut self) -> &mut VirtualPanel {
        &mut self.board.panel
    }

    fn samples(&self) -> &[i16] {
        self.mixers.samples()
    }

    #[cfg(feature = "window")]
    fn live_mixer(&mut self) -> Option<LiveMixer> {
        self.mixers.go_live()
    }
}
