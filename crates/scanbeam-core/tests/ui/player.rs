use scanbeam_core::game::Console;
use scanbeam_core::input::Buttons;
use scanbeam_core::prelude::*;

use crate::stage::{Drawing, SCREEN};

/// Works a piece of UI, and collects its events.
pub struct Player<T, E> {
    pub ui: T,
    pub ctx: Context,
    update: fn(&mut T, &mut Context) -> Option<E>,
}

impl<T, E> Player<T, E> {
    pub fn new(ui: T, update: fn(&mut T, &mut Context) -> Option<E>) -> Self {
        Self { ui, ctx: Console::new(Drawing(|_: &mut Canvas| {}), SCREEN, 0).ctx, update }
    }

    pub fn tick(&mut self, held: Buttons, finger: Option<Point>) -> Option<E> {
        self.ctx.input.update(held);
        self.ctx.touch.update(finger);
        (self.update)(&mut self.ui, &mut self.ctx)
    }

    pub fn wait(&mut self, ticks: usize) -> Vec<E> {
        (0..ticks).filter_map(|_| self.tick(Buttons::NONE, None)).collect()
    }

    /// Holds `button`, and lets go.
    pub fn hold(&mut self, button: Button, ticks: usize) -> Vec<E> {
        let held = (0..=ticks).map(|tick| if tick < ticks { button.into() } else { Buttons::NONE });
        held.filter_map(|held| self.tick(held, None)).collect()
    }

    pub fn press(&mut self, buttons: &[Button]) -> Vec<E> {
        buttons.iter().flat_map(|&button| self.hold(button, 1)).collect()
    }

    /// Moves a finger through `path`, and lifts it.
    pub fn stroke(&mut self, path: &[(i32, i32)]) -> Vec<E> {
        let path = path.iter().map(|&at| Some(at.into())).chain([None]);
        path.filter_map(|finger| self.tick(Buttons::NONE, finger)).collect()
    }
}
