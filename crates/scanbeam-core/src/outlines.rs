//! Outlines of what collides, which the simulator draws over a game.
//!
//! Only a desktop build has this module. A world or a terrain notes its shapes as the game uses it,
//! so a game needs no code for it.

extern crate std;

use std::cell::RefCell;
use std::vec::Vec;

use crate::graphics::Color;
use crate::math::Rect;
use crate::physics::{Body, Figure, Kind, TileGrid};
use crate::render::Canvas;

/// How far past the last frame's view tiles are noted, since the camera may have moved.
const MARGIN: i32 = 128;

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
    outlines: Vec<(Figure, Color)>,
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

pub(crate) fn note_bodies<'a>(bodies: impl Iterator<Item = &'a Body>) {
    let color = |kind| match kind {
        Kind::Fixed => Color::GREEN,
        Kind::Kinematic => Color::ORANGE,
        Kind::Character | Kind::Rigid => Color::WHITE,
        Kind::Sensor => Color::YELLOW,
    };
    with_notes(|notes| notes.outlines.extend(bodies.map(|body| (body.figure(), color(body.kind)))));
}

/// Notes the tiles in view.
pub(crate) fn note_tiles(grid: &TileGrid) {
    let Some(view) = with_notes(|notes| notes.view) else { return };
    // The notes are not borrowed here, since a game's own `Tiles` may ask a terrain.
    let mut outlines = Vec::new();
    grid.visit_figures(
        view.unwrap_or(Rect::new(0, 0, 480, 480)).grown(MARGIN),
        |figure, is_one_way| {
            outlines.push((figure, if is_one_way { Color::CYAN } else { Color::GREEN }));
        },
    );
    with_notes(|notes| notes.outlines.extend(outlines));
}

/// Notes the tiles in view, once a tick for each `terrain`, however often it is asked about.
pub(crate) fn note_terrain(terrain: (usize, u32), grid: &TileGrid) {
    let is_new = |notes: &mut Notes| {
        let is_new = !notes.terrains.contains(&terrain);
        notes.terrains.extend(is_new.then_some(terrain));
        is_new
    };
    if with_notes(is_new) == Some(true) {
        note_tiles(grid);
    }
}

pub(crate) fn note_view(view: Rect) {
    NOTES.with_borrow_mut(|notes| notes.view = Some(view));
}

/// Runs a game's `draw`, and adds the outlines as its last camera sees them.
pub(crate) fn draw_over(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    note_view(canvas.size().into());
    draw(canvas);
    let shown = NOTES.with_borrow(|notes| {
        notes.view.filter(|_| notes.mode == Mode::Shown).map(|view| (view, notes.outlines.clone()))
    });
    let Some((view, outlines)) = shown else { return };
    canvas.hud();
    canvas.scroll_to(view.top_left());
    for (figure, color) in outlines {
        match figure {
            Figure::Box(rect) => canvas.rect(rect, color),
            Figure::Circle(rect) => canvas.ellipse(rect, color),
            Figure::Line(from, to) => canvas.line(from, to, color),
        }
    }
}
