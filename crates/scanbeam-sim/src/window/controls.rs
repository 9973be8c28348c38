//! The keyboard, the mouse and gamepads.

use scanbeam_core::input::{Button, Buttons, Latch};
use scanbeam_virtual::{Held, Pointer};
use winit::keyboard::KeyCode;

fn button_of(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::ArrowUp => Button::Up,
        KeyCode::ArrowDown => Button::Down,
        KeyCode::ArrowLeft => Button::Left,
        KeyCode::ArrowRight => Button::Right,
        KeyCode::Space | KeyCode::KeyX => Button::A,
        KeyCode::KeyS | KeyCode::KeyZ => Button::B,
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

    /// Presses `buttons` for one tick.
    pub fn tap(&mut self, buttons: Buttons) {
        self.latch.sample(buttons);
        self.sample();
    }

    /// The input for the next tick.
    pub fn take(&mut self) -> Held {
        #[cfg(feature = "gamepad")]
        while let Some(held) = self.gamepads.next_change() {
            self.on_gamepads = held;
            self.sample();
        }
        Held { buttons: self.latch.take(), finger: self.mouse.take() }
    }

    fn sample(&mut self) {
        let on_keys: Buttons = self.keys.iter().filter_map(|&key| button_of(key)).collect();
        self.latch.sample(on_keys | self.on_gamepads);
    }
}
