//! Games of any type behind one interface, so that a program can hold several.

use scanbeam_core::audio::Speaker;
use scanbeam_core::game::Game;
use scanbeam_core::panel::Screen;
use scanbeam_virtual::{Held, VirtualBoard, VirtualPanel};

use crate::options::Setup;
#[cfg(feature = "window")]
use crate::sound::LiveMixer;
use crate::sound::Mixers;

/// A named way to start a game.
pub struct App {
    pub(crate) name: &'static str,
    start: Box<Start>,
}

type Start = dyn Fn(&Setup) -> Box<dyn Machine>;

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
        let start = move |setup: &Setup| -> Box<dyn Machine> {
            Box::new(Running { board: setup.board(create()), mixers: Mixers::new(), take_choice })
        };
        Self { name, start: Box::new(start) }
    }

    pub(crate) fn start(&self, setup: &Setup) -> Box<dyn Machine> {
        (self.start)(setup)
    }
}

/// A running game.
pub(crate) trait Machine {
    /// Runs a tick, and gives the name of the app that it chose, if any.
    fn tick(&mut self, held: Held) -> Option<&'static str>;
    fn present(&mut self);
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

    fn present(&mut self) {
        self.board.present();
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
