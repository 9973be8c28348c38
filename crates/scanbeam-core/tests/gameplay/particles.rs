use scanbeam_core::prelude::*;

use crate::stage::{extent, pixels};

const BALL: ParticleStyle = ParticleStyle {
    count: 1,
    scatter: 0,
    direction: Angle::ZERO,
    spread: 0,
    speed: (fx!(2), fx!(2)),
    gravity: Vec2::new(fx!(0), fx!(0.5)),
    drag: 0,
    life: (20, 20),
    colors: &[Color::RED, Color::GREEN, Color::BLUE],
    size: (8, 4),
    opacity: (255, 255),
    round: false,
};

#[test]
fn a_particle_flies_a_parabola_through_its_colours_and_sizes() {
    let mut particles = Particles::<4>::new();
    particles.emit(&BALL, (20, 20), &mut Rng::new(0));
    let shown = |particles: &Particles<4>, color| extent(&pixels(|it| particles.draw(it)), color);
    assert_eq!(shown(&particles, Color::RED), Rect::centered((20, 20), (8, 8)));
    (0..10).for_each(|_| particles.update());
    // It has fallen 0.5 * (0 + 1 + ... + 9).
    assert_eq!(shown(&particles, Color::GREEN), Rect::centered((40, 43), (6, 6)));
    (0..9).for_each(|_| particles.update());
    assert_eq!(particles.len(), 1);
    particles.update();
    assert!(particles.is_empty());
}

#[test]
fn the_oldest_make_way_and_are_counted() {
    let (mut particles, mut rng) = (Particles::<2>::new(), Rng::new(0));
    assert_eq!([20, 40, 60].map(|x| particles.emit(&BALL, (x, 20), &mut rng)), [0, 0, 1]);
    assert_eq!(extent(&pixels(|it| particles.draw(it)), Color::RED), Rect::new(36, 16, 28, 8));
    assert_eq!(particles.emit(&ParticleStyle::EXPLOSION, (0, 0), &mut rng), 16);
    assert_eq!(particles.len(), 2);
}

#[test]
fn any_style_dies_out() {
    let mut rng = Rng::new(5);
    for _ in 0..40 {
        let [count, scatter, spread, drag, a, b, c, d] = [(); 8].map(|()| rng.bits() as u8);
        let [slow, fast, x, y] = [(); 4].map(|()| Fixed::from_bits(rng.bits() as i32));
        let (speed, gravity, life, size) = ((slow, fast), Vec2::new(x, y), (a, b), (c, d));
        let colors = &BALL.colors[..usize::from(a % 4)];
        let style = ParticleStyle {
            count,
            scatter,
            spread,
            drag,
            speed,
            gravity,
            life,
            size,
            colors,
            ..BALL
        };
        let mut particles = Particles::<8>::new();
        particles.emit(Box::leak(Box::new(style)), (120, 120), &mut rng);
        particles.update();
        pixels(|canvas| particles.draw(canvas));
        (0..254).for_each(|_| particles.update());
        assert!(particles.is_empty());
    }
}
