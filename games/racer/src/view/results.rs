//! The places and times, the records, and the choice of the next track.

use scanbeam::prelude::*;

use super::karts::ANIMALS;
use super::{INK, THEME};
use crate::assets::{cups, faces};
use crate::rules::{Best, ENTRANTS, PLAYER, Time};
use crate::{RESULTS_AFTER, Racer, TRACKS};

const WIDTH: i32 = 156;
const TEXT: TextStyle = TextStyle::new(Color::WHITE);
const QUIET: TextStyle = TextStyle::new(Color::hex(0xa8b0e0));

pub fn draw(game: &Racer, canvas: &mut Canvas) {
    let (race, screen) = (&game.race, canvas.size());
    let age = race.since_finish().unwrap_or(0) - RESULTS_AFTER;
    if race.rank(PLAYER) <= 3 {
        draw_confetti(canvas);
    }
    let pitch = (screen.height / 13).clamp(12, 18);
    let row = |rank: i32| {
        let still_to_slide = (rank * 3 + 10 - age.min(99)).max(0);
        let x = (screen.width - WIDTH) / 2 + still_to_slide * still_to_slide;
        Rect::new(x, pitch - 11 + (rank - 1) * pitch, WIDTH, pitch - 1)
    };
    for number in 0..ENTRANTS {
        draw_row(game, number, row(race.rank(number).into()), canvas);
    }
    if let Some(lap) = race.player().best_lap {
        let plate = Rect { height: 12, ..row(ENTRANTS as i32 + 1) };
        canvas.fill_rounded_rect(plate, 3, INK);
        canvas.text(format_args!("Lap {}", Time(lap)), (plate.x + 5, plate.y), QUIET);
        if game.has_new_record && canvas.time() % 40 < 28 {
            canvas.text(
                "New record!",
                (plate.right() - 5, plate.y),
                TEXT.color(THEME.accent).right(),
            );
        }
    }
    draw_offer(game, canvas);
}

fn draw_row(game: &Racer, number: usize, row: Rect, canvas: &mut Canvas) {
    let (animal, rank) = (&ANIMALS[number], game.race.rank(number));
    let (middle, y) = (row.center().y, row.center().y - 5);
    canvas.fill_rounded_rect(row, 3, if number == PLAYER { animal.color } else { INK });
    match cups::FRAMES.get(usize::from(rank) - 1) {
        Some(&cup) if row.height >= 16 => canvas.sprite(cup, (row.x + 11, middle)),
        _ => canvas.text(rank, (row.x + 8, y), TEXT),
    }
    canvas.clipped(row, |canvas| canvas.sprite(faces::FRAMES[number], (row.x + 30, middle)));
    canvas.text(animal.name, (row.x + 43, y), TEXT);
    match game.race.entrants[number].time {
        Some(time) => canvas.text(Time(time), (row.right() - 5, y), TEXT.right()),
        None => canvas.text("racing", (row.right() - 5, y), QUIET.right()),
    }
}

fn draw_offer(game: &Racer, canvas: &mut Canvas) {
    let panel = Anchor::Bottom.place((WIDTH, 26), canvas.view().grown(-2));
    let (middle, second_line) = (panel.center().x, panel.y + 13);
    canvas.fill_rounded_rect(panel, 4, INK);
    canvas.text("◀", (panel.x + 4, panel.y + 2), TEXT);
    canvas.text("▶", (panel.right() - 4, panel.y + 2), TEXT.right());
    let style = TEXT.color(THEME.accent).center();
    canvas.text(format_args!("A: race {}", TRACKS[game.offer].title), (middle, panel.y + 2), style);
    let Some(Best { lap, race, rank }) = game.records.tracks[game.offer] else {
        return canvas.text("No record yet", (middle, second_line), QUIET.center());
    };
    let record = format_args!("Best {}  lap {}", Time(race), Time(lap));
    canvas.text(record, (middle, second_line), QUIET.center());
    if let Some(&cup) = cups::FRAMES.get(usize::from(rank).wrapping_sub(1)) {
        canvas.sprite(cup, (panel.right() - 10, panel.y - 7));
    }
}

fn draw_confetti(canvas: &mut Canvas) {
    let (screen, time) = (canvas.size(), canvas.time() % (1 << 20));
    for (piece, animal) in (0..24).zip(ANIMALS.iter().cycle()) {
        let flutter = Angle::cycle(time + 13 * piece as u32, 50).sin();
        let x = piece * 97 % screen.width + (flutter * 6).round();
        let y = (piece * 61 + time as i32 * (2 + piece % 3) / 3) % screen.height;
        canvas.fill_rect((x, y, 4, 1 + (flutter.abs() * 3).round()), animal.color);
    }
}
