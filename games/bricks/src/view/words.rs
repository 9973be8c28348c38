//! The HUD, and the notices between rallies.

use core::fmt::Display;

use scanbeam::prelude::*;

use super::{GOLD, THEME, art};
use crate::court::Court;
use crate::layout::{Art, RAIL};
use crate::rules::score::LIVES;

const PALE: Color = Color::hex(0xA8B0D8);
const NOTE: TextStyle = TextStyle::new(Color::WHITE).center().shadow(Color::BLACK);

pub fn draw_hud(canvas: &mut Canvas, court: &Court, best: u32, is_record: bool) {
    let field = court.field();
    let bar = Rect::new(field.x + 1, 0, field.width - 2, field.y - RAIL);
    let (mut x, y) = (bar.x, bar.center().y - 5);
    // From the left, as many as fit before the multiplier. The least widths keep them still.
    let mut item = |text: &dyn Display, least_width: i32, color| {
        let width = TextStyle::new(color).measure(text).width;
        if x + width <= bar.right() - 42 {
            canvas.text(text, (x, y), color);
        }
        x += width.max(least_width) + 4;
    };
    let is_wide = field.width > 200;
    let (best_name, level_name) = if is_wide { ("BEST ", "LVL ") } else { ("★", "L") };
    item(&court.score.points, if is_wide { 44 } else { 28 }, Color::WHITE);
    let best_color = if is_record { GOLD } else { PALE };
    item(&format_args!("{best_name}{best}"), if is_wide { 76 } else { 40 }, best_color);
    item(&format_args!("{level_name}{}", court.level), 0, PALE);
    if court.score.multiplier() > 1 {
        let at = (bar.right() - 30, y);
        canvas.text(
            format_args!("×{}", court.score.multiplier()),
            at,
            TextStyle::new(GOLD).right(),
        );
    }
    for life in 0..LIVES {
        let heart = &art::HEARTS[usize::from(life >= court.score.lives)];
        canvas.sprite(heart, (bar.right() - 28 + 10 * i32::from(life), y + 1));
    }
}

pub fn draw_serve(canvas: &mut Canvas, court: &Court) {
    let field = court.field();
    let heading = NOTE.zoom(if court.layout.art == Art::Low { 1 } else { 2 }).color(GOLD);
    let height = heading.line_height() + NOTE.line_height() + 4;
    let top = court.bricks().last().unwrap_or_default().bottom() + field.height / 24;
    canvas.fill_rect((field.x, top, field.width, height), THEME.panel.alpha(170));

    let at = Point::new(field.center().x, top + 1);
    match court.score.points {
        0 => canvas.text("B R I C K S", at, heading),
        _ => canvas.text(format_args!("LEVEL {}", court.level), at, heading),
    }
    let at = at + Point::new(0, heading.line_height());
    canvas.text("Press A to launch", at, NOTE);
}

pub fn draw_cleared(canvas: &mut Canvas, bonus: u32, age: u32) {
    let center = drop_in(canvas, age);
    canvas.text("CLEAR!", center - Point::new(0, 30), NOTE.zoom(3).color(GOLD));
    canvas.text(format_args!("Bonus {bonus}"), center + Point::new(0, 4), NOTE);
}

pub fn draw_game_over(canvas: &mut Canvas, points: u32, best: u32, is_record: bool, age: u32) {
    let panel = Rect::centered(drop_in(canvas, age), (canvas.size().width.min(140) - 4, 84));
    THEME.panel(canvas, panel);
    let (x, y) = (panel.center().x, panel.y);
    canvas.text("GAME OVER", (x, y + 4), NOTE.zoom(2).color(Color::hex(0xFF4058)));
    let mut row = |y, name: &str, value: &dyn Display, color| {
        canvas.text(name, (panel.x + 16, y), color);
        canvas.text(value, (panel.right() - 16, y), TextStyle::new(color).right());
    };
    row(y + 30, "Score", &points, Color::WHITE);
    row(
        y + 43,
        if is_record { "★ New best" } else { "Best" },
        &best,
        if is_record { GOLD } else { PALE },
    );
    THEME.button(
        canvas,
        Anchor::Bottom.place((panel.width - 16, 16), panel.grown(-7)),
        "A: one more go",
        true,
    );
}

/// The middle of something that falls from above the screen to its centre.
fn drop_in(canvas: &Canvas, age: u32) -> Point {
    let Point { x, y } = canvas.size().center();
    let fallen = Ease::Overshoot.after(age, 24);
    Point::new(x, (fallen * (y + 44)).round() - 44)
}
