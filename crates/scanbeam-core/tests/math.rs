//! The integer maths, against floating point.

use std::f64::consts::TAU;

use scanbeam_core::math::Projection;
use scanbeam_core::prelude::*;

fn real(value: Fixed) -> f64 {
    f64::from(value.to_bits()) / 65536.0
}

/// Numbers of every magnitude, the extremes included.
fn any(rng: &mut Rng) -> Fixed {
    match rng.range(0..20) {
        0 => Fixed::MIN,
        1 => Fixed::MAX,
        _ => Fixed::from_bits(rng.bits() as i32 >> rng.range(0..32)),
    }
}

#[test]
fn arithmetic_rounds_towards_zero_and_saturates() {
    let nearest = |exact: f64| Fixed::from_bits((exact * 65536.0) as i32);
    let mut rng = Rng::new(1);
    for _ in 0..50_000 {
        let (a, b) = (any(&mut rng), any(&mut rng));
        assert_eq!(a + b, nearest(real(a) + real(b)));
        assert_eq!(a - b, nearest(real(a) - real(b)));
        assert_eq!(a * b, nearest(real(a) * real(b)), "{a:?} * {b:?}");
        if b != Fixed::ZERO {
            assert_eq!(a / b, nearest(real(a) / real(b)), "{a:?} / {b:?}");
        }
        assert_eq!(f64::from(a.floor()), real(a).floor());
        assert_eq!(f64::from(a.ceil()), real(a).ceil());
        assert_eq!(f64::from(a.round()), (real(a) + 0.5).floor());
        assert_eq!(a.abs().sqrt(), nearest(real(a.abs()).sqrt()));
    }
    assert_eq!(fx!(3) / 0, Fixed::MAX);
    assert_eq!(fx!(-3) / Fixed::ZERO, -Fixed::MAX);
}

#[test]
fn friction_stops_a_body_in_both_directions() {
    let slow = |speed| (0..200).fold(speed, |speed: Fixed, _| speed * fx!(0.9));
    assert_eq!((slow(fx!(4)), slow(fx!(-4))), (Fixed::ZERO, Fixed::ZERO));
}

#[test]
fn lengths_and_directions_hold_across_a_large_world() {
    let mut rng = Rng::new(2);
    for _ in 0..20_000 {
        let vector = Vec2::new(any(&mut rng) / 4, any(&mut rng) / 4);
        let (x, y) = (real(vector.x), real(vector.y));
        assert!((real(vector.length()) - x.hypot(y)).abs() < 2e-5);
        assert!(Vec2::ZERO.is_within(vector.length() + Fixed::EPSILON, vector));
        assert!(!Vec2::ZERO.is_within(vector.length() - Fixed::EPSILON, vector));
        if vector != Vec2::ZERO {
            assert!((real(vector.normalized().x) - x / x.hypot(y)).abs() < 3e-5, "{vector:?}");
            let error = f64::from(vector.angle().to_bits()) / 65536.0 - y.atan2(x) / TAU;
            assert!((error - error.round()).abs() * 360.0 < 0.02, "{vector:?}");
        }
    }
    assert_eq!(Vec2::ZERO.normalized(), Vec2::ZERO);
}

#[test]
fn sine_and_cosine_match_at_every_angle() {
    for bits in 0..=u16::MAX {
        let (angle, radians) = (Angle::from_bits(bits), f64::from(bits) / 65536.0 * TAU);
        assert!((real(angle.sin()) - radians.sin()).abs() < 1e-4, "{bits}");
        assert!((real(angle.cos()) - radians.cos()).abs() < 1e-4, "{bits}");
    }
    assert_eq!(Vec2::pixels(3, 1).rotated(Angle::degrees(-270)), Vec2::pixels(-1, 3));
}

#[test]
fn numbers_print_as_decimals() {
    let text = format!("{} {:.0} {:>7.3} {}", fx!(-1.5), fx!(2.5), fx!(0.125), -Fixed::EPSILON);
    assert_eq!(text, "-1.50 3   0.125 0.00");
    assert_eq!(format!("{:?}", Fixed::MIN), "-32768.00000");
}

/// Recordings depend on this sequence: SplitMix64 seeding xoshiro128++, as published.
#[test]
fn a_seed_gives_the_published_sequence() {
    let mut seed = 42u64;
    let [a, b] = [(); 2].map(|()| {
        seed = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (seed ^ seed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ z >> 31
    });
    let mut s = [a as u32, (a >> 32) as u32, b as u32, (b >> 32) as u32];
    let mut rng = Rng::new(42);
    for _ in 0..100 {
        assert_eq!(rng.bits(), s[0].wrapping_add(s[3]).rotate_left(7).wrapping_add(s[0]));
        let (c, d) = (s[2] ^ s[0], s[3] ^ s[1]);
        s = [s[0] ^ d, s[1] ^ c, c ^ s[1] << 9, d.rotate_left(11)];
    }
}

#[test]
fn ranges_are_even_and_reach_both_ends() {
    let mut rng = Rng::new(3);
    let mut counts = [0; 7];
    for _ in 0..7000 {
        counts[(rng.range(-3..=3) + 3) as usize] += 1;
    }
    assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    assert_eq!(rng.range(5..5), 5);
    assert_eq!(rng.pick::<u8>(&[]), None);
}

#[test]
fn a_projection_finds_the_cell_under_every_pixel() {
    let mut rng = Rng::new(4);
    for _ in 0..5000 {
        let [origin, a, b] = [(); 3].map(|()| (rng.range(-40..=40), rng.range(-40..=40)));
        let area = f64::from(a.0 * b.1 - a.1 * b.0);
        if area == 0.0 {
            continue;
        }
        let view = Projection::new(origin, a, b);
        let pixel = Point::new(rng.range(-5000..5000), rng.range(-5000..5000));
        let (x, y) = (f64::from(pixel.x - origin.0) + 0.5, f64::from(pixel.y - origin.1) + 0.5);
        let column = (x * f64::from(b.1) - y * f64::from(b.0)) / area;
        let row = (y * f64::from(a.0) - x * f64::from(a.1)) / area;
        let cell = view.cell_at(pixel);
        assert_eq!(cell, Point::new(column.floor() as i32, row.floor() as i32));
        assert!(view.bounds(cell).contains(pixel));
    }
}
