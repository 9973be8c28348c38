//! Walk round the garden and find every gem.
#![no_std]

use scanbeam::prelude::*;

// Each file becomes a module of constants. `scanbeam inspect FILE` lists them.
scanbeam::sprites!(mod hero, "assets/hero.png", cell = (16, 16), anchor = (8, 12), animations = [walk(0..4, 120)]);
scanbeam::sprites!(mod gem, "assets/gem.png", cell = (10, 8), anchor = (5, 4), animations = [shine(0..4, 150)]);
scanbeam::map!(mod level, "assets/level.tmx");

/// Pixels a tick. There are 62.5 ticks a second.
const SPEED: Fixed = fx!(1.5);
const GEMS: &[level::Gem] = level::objects::GEM;
const TEXT: TextStyle = TextStyle::new(Color::WHITE).shadow(Color::BLACK);

/// All of the game's state.
#[derive(Default)]
pub struct Garden {
    pub at: Vec2,
    pub score: usize,
    /// Where the gems that are left lie.
    gems: Pool<Vec2, { GEMS.len() }>,
    walking: bool,
    camera: Camera,
}

impl Game<Sound> for Garden {
    const TITLE: &str = "{{title}}";

    fn start(&mut self, ctx: &mut Context<Sound>) {
        self.at = level::named::START.at.into();
        self.camera = Camera::new().with_bounds(level::GROUND.bounds());
        for gem in GEMS {
            self.gems.insert(gem.at.into()).expect("the pool has room for every gem");
        }
        ctx.sound.play(&sfx::CONFIRM);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        let step = ctx.input.direction() * SPEED;
        self.walking = step != Vec2::ZERO;
        self.at = self.at.slid(step, is_free);
        self.camera.follow(self.at);

        if self.gems.remove_first(|&gem| self.at.is_within(fx!(10), gem)).is_some() {
            self.score += 1;
            ctx.sound.play(&sfx::COIN);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.camera(&self.camera);
        canvas.map(&level::MAP);
        for &at in self.gems.values() {
            canvas.sprite(gem::SHINE.frame_at(canvas.time()), at);
        }
        let time = if self.walking { canvas.time() } else { 0 };
        canvas.sprite(hero::WALK.frame_at(time), self.at);

        canvas.hud();
        canvas.text(format_args!("Gems {}/{}", self.score, GEMS.len()), (4, 4), TEXT);
        if self.score == GEMS.len() {
            canvas.text("All found!", canvas.size().center(), TEXT.zoom(2).center());
        }
    }
}

/// Whether the hero's feet fit at a place.
fn is_free(at: Vec2) -> bool {
    let feet = Rect::centered(at, (10, 7));
    !Terrain::new(&level::GROUND, level::flags::SOLID).overlaps(feet)
}
