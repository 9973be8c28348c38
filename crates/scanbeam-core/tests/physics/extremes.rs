use crate::support::*;

fn number(rng: &mut Rng) -> i32 {
    let (any, small) = (rng.bits() as i32, rng.range(-40..40));
    *rng.pick(&[i32::MIN, i32::MAX, 0, 1, -1, any, any >> 16, small, small, small << 16]).unwrap()
}

fn fixed(rng: &mut Rng) -> Fixed {
    Fixed::from_bits(number(rng))
}

fn vector(rng: &mut Rng) -> Vec2 {
    Vec2::new(fixed(rng), fixed(rng))
}

fn shape(rng: &mut Rng) -> Shape {
    match rng.range(0..4) {
        0 => Shape::circle(vector(rng), number(rng)),
        1 => Shape::rect(vector(rng), (number(rng), number(rng))),
        2 => Shape::segment((number(rng), number(rng)), (number(rng), number(rng))),
        _ => Rect::new(number(rng), number(rng), number(rng), number(rng)).into(),
    }
}

struct Odd(Size, Point);

impl Tiles for Odd {
    fn tile_size(&self) -> Size {
        self.0
    }

    fn cells(&self) -> Rect {
        Rect::new(-3, -3, 6, 6)
    }

    fn tile(&self, cell: Point) -> Tile {
        [Tile::Solid, Tile::OneWay, Tile::Slope { left: 255, right: 0 }]
            [(cell.x + cell.y).rem_euclid(3) as usize]
    }

    fn origin(&self) -> Point {
        self.1
    }
}

/// Overflow checks are on in tests, so this also shows that every profile gives the same bits.
#[test]
fn no_argument_panics_or_beats_the_speed_limit() {
    for seed in 0..1500 {
        let rng = &mut Rng::new(seed);
        let tiles = Odd(Size::new(number(rng), number(rng)), Point::new(number(rng), number(rng)));
        let mut world = World::<12, 4, 4>::new().with_gravity(vector(rng));
        world.speed_limit = fixed(rng);
        for _ in 0..12 {
            let kinds = [Body::fixed, Body::kinematic, Body::character, Body::rigid, Body::sensor];
            let body = rng.pick(&kinds).unwrap()(shape(rng))
                .with_velocity(vector(rng))
                .with_mass(number(rng) as u8)
                .with_restitution(fixed(rng))
                .with_friction(fixed(rng))
                .with_damping(fixed(rng))
                .with_gravity_scale(fixed(rng));
            world.add(body).unwrap();
        }
        for _ in 0..3 {
            world.step_in(&tiles);
        }
        world.ray_cast_in(&tiles, vector(rng), vector(rng), !0);
        world.overlapping(shape(rng), !0).count();
        shape(rng).overlaps_tiles(&tiles);
        for (_, body) in world.iter().filter(|(_, body)| body.kind == Kind::Rigid) {
            assert!(body.velocity.length() <= MAX_SPEED + fx!(0.01), "{seed} {:?}", body.bounds());
        }
    }
}
