use super::volumes::Volumes;
use super::{Menu, MenuEvent, Theme, Widget};
use crate::audio::{Silent, Sound, sfx};
use crate::game::Context;
use crate::graphics::{Color, TextStyle};
use crate::input::Button;
use crate::math::{Rect, Size};
use crate::render::Canvas;
use crate::save::Saves;

/// What a game should do on this tick, according to its [`PauseScreen`].
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// # let mut ctx = context();
/// let mut pause = PauseScreen::default();
/// assert_eq!(pause.update(&mut ctx), Flow::Play);
/// press(&mut ctx, Button::Start);
/// assert_eq!(pause.update(&mut ctx), Flow::Paused);
/// ```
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

/// A ready pause menu, which Start opens: resume and restart. In a game with sound it also has two
/// volumes, which it saves, and it holds the music and stops the effects.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// #[derive(Default)]
/// struct Hop { pause: PauseScreen, height: i32 }
///
/// impl Game for Hop {
///     fn update(&mut self, ctx: &mut Context) {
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
///
/// let (mut hop, mut ctx) = (Hop::default(), context());
/// hop.update(&mut ctx);
/// press(&mut ctx, Button::Start);
/// hop.update(&mut ctx);
/// assert_eq!(hop.height, 1); // The second tick was paused.
/// ```
#[derive(Clone, Debug)]
pub struct PauseScreen {
    menu: Menu<Item, 5>,
    note: Note,
    is_open: bool,
    /// Whether the music is to carry on afterwards: not if the game had paused it.
    holds_music: bool,
    /// `None` until they have been loaded.
    volumes: Option<Volumes>,
}

const SLIDERS: [Item; 2] = [Item::Music, Item::Effects];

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
        Self {
            menu: menu.theme(theme),
            note: Note { text: "", theme },
            is_open: false,
            holds_music: false,
            volumes: None,
        }
    }

    /// Shows `text` above the menu, such as what the player has to do next. It starts empty.
    pub fn set_note(&mut self, text: &'static str) {
        self.note.text = text;
    }

    /// Pauses, as Start does: for a board that has no such button.
    pub fn open<const VOICES: usize>(&mut self, sound: &mut impl MaybeSound<VOICES>) {
        if core::mem::replace(&mut self.is_open, true) {
            return;
        }
        self.menu.set_focus(Item::Resume);
        let Some(sound) = sound.sound() else {
            return SLIDERS.into_iter().for_each(|item| self.menu.remove(item));
        };
        self.show_volumes(sound);
        self.holds_music = !sound.is_music_paused();
        sound.pause_music();
        sound.stop_effects();
        sound.play(&sfx::BLIP);
    }

    /// Call it first in `update`. The press that closes the menu does not reach the game.
    /// Paused ticks count towards neither `ctx.time` nor [`Canvas::time`], so animations carry on
    /// from where they were. The first call sets the volumes that the player last chose.
    pub fn update<const VOICES: usize>(
        &mut self,
        ctx: &mut Context<impl MaybeSound<VOICES>>,
    ) -> Flow {
        if let (None, Some(sound)) = (self.volumes, ctx.sound.sound()) {
            self.volumes.insert(ctx.saves.load().unwrap_or_default()).apply(sound);
            self.show_volumes(sound);
        }
        let event = match (self.is_open, ctx.input.pressed(Button::Start)) {
            (false, false) => return Flow::Play,
            (false, true) => {
                self.open(&mut ctx.sound);
                None
            }
            (true, false) => self.menu.update(ctx),
            // Start is Enter on a keyboard, where it is expected to choose.
            (true, true) if self.menu.focus() == Some(Item::Restart) => {
                Some(MenuEvent::Pressed(Item::Restart))
            }
            (true, true) => Some(MenuEvent::Back),
        };
        self.menu.clearance.0 = self.note.strip(ctx.screen).height as u8;
        self.is_open = !matches!(event, Some(MenuEvent::Pressed(_) | MenuEvent::Back));
        ctx.is_paused = event != Some(MenuEvent::Pressed(Item::Restart));
        ctx.input.consume(Button::Start);
        let Some(event) = event else { return Flow::Paused };
        if let Some(sound) = ctx.sound.sound() {
            self.follow(event, sound, &mut ctx.saves);
        }
        if ctx.is_paused { Flow::Paused } else { Flow::Restart }
    }

    /// Call it last in `draw`. While open, it dims the game and shows the menu.
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.is_open {
            canvas.scoped(|canvas| {
                canvas.hud();
                canvas.clear(Color::BLACK.alpha(140));
                self.note.draw(canvas);
                self.menu.draw(canvas);
            });
        }
    }

    fn show_volumes<const VOICES: usize>(&mut self, sound: &Sound<VOICES>) {
        for (item, percent) in SLIDERS.into_iter().zip(sound.volumes()) {
            if let Some(slider) = self.menu.widget(item) {
                slider.set_value(percent.into());
            }
        }
    }

    /// Does to the sound what the player did in the menu.
    fn follow<const VOICES: usize>(
        &mut self,
        event: MenuEvent<Item>,
        sound: &mut Sound<VOICES>,
        saves: &mut Saves,
    ) {
        match event {
            MenuEvent::Moved => {}
            MenuEvent::Changed(item, percent) => {
                let (volumes, percent) = (self.volumes.get_or_insert_default(), percent as u8);
                let change = match item {
                    Item::Music => &mut volumes.music,
                    _ => &mut volumes.effects,
                };
                *change = Some(percent);
                volumes.apply(sound);
                // At once, since the power may go while the menu is open. A failure is logged.
                saves.store(volumes).ok();
            }
            MenuEvent::Pressed(Item::Restart) => return sound.stop_music(),
            MenuEvent::Pressed(_) | MenuEvent::Back if self.holds_music => sound.resume_music(),
            MenuEvent::Pressed(_) | MenuEvent::Back => {}
        }
        sound.play(&sfx::BLIP);
    }
}

impl Default for PauseScreen {
    fn default() -> Self {
        Self::new(&Theme::DEFAULT)
    }
}

/// Words across the top of the screen.
#[derive(Clone, Debug)]
struct Note {
    text: &'static str,
    theme: &'static Theme,
}

impl Note {
    fn style(&self, screen: Size) -> TextStyle {
        self.theme.style(self.theme.text).center().wrap(screen.width - 2 * self.theme.padding())
    }

    fn strip(&self, screen: Size) -> Rect {
        let height = match self.text {
            "" => 0,
            text => self.style(screen).measure(text).height + 2 * self.theme.padding(),
        };
        Rect::new(0, 0, screen.width, height.min(u8::MAX.into()))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let strip = self.strip(canvas.size());
        match self.theme.panel_frame {
            Some(frame) => frame.draw(canvas, strip),
            None => canvas.fill_rect(strip, self.theme.panel),
        }
        canvas.text(self.text, (strip.center().x, self.theme.padding()), self.style(canvas.size()));
    }
}

/// The `ctx.sound` of any game, with sound or without.
pub trait MaybeSound<const VOICES: usize> {
    /// The sound, unless the game is silent.
    fn sound(&mut self) -> Option<&mut Sound<VOICES>>;
}

impl<const VOICES: usize> MaybeSound<VOICES> for Sound<VOICES> {
    fn sound(&mut self) -> Option<&mut Self> {
        Some(self)
    }
}

impl MaybeSound<1> for Silent {
    fn sound(&mut self) -> Option<&mut Sound<1>> {
        None
    }
}
