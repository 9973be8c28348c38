//! The banner, the prompt and the lesson.

use core::fmt::Display;

use scanbeam::prelude::*;

use super::{CYAN, GOLD, GREEN, INK, PINK, RED, TEXT, words};
use crate::Lesson;
use crate::assets::Icon;
use crate::world::{Notice, World};

/// A strip across the screen, which opens and closes like a blind.
pub fn banner(canvas: &mut Canvas, notice: Notice, timer: Timer, window: Rect) {
    let open = timer.left().min(notice.ticks() - timer.left() + 1) as i32 * 4;
    let mut show = |title, color, detail: &dyn Display, ink| {
        strip(canvas, window, open, (title, color), (detail, ink));
    };
    let white = Color::WHITE;
    match notice {
        Notice::Welcome => show("CINDER KEY", CYAN, &words::ANSWER, white),
        Notice::WelcomeBack => show("CINDER KEY", GOLD, &words::FREE_PLAY, white),
        Notice::District(district) => show("", white, &words::district(district), white),
        Notice::Parcel => show("", GOLD, &words::DELIVER, white),
        Notice::Delivered(pay) => show("DELIVERED", GOLD, &format_args!("+${pay}"), GREEN),
        Notice::Late => show("TOO LATE", RED, &"Another parcel waits there", white),
        Notice::Goal(goal) => show("", PINK, &words::instruction(goal), white),
        Notice::JobDone(pay) => show("JOB DONE", GREEN, &format_args!("+${pay}"), GREEN),
        Notice::JobFailed => show("JOB LOST", RED, &"The phone will ring again", white),
        Notice::Pistol => show("", white, &"A pistol. B fires it", white),
        Notice::LockedUp(loss) => show("LOCKED UP", RED, &words::Taken(loss), white),
        Notice::KnockedOut => show("KNOCKED OUT", RED, &"You lose only time", white),
    }
}

fn strip(
    canvas: &mut Canvas,
    window: Rect,
    open: i32,
    (title, color): (&str, Color),
    (detail, ink): (&dyn Display, Color),
) {
    // On a small screen the title is small too, and it covers the timer rather than the player.
    let (zoom, top) = if window.height < 160 { (1, 0) } else { (2, 19) };
    let style = TEXT.center().color(ink).wrap(window.width - 12);
    let title_height = if title.is_empty() { 0 } else { 2 + 9 * zoom };
    let size = style.measure(detail);
    let width = if title.is_empty() { size.width + 14 } else { window.width };
    let height = title_height + size.height + 5;
    let strip = Rect::new((window.width - width) / 2, window.y + top, width, height);
    canvas.clipped(Rect { height: height.min(open), ..strip }, |canvas| {
        let (x, y) = (strip.center().x, strip.y + 2);
        canvas.fill_rect(strip, INK);
        canvas.fill_rect((strip.x, strip.bottom() - 1, strip.width, 1), color);
        if !title.is_empty() {
            canvas.text(title, (x, y - 1), TEXT.center().color(color).zoom(zoom as _));
        }
        canvas.text(detail, (x, y + title_height), style);
    });
}

/// The line in the corner, which most often says what A does.
pub fn prompt(canvas: &mut Canvas, world: &World, window: Rect) {
    let (words, icon) = match world.driven() {
        _ if !world.player.is_up() => return,
        Some(car) if car.motion.speed != 0 => {
            let is_new = world.player.settling_in.is_running();
            (is_new.then(|| words::station(car.paint.station())), None)
        }
        _ if world.is_staked_out() => (Some("Police are outside"), None),
        _ => (world.action().map(words::action), Some(Icon::ButtonA)),
    };
    let Some(words) = words else { return };
    let indent = if icon.is_some() { 14 } else { 3 };
    let tag = Rect::new(3, window.bottom() - 16, indent + TEXT.measure(words).width + 3, 13);
    canvas.fill_rect(tag, INK);
    if let Some(icon) = icon {
        canvas.sprite(icon.image(), (tag.x + 2, tag.y + 2));
    }
    canvas.text(words, (tag.x + indent, tag.y + 1), TEXT);
}

/// A gold tag above the prompt, at most `width` wide.
pub fn lesson(canvas: &mut Canvas, lesson: Lesson, window: Rect, width: i32) {
    let (words, style) = (words::lesson(lesson), TEXT.color(INK).wrap(width - 6));
    let size = style.measure(words);
    let tag = Rect::new(3, window.bottom() - 20 - size.height, size.width + 6, size.height + 2);
    canvas.fill_rect(tag, GOLD);
    canvas.text(words, (tag.x + 3, tag.y + 1), style);
}
