use scanbeam_core::audio::{Silent, Speaker};
use scanbeam_core::game::{Console, Game};
use scanbeam_core::panel::{Display, Screen};

use crate::{Module, VirtualPanel};

/// A game, the engine's driver and a virtual panel: the path that a frame takes on a board.
pub struct VirtualBoard<G, S = Silent> {
    /// The game. Tick it, and then [`present`](Self::present).
    pub console: Console<G, S>,
    /// The panel, whose traffic is that of the last frame.
    pub panel: VirtualPanel,
    /// Whether every frame is repainted and sent whole, which checks the damage tracking.
    pub full_redraw: bool,
    display: Display,
}

impl<G: Game<S>, S: Speaker> VirtualBoard<G, S> {
    /// Starts the panel up, with `game` before its first tick.
    ///
    /// # Panics
    /// If [`Screen::check`] fails, or no [`Module`] has the name of the screen's panel.
    pub fn new(game: G, screen: Screen, seed: u64) -> Self {
        let screen = screen.at_least(G::MIN_SIZE);
        let mut panel = VirtualPanel::of(&screen);
        let mut display = Display::new(screen);
        display.start(&mut panel);
        let console = Console::new(game, screen.logical_size(), seed);
        Self { console, panel, full_redraw: false, display }
    }

    /// How the game is shown.
    pub fn screen(&self) -> &Screen {
        self.display.screen()
    }

    /// Draws a frame and sends it to the panel.
    pub fn present(&mut self) {
        if self.full_redraw {
            self.display.forget();
        }
        self.panel.clear_traffic();
        self.display.present(&mut self.panel, &mut self.console);
    }
}

impl VirtualPanel {
    /// The module that has the name of the panel in `screen`, held that way up, and with its
    /// glass if that has another size. The driver's other beliefs about it are left for the
    /// picture to judge.
    ///
    /// # Panics
    /// If no [`Module`] has that name.
    pub fn of(screen: &Screen) -> Self {
        let mut module = Module::named(screen.panel.name).expect("every panel has a model");
        if screen.panel.size != module.glass {
            (module.glass, module.offset) = (screen.panel.size, screen.panel.offset);
        }
        Self::new(module, screen.rotation as u32 * 90)
    }
}
