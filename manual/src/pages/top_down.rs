use scanbeam::gameplay::SolidPixels;
use scanbeam::pathfinding::Pathfinder;
use scanbeam::prelude::*;
use scanbeam_examples::{grid_motion, rooms};
use scanbeam_sim::Playtest;

use super::gameplay::{SMALL, WIDE};
use crate::album::Album;

scanbeam::map!(mod level, "../crates/scanbeam-cli/template/rpg/assets/village.tmx");
scanbeam::sprites!(mod hero, "../crates/scanbeam-cli/template/rpg/assets/hero.art");
scanbeam::sprites!(mod things, "../crates/scanbeam-cli/template/rpg/assets/things.art");
scanbeam::map!(mod grove, "../examples/assets/grove.tmx");

pub fn pictures(album: &mut Album) {
    let walker = |at: (i32, i32), view: (i32, i32), shows_feet| {
        let game = Walker { at: at.into(), view: view.into(), shows_feet, ..Walker::default() };
        Playtest::with_flags(game, SMALL)
    };
    let square = "30 right\n15 right up\n20 up\n20\n45 left\n30 down\n20";
    album.film("facing", &mut walker((110, 110), (130, 100), false), square);
    let along_the_fence = "24 down\n60 down left\n20";
    album.film("collision", &mut walker((240, 178), (200, 180), true), along_the_fence);
    let round_the_tree = "34 right\n30 down\n34 left\n30 up";
    album.film("rows", &mut walker((38, 264), (80, 270), false), round_the_tree);
    album.still("tops", (240, 96), |canvas| {
        for (left, tops) in [(0, 0), (122, level::flags::TOP)] {
            canvas.hud();
            canvas.clipped((left, 0, 118, 96), |canvas| {
                canvas.scroll_to((140 - left, 204));
                canvas.layer(&level::GROUND);
                house(canvas, tops, Point::new(166, 244));
            });
        }
    });
    album.still("pixels", (240, 112), pixels);
    album.still("depth", (160, 56), depth);
    album.still("path", (240, 144), path);
    album.still("field", (240, 144), field);

    let mut board = Playtest::with_flags(grid_motion::Board::default(), WIDE);
    album.film("grid", &mut board, &"12 right\n12 down\n12 left\n12 up\n8\n1 a\n".repeat(4));
    let mut house = Playtest::with_flags(rooms::Rooms::default(), SMALL);
    album.film("rooms", &mut house, "16 down\n70 right\n60 left");
}

const WALK: Poses = Poses::new(&[
    (Facing::Down, &hero::WALK_DOWN),
    (Facing::Up, &hero::WALK_UP),
    (Facing::Right, &hero::WALK_RIGHT),
]);

#[derive(Default)]
struct Walker {
    at: Vec2,
    facing: Facing,
    stride: u32,
    view: Point,
    shows_feet: bool,
}

impl Game for Walker {
    fn update(&mut self, ctx: &mut Context) {
        let direction = ctx.input.direction();
        self.facing.turn_four_ways(direction);
        self.stride = if direction == Vec2::ZERO { 0 } else { self.stride + 1 };

        let walls = Terrain::new(&level::PROPS, level::flags::SOLID);
        let is_free = |at| !walls.overlaps(Rect::centered(at, (8, 6)));
        self.at = self.at.slid(ctx.input.direction(), is_free);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.look_at(self.view);
        let hero = WALK.frame_at(self.facing, self.stride);
        canvas.layer(&level::GROUND);
        canvas.y_sorted(|scene| {
            scene.layer(&level::PROPS);
            scene.sprite(hero, self.at);
            for sign in level::objects::SIGN {
                scene.object(sign);
            }
        });
        if self.shows_feet {
            let solid = Rect::from(level::PROPS.size()).points().filter(|&cell| !is_open(cell));
            solid.for_each(|cell| canvas.rect(level::PROJECTION.bounds(cell), Color::RED));
            canvas.rect(Rect::centered(self.at, (8, 6)), Color::WHITE);
        }
    }
}

fn house(canvas: &mut Canvas, tops: u32, feet: Point) {
    let hero = WALK.frame_at(Facing::Down, 0);
    canvas.y_sorted(|scene| {
        if tops == 0 {
            scene.layer(&level::PROPS);
        } else {
            scene.layer_with_tops(&level::PROPS, level::flags::TOP);
        }
        scene.sprite(hero, feet);
    });
}

/// Where the middle of a pair of feet cannot go, by whole tiles and by pixels.
fn pixels(canvas: &mut Canvas) {
    let tiles = Terrain::new(&grove::PROPS, grove::flags::SOLID);
    let props = SolidPixels::new(&grove::PROPS, grove::flags::SOLID).eroded(1);
    let part = Rect::new(60, 60, 118, 112);
    for left in [0, 122] {
        canvas.hud();
        canvas.clipped(Rect::at((left, 0), part.size()), |canvas| {
            canvas.scroll_to((part.x - left, part.y));
            canvas.map(&grove::MAP);
            let view = canvas.view().intersection(part);
            for dot in view.points().map(|at| Rect::at(at, (1, 1))) {
                if if left == 0 { tiles.overlaps(dot) } else { props.overlaps(dot) } {
                    canvas.fill_rect(dot, Color::RED.alpha(130));
                }
            }
        });
    }
}

fn depth(canvas: &mut Canvas) {
    canvas.clear(Color::hex(0x62B050));
    let crowd = [
        (things::SLIME.frame_at(0), Point::new(92, 48)),
        (things::KING.frame_at(0), Point::new(82, 38)),
        (things::ELDER.frame_at(0), Point::new(66, 44)),
        (things::SLIME.frame_at(0), Point::new(98, 28)),
    ];
    in_depth_order(crowd, |(_, feet)| feet.y, |(image, feet)| canvas.sprite(image, feet));
}

fn is_open(cell: Point) -> bool {
    (level::GROUND.flags(cell) | level::PROPS.flags(cell)) & level::flags::SOLID == 0
}

const SLIME_CELL: Point = Point::new(13, 11);
const HERO_CELL: Point = Point::new(15, 17);

fn draw_chase(canvas: &mut Canvas, marks: impl Fn(&mut Canvas)) {
    canvas.scroll_to((96, 152));
    canvas.map(&level::MAP);
    marks(canvas);
    canvas.sprite(things::SLIME.frame_at(0), level::PROJECTION.center(SLIME_CELL));
    canvas.sprite(WALK.frame_at(Facing::Down, 0), level::PROJECTION.center(HERO_CELL));
}

fn path(canvas: &mut Canvas) {
    draw_chase(canvas, |canvas| {
        let (slime_cell, hero_cell) = (SLIME_CELL, HERO_CELL);
        let mut finder = Pathfinder::<{ 26 * 25 }>::new();
        if let Some(path) = finder.find(level::PROPS.size(), slime_cell, hero_cell, is_open) {
            for cell in path {
                canvas.fill_circle(level::PROJECTION.center(cell), 3, Color::WHITE);
            }
        }
    });
}

fn field(canvas: &mut Canvas) {
    let (mut finder, hero_cell) = (Pathfinder::<{ 26 * 25 }>::new(), HERO_CELL);
    finder.start(level::PROPS.size(), hero_cell);
    finder.fill(200, is_open);
    draw_chase(canvas, |canvas| {
        for cell in Rect::from(level::PROPS.size()).points() {
            if let Some(next) = finder.next_cell(cell) {
                let (from, step) = (level::PROJECTION.center(cell), next - cell);
                let side = Point::new(step.y, step.x) * 3;
                canvas.line(from + side, from + step * 3, Color::WHITE);
                canvas.line(from - side, from + step * 3, Color::WHITE);
            }
        }
        // The arrows lie on the ground, behind roofs and crowns.
        canvas.layer(&level::PROPS);
    });
}

#[test]
fn the_fence_hides_the_hero() {
    use scanbeam::pathfinding::has_line_of_sight;

    let (guard_cell, hero_cell) = (SLIME_CELL, HERO_CELL);
    let is_seen = has_line_of_sight(guard_cell, hero_cell, is_open);
    assert!(!is_seen);
}
