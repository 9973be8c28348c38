//! Outlines of what collides, which the simulator draws over a game.
//!
//! Only a desktop build has this module. A world or a terrain notes its shapes as the game uses it,
//! so a game needs no code for it.

extern crate std;

use std::cell::RefCell;
use std::vec::Vec;

use crate::math::{Point, Rect};

/// A shape or one of its sides.
#[derive(Clone, Copy)]
pub(crate) enum Outline {
    Box(Rect),
    Circle(Rect),
    Line(Point, Point),
}

/// What an outline stands for, which decides its colour.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Solid,
    OneWay,
    Kinematic,
    Dynamic,
    Sensor,
}

/// What becomes of outlines on this thread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// They cost nothing.
    #[default]
    Off,
    /// They are noted, so that they can be shown while the game is paused.
    Hidden,
    /// They are drawn over each frame.
    Shown,
}

#[derive(Default)]
struct Notes {
    mode: Mode,
    outlines: Vec<(Outline, Role)>,
    /// What tells apart the terrains that have been noted on this tick.
    terrains: Vec<(usize, u32)>,
    /// Whether they are from an earlier tick. They stay until there are new ones, as in a pause.
    are_old: bool,
    /// The part of the world that the game's camera last showed.
    view: Option<Rect>,
}

std::thread_local! {
    static NOTES: RefCell<Notes> = RefCell::default();
}

/// Sets what becomes of outlines.
pub fn set_mode(mode: Mode) {
    NOTES.with_borrow_mut(|notes| notes.mode = mode);
}

/// What becomes of outlines.
pub fn mode() -> Mode {
    NOTES.with_borrow(|notes| notes.mode)
}

pub(crate) fn begin_tick(is_first: bool) {
    NOTES.with_borrow_mut(|notes| match is_first {
        true => *notes = Notes { mode: notes.mode, ..Notes::default() },
        false => notes.are_old = true,
    });
}

/// Runs `note` on the notes of this tick, unless outlines are off.
fn with_notes<T>(note: impl FnOnce(&mut Notes) -> T) -> Option<T> {
    NOTES.with_borrow_mut(|notes| {
        if core::mem::take(&mut notes.are_old) {
            (notes.outlines, notes.terrains) = Default::default();
        }
        (notes.mode != Mode::Off).then(|| note(notes))
    })
}

pub(crate) fn note(outlines: impl IntoIterator<Item = (Outline, Role)>) {
    with_notes(|notes| notes.outlines.extend(outlines));
}

/// The part of the world whose tiles are to be noted, unless outlines are off.
pub(crate) fn wanted_view() -> Option<Rect> {
    with_notes(|notes| notes.view.unwrap_or(Rect::new(0, 0, 480, 480)))
}

/// True the first time on each tick that it is asked about a `terrain`, unless outlines are off.
pub(crate) fn is_new_terrain(terrain: (usize, u32)) -> bool {
    let is_new = |notes: &mut Notes| {
        let is_new = !notes.terrains.contains(&terrain);
        notes.terrains.extend(is_new.then_some(terrain));
        is_new
    };
    with_notes(is_new) == Some(true)
}

pub(crate) fn note_view(view: Rect) {
    NOTES.with_borrow_mut(|notes| notes.view = Some(view));
}

/// The last view and the outlines, if they are to be drawn.
pub(crate) fn shown() -> Option<(Rect, Vec<(Outline, Role)>)> {
    NOTES.with_borrow(|notes| {
        notes.view.filter(|_| notes.mode == Mode::Shown).map(|view| (view, notes.outlines.clone()))
    })
}
