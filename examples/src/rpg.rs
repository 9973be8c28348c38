//! A slice of an action RPG: bring the Sunstone back from the slimes' cave.

use scanbeam::pathfinding::Pathfinder;
use scanbeam::prelude::*;

scanbeam::maps!(mod world, "../crates/scanbeam-cli/template/rpg/assets/village.tmx", "../crates/scanbeam-cli/template/rpg/assets/cave.tmx");
scanbeam::sprites!(mod hero, "../crates/scanbeam-cli/template/rpg/assets/hero.art");
scanbeam::sprites!(mod things, "../crates/scanbeam-cli/template/rpg/assets/things.art");
scanbeam::sprites!(mod ui, "../crates/scanbeam-cli/template/rpg/assets/ui.art");

/// The number of a map, and a point on it.
type Place = (usize, Point);

const HOME: Place = (0, world::village::named::START.at);

/// All that the game remembers.
#[derive(Default)]
pub struct Glade {
    /// Where the hero's feet are.
    pub at: Vec2,
    map: usize,
    camera: Camera,
    facing: Facing,
    stride: u32,
    /// How far the story has got.
    pub quest: Quest,
    talk: Dialogue,
    slimes: Pool<Slime, 16>,
    swing: Timer,
    sparks: Particles,
    /// How many hearts the hero has lost.
    pub wounds: i32,
    hurt: Timer,
    curtain: Transition<Place>,
    hearts: Pool<Vec2, 8>,
    finder: Pathfinder<{ 26 * 25 }>,
}

impl Game<Sound> for Glade {
    const TITLE: &str = "Glade";
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, ctx: &mut Context<Sound>) {
        self.quest = ctx.saves.load().unwrap_or_default();
        self.talk = Dialogue::new(&THEME);
        self.enter(HOME);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        if let Some(place) = self.curtain.update() {
            self.enter(place);
        }
        if self.curtain.is_active() {
            return;
        }
        if self.talk.is_open() {
            return self.listen(ctx);
        }
        if self.quest == Quest::Done {
            return self.celebrate(ctx);
        }
        if self.sunstone().is_some_and(|at| self.at.is_within(fx!(12), at.into())) {
            self.advance(Quest::Returning, ctx);
            self.talk.say("", "You have the Sunstone! It is as warm as fresh bread.");
        }
        self.walk(ctx);
        self.greet(ctx);
        if !ctx.sound.is_music_playing() {
            ctx.sound.play_music(SONGS[self.map]);
        }
        self.chase();
        self.fight(ctx);
        self.take_hits(ctx);
        if let Some(door) = self.level().objects.door.iter().find(|it| it.area.contains(self.at)) {
            let place = (door.map as usize, Point::new(door.to_x, door.to_y));
            self.curtain.start(Curtain::IRIS, place);
            ctx.sound.fade_out_music(200);
        }
        self.camera.follow(self.at);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.curtain.draw(canvas, |canvas| self.draw_world(canvas));
        canvas.camera(&self.camera);
        self.sparks.draw(canvas);
        self.draw_hud(canvas);
    }
}

impl Glade {
    /// The map that the hero is on.
    fn level(&self) -> &'static world::MapEntry {
        &world::MAPS[self.map]
    }

    fn enter(&mut self, (map, at): Place) {
        (self.map, self.at) = (map, at.into());
        self.camera = Camera::new().with_dead_zone((24, 24)).with_bounds(self.level().map.bounds);
        self.camera.jump_to(at);
        self.hearts.clear();
        for heart in self.level().objects.heart {
            self.hearts.insert(heart.at.into()).expect("a map has at most 8 hearts");
        }
        self.slimes.clear();
        for slime in self.level().objects.slime {
            self.add_slime(slime.at.into(), slime.health);
        }
    }

    fn draw_world(&self, canvas: &mut Canvas) {
        let level = self.level();
        let time = canvas.time();
        canvas.camera(&self.camera);
        canvas.layer(level.layers.ground);
        let pose = self.pose().opacity(if self.hurt.left() % 8 < 4 { 255 } else { 80 });
        canvas.y_sorted(|scene| {
            scene.layer_with_tops(level.layers.props, world::flags::TOP);
            level.objects.sign.iter().for_each(|sign| scene.object(sign));
            scene.sprite(pose, self.at);
            if let Some(at) = self.sunstone() {
                scene.sprite(things::SUNSTONE.frame_at(time), at);
            }
            self.hearts.values().for_each(|&at| scene.sprite(&things::HEART, at));
            self.slimes.values().for_each(|slime| scene.sprite(slime.sprite(), slime.at));
            for elder in level.objects.elder {
                scene.sprite(things::ELDER.frame_at(time), elder.at);
            }
        });
    }
}

const SOLID: u32 = world::flags::SOLID;
const WALK: Poses = Poses::new(&[
    (Facing::Down, &hero::WALK_DOWN),
    (Facing::Up, &hero::WALK_UP),
    (Facing::Right, &hero::WALK_RIGHT),
]);

impl Glade {
    fn walk(&mut self, ctx: &Context<Sound>) {
        if self.swing.is_running() {
            return;
        }
        let direction = ctx.input.direction();
        self.facing.turn_four_ways(direction);
        self.stride = if direction == Vec2::ZERO { 0 } else { self.stride + 1 };
        self.at = moved(self.level(), self.at, direction * fx!(1.25));
    }
}

/// Where feet end up after a step. They slide along whatever is in the way.
fn moved(level: &world::MapEntry, at: Vec2, step: Vec2) -> Vec2 {
    let walls = [level.layers.ground, level.layers.props].map(|layer| Terrain::new(layer, SOLID));
    at.slid(step, |at| !walls.iter().any(|wall| wall.overlaps(Rect::centered(at, (8, 6)))))
}

const THEME: Theme = Theme {
    panel_frame: Some(&NineSlice::new(&ui::PANEL, Rect::new(5, 5, 6, 6))),
    button_frame: Some(&NineSlice::new(&ui::BUTTON, Rect::new(2, 2, 4, 4))),
    focus_frame: Some(&NineSlice::new(&ui::FOCUS, Rect::new(2, 2, 4, 4))),
    ..Theme::DEFAULT
};

/// The parts of the story.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde")]
pub enum Quest {
    /// The hero has not agreed to help yet.
    #[default]
    Waiting,
    /// The hero has the sword.
    Seeking,
    /// The hero has the Sunstone.
    Returning,
    /// The elder has it back.
    Done,
}

const PLEA: &str = "Slimes stole our Sunstone, and took it to the cave. Will you bring it back?";

impl Glade {
    /// Starts a talk, if A is pressed beside a sign or the elder.
    fn greet(&mut self, ctx: &mut Context<Sound>) {
        if !ctx.input.pressed(Button::A) {
            return;
        }
        let objects = self.level().objects;
        let is_near = |at: Point| self.at.is_within(fx!(24), at.into());
        if let Some(sign) = objects.sign.iter().find(|sign| is_near(sign.area.center())) {
            self.talk.say("", sign.words);
        } else if objects.elder.iter().any(|elder| is_near(elder.at)) {
            match self.quest {
                Quest::Waiting => self.elder_asks(PLEA, &["I will!", "Not now"]),
                Quest::Seeking => self.elder_says("Follow the path north. And do take care!"),
                Quest::Returning | Quest::Done => {
                    self.elder_says("The Sunstone! Our summer is safe. Thank you, little hero.");
                    self.advance(Quest::Done, ctx);
                }
            }
        }
    }

    /// Runs the dialogue box.
    fn listen(&mut self, ctx: &mut Context<Sound>) {
        match self.talk.update(ctx) {
            Some(DialogueEvent::Chosen(0)) => {
                self.elder_says("Brave child! Take my old sword, and swing it with B.");
                self.advance(Quest::Seeking, ctx);
            }
            Some(DialogueEvent::Chosen(_)) => self.elder_says("Then I shall wait here, and sigh."),
            Some(DialogueEvent::Typed(' ') | DialogueEvent::Moved) => {
                ctx.sound.play(&sfx::BLIP.volume(25));
            }
            _ => {}
        }
    }

    fn elder_asks(&mut self, words: &'static str, answers: &'static [&str]) {
        self.talk.ask("Elder Morel", words, answers);
        self.talk.set_portrait(&ui::ELDER);
    }

    fn elder_says(&mut self, words: &'static str) {
        self.elder_asks(words, &[]);
    }

    fn advance(&mut self, quest: Quest, ctx: &mut Context<Sound>) {
        self.quest = quest;
        ctx.saves.store(&quest).ok();
        ctx.sound.play(&sfx::POWER_UP);
    }

    /// What stays in place on the screen while the camera moves.
    fn draw_hud(&self, canvas: &mut Canvas) {
        canvas.hud();
        for n in 0..HEARTS {
            let heart = if n < HEARTS - self.wounds { &things::HEART } else { &things::LOST_HEART };
            canvas.sprite(heart, (10 + 12 * n, 14));
        }
        if self.talk.is_open() {
            return self.talk.draw(canvas);
        }
        let hint = match self.quest {
            Quest::Seeking if self.sunstone().is_some() => "Take the Sunstone!",
            Quest::Seeking if self.map == 1 => "Beat all the slimes!",
            Quest::Waiting => "Find the elder. A: talk",
            Quest::Seeking => "To the cave! B: sword",
            Quest::Returning => "Take it to the elder!",
            Quest::Done => "B: play again",
        };
        let strip = Anchor::Bottom.place((152, 21), canvas.view().grown(-3));
        THEME.panel(canvas, strip);
        THEME.label(canvas, strip, hint);
        if self.quest == Quest::Done {
            let banner = Anchor::Top.place((152, 58), canvas.view().grown(-20));
            let style = TextStyle::new(THEME.accent).zoom(2).center();
            THEME.panel(canvas, banner);
            canvas.text("The glade\nis saved!", (banner.center().x, banner.y + 7), style);
        }
    }
}

#[derive(Default)]
struct Slime {
    at: Vec2,
    health: i32,
    age: u32,
    stun: Timer,
}

impl Slime {
    fn is_king(&self) -> bool {
        self.health > 2
    }

    fn sprite(&self) -> Sprite<'static> {
        let hop = if self.is_king() { &things::KING } else { &things::SLIME };
        hop.frame_at(self.age).flash((self.stun.left() > 10).then_some(Color::WHITE))
    }
}

impl Glade {
    fn add_slime(&mut self, at: Vec2, health: i32) {
        // Each starts at another age, so that they do not hop in step.
        let age = 17 * self.slimes.len() as u32;
        if self.slimes.insert(Slime { at, health, age, ..Slime::default() }).is_err() {
            warn!("there is no room for another slime");
        }
    }

    fn chase(&mut self) {
        let (level, hero) = (self.level(), self.at);
        let (ground, props) = (level.layers.ground, level.layers.props);
        self.finder.start(ground.size(), ground.cell_at(hero));
        self.finder.fill(80, |cell| (ground.flags(cell) | props.flags(cell)) & SOLID == 0);
        for slime in self.slimes.values_mut() {
            slime.age += 1;
            slime.stun.update();
            if slime.stun.is_running() {
                slime.at = moved(level, slime.at, (slime.at - hero).with_length(fx!(1.5)));
                continue;
            }
            let goal = match self.finder.next_cell(ground.cell_at(slime.at)) {
                _ if slime.at.is_within(fx!(24), hero) => hero,
                Some(cell) => level.projection.center(cell).into(),
                None => continue,
            };
            // A hop takes 48 ticks, and the slime is in the air for 20 of them.
            if (6..26).contains(&(slime.age % 48)) {
                slime.at = moved(level, slime.at, (goal - slime.at).with_length(fx!(1.75)));
            }
        }
    }
}

const SWING_TICKS: u32 = 14;
const SWING: Poses = Poses::new(&[
    (Facing::Down, &hero::SWING_DOWN),
    (Facing::Up, &hero::SWING_UP),
    (Facing::Right, &hero::SWING_RIGHT),
]);
const SWISH: Tone = Tone::new(Wave::Noise, 9000, 120).slide_to(2500, 120).plucked();
const SPLAT: ParticleStyle =
    ParticleStyle { colors: &[Color::WHITE, Color::hex(0xC068E8)], ..ParticleStyle::SPARKS };

impl Slime {
    fn is_near(&self, point: Vec2, reach: Fixed) -> bool {
        let radius = if self.is_king() { fx!(13) } else { fx!(7) };
        !self.stun.is_running() && self.at.is_within(radius + reach, point)
    }
}

impl Glade {
    fn fight(&mut self, ctx: &mut Context<Sound>) {
        self.swing.update();
        self.sparks.update();
        let is_ready = self.quest != Quest::Waiting && !self.swing.is_running();
        if is_ready && ctx.input.pressed(Button::B) {
            self.swing = Timer::after(SWING_TICKS);
            ctx.sound.play(&SWISH);
        }
        let (blade, mut piece) = (self.at + self.facing.direction() * 12, None);
        self.slimes.retain(|slime| {
            if self.swing.left() > 5 && slime.is_near(blade, fx!(9)) {
                // Each blow knocks a small slime off the king.
                piece = piece.or(slime.is_king().then_some(slime.at));
                (slime.health, slime.stun) = (slime.health - 1, Timer::after(16));
                self.sparks.emit(&SPLAT, slime.at, &mut ctx.rng);
                ctx.sound.play(&sfx::HIT);
            }
            slime.health > 0
        });
        if let Some(at) = piece {
            self.add_slime(moved(self.level(), at, ctx.rng.angle().direction() * 28), 1);
        }
    }

    fn pose(&self) -> Sprite<'static> {
        match self.swing.left() {
            0 => WALK.frame_at(self.facing, self.stride),
            left => SWING.once_at(self.facing, SWING_TICKS - left),
        }
    }
}

const HEARTS: i32 = 5;

impl Glade {
    fn take_hits(&mut self, ctx: &mut Context<Sound>) {
        let hero = self.at;
        self.hurt.update();
        if !self.hurt.is_running() && self.slimes.values().any(|it| it.is_near(hero, fx!(2))) {
            (self.wounds, self.hurt) = (self.wounds + 1, Timer::after(64));
            self.camera.shake(3, 12);
            ctx.sound.play(&sfx::HURT);
        }
        if self.wounds > 0 && self.hearts.remove_first(|at| at.is_within(fx!(12), hero)).is_some() {
            self.wounds -= 1;
            ctx.sound.play(&sfx::COIN);
        }
        if self.wounds == HEARTS {
            self.go_home();
            self.elder_says("I carried you home. Let them come to you, and then strike!");
            ctx.sound.play(&sfx::LOSE);
            ctx.sound.stop_music();
        }
    }

    fn go_home(&mut self) {
        (self.wounds, self.hurt) = (0, Timer::default());
        self.enter(HOME);
    }
}

impl Glade {
    /// Where the Sunstone lies, if it can be taken.
    fn sunstone(&self) -> Option<Point> {
        let is_free = self.quest == Quest::Seeking && self.slimes.is_empty();
        self.level().objects.sunstone.first().map(|stone| stone.at).filter(|_| is_free)
    }

    fn celebrate(&mut self, ctx: &mut Context<Sound>) {
        self.sparks.update();
        if ctx.time.is_multiple_of(20) {
            let burst = self.at + ctx.rng.angle().direction() * 50;
            self.sparks.emit(&ParticleStyle::EXPLOSION, burst, &mut ctx.rng);
        }
        if ctx.input.pressed(Button::B) {
            self.advance(Quest::Waiting, ctx);
            self.go_home();
        }
    }
}

const SONGS: [&Song; 2] = [&VILLAGE_SONG, &CAVE_SONG];
const VILLAGE_SONG: Song = song! {
    tempo: 108,
    instruments::FLUTE => "@60 g4 - c5 d5 e5 - d5 c5 | a4 - c5 - g4 - - . |
        f4 a4 c5 f5 e5 - c5 e5 | d5 - - - g4 - - .",
    instruments::BASS => "@60 [c3 g3]4 | [f2 c3]2 [c3 g3]2 | [f2 c3]2 [a2 e3]2 | [g2 d3]4",
};
const CAVE_SONG: Song = song! {
    tempo: 132,
    instruments::BELL => "@60 a4 . . c5 b4 . e4 . | a4 . . c5 f5 . e5 .",
    instruments::SAW_BASS => "@50 [a2]8 | [f2]4 [e2]4",
    drums::KIT => "@50 k . h . s . h h",
};

impl Save for Quest {
    const NAME: &str = "glade";
}
