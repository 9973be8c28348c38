//! What lies over a race: the lap, time and place, the minimap, the countdown and the hints.

use scanbeam::prelude::*;

use super::karts::ANIMALS;
use super::{INK, THEME};
use crate::Racer;
use crate::assets::{calls, coin, places, title};
use crate::rules::{COUNT_TICKS, Hint, INTRO_TICKS, LAPS, PLAYER, Race, Time};

/// The pixels of ground to one of the minimap.
const MINIMAP_SCALE: i32 = 32;
const CALL_TICKS: i32 = 70;
const TEXT: TextStyle = TextStyle::new(Color::WHITE);

static GO: &Image = calls::FRAMES[3];
static FINAL_LAP: &Image = calls::FRAMES[4];
static FINISH: &Image = calls::FRAMES[5];

pub fn draw(game: &Racer, canvas: &mut Canvas) {
    let (race, screen) = (&game.race, canvas.size());
    let middle = Point::new(screen.width / 2, (screen.height / 7).max(34));
    if race.clock < -3 * COUNT_TICKS {
        let at = middle + Point::new(0, screen.height / 60);
        pop(&title::IMAGE, at, race.clock + INTRO_TICKS + 4, canvas);
        label(
            race.track.title,
            Anchor::Top,
            THEME.accent,
            Rect::new(0, at.y + 34, screen.width, 0),
            canvas,
        );
    } else {
        if race.player().kart.boost > 0 {
            draw_speed_lines(canvas);
        }
        draw_figures(game, canvas);
        draw_minimap(race, canvas);
        if let Some((call, age)) = call(race) {
            pop(call, middle, age, canvas);
        }
    }
    if let Some(hint) = game.coach.hint(race) {
        label(words(hint), Anchor::Bottom, Color::WHITE, canvas.view().grown(-3), canvas);
    }
}

fn words(hint: Hint) -> &'static str {
    match hint {
        Hint::Steer => "◀ ▶ steer    ▼ brake",
        Hint::FlyingStart => "Hold A from 1 to start fast",
        Hint::DriftLeft => "Hold ◀ and A to drift",
        Hint::DriftRight => "Hold ▶ and A to drift",
        Hint::Hold => "Hold A until sparks fly",
        Hint::LetGo => "Let go of A to boost!",
        Hint::Coins => "Coins make you faster",
        Hint::WrongWay => "Wrong way!",
    }
}

/// The large word that is up, and for how many ticks it has been.
fn call(race: &Race) -> Option<(&'static Image, i32)> {
    let (counted, lap_time) = (race.clock + 3 * COUNT_TICKS, race.lap_time() as i32);
    match race.since_finish() {
        Some(age) => Some((FINISH, age)),
        None if race.clock < 0 => {
            Some((calls::FRAMES[(counted / COUNT_TICKS) as usize], counted % COUNT_TICKS))
        }
        None if race.clock < COUNT_TICKS => Some((GO, race.clock)),
        None => {
            (race.player().lap == LAPS && lap_time < CALL_TICKS).then_some((FINAL_LAP, lap_time))
        }
    }
}

/// A picture that springs up.
fn pop(image: &'static Image, at: Point, age: i32, canvas: &mut Canvas) {
    const SCALES: [Fixed; 8] =
        [fx!(0.3), fx!(0.6), fx!(0.9), fx!(1.15), fx!(1.3), fx!(1.25), fx!(1.15), fx!(1.05)];
    match SCALES.get(age as usize) {
        Some(&scale) => canvas.sprite(image.scale(scale), at),
        None => canvas.sprite(image, at),
    }
}

/// One line on a dark plate.
fn label(
    text: impl core::fmt::Display,
    anchor: Anchor,
    color: Color,
    area: Rect,
    canvas: &mut Canvas,
) {
    let plate = anchor.place((TEXT.measure(&text).width + 10, 13), area);
    canvas.fill_rounded_rect(plate, 4, INK);
    canvas.text(text, (plate.x + 5, plate.y + 1), TEXT.color(color));
}

fn draw_figures(game: &Racer, canvas: &mut Canvas) {
    let (race, screen) = (&game.race, canvas.size());
    let (player, clock) = (race.player(), race.clock.max(0) as u32);
    for plate in [Rect::new(3, 3, 78, 13), Rect::new(screen.width - 51, 3, 48, 13)] {
        canvas.fill_rounded_rect(plate, 4, INK);
    }
    canvas.text(format_args!("LAP {}/{LAPS}", player.lap), (8, 4), TEXT);
    canvas.stretch(coin::FRAMES[0], (53, 4, 11, 11));
    canvas.text(race.purse, (66, 4), TEXT.color(THEME.accent));
    canvas.text(Time(player.time.unwrap_or(clock)), (screen.width - 47, 4), TEXT);
    if let Some(best) = game.records.tracks[game.track] {
        let style = TEXT.color(THEME.accent).shadow(INK);
        canvas.text(Time(best.race), (screen.width - 47, 17), style);
    }
    canvas.sprite(places::FRAMES[usize::from(race.rank(PLAYER)) - 1], (3, screen.height - 16));
}

fn draw_minimap(race: &Race, canvas: &mut Canvas) {
    let (map, screen) = (race.track.minimap, canvas.size());
    let corner =
        Point::new(screen.width - map.size().width + 1, screen.height - map.size().height - 12);
    canvas.sprite(map, corner);
    for (number, (entrant, animal)) in race.entrants.iter().zip(&ANIMALS).enumerate().rev() {
        let at = corner + (entrant.kart.at / MINIMAP_SCALE).floor();
        if number == PLAYER {
            canvas.fill_circle(at, 4, INK);
            canvas.fill_circle(at, 3, Color::WHITE);
        }
        canvas.fill_circle(at, 2, animal.color);
    }
}

/// Streaks that rush out from the middle.
fn draw_speed_lines(canvas: &mut Canvas) {
    let (screen, time) = (canvas.size(), canvas.time());
    for streak in 0..8 {
        let (round, age) = ((time / 2 + streak) / 4, (time + 2 * streak) % 8);
        let way =
            (Angle::degrees(45) * streak as i32 + Angle::degrees(17) * round as i32).direction();
        let [from, to] = [0, 22].map(|length| {
            screen.center() + (way * (screen.height / 3 + 9 * age as i32 + length)).round()
        });
        canvas.line(from, to, Color::WHITE.alpha(170));
    }
}
