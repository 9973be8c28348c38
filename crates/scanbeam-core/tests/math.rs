//! The integer maths, against floating point.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::f64::consts::TAU;
use std::panic::{self, UnwindSafe};
use std::sync::Once;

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
fn saturating_arithmetic_gives_the_nearest_number_towards_zero() {
    let nearest = |exact: f64| Fixed::from_bits((exact * 65536.0) as i32);
    let mut rng = Rng::new(1);
    for _ in 0..50_000 {
        let (a, b) = (any(&mut rng), any(&mut rng));
        assert_eq!(a.saturating_add(b), nearest(real(a) + real(b)));
        assert_eq!(a.saturating_sub(b), nearest(real(a) - real(b)));
        assert_eq!(a.saturating_mul(b), nearest(real(a) * real(b)), "{a:?} * {b:?}");
        if b != Fixed::ZERO {
            assert_eq!(a.saturating_div(b), nearest(real(a) / real(b)), "{a:?} / {b:?}");
        }
        assert_eq!(f64::from(a.floor()), real(a).floor());
        assert_eq!(f64::from(a.ceil()), real(a).ceil());
        assert_eq!(f64::from(a.round()), (real(a) + 0.5).floor());
        assert_eq!(a.abs().sqrt(), nearest(real(a.abs()).sqrt()));
    }
    assert_eq!(fx!(3).saturating_div(0), Fixed::MAX);
    assert_eq!(fx!(-3).saturating_div(Fixed::ZERO), Fixed::MIN);
    assert_eq!(Fixed::saturating_ratio(0, 0), 0);
}

thread_local! {
    /// The file and the message of a panic, while one is awaited.
    static STOP: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The result, or where it stopped and what it said.
fn outcome<T>(calculate: impl FnOnce() -> T + UnwindSafe) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match STOP.take() {
            Some(_) => STOP.set(Some(panic.to_string())),
            None => usual(panic),
        }));
    });
    STOP.set(Some(String::new()));
    let result = panic::catch_unwind(calculate);
    let report = STOP.take();
    result.map_err(|_| report.unwrap())
}

#[test]
fn an_operator_gives_the_right_number_or_stops() {
    let mut rng = Rng::new(5);
    for _ in 0..3000 {
        let (a, b, n) = (any(&mut rng), any(&mut rng), any(&mut rng).to_bits());
        let (x, y, z) = (i128::from(a.to_bits()), i128::from(b.to_bits()), i128::from(n));
        let cases = [
            (outcome(|| a + b), Some(x + y)),
            (outcome(|| a - b), Some(x - y)),
            (outcome(|| a * b), Some(x * y / 65536)),
            (outcome(|| a / b), (x * 65536).checked_div(y)),
            (outcome(|| a * n), Some(x * z)),
            (outcome(|| a / n), x.checked_div(z)),
            (outcome(|| Fixed::new(n)), Some(z * 65536)),
            (outcome(|| a.mul_div(n, b.to_bits())), (x * z).checked_div(y)),
            (outcome(|| (a.wide() * n / b).to_fixed()), (x * z * 65536).checked_div(y)),
        ];
        for (case, (got, exact)) in cases.into_iter().enumerate() {
            let exact = exact.and_then(|bits| bits.try_into().ok()).map(Fixed::from_bits);
            assert_eq!(got.ok(), exact, "case {case} of {a:?}, {b:?} and {n}");
        }
    }
}

#[test]
fn an_overflow_names_the_games_line_and_what_to_write() {
    const FAR: Vec2 = Vec2::pixels(30_000, 30_000);
    let cases: [(fn(), &str); 13] = [
        (|| _ = fx!(400) * 100 / 500, "400.00000 * 100 is not within"),
        (|| _ = fx!(1500) * 240 / 3000, "a.mul_div(b, c)"),
        (|| _ = FAR + FAR, "saturating_add"),
        (|| *Box::new(FAR) -= -FAR, "saturating_sub"),
        (|| _ = FAR / fx!(0.5), "saturating_div"),
        (|| _ = FAR / 0, "division by zero"),
        (|| _ = Vec2::pixels(200, 200).dot(Vec2::pixels(300, 0)), "wide_dot"),
        (|| _ = FAR.length(), "is_within"),
        (|| _ = FAR.rotated(Angle::degrees(45)), "divide the vector"),
        (|| _ = Vec2::ZERO.lerp(FAR, fx!(2)), "saturating_lerp"),
        (|| _ = Into::<Fixed>::into(40_000), "saturating_new"),
        (|| _ = Fixed::ratio(80_000, 2), "saturating_ratio"),
        (|| _ = (FAR.x.wide() * 100_000).round(), "to_bits"),
    ];
    for (overflow, advice) in cases {
        let report = outcome(overflow).unwrap_err();
        assert!(report.contains(file!()) && report.contains(advice), "{report}");
    }
}

#[test]
fn large_calculations_have_a_form_that_is_right() {
    assert_eq!((fx!(400).mul_div(100, 500), fx!(1500).mul_div(240, 3000)), (fx!(80), fx!(120)));
    assert_eq!((fx!(1.5).wide() * 50_000).round(), 75_000);
    let (a, b) = (Vec2::pixels(300, 0), Vec2::pixels(200, 200));
    assert_eq!((a.wide_dot(b) / b.wide_dot(b)).to_fixed(), fx!(0.75));
    let (west, east) = (Vec2::pixels(-30_000, 0), Vec2::pixels(30_000, 0));
    assert!(!west.is_within(Fixed::MAX, east));
}

#[test]
fn a_number_compares_with_any_integer() {
    let mut rng = Rng::new(6);
    for _ in 0..5000 {
        let number = any(&mut rng);
        for whole in [number.floor(), number.ceil(), any(&mut rng).to_bits()] {
            let order = real(number).partial_cmp(&whole.into());
            assert_eq!(number.partial_cmp(&whole), order);
            assert_eq!(number == whole, order == Some(Ordering::Equal));
        }
    }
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

#[test]
fn hexagons_and_staggered_diamonds_hold_the_pixels_inside_their_outline() {
    use scanbeam_core::math::Stagger::*;
    for (stagger, side) in
        [OddRows, EvenRows, OddColumns, EvenColumns].into_iter().zip([6, 0, 0, 4])
    {
        let view = Projection::hexagonal(14, 10, side, stagger).with_origin(3, -5);
        for pixel in Rect::new(-30, -30, 60, 60).points() {
            // In half pixels from the cell's middle, with the pointed ends up and down.
            let away = (pixel - view.center(view.cell_at(pixel))) * 2 + Point::new(1, 1);
            let (x, y, width, height) = match stagger.moves_columns() {
                true => (away.y.abs(), away.x.abs(), 10, 14),
                false => (away.x.abs(), away.y.abs(), 14, 10),
            };
            let is_inside = x < width && x * (height - side) <= (height - y) * width;
            assert!(is_inside, "{stagger:?} at {pixel:?}");
        }
    }
}
