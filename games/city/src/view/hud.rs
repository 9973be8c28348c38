//! The bar along the top, and what floats over the world.

use city_rules::health::{FULL_HEALTH, FULL_VEST};
use city_rules::story::{Goal, RAMPAGE_KILLS};
use city_rules::wanted::MAX_STARS;
use city_rules::weapons::SHOTGUN;
use scanbeam::prelude::*;

use super::markers::objective_color;
use super::{BAR, BLUE, GREEN, INK, PALE, RED, SLATE, TEXT, blink, messages, radar};
use crate::assets::{Icon, Picture};
use crate::world::{Space, World};

const RADAR: i32 = 48;

/// Health, vest, stars, cash and the time of day.
pub fn bar(canvas: &mut Canvas, world: &World) {
    let width = canvas.size().width;
    canvas.fill_rect((0, 0, width, BAR), INK);

    let (health, length) = (world.kit.health, (width - 100) / 3 + 6);
    let icon = if health.vest > 0 { Icon::Shield } else { Icon::Heart };
    canvas.sprite(icon.image(), (2, 3));
    canvas.fill_rect((13, 4, length, 8), SLATE);
    let filled = |amount: u8, full: u8| (length * i32::from(amount)) / i32::from(full);
    canvas.fill_rect((13, 4, filled(health.points, FULL_HEALTH), 8), RED);
    canvas.fill_rect((13, 9, filled(health.vest, FULL_VEST), 3), BLUE);

    let (stars, spacing) = (world.wanted.stars(), if width < 200 { 8 } else { 10 });
    let flickers = world.wanted.is_fading() && blink(world, 16);
    let left = (width / 2 - 5 * spacing / 2).min(width - 114);
    for star in 0..MAX_STARS {
        let icon = if star + u8::from(flickers) < stars { Icon::Star } else { Icon::NoStar };
        canvas.sprite(icon.image(), (left + i32::from(star) * spacing, 3));
    }

    let (hour, minute) = world.day.clock();
    let cash = format_args!("${}", world.kit.cash);
    canvas.text(cash, (width - 38, 2), TEXT.color(GREEN).right());
    canvas.text(format_args!("{hour:02}:{}0", minute / 10), (width - 30, 2), TEXT.color(PALE));
}

/// The timer, ammunition, radar, banner and prompt.
pub fn overlay(canvas: &mut Canvas, world: &World, window: Rect) {
    let corner = Rect::new(window.right() - RADAR - 3, window.bottom() - RADAR - 3, RADAR, RADAR);
    if world.space == Space::Island {
        radar::draw(canvas, world, corner);
    }
    if let Some(gun) = world.kit.gun {
        let tag = Rect::new(corner.x, window.y + 3, RADAR, 13);
        let picture = if *gun.weapon == SHOTGUN { Picture::Shotgun } else { Picture::Pistol };
        canvas.fill_rect(tag, INK);
        canvas.sprite(picture.image(), (tag.x + 10, tag.y + 6));
        let (at, rounds) = ((tag.right() - 2, tag.y + 1), gun.rounds.unwrap_or(0));
        match world.story.goal() {
            Some(Goal::Kills(left)) => {
                canvas.text(
                    format_args!("{}/{RAMPAGE_KILLS}", RAMPAGE_KILLS - left),
                    at,
                    TEXT.right(),
                );
            }
            _ => canvas.text(rounds, at, TEXT.right().color(if rounds == 0 { RED } else { PALE })),
        }
    }
    if let Some(ticks) = world.clock() {
        let tag = Rect::new(3, window.y + 3, 38, 13);
        let color =
            if ticks <= ticks_in(5000) && blink(world, 12) { RED } else { objective_color(world) };
        canvas.fill_rect(tag, INK);
        canvas.sprite(Icon::Stopwatch.image(), (tag.x + 2, tag.y + 2));
        // It shows 0:00 only when the time is up.
        let time = Clock(ticks + ticks_in(1000) - 1);
        canvas.text(time, (tag.x + 14, tag.y + 1), TEXT.color(color));
    }
    if let Some((notice, left)) = world.notice {
        messages::banner(canvas, notice, left, window);
    }
    if let Some((prompt, has_button)) = messages::prompt(world) {
        let indent = if has_button { 14 } else { 3 };
        let tag = Rect::new(3, window.bottom() - 16, indent + TEXT.measure(prompt).width + 3, 13);
        canvas.fill_rect(tag, INK);
        if has_button {
            canvas.sprite(Icon::ButtonA.image(), (tag.x + 2, tag.y + 2));
        }
        canvas.text(prompt, (tag.x + indent, tag.y + 1), TEXT);
    }
}
