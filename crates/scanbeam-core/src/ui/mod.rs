//! Menus, lists, dialogue and layout, for the D-pad and for touch.
//!
//! Each is a plain value. Its `update` returns what happened, and its `draw` changes nothing.

mod choices;
mod controls;
mod dialogue;
mod dialogue_event;
mod layout;
mod list;
mod menu;
mod nine_slice;
mod pause;
mod portrait;
mod text;
mod theme;
mod volumes;
mod widget;

pub use dialogue::Dialogue;
pub use dialogue_event::DialogueEvent;
pub use layout::{Anchor, Grid};
pub use list::{List, ListEvent};
pub use menu::{Menu, MenuEvent};
pub use nine_slice::NineSlice;
pub use pause::{Flow, MaybeSound, PauseScreen};
pub use text::Text;
pub use theme::Theme;
pub use widget::Widget;
