//! Move-and-slide: a character on tiles, slopes, a one-way platform and a moving one.

use scanbeam::physics::{Tile, Tiles};
use scanbeam::prelude::*;

scanbeam::sprites!(mod miner, "assets/miner.png", cell = (20, 24), anchor = (10, 22));

const EARTH: Color = Color::hex(0x805038);
const GRASS: Color = Color::hex(0x58b848);
const WOOD: Color = Color::hex(0xd89850);

const ROWS: [&[u8; 15]; 6] = [
    br"#.............#",
    br"#............##",
    br"#===.........##",
    br"#...........###",
    br"#..../##\...###",
    br"###############",
];

/// Any grid can collide. For a layer from Tiled, `Terrain` does this.
struct Level;

impl Tiles for Level {
    fn tile_size(&self) -> Size {
        Size::new(16, 16)
    }

    fn cells(&self) -> Rect {
        Rect::new(0, -8, 15, 14)
    }

    fn tile(&self, cell: Point) -> Tile {
        match ROWS[cell.y.max(0) as usize][cell.x as usize] {
            b'#' => Tile::Solid,
            b'=' => Tile::OneWay,
            b'/' => Tile::Slope { left: 0, right: 16 },
            b'\\' => Tile::Slope { left: 16, right: 0 },
            _ => Tile::Empty,
        }
    }
}

/// Run with Left and Right, jump with A, and drop through with Down.
#[derive(Default)]
pub struct Slide {
    world: World<2>,
    hero: BodyId,
    lift: BodyId,
    faces_left: bool,
}

impl Game for Slide {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, _: &mut Context) {
        self.world.gravity = Vec2::new(fx!(0), fx!(0.25));
        let lift = Body::kinematic(Rect::new(132, 28, 28, 4)).one_way();
        self.lift = self.world.add(lift).expect("the world is empty");
        let hero = Body::character(Rect::new(32, 62, 8, 18));
        self.hero = self.world.add(hero).expect("the world has room for two");
    }

    fn update(&mut self, ctx: &mut Context) {
        if let Some(lift) = self.world.get_mut(self.lift) {
            lift.velocity.x = if ctx.time % 128 < 64 { fx!(-0.75) } else { fx!(0.75) };
        }
        if let Some(hero) = self.world.get_mut(self.hero) {
            hero.velocity.x = fx!(1.5) * ctx.input.dpad().x;
            hero.drops_through = ctx.input.held(Button::Down);
            if hero.touching().floor() && ctx.input.pressed(Button::A) {
                hero.velocity.y = fx!(-5.25);
            }
        }
        self.world.step_in(&Level);
        if ctx.input.dpad().x != 0 {
            self.faces_left = ctx.input.dpad().x < 0;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (Some(lift), Some(hero)) = (self.world.get(self.lift), self.world.get(self.hero))
        else {
            return;
        };
        // On a narrow screen, the view follows the hero.
        let slack = (120 - canvas.size().width / 2).max(0);
        canvas.clear(EARTH);
        canvas.look_at((hero.position.x.round().clamp(120 - slack, 120 + slack), 52));
        canvas.fill_rect(Rect::from_edges(16, -128, 224, 80), Color::hex(0x88c8f0));
        for cell in Rect::new(1, 0, 13, 6).points() {
            draw_tile(canvas, cell);
        }
        canvas.fill_rect(lift.bounds(), Color::hex(0x485070));
        let is_walking = hero.velocity.x != Fixed::ZERO;
        let frame = miner::FRAMES[usize::from(is_walking && canvas.time() % 16 < 8)];
        canvas.sprite(frame.flip_x(self.faces_left), hero.position + Vec2::pixels(0, 9));
        let keys = "Left, Right: run   A: jump\nDown: drop through";
        canvas.text(keys, (canvas.view().center().x, 90), TextStyle::new(Color::WHITE).center());
    }
}

fn draw_tile(canvas: &mut Canvas, cell: Point) {
    let tile = Rect::at(cell * 16, (16, 16));
    match Level.tile(cell) {
        Tile::Empty => {}
        Tile::OneWay => canvas.fill_rect(Rect { height: 4, ..tile }, WOOD),
        Tile::Solid => {
            canvas.fill_rect(tile, EARTH);
            if Level.tile(cell - Point::new(0, 1)) == Tile::Empty {
                canvas.fill_rect(Rect { height: 4, ..tile }, GRASS);
            }
        }
        Tile::Slope { left, right } => {
            let ends = [(tile.x, left), (tile.right(), right)];
            let [a, b] = ends.map(|(x, height)| Point::new(x, tile.bottom() - i32::from(height)));
            for (depth, color) in [(0, GRASS), (4, EARTH)] {
                let (top, bottom) = (Point::new(0, depth), Point::new(0, 20));
                canvas.fill_polygon([a + top, b + top, b + bottom, a + bottom], color);
            }
        }
    }
}
