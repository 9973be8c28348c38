//! The running game.

use alloc::boxed::Box;
use alloc::vec::Vec;

use scanbeam_core::audio::{Mix, Speaker, TICK_SAMPLES};
use scanbeam_core::game::{Game, Pacer};
use scanbeam_core::input::Latch;
use scanbeam_core::math::Point;
use scanbeam_core::panel::{Panel, Screen};
use scanbeam_core::save::Saves;
use scanbeam_virtual::{Held, Pointer, SaveFile, SaveStore, Script, VirtualBoard, VirtualPanel};

use crate::imports::{read_from_page, write_to_page};
use crate::services::{LocalStorage, start_logging};

/// A game of any type, since exports cannot be generic.
trait Machine {
    fn tick(&mut self, held: Held);
    fn present(&mut self) -> &mut VirtualPanel;
    fn mixer(&mut self) -> &mut dyn Mix;
}

impl<G: Game<S>, S: Speaker> Machine for (VirtualBoard<G, S>, S::Mixer) {
    fn tick(&mut self, held: Held) {
        let (board, mixer) = self;
        held.tick(&mut board.console);
        board.console.ctx.sound.hand_over(mixer);
    }

    fn present(&mut self) -> &mut VirtualPanel {
        self.0.present();
        &mut self.0.panel
    }

    fn mixer(&mut self) -> &mut dyn Mix {
        &mut self.1
    }
}

/// What `start` hands to the page, and the other exports take back.
pub struct Host {
    pub(crate) buttons: Latch,
    pub(crate) is_audible: bool,
    machine: Box<dyn Machine>,
    pub(crate) screen: Screen,
    pub(crate) store: &'static SaveStore,
    script: Box<dyn Iterator<Item = Held>>,
    pointer: Pointer,
    is_pointer_down: bool,
    pacer: Option<Pacer>,
    rgba: Vec<[u8; 4]>,
    samples: [i16; TICK_SAMPLES],
}

impl Host {
    /// Starts a game on the page's input script, which for a player holds only a new seed.
    pub fn start<G, S>(create: impl FnOnce() -> G, screen: Option<Screen>) -> &'static mut Self
    where
        G: Game<S> + 'static,
        S: Speaker + 'static,
    {
        start_logging();
        write_to_page("title", G::TITLE.as_bytes());
        let script = Script::from_bytes(&read_from_page("script").unwrap_or_default());
        let script = script.unwrap_or_else(|error| panic!("{error}"));
        // Without a text of saves, they last as long as the run.
        let file = LocalStorage.read().ok().map(|_| Box::new(LocalStorage) as Box<dyn SaveFile>);
        let store = SaveStore::start(script.saves.clone(), file);
        let store = store.unwrap_or_else(|message| panic!("{message}"));

        let screen = screen.unwrap_or(Screen::new(Panel::ST7789_240X240));
        let screen = Screen { logical: script.screen.or(screen.logical), ..screen };
        let seed = script.seed.unwrap_or(Script::FIXED_SEED);
        let mut board = VirtualBoard::new(create(), screen, seed);
        board.console.ctx.saves = Saves::in_store(store);
        Box::leak(Box::new(Self {
            buttons: Latch::new(),
            is_audible: S::AUDIBLE,
            screen: *board.screen(),
            store,
            machine: Box::new((board, S::Mixer::default())),
            script: Box::new(script.play()),
            pointer: Pointer::default(),
            is_pointer_down: false,
            pacer: None,
            rgba: Vec::new(),
            samples: [0; _],
        }))
    }

    /// Whether the page was made under this name, for a module that has several games.
    pub fn is_on_page(name: &str) -> bool {
        read_from_page("name").is_some_and(|page| page == name.as_bytes())
    }

    pub(crate) fn point(&mut self, on_panel: Point, is_down: bool) {
        self.pointer.move_to(on_panel, &self.screen);
        match (core::mem::replace(&mut self.is_pointer_down, is_down), is_down) {
            (false, true) => self.pointer.press(),
            (true, false) => self.pointer.release(),
            _ => {}
        }
    }

    pub(crate) fn take_due_ticks(&mut self, micros: u32) -> u32 {
        self.pacer.get_or_insert(Pacer::new(micros)).take_all(micros)
    }

    pub(crate) fn tick(&mut self) {
        let from_player = Held { buttons: self.buttons.take(), finger: self.pointer.take() };
        self.machine.tick(self.script.next().unwrap_or_else(|| {
            self.store.end_replay();
            from_player
        }));
        if let Some(notice) = self.store.take_notice() {
            write_to_page("notice", notice.as_bytes());
        }
    }

    /// Draws a frame, and returns the panel's pixels if any were sent.
    pub(crate) fn present(&mut self) -> Option<&[[u8; 4]]> {
        let panel = self.machine.present();
        if panel.traffic().bytes == 0 {
            return None;
        }
        let picture = panel.picture().unwrap_or_else(|violation| panic!("{violation}"));
        self.rgba.clear();
        self.rgba.extend(picture.rgb().map(|[red, green, blue]| [red, green, blue, 255]));
        Some(&self.rgba)
    }

    /// Mixes a tick's worth of samples.
    pub(crate) fn mix(&mut self) -> &[i16] {
        self.machine.mixer().render(&mut self.samples);
        &self.samples
    }
}
