//! Bricks: a paddle, a ball and a wall that gets tougher.
#![no_std]

mod court;
mod layout;
pub mod rules;
mod sounds;
mod view;

pub use court::{Court, Stage};
use scanbeam::prelude::*;

use crate::court::{Controls, Happening};
use crate::layout::Art;
use crate::rules::ladder;
use crate::rules::score::Score;
use crate::view::Debris;

/// The ticks for which a cleared level is celebrated.
const CHEER_TICKS: u32 = 100;
/// The ticks for which the end of a game ignores the buttons, which may still be in a panic.
const MOURNING_TICKS: u32 = 24;
const CURTAIN: Curtain = Curtain::WIPE_DOWN.ticks(14).color(Color::BLACK);

/// The whole game.
pub struct Bricks {
    /// The level in play.
    pub court: Court,
    scenes: Scenes<Scene, 1>,
    pause: PauseScreen,
    debris: Debris,
    /// The high score from before this game.
    to_beat: u32,
    /// The ticks of play, which stand still in a pause.
    ticks: u32,
    scene_age: u32,
}

/// The last two lie over a level.
#[derive(Clone, Copy)]
enum Scene {
    Level(u16),
    Cleared { bonus: u32 },
    GameOver,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde", default)]
struct HighScore {
    points: u32,
}

impl Save for HighScore {
    const NAME: &str = "bricks";
}

impl Default for Bricks {
    fn default() -> Self {
        Self {
            court: Court::new(1, Score::default(), Self::MIN_SIZE, 0),
            scenes: Scenes::new(Scene::Level(1)),
            pause: PauseScreen::new(&view::THEME),
            debris: Debris::default(),
            to_beat: 0,
            ticks: 0,
            scene_age: 0,
        }
    }
}

impl Game<Sound> for Bricks {
    const TITLE: &'static str = "Bricks";
    const MIN_SIZE: Size = Size::new(128, 64);

    fn start(&mut self, ctx: &mut Context<Sound>) {
        self.to_beat = ctx.saves.load::<HighScore>().unwrap_or_default().points;
        self.run_scenes(ctx);
        if self.court.layout.art == Art::Tiny {
            self.pause = PauseScreen::new(&view::TINY_THEME);
        }
        ctx.sound.play_music(&sounds::THEME);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        // At the end of a game there is nothing to pause, and Start has another go.
        if self.court.stage == Stage::GameOver {
            return self.play(ctx);
        }
        match self.pause.update(ctx) {
            Flow::Play => self.play(ctx),
            Flow::Paused => {}
            Flow::Restart => self.restart(ctx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenes.draw(canvas, |canvas, &scene| view::draw(self, scene, canvas));
        self.pause.draw(canvas);
    }
}

impl Bricks {
    /// The high score, this game included.
    pub fn best(&self) -> u32 {
        self.to_beat.max(self.court.score.points)
    }

    fn is_record(&self) -> bool {
        self.court.score.points > self.to_beat
    }

    fn play(&mut self, ctx: &mut Context<Sound>) {
        (self.ticks, self.scene_age) =
            (self.ticks.wrapping_add(1), self.scene_age.saturating_add(1));
        self.run_scenes(ctx);
        self.debris.update();
        if !self.scenes.is_changing() {
            self.play_scene(ctx);
        }
    }

    // Out of line, so that its stack and that of building a court are not needed at once.
    #[inline(never)]
    fn play_scene(&mut self, ctx: &mut Context<Sound>) {
        let (tap, is_over) = (ctx.touch.tap(), self.court.stage == Stage::GameOver);
        if !is_over && tap.is_some_and(|at| self.court.layout.is_on_hud(at)) {
            return self.pause.open(&mut ctx.sound);
        }
        let is_pressed =
            ctx.input.pressed(Button::A) || ctx.input.pressed(Button::Start) || tap.is_some();
        let best = self.best();
        self.run_court(is_pressed, ctx);

        match (*self.scenes.current(), self.court.stage) {
            (Scene::Level(level), Stage::Cleared) => {
                let bonus = self.court.score.clear(level);
                ctx.sound.play(&sounds::START_GAME);
                ctx.sound.play(&sfx::WIN);
                self.announce(Scene::Cleared { bonus });
            }
            (Scene::Level(_), Stage::GameOver) => {
                ctx.sound.stop_music();
                ctx.sound.play(&sfx::LOSE);
                self.announce(Scene::GameOver);
            }
            (Scene::Cleared { .. }, _) if self.scene_age >= CHEER_TICKS => {
                self.scenes.reset(Scene::Level(self.court.level.saturating_add(1)), CURTAIN);
            }
            (Scene::Cleared { .. }, _) if self.scene_age.is_multiple_of(12) => {
                self.debris.celebrate(self.court.field().grown(-24), &mut ctx.rng);
            }
            (Scene::GameOver, _) if is_pressed && self.scene_age >= MOURNING_TICKS => {
                self.restart(ctx)
            }
            _ => {}
        }
        if self.best() > best {
            // The engine logs a failure.
            ctx.saves.store(&HighScore { points: self.best() }).ok();
        }
    }

    fn run_court(&mut self, serve: bool, ctx: &mut Context<Sound>) {
        let finger = ctx.touch.position().filter(|&at| !self.court.layout.is_on_hud(at));
        let controls = Controls { direction: ctx.input.dpad().x, finger, serve };
        self.court.update(&controls, &mut |happening| {
            if matches!(happening, Happening::Served) && !ctx.sound.is_music_playing() {
                ctx.sound.play_music(&sounds::THEME);
            }
            sounds::play(&happening, &mut ctx.sound);
            self.debris.show(&happening, &mut ctx.rng);
        });
    }

    /// Moves the curtain on, and builds a new level while it hides the screen.
    fn run_scenes(&mut self, ctx: &mut Context<Sound>) {
        let (true, Scene::Level(level)) = (self.scenes.update(), *self.scenes.current()) else {
            return;
        };
        if level == 1 {
            (self.to_beat, self.court.score) = (self.best(), Score::default());
        }
        self.court.begin(level, ctx.screen, ctx.rng.bits());
        (self.debris, self.ticks) = (Debris::new(self.court.layout.art), 0);
        ctx.sound.set_music_speed(Fixed::ratio(ladder::music_speed(level), 1000));
    }

    fn announce(&mut self, notice: Scene) {
        if self.scenes.push(notice, Curtain::CUT).is_ok() {
            self.scene_age = 0;
        }
    }

    fn restart(&mut self, ctx: &mut Context<Sound>) {
        ctx.sound.play(&sounds::START_GAME);
        self.scenes.reset(Scene::Level(1), CURTAIN);
    }
}

#[cfg(test)]
#[test]
fn a_scene_that_has_waited_for_years_still_answers() {
    let mut test = scanbeam_sim::Playtest::new(Bricks::default());
    test.play("1").game_mut().scenes.switch(Scene::GameOver, Curtain::CUT);
    let game = test.play("1").game_mut();
    (game.ticks, game.scene_age) = (u32::MAX - 3, u32::MAX - 3);
    assert!(matches!(test.play("9\n1 a\n40").game().scenes.current(), Scene::Level(_)));
}
