//! Everything that is drawn.

mod backdrop;
mod debris;
mod pieces;
mod tiny;
mod words;

pub use debris::Debris;
use scanbeam::prelude::*;
pub use tiny::THEME as TINY_THEME;

use crate::layout::Art;
use crate::{Bricks, Scene, Stage};

scanbeam::sprites!(mod art, "assets/pieces.art");

const GOLD: Color = Color::hex(0xFFD838);
pub const THEME: Theme = Theme { accent: GOLD, panel: Color::hex(0x100C28), ..Theme::DEFAULT };

pub fn draw(game: &Bricks, scene: Scene, canvas: &mut Canvas) {
    let (court, age) = (&game.court, game.scene_age);
    match scene {
        _ if court.layout.art == Art::Tiny => tiny::draw(game, scene, canvas),
        Scene::Level(_) => {
            backdrop::draw(canvas, &court.layout, court.level);
            words::draw_hud(canvas, court, game.best(), game.is_record());
            pieces::draw_wall(canvas, court, game.ticks);
            pieces::draw_paddle(canvas, court);
            if court.stage == Stage::Serve {
                words::draw_serve(canvas, court);
            }
            game.debris.draw(canvas);
            pieces::draw_flying(canvas, court);
        }
        Scene::Cleared { bonus } => words::draw_cleared(canvas, bonus, age),
        Scene::GameOver => {
            words::draw_game_over(canvas, court.score.points, game.best(), game.is_record(), age);
        }
    }
}
