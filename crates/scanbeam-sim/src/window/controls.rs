//! The keyboard, the mouse and gamepads.

use scanbeam_core::input::{Button, Buttons, Latch};
use scanbeam_virtual::{Held, Pointer};
use winit::keyboard::{Key, KeyCode};

const DIRECTIONS: Buttons =
    Buttons::NONE.with(Button::Up).with(Button::Down).with(Button::Left).with(Button::Right);

/// A key goes by its place. But a game that says "press A" means the key that has that letter.
pub fn key_meant(place: KeyCode, symbol: &Key) -> KeyCode {
    match symbol.to_text() {
        Some("a" | "A") => KeyCode::KeyA,
        Some("b" | "B") => KeyCode::KeyB,
        _ => place,
    }
}

fn button_of(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::ArrowUp => Button::Up,
        KeyCode::ArrowDown => Button::Down,
        KeyCode::ArrowLeft => Button::Left,
        KeyCode::ArrowRight => Button::Right,
        KeyCode::KeyA | KeyCode::Space | KeyCode::KeyX => Button::A,
        KeyCode::KeyB | KeyCode::KeyS | KeyCode::KeyZ => Button::B,
        KeyCode::Enter | KeyCode::NumpadEnter => Button::Start,
        KeyCode::Backspace => Button::Select,
        _ => return None,
    })
}

#[derive(Default)]
pub struct Controls {
    /// Keys, not buttons: letting go of Space leaves A down while X is held.
    keys: Vec<KeyCode>,
    #[cfg(feature = "gamepad")]
    gamepads: super::gamepads::Gamepads,
    on_gamepads: Buttons,
    latch: Latch,
    held: Buttons,
    /// What ended the wait, which is not meant for the game.
    used_up: Buttons,
    /// Whether the player has left, and has pressed nothing since.
    pub is_waiting: bool,
    pub mouse: Pointer,
}

impl Controls {
    pub fn set_key(&mut self, key: KeyCode, down: bool) {
        self.keys.retain(|&held| held != key);
        self.keys.extend(down.then_some(key));
        self.sample();
    }

    pub fn release_keys(&mut self) {
        self.keys.clear();
        self.mouse.release();
        self.sample();
    }

    pub fn click(&mut self) {
        if !std::mem::take(&mut self.is_waiting) {
            self.mouse.press();
        }
    }

    /// Presses `buttons` for one tick.
    pub fn tap(&mut self, buttons: Buttons) {
        self.latch.sample(buttons);
        self.sample();
    }

    pub fn read_gamepads(&mut self) {
        #[cfg(feature = "gamepad")]
        while let Some(held) = self.gamepads.next_change() {
            self.on_gamepads = held;
            self.sample();
        }
    }

    /// The input for the next tick.
    pub fn take(&mut self) -> Held {
        Held { buttons: self.latch.take(), finger: self.mouse.take() }
    }

    fn sample(&mut self) {
        let on_keys: Buttons = self.keys.iter().filter_map(|&key| button_of(key)).collect();
        let held = on_keys | self.on_gamepads;
        let is_press = held.without(std::mem::replace(&mut self.held, held)) != Buttons::NONE;
        if is_press && std::mem::take(&mut self.is_waiting) {
            self.used_up = held.without(DIRECTIONS);
        }
        self.used_up = self.used_up & held;
        self.latch.sample(held.without(self.used_up));
    }
}

#[cfg(test)]
#[test]
fn the_letters_a_and_b_count_wherever_they_are() {
    let button = |place, symbol: &str| button_of(key_meant(place, &Key::Character(symbol.into())));
    assert_eq!(button(KeyCode::KeyQ, "a"), Some(Button::A), "on a French keyboard");
    assert_eq!(button(KeyCode::KeyN, "B"), Some(Button::B), "on a Dvorak one");
    assert_eq!(button(KeyCode::KeyA, "ф"), Some(Button::A), "on a Russian one");
}
