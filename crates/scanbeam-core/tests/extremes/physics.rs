//! Worlds of any bodies, which the game changes between steps.

use scanbeam_core::physics::*;
use scanbeam_core::prelude::*;

use crate::dice::Dice;

/// A shape that is not too large, which would be a mistake that stops a test.
pub fn shape(dice: &mut Dice) -> Shape {
    let shape = any_shape(dice);
    if World::<1>::new().add(Body::fixed(shape)).is_ok() {
        return shape;
    }
    Shape::rect(dice.vector(), (MAX_SIZE, dice.number().min(MAX_SIZE)))
}

fn any_shape(dice: &mut Dice) -> Shape {
    match dice.below(4) {
        0 => Shape::circle(dice.vector(), dice.number()),
        1 => Shape::rect(dice.vector(), dice.size()),
        2 => Shape::segment(dice.point(), dice.point()),
        _ => dice.rect().into(),
    }
}

struct Odd {
    size: Size,
    origin: Point,
    first: Point,
    slope: Tile,
}

impl Tiles for Odd {
    fn tile_size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> Rect {
        Rect::at(self.first, (6, 6))
    }

    fn tile(&self, cell: Point) -> Tile {
        [Tile::Solid, Tile::OneWay, self.slope, Tile::Empty][(cell.x ^ cell.y) as usize % 4]
    }

    fn origin(&self) -> Point {
        self.origin
    }
}

const KINDS: [Kind; 6] =
    [Kind::Rigid, Kind::Rigid, Kind::Fixed, Kind::Kinematic, Kind::Character, Kind::Sensor];

pub fn run(dice: &mut Dice) {
    let slope = Tile::Slope { left: dice.byte(), right: dice.byte() };
    let tiles = Odd { size: dice.size(), origin: dice.point(), first: dice.point(), slope };
    let (mut world, mut ids) = (World::<12, 4, 4>::new(), vec![BodyId::default()]);
    while dice.has_more() {
        match dice.below(12) {
            0..4 => ids.extend(world.add(body(dice))),
            4 => _ = world.remove(dice.pick(&ids)),
            5 => {
                if let Some(body) = world.get_mut(dice.pick(&ids)) {
                    (body.kind, body.velocity) = (dice.pick(&KINDS), dice.vector());
                    body.drops_through = dice.flag();
                }
            }
            6 if dice.flag() => world.gravity = dice.vector(),
            6 => world.speed_limit = dice.fixed(),
            7 => {
                world.ray_cast_in(&tiles, dice.vector(), dice.vector(), !0);
                world.overlapping(shape(dice), !0).count();
                shape(dice).overlaps_tiles(&tiles);
            }
            _ => {
                if dice.flag() {
                    world.step_in(&tiles)
                } else {
                    world.step()
                };
                // A body that leans on another hands it some ticks' weight, which the next step limits.
                let limit = MAX_SPEED
                    + fx!(0.01)
                    + ((world.gravity / 2).length().saturating_mul(128)).min(MAX_SPEED);
                for (_, body) in world.iter().filter(|(_, body)| body.kind == Kind::Rigid) {
                    assert!(body.velocity.length() <= limit, "{:?}", body.bounds());
                }
            }
        }
    }
}

fn body(dice: &mut Dice) -> Body {
    let mut body = Body::rigid(shape(dice)).with_velocity(dice.vector()).with_mass(dice.byte());
    body.kind = dice.pick(&KINDS);
    match dice.below(6) {
        0 => body.with_restitution(dice.fixed()).with_friction(dice.fixed()),
        1 => body.with_damping(dice.fixed()).with_gravity_scale(dice.fixed()),
        2 => body.one_way(),
        _ => body,
    }
}
