//! `Vec2::slid`, which moves a walker without a world.

use crate::support::*;

const WALL: Rect = Rect::new(32, -500, 8, 1000);

/// Where a walker 10 pixels wide is after 60 steps. It touches the wall at 27 and at 45.
fn walk(from: i32, step: Vec2) -> Point {
    let is_free = |at: Vec2| !Rect::centered(at, (10, 7)).overlaps(WALL);
    (0..60).fold(Vec2::pixels(from, 0), |at, _| at.slid(step, is_free)).round()
}

#[test]
fn it_stops_at_the_wall_at_any_speed_and_slides_along_it() {
    for quarters in 2..200 {
        let speed = Fixed::ratio(quarters, 4);
        assert_eq!(walk(4, Vec2::new(speed, fx!(2))), Point::new(27, 120), "{speed}");
        assert_eq!(walk(70, Vec2::new(-speed, fx!(-2))), Point::new(45, -120), "{speed}");
    }
}

#[test]
fn from_inside_a_wall_it_walks_out_but_not_through() {
    for from in 28..36 {
        assert_eq!(walk(from, Vec2::pixels(-2, 0)).x, from - 120);
        assert_eq!(walk(from, Vec2::pixels(2, 1)), Point::new(from, 60));
    }
    assert_eq!(walk(36, Vec2::pixels(1, 0)).x, 96);
}
