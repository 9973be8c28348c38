//! The bar along the top, and what floats over the world.

use city_rules::health::{FULL_HEALTH, FULL_VEST};
use city_rules::story::{Goal, RAMPAGE_KILLS};
use city_rules::wanted::MAX_STARS;
use city_rules::weapons::SHOTGUN;
use scanbeam::prelude::*;

use super::markers::objective_color;
use super::{BAR, BLUE, GREEN, INK, PALE, RED, SLATE, TEXT, blink, messages, radar};
use crate::Guide;
use crate::assets::{Icon, Picture};
use crate::world::{Space, World};

const RADAR: i32 = 48;

/// Health, vest, stars, cash and the time of day.
pub fn bar(canvas: &mut Canvas, world: &World) {
    let width = canvas.size().width;
    canvas.fill_rect((0, 0, width, BAR), INK);

    let (health, length) = (world.player.kit.health, (width - 100) / 3 + 6);
    let icon = if health.vest > 0 { Icon::Shield } else { Icon::Heart };
    canvas.sprite(icon.image(), (2, 3));
    canvas.fill_rect((13, 4, length, 8), SLATE);
    let filled = |amount: u8, full: u8| (length * i32::from(amount)) / i32::from(full);
    canvas.fill_rect((13, 4, filled(health.points, FULL_HEALTH), 8), RED);
    canvas.fill_rect((13, 9, filled(health.vest, FULL_VEST), 3), BLUE);

    let (stars, spacing) = (world.police.wanted.stars(), if width < 200 { 8 } else { 10 });
    let flickers = world.police.wanted.is_fading() && blink(world, 16);
    let left = (width / 2 - 5 * spacing / 2).min(width - 114);
    for star in 0..MAX_STARS {
        let icon = if star + u8::from(flickers) < stars { Icon::Star } else { Icon::NoStar };
        canvas.sprite(icon.image(), (left + i32::from(star) * spacing, 3));
    }

    let (hour, minute) = world.day.clock();
    let cash = format_args!("${}", world.player.kit.cash);
    canvas.text(cash, (width - 38, 2), TEXT.color(GREEN).right());
    // Spelling it out takes a fraction of the time that formatting does, on every frame.
    let digit = |number: u32| b'0' + (number % 10) as u8;
    let time = [digit(hour / 10), digit(hour), b':', digit(minute / 10), b'0'];
    canvas.text(str::from_utf8(&time).unwrap_or_default(), (width - 30, 2), TEXT.color(PALE));
}

/// The radar, ammunition, clock, banner, prompt and lesson.
pub fn floating(canvas: &mut Canvas, world: &World, guide: &Guide, window: Rect) {
    let corner = Rect::new(window.right() - RADAR - 3, window.bottom() - RADAR - 3, RADAR, RADAR);
    if world.player.space == Space::Island {
        radar::draw(canvas, world, corner);
    }
    guns(canvas, world, window);
    clock(canvas, world, window);
    if let Some((notice, timer)) = guide.banner {
        messages::banner(canvas, notice, timer, window);
    }
    messages::prompt(canvas, world, window);
    if let Some(lesson) = guide.lesson {
        messages::lesson(canvas, lesson, window, corner.x - 5);
    }
}

/// The gun in hand with its rounds, or with the kills of the last job, and under it the spare.
pub fn guns(canvas: &mut Canvas, world: &World, window: Rect) {
    let kit = &world.player.kit;
    for (row, gun) in [(0, &kit.gun), (1, &kit.spare)] {
        let Some(gun) = gun else { continue };
        let tag = Rect::new(window.right() - RADAR - 3, window.y + 3 + 13 * row, RADAR, 13);
        let picture = if *gun.weapon == SHOTGUN { Picture::Shotgun } else { Picture::Pistol };
        canvas.fill_rect(tag, INK);
        canvas.sprite(picture.image(), (tag.x + 10, tag.y + 6));
        let (at, rounds) = ((tag.right() - 2, tag.y + 1), gun.rounds.unwrap_or(0));
        if let Some(Goal::Kills(left)) = world.jobs.story.goal() {
            let kills = format_args!("{}/{RAMPAGE_KILLS}", RAMPAGE_KILLS - left);
            return canvas.text(kills, at, TEXT.right());
        }
        canvas.text(rounds, at, TEXT.right().color(if rounds == 0 { RED } else { PALE }));
    }
}

pub fn clock(canvas: &mut Canvas, world: &World, window: Rect) {
    let Some(ticks) = world.jobs.clock() else { return };
    let tag = Rect::new(3, window.y + 3, 38, 13);
    let color =
        if ticks <= ticks_in(5000) && blink(world, 12) { RED } else { objective_color(world) };
    canvas.fill_rect(tag, INK);
    canvas.sprite(Icon::Stopwatch.image(), (tag.x + 2, tag.y + 2));
    // It shows 0:00 only when the time is up.
    let time = Clock(ticks + ticks_in(1000) - 1);
    canvas.text(time, (tag.x + 14, tag.y + 1), TEXT.color(color));
}
