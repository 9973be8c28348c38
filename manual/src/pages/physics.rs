use platformer::Platformer;
use scanbeam::outlines::{self, Mode};
use scanbeam::physics::{AddError, Collider, Event, Kind};
use scanbeam::prelude::*;
use scanbeam_examples::{bodies, sensors, slide};
use scanbeam_sim::Playtest;

use super::gameplay::{SMALL, WIDE, animate, history};
use crate::album::Album;
use crate::plot::{INKS, LABEL, PAPER};

const STONE: Color = Color::hex(0x6070A8);

pub fn pictures(album: &mut Album) {
    bricks(album).unwrap();
    bounces(album).unwrap();
    lift(album).unwrap();
    rays(album).unwrap();
    bullet(album).unwrap();

    let mut heap = Playtest::with_flags(bodies::Bodies::default(), SMALL);
    album.film("bodies", &mut heap, "55\n1 right\n45");
    let mut thief = Playtest::with_flags(sensors::Sensors::default(), SMALL);
    album.film("sensors", &mut thief, "20\n26 down\n70 right\n45");
    let mut miner = Playtest::with_flags(slide::Slide::default(), WIDE);
    album.film("character", &mut miner, "10\n85 right\n10\n85 left\n1 a\n45\n8 down\n25");

    let mut fox = Playtest::with_flags(Platformer::default(), WIDE);
    outlines::set_mode(Mode::Shown);
    album.screenshot("outlines", fox.play("260\n28 right\n20"));
    outlines::set_mode(Mode::Off);
    fox.game_mut().level.put_fox(Vec2::pixels(472, 256));
    album.screenshot("tiles", fox.play("90"));
}

fn bricks(album: &mut Album) -> Result<(), AddError> {
    const BRICK: u16 = 1;

    let mut world = World::<32>::new();
    for cell in Rect::new(0, 0, 7, 3).points() {
        let brick = Rect::new(8 + cell.x * 21, 12 + cell.y * 9, 19, 7);
        world.add(Body::fixed(brick).with_tag(BRICK))?;
    }
    let ball = Body::rigid(Shape::circle((30, 80), 3));
    world.add(ball.with_velocity((2, -3)).with_restitution(fx!(1)))?;
    for wall in [(0, 0, 160, 3), (0, 93, 160, 3), (0, 0, 3, 96), (157, 0, 3, 96)] {
        world.add(Body::fixed(Rect::from(wall)))?;
    }

    let worlds = history(world, 240, |world| {
        for event in world.step() {
            if let Event::Hit(hit) = event
                && let Collider::Body(other) = hit.other
                && world.get(other).is_some_and(|body| body.tag == BRICK)
            {
                world.remove(other);
            }
        }
    });
    animate(album, "bricks", (160, 96), &worlds, |canvas, world| {
        for (_, body) in world.iter() {
            match (body.kind, body.tag) {
                (Kind::Rigid, _) => canvas.fill_ellipse(body.bounds(), Color::WHITE),
                (_, BRICK) => canvas.fill_rect(body.bounds(), row_color(body)),
                _ => canvas.fill_rect(body.bounds(), STONE),
            }
        }
    });
    Ok(())
}

fn row_color(brick: &Body) -> Color {
    INKS[2 - (brick.bounds().y as usize - 12) / 9]
}

fn bounces(album: &mut Album) -> Result<(), AddError> {
    let balls = [(30, fx!(0)), (80, fx!(0.5)), (130, fx!(0.8)), (180, fx!(1))];
    let mut world = World::<8>::new().with_gravity(Vec2::new(fx!(0), fx!(0.2)));
    world.add(Body::fixed(Rect::new(0, 76, 210, 4)))?;
    for (x, restitution) in balls {
        world.add(Body::rigid(Shape::circle((x, 16), 7)).with_restitution(restitution))?;
    }
    let worlds = history(world, 190, |world| _ = world.step());
    animate(album, "bounces", (210, 96), &worlds, |canvas, world| {
        canvas.fill_rect((0, 76, 210, 4), STONE);
        for (((_, ball), (x, restitution)), ink) in world.iter().skip(1).zip(balls).zip(INKS) {
            canvas.fill_ellipse(ball.bounds(), ink);
            canvas.text(format_args!("{restitution:.1}"), (x, 83), LABEL.center());
        }
    });
    Ok(())
}

fn lift(album: &mut Album) -> Result<(), AddError> {
    let mut world = World::<8>::new().with_gravity(Vec2::new(fx!(0), fx!(0.25)));
    let lift = world.add(Body::kinematic(Rect::new(16, 72, 60, 6)))?;
    for (x, y) in [(22, 58), (38, 58), (30, 44)] {
        world.add(Body::rigid(Rect::new(x, y, 14, 14)))?;
    }
    world.add(Body::character(Rect::new(60, 54, 10, 18)))?;
    let mut time = 0;
    let worlds = history(world, 120, |world| {
        let way = if time % 120 < 60 { 1 } else { -1 };
        if let Some(lift) = world.get_mut(lift) {
            lift.velocity = Vec2::new(fx!(1.5), fx!(-0.5)) * way;
        }
        world.step();
        time += 1;
    });
    animate(album, "lift", (182, 86), &worlds, |canvas, world| {
        canvas.line((46, 75), (136, 45), STONE);
        for (_, body) in world.iter() {
            let bounds = body.bounds();
            match body.kind {
                Kind::Character => {
                    canvas.sprite(miner::FRAMES[0], (bounds.center().x, bounds.bottom()))
                }
                Kind::Rigid => {
                    canvas.fill_rect(bounds, Color::hex(0xD89850));
                    canvas.rect(bounds, Color::hex(0x784828));
                    canvas.rect(bounds.grown(-3), Color::hex(0xA86838));
                }
                _ => canvas.fill_rounded_rect(bounds, 2, INKS[0]),
            }
        }
    });
    Ok(())
}

scanbeam::sprites!(mod miner, "../examples/assets/miner.png", cell = (20, 24), anchor = (10, 22));

fn rays(album: &mut Album) -> Result<(), AddError> {
    let mut world = World::<4>::new();
    let ball = world.add(Body::fixed(Shape::circle((150, 68), 13)))?;
    world.add(Body::fixed(Rect::new(90, 14, 14, 28)))?;
    world.add(Body::fixed(Rect::new(190, 30, 10, 24)))?;
    album.still("rays", (220, 100), |canvas| {
        canvas.clear(PAPER);
        for (id, body) in world.iter() {
            if id == ball {
                canvas.fill_ellipse(body.bounds(), STONE);
            } else {
                canvas.fill_rect(body.bounds(), STONE);
            }
        }
        let eye = Vec2::pixels(14, 50);
        for degrees in (-24..=24).step_by(3) {
            let end = eye + Angle::degrees(degrees).direction() * 240;
            match world.ray_cast(eye, end, u8::MAX) {
                Some(hit) => canvas.line(eye, hit.point, Color::ORANGE),
                None => canvas.line(eye, end, Color::GRAY),
            }
        }
        canvas.fill_circle(eye, 4, Color::WHITE);
    });
    Ok(())
}

fn bullet(album: &mut Album) -> Result<(), AddError> {
    let mut world = World::<2>::new();
    world.add(Body::fixed(Shape::segment((180, 4), (180, 76))))?;
    let ball = Body::rigid(Shape::circle((14, 18), 3)).with_restitution(fx!(1));
    let ball = world.add(ball.with_velocity((48, 7)))?;
    let mut places = vec![Vec2::pixels(14, 18)];
    places.extend(
        history(world, 6, |world| _ = world.step())
            .iter()
            .flat_map(|world| world.get(ball))
            .map(|ball| ball.position),
    );
    album.still("bullet", (196, 80), |canvas| {
        canvas.clear(PAPER);
        canvas.fill_rect((180, 4, 1, 72), Color::WHITE);
        for end in [places[0], places[6]] {
            canvas.line(end, (177, 42), STONE);
        }
        for (tick, &at) in places.iter().enumerate() {
            canvas.fill_circle(at, 3, INKS[1]);
            let label = at + Vec2::pixels(0, if tick < 4 { -16 } else { 5 });
            canvas.text(tick, label, LABEL.center());
        }
    });
    Ok(())
}

mod on_tiles {
    use scanbeam::prelude::*;

    scanbeam::map!(mod level, "../games/platformer/assets/level.tmx");

    fn update(world: &mut World<8>, hero: Body) -> bool {
        let terrain = Terrain::new(&level::PLATFORMS, level::flags::SOLID);
        let terrain = terrain.one_way(level::flags::ONE_WAY);
        world.step_in(&terrain);

        let is_on_spikes = terrain.flags_in(hero.bounds()) & level::flags::HAZARD != 0;
        is_on_spikes && hero.touching().floor()
    }
}
