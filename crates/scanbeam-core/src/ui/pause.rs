use super::{Menu, MenuEvent, Theme, Widget};
use crate::audio::{Sound, sfx};
use crate::game::Context;
use crate::graphics::Color;
use crate::input::Button;
use crate::render::Canvas;

/// What a game should do on this tick, according to its [`PauseScreen`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Flow {
    /// Carry on.
    Play,
    /// Stand still.
    Paused,
    /// Start again. The music has been stopped.
    Restart,
}

/// A ready pause menu for a game with sound: resume, two volumes and restart. Start opens it, holds
/// the music and stops the effects.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// #[derive(Default)]
/// struct Hop { pause: PauseScreen, height: i32 }
///
/// impl Game<Sound> for Hop {
///     fn update(&mut self, ctx: &mut Context<Sound>) {
///         match self.pause.update(ctx) {
///             Flow::Play => self.height += 1,
///             Flow::Paused => {}
///             Flow::Restart => self.height = 0,
///         }
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.text(self.height, (4, 4), Color::WHITE);
///         self.pause.draw(canvas);
///     }
/// }
/// ```
#[derive(Clone, Debug)]
pub struct PauseScreen {
    menu: Menu<Item, 5>,
    is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Resume,
    Music,
    Effects,
    Restart,
}

impl PauseScreen {
    /// A closed one, in `theme`.
    pub fn new(theme: &'static Theme) -> Self {
        let menu = Menu::new([
            Widget::title("PAUSED"),
            Widget::button(Item::Resume, "Resume"),
            Widget::slider(Item::Music, "Music", 100, 0..=100).step(10),
            Widget::slider(Item::Effects, "Effects", 100, 0..=100).step(10),
            Widget::button(Item::Restart, "Restart"),
        ]);
        Self { menu: menu.theme(theme), is_open: false }
    }

    /// Pauses, as Start does: for a board that has no such button.
    pub fn open<const VOICES: usize>(&mut self, sound: &mut Sound<VOICES>) {
        self.is_open = true;
        self.menu.set_focus(Item::Resume);
        for (item, percent) in [Item::Music, Item::Effects].into_iter().zip(sound.volumes()) {
            if let Some(slider) = self.menu.widget(item) {
                slider.set_value(percent.into());
            }
        }
        sound.pause_music();
        sound.stop_effects();
        sound.play(&sfx::BLIP);
    }

    /// Call it first in `update`. The press that closes the menu does not reach the game.
    pub fn update<const VOICES: usize>(&mut self, ctx: &mut Context<Sound<VOICES>>) -> Flow {
        let event = match (self.is_open, ctx.input.pressed(Button::Start)) {
            (false, false) => return Flow::Play,
            (false, true) => {
                self.open(&mut ctx.sound);
                None
            }
            (true, false) => self.menu.update(ctx),
            (true, true) => Some(MenuEvent::Back),
        };
        let Some(event) = event else { return Flow::Paused };
        match event {
            MenuEvent::Moved => {}
            MenuEvent::Changed(Item::Music, percent) => ctx.sound.set_music_volume(percent),
            MenuEvent::Changed(_, percent) => ctx.sound.set_effects_volume(percent),
            MenuEvent::Pressed(Item::Restart) => {
                self.is_open = false;
                ctx.sound.stop_music();
                return Flow::Restart;
            }
            MenuEvent::Pressed(_) | MenuEvent::Back => {
                self.is_open = false;
                ctx.sound.resume_music();
            }
        }
        ctx.sound.play(&sfx::BLIP);
        Flow::Paused
    }

    /// Call it last in `draw`. While open, it dims the game and shows the menu.
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.is_open {
            canvas.scoped(|canvas| {
                canvas.hud();
                canvas.clear(Color::BLACK.alpha(140));
                self.menu.draw(canvas);
            });
        }
    }
}

impl Default for PauseScreen {
    fn default() -> Self {
        Self::new(&Theme::DEFAULT)
    }
}
