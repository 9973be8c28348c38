//! Menus, lists, dialogue and layout, worked as a player would.

mod choices;
mod dialogue;
mod frames;
mod layout;
mod list;
mod menu;
mod pause;
mod player;
#[path = "../stage/mod.rs"]
mod stage;
