//! The whole game in black and white, which a one-bit panel shows as it is drawn.

use scanbeam::prelude::*;

use super::art;
use super::pieces::is_running_out;
use crate::court::wall::CELLS;
use crate::rules::score::LIVES;
use crate::{Bricks, Court, Scene, Stage};

const INK: Color = Color::WHITE;
pub const THEME: Theme = Theme {
    text: INK,
    panel: Color::BLACK,
    button: Color::BLACK,
    border: INK,
    accent: INK,
    ..Theme::DEFAULT
};
const WORDS: TextStyle = TextStyle::new(INK).center();

pub fn draw(game: &Bricks, scene: Scene, canvas: &mut Canvas) {
    let (court, field) = (&game.court, game.court.field());
    match scene {
        Scene::Level(_) => {
            // The rails are open at the bottom, which is off the screen.
            canvas.rect(field.grown(1), INK);
            draw_hud(canvas, court, game.best());
            draw_wall(canvas, court);
            if court.stage == Stage::Serve {
                let line = Rect::new(field.x, field.bottom() - 20, field.width, 12);
                canvas.fill_rect(line, THEME.panel);
                THEME.label(canvas, line, "A: launch");
            }
            game.debris.draw(canvas);
            draw_moving(canvas, court);
        }
        Scene::Cleared { bonus } => notice(canvas, field, format_args!("CLEAR!\nBonus {bonus}")),
        Scene::GameOver => {
            let heading = if game.is_record() { "★ NEW BEST" } else { "GAME OVER" };
            notice(canvas, field, format_args!("{heading}\nA: play again"));
        }
    }
}

fn draw_hud(canvas: &mut Canvas, court: &Court, best: u32) {
    let (x, score) = (court.field().right() + 4, court.score);
    canvas.text(score.points, (x, -1), INK);
    for life in 0..score.lives.min(LIVES) {
        canvas.sprite(&art::TINY_HEART, (x + 7 * i32::from(life), 12));
    }
    if score.multiplier() > 1 {
        canvas.text(format_args!("×{}", score.multiplier()), (x + 24, 9), INK);
    }
    canvas.text(format_args!("LVL {}", court.level), (x, 22), INK);
    canvas.text(format_args!("BEST\n{best}"), (x, court.field().bottom() - 22), INK);
}

/// The more hits a brick takes, the more of it is filled.
fn draw_wall(canvas: &mut Canvas, court: &Court) {
    for cell in CELLS.points() {
        let (brick, rect) = (court.wall.brick(cell), court.layout.brick(cell));
        if brick.hit_points > 0 {
            // A pixel of its cell parts it from its neighbours and from the right rail.
            let rect = Rect::new(rect.x + 1, rect.y, rect.width - 2, rect.height - 1);
            canvas.rect(rect, INK);
            let width = rect.width * (i32::from(brick.hit_points) - 1) / 3;
            canvas.fill_rect(Rect { width, ..rect }, INK);
        }
    }
}

fn draw_moving(canvas: &mut Canvas, court: &Court) {
    let powers = &court.powers;
    let is_on = |power: &Timer| power.is_running() && !is_running_out(power);
    if !matches!(court.stage, Stage::Miss(_) | Stage::GameOver) {
        canvas.fill_rect(court.paddle(), INK);
    }
    let cannons = court.cannons().into_iter().filter(|_| is_on(&powers.laser));
    for at in cannons.chain(powers.bolts.values().copied()) {
        canvas.fill_rect((at.x, at.y - 2, 1, 3), INK);
    }
    for &(power, at) in powers.capsules.values() {
        canvas.sprite(&art::TINY_CAPSULES[power as usize], at);
    }
    let image = &art::TINY_BALL[usize::from(is_on(&powers.fire))];
    let served = court.balls.values().map(|ball| ball.trail[0]);
    for at in served.chain((court.stage == Stage::Serve).then(|| court.serving_spot())) {
        canvas.sprite(image, at);
    }
}

fn notice(canvas: &mut Canvas, field: Rect, text: core::fmt::Arguments) {
    let panel = Rect::centered(field.center(), (76, 30));
    canvas.fill_rect(panel.grown(2), THEME.panel);
    THEME.panel(canvas, panel);
    canvas.text(text, (panel.center().x, panel.y + 4), WORDS);
}
