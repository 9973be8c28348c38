//! Move-and-slide: a character on tiles, slopes, a one-way platform and a moving one.

use scanbeam::physics::{Tile, Tiles};
use scanbeam::prelude::*;

const ROWS: [&[u8; 10]; 5] =
    [b"#........#", b"#==......#", b"#........#", b"#.../#\\..#", b"##########"];

/// Any grid can collide. For a layer from Tiled, `Terrain` does this.
struct Level;

impl Tiles for Level {
    fn tile_size(&self) -> Size {
        Size::new(16, 16)
    }

    fn cells(&self) -> Rect {
        Rect::new(0, -8, 10, 13)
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
}

impl Game for Slide {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, _: &mut Context) {
        self.world.gravity = Vec2::new(fx!(0), fx!(0.25));
        let lift = Body::kinematic(Rect::new(88, 8, 28, 4)).one_way();
        self.lift = self.world.add(lift).expect("the world is empty");
        self.hero =
            self.world.add(Body::character(Rect::new(24, 40, 8, 12))).expect("it holds two");
    }

    fn update(&mut self, ctx: &mut Context) {
        if let Some(lift) = self.world.get_mut(self.lift) {
            lift.velocity.x = if ctx.time % 128 < 64 { fx!(-0.5) } else { fx!(0.5) };
        }
        if let Some(hero) = self.world.get_mut(self.hero) {
            hero.velocity.x = fx!(1.5) * ctx.input.dpad().x;
            hero.drops_through = ctx.input.held(Button::Down);
            if hero.touching().floor() && ctx.input.pressed(Button::A) {
                hero.velocity.y = fx!(-5.25);
            }
        }
        self.world.step_in(&Level);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x141a2e));
        canvas.look_at((80, 24));
        let ink = Color::hex(0x58b868);
        for cell in Level.cells().points() {
            let tile = Rect::at(cell * 16, (16, 16));
            let ground = |height: u8| tile.bottom() - i32::from(height);
            match Level.tile(cell) {
                Tile::Empty => {}
                Tile::Solid => canvas.rect(tile, ink),
                Tile::OneWay => canvas.fill_rect(Rect { height: 2, ..tile }, ink),
                Tile::Slope { left, right } => {
                    canvas.line((tile.x, ground(left)), (tile.right(), ground(right)), ink);
                }
            }
        }
        for (id, body) in self.world.iter() {
            canvas.fill_rect(body.bounds(), if id == self.hero { Color::ORANGE } else { ink });
        }
    }
}
