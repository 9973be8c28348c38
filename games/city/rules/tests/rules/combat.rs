use city_rules::health::Health;
use city_rules::sight;
use city_rules::space::tile_at;
use city_rules::wanted::{Crime, Wanted};
use city_rules::weapons::*;
use scanbeam_core::prelude::*;

fn shoot(mut bullet: Bullet, is_wall: impl Fn(Point) -> bool, area: Rect) -> Flight<()> {
    std::iter::repeat_with(|| bullet.fly(&is_wall, |at| area.contains(at).then_some(())))
        .find(|&flight| flight != Flight::Flying)
        .unwrap()
}

#[test]
fn sight_agrees_with_a_finely_sampled_line() {
    let mut rng = Rng::new(1);
    let mut blocked = 0;
    for _ in 0..2000 {
        let [from, to] = [(); 2].map(|()| Point::new(rng.range(-60..60), rng.range(-60..60)));
        let wall = Point::new(rng.range(-2..2), rng.range(-2..2));
        let crosses = |margin: f64| {
            (0..=2000).any(|i| {
                let inside = |from: i32, to: i32, tile: i32| {
                    let at = f64::from(from) + 0.5 + f64::from((to - from) * i) / 2000.0;
                    (at - f64::from(tile * 16 + 8)).abs() < 8.0 + margin
                };
                inside(from.x, to.x, wall.x) && inside(from.y, to.y, wall.y)
            })
        };
        if wall != tile_at(from) {
            let clear = sight::is_clear(from, to, |tile| tile == wall);
            assert!(if clear { !crosses(-0.01) } else { crosses(0.1) }, "{from:?} {to:?} {wall:?}");
            blocked += i32::from(!clear);
        }
    }
    assert!(blocked > 200);
}

#[test]
fn no_bullet_skips_a_target_or_outflies_its_range() {
    let mut rng = Rng::new(2);
    for weapon in [&PISTOL, &SHOTGUN, &POLICE].repeat(300) {
        for bullet in Bullet::volley(weapon, Vec2::ZERO, rng.angle()) {
            let at = |distance| target(bullet.velocity.with_length(Fixed::new(distance)).round());
            assert_eq!(shoot(bullet, |_| false, at(rng.range(1..=weapon.range))), Flight::Hit(()));
            assert_eq!(shoot(bullet, |_| false, at(weapon.range + 11)), Flight::Spent);
        }
    }
}

#[test]
fn no_bullet_slips_between_walls_that_touch_at_a_corner() {
    let mut rng = Rng::new(3);
    for _ in 0..1000 {
        let from = Vec2::pixels(rng.range(0..16), rng.range(0..16));
        let bullet = Bullet::volley(&PISTOL, from, rng.angle()).next().unwrap();
        let diamond = |tile: Point| tile.manhattan(Point::ZERO) == 1;
        assert_eq!(shoot(bullet, diamond, Rect::default()), Flight::Wall);
    }
}

#[test]
fn a_gun_fires_at_its_pace_until_it_is_empty() {
    let shots = |weapon| {
        let mut gun = Gun::new(weapon);
        let fired = |_: &i32| (gun.pull() == Trigger::Fired, gun.update()).0;
        (0..900).filter(fired).collect::<Vec<_>>()
    };
    assert_eq!(shots(&PISTOL), (0..10).map(|n| n * 14).collect::<Vec<_>>());
    assert_eq!(shots(&SHOTGUN), (0..12).map(|n| n * 45).collect::<Vec<_>>());
    assert_eq!(shots(&POLICE).len(), 30);
}

#[test]
fn the_vest_goes_first_and_a_car_halves_bullets() {
    let mut health = Health::default();
    health.vest = 30;
    health.shot(20, false);
    health.shot(20, false);
    health.shot(20, true);
    assert_eq!((health.points, health.vest), (80, 0));
    let hurt: Vec<_> = (0..100).filter(|_| (health.struck(), health.update()).0).collect();
    assert_eq!((hurt, health.points), (vec![0, 45, 90], 5));
}

#[test]
fn health_returns_after_five_seconds_unhurt() {
    let mut health = Health::default();
    health.shot(20, false);
    let points: Vec<_> = (0..900).map(|_| (health.update(), health.points).1).collect();
    assert_eq!([290, 420, 899].map(|tick| points[tick]), [80, 91, 100]);
}

#[test]
fn crimes_raise_the_stars_from_every_level() {
    for (crime, expected) in [
        (Crime::Shot, [1, 1, 2, 3, 4, 5]),
        (Crime::CivilianHurt, [1, 2, 3, 4, 5, 5]),
        (Crime::CivilianKilled, [2, 2, 3, 4, 5, 5]),
        (Crime::OfficerHurt, [2, 2, 3, 4, 5, 5]),
        (Crime::OfficerKilled, [3, 3, 4, 5, 5, 5]),
    ] {
        let after = [0, 1, 2, 3, 4, 5].map(|stars| {
            let mut wanted = Wanted::default();
            (0..stars).for_each(|_| wanted.report(Crime::CivilianHurt));
            wanted.report(crime);
            wanted.stars()
        });
        assert_eq!(after, expected, "{crime:?}");
    }
}

#[test]
fn a_star_goes_only_after_an_unbroken_spell_out_of_sight() {
    let mut wanted = Wanted::default();
    wanted.report(Crime::CivilianKilled);
    (0..2000).for_each(|tick| wanted.update(tick % 375 == 0 || tick == 1999));
    assert_eq!((wanted.stars(), wanted.response().patrol_cars), (2, 1));
    (0..749).for_each(|_| wanted.update(false));
    assert_eq!(wanted.stars(), 1);
    wanted.update(false);
    assert_eq!((wanted.stars(), wanted.response().range), (0, 0));
}
