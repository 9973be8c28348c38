//! Draws the outlines of what collides over a game.

use crate::graphics::Color;
use crate::outlines::{self, Outline, Role};
use crate::render::Canvas;

/// Runs a game's `draw`, and adds the outlines as its last camera sees them.
pub(super) fn draw_with_outlines(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    outlines::note_view(canvas.size().into());
    draw(canvas);
    let Some((view, outlines)) = outlines::shown() else { return };
    canvas.hud();
    canvas.scroll_to(view.top_left());
    for (outline, role) in outlines {
        let color = match role {
            Role::Solid => Color::GREEN,
            Role::OneWay => Color::CYAN,
            Role::Kinematic => Color::ORANGE,
            Role::Dynamic => Color::WHITE,
            Role::Sensor => Color::YELLOW,
        };
        match outline {
            Outline::Box(rect) => canvas.rect(rect, color),
            Outline::Circle(rect) => canvas.ellipse(rect, color),
            Outline::Line(from, to) => canvas.line(from, to, color),
        }
    }
}
