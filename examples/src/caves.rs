//! A level that is generated in RAM, and lit. The D-pad walks, and A digs for gems.

use scanbeam::prelude::*;

// The map only lends its tiles and its grid.
scanbeam::map!(mod level, "assets/caves.tmx");
scanbeam::sprites!(mod miner, "assets/miner.png", cell = (20, 24), anchor = (10, 19));

use level::tiles::{FACE, FLOOR, GEM_FACE, GEM_ROCK, MUSHROOMS, PEBBLES, ROCK};

const SIDE: i32 = 64;
/// The cells that can be dug: all but the rim.
const INSIDE: Rect = Rect::new(1, 1, SIDE - 2, SIDE - 2);
const WISPS: [u32; 5] = [0x30a0ff, 0xff40a0, 0x40ff80, 0xa060ff, 0xff8020];

/// The game's whole state.
#[derive(Default)]
pub struct Caves {
    /// The level.
    pub cells: TileMap<64, 64>,
    /// Where the miner stands.
    pub miner: Vec2,
    /// How many have been dug out.
    pub gems: u32,
    facing: Point,
    is_walking: bool,
    swing: Timer,
    wisps: [Vec2; WISPS.len()],
    dust: Particles<24>,
}

impl Caves {
    /// Whether a cell stops the miner.
    pub fn is_rock(&self, cell: Point) -> bool {
        level::GROUND.with_cells(&self.cells).flags(cell) & level::flags::SOLID != 0
    }

    fn put(&mut self, at: Point, cell: Cell) {
        self.cells.set(at, cell).expect("it is inside, and there are only seven kinds");
    }

    /// Rock shows its face to open ground below it.
    fn face(&mut self, at: Point) {
        match self.cells.get(at) {
            _ if self.is_rock(at + Point::new(0, 1)) => {}
            ROCK => self.put(at, FACE),
            GEM_ROCK => self.put(at, GEM_FACE),
            _ => {}
        }
    }

    fn dig(&mut self, rng: &mut Rng) {
        let at = level::GROUND.cell_at(self.miner + Vec2::from(self.facing * 12));
        self.swing = Timer::after(12);
        if INSIDE.contains(at) && self.is_rock(at) {
            let has_gem = matches!(self.cells.get(at), GEM_ROCK | GEM_FACE);
            self.gems += u32::from(has_gem);
            self.put(at, PEBBLES);
            self.face(at - Point::new(0, 1));
            let style = if has_gem { &ParticleStyle::SPARKS } else { &ParticleStyle::DUST };
            self.dust.emit(style, level::PROJECTION.center(at), rng);
        }
    }
}

/// Noise that is smoothed into caverns. Each bit of a row is set where there is rock.
fn caverns(rng: &mut Rng) -> [u64; SIDE as usize] {
    let mut rows =
        [0; _].map(|_: u64| (0..SIDE).fold(0, |row, _| row << 1 | u64::from(rng.chance(48, 100))));
    for _ in 0..3 {
        let before = rows;
        for (row, near) in rows[1..].iter_mut().zip(before.windows(3)) {
            let rocks =
                |x: i32| near.iter().map(|row| (row >> (x - 1) & 7).count_ones()).sum::<u32>();
            *row = (1..SIDE - 1).fold(0, |row, x| row | u64::from(rocks(x) >= 5) << x);
        }
    }
    rows
}

impl Game for Caves {
    fn start(&mut self, ctx: &mut Context) {
        let (rows, home) = (caverns(&mut ctx.rng), Point::new(SIDE / 2, SIDE / 2));
        let all = Rect::new(0, 0, SIDE, SIDE);
        for at in all.points() {
            let is_rock = !INSIDE.contains(at)
                || (rows[at.y as usize] >> at.x & 1 == 1 && at.manhattan(home) > 3);
            let cell = match (is_rock, ctx.rng.range(0..24)) {
                (true, 0..2) if INSIDE.contains(at) => GEM_ROCK,
                (true, _) => ROCK,
                (false, 0) => MUSHROOMS,
                (false, 1..4) => PEBBLES,
                (false, _) => FLOOR,
            };
            self.put(at, cell);
        }
        all.points().for_each(|at| self.face(at));
        (self.miner, self.facing) = (level::PROJECTION.center(home).into(), Point::new(1, 0));
        self.wisps.fill(self.miner);
    }

    fn update(&mut self, ctx: &mut Context) {
        let (dpad, terrain) = (
            ctx.input.dpad(),
            Terrain::new(level::GROUND.with_cells(&self.cells), level::flags::SOLID),
        );
        let is_free = |at: Vec2| !terrain.overlaps(Rect::centered(at, (8, 6)));
        self.miner = self.miner.slid(ctx.input.direction() * fx!(1.5), is_free);
        self.is_walking = dpad != Point::ZERO;
        if self.is_walking {
            self.facing = if dpad.x == 0 { dpad } else { Point::new(dpad.x, 0) };
        }
        self.swing.update();
        if ctx.input.held(Button::A) && !self.swing.is_running() {
            self.dig(&mut ctx.rng);
        }
        for (number, wisp) in (0..).zip(&mut self.wisps) {
            let round = Angle::cycle(ctx.time, 700) + Angle::degrees(72 * number);
            let goal = self.miner + round.direction() * (fx!(84) + (round * 3).sin() * 16);
            *wisp = wisp.lerp(goal, fx!(0.06));
        }
        self.dust.update();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.look_at(self.miner);
        canvas.layer(level::GROUND.with_cells(&self.cells));
        let frame = match self.swing.left() {
            7.. => 2,
            _ => usize::from(self.is_walking && canvas.time() % 16 < 8),
        };
        canvas.sprite(miner::FRAMES[frame].flip_x(self.facing.x < 0), self.miner);

        let wisps = self.wisps.into_iter().zip(WISPS.map(Color::hex));
        let lantern = Light::soft(self.miner, 80, Color::hex(0xffe0a0));
        let glows = wisps.clone().map(|(at, color)| Light::soft(at, 48, color));
        canvas.lights(Color::hex(0x282848), glows.chain([lantern]));

        // What is drawn after the lights is not darkened.
        self.dust.draw(canvas);
        for (at, color) in wisps {
            canvas.blended(BlendMode::Add, |canvas| canvas.fill_circle(at, 4, color));
            canvas.fill_circle(at, 1, Color::WHITE);
        }
        canvas.hud();
        let style = TextStyle::new(Color::WHITE).shadow(Color::BLACK);
        canvas.text(format_args!("Gems {}", self.gems), (4, 2), style);
        canvas.text("A: dig", (canvas.size().width - 4, 2), style.right());
    }
}
