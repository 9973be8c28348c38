//! Holds Select for the first three ticks.

use scanbeam_core::input::{Button, Buttons};

pub fn attach() -> (impl FnMut(&mut game::Trial), impl FnMut() -> Buttons) {
    let mut presses = [Button::Select; 3].into_iter();
    (|_| (), move || presses.next().into_iter().collect())
}
