//! Numbers, timers, particles, curtains and collision with tiles.

use scanbeam_core::gameplay::SolidPixels;
use scanbeam_core::graphics::{Tile, TileKind, TileLayerData, Tileset};
use scanbeam_core::prelude::*;

use crate::art::leak;
use crate::dice::Dice;
use crate::drawing::{layer, screen};
use crate::rig::Rig;

pub fn run(dice: &mut Dice) {
    let (mut particles, mut curtain) = (Particles::<8>::new(), Transition::default());
    let (mut rng, mut rig) = (Rng::new(1), Rig::new(screen(dice)));
    while dice.has_more() {
        match dice.below(8) {
            0 => numbers(dice, &mut rng),
            1 => movement(dice),
            2 => tiles(dice),
            3 => _ = particles.emit(leak(style(dice)), dice.vector(), &mut rng),
            4 => {
                let looks = [Curtain::FADE, Curtain::WIPE_UP, Curtain::iris_at(dice.point())];
                let look = dice.pick(&looks).ticks(dice.number() as u16);
                if dice.flag() { curtain.start(look, ()) } else { curtain.open(look) }
            }
            5 => _ = rig.show(|canvas| curtain.draw(canvas, |canvas| particles.draw(canvas))),
            _ => (0..dice.byte() >> dice.below(8)).for_each(|_| {
                particles.update();
                curtain.update();
            }),
        }
    }
}

fn numbers(dice: &mut Dice, rng: &mut Rng) {
    let (a, b, whole) = (dice.fixed(), dice.fixed(), dice.number());
    let (from, to, rect) = (dice.vector(), dice.vector(), dice.rect());
    let (period, angle) = (dice.number() as u16, Angle::degrees(whole) * whole);
    std::hint::black_box((
        [
            a.saturating_mul(b),
            a.saturating_div(b),
            a.saturating_mul(whole),
            a.saturating_div(whole),
        ],
        [-a, a.sqrt(), a.saturating_lerp(b, a), a.approach(b, a), rng.between(a, b)],
        [from.wide_dot(to).saturating_to_fixed(), Fixed::saturating_ratio(whole, rect.x)],
        [
            from.with_length(a),
            from.saturating_lerp(to, a),
            from.kept_in(rect),
            rect.center().into(),
        ],
        from.slid(to / 1024, |at| at.x < a),
        [a.ceil(), a.round(), (from.angle() + angle).to_degrees(), rng.range(whole..=rect.y)],
        [rect.grown(whole), rect.intersection(dice.rect()), Rect::centered(from, rect.size())],
        (from.is_within(a, to), Angle::cycle(whole as u32, period), rng.chance(whole, rect.x)),
    ));
}

fn movement(dice: &mut Dice) {
    use Ease::*;
    let ease = dice.pick(&[Linear, In, Out, InOut, Overshoot, Bounce]);
    let mut point = Tween::new(dice.point(), dice.point(), dice.unsigned()).ease(ease);
    let mut vector = Tween::new(dice.vector(), dice.vector(), dice.unsigned()).ease(ease);
    let mut color = Tween::new(dice.color(), dice.color(), dice.unsigned()).ease(ease);
    let (mut motion, layer) = (GridMotion::at(dice.point()), layer(dice).0);
    motion.step(dice.point(), dice.number() as u16);
    for _ in 0..dice.below(40) {
        std::hint::black_box((point.update(), vector.update(), color.update(), motion.update()));
        std::hint::black_box((point.value(), vector.value(), color.value()));
        layer.cell_at(motion.position(layer.projection()));
    }
    ease.at(dice.fixed());
    ease.after(dice.unsigned(), dice.number() as u16);
}

fn tiles(dice: &mut Dice) {
    let (layer, edits) = layer(dice);
    let tileset = layer.data().tileset;
    let tiles = tileset
        .tiles
        .iter()
        .zip(1..)
        .map(|(&tile, flags)| Tile { kind: leak(TileKind { flags, ..*tile.kind }), ..tile });
    let tileset = leak(Tileset { tiles: Vec::from_iter(tiles).leak(), ..*tileset });
    let cells = leak(TileLayer::new(TileLayerData { tileset, ..*layer.data() })).edited(&edits);
    let slopes = [(4, dice.byte(), dice.byte())];
    let terrain = Terrain::new(cells, 1).one_way(2).slopes(&slopes);
    terrain.flags_in(dice.rect());
    terrain.overlaps(dice.rect());
    crate::physics::shape(dice).overlaps_tiles(&terrain);
    World::<1>::new().ray_cast_in(&terrain, dice.vector(), dice.vector(), !0);
    // The time goes by the pixels that the box and the layer share.
    let is_vast = layer.projection().cell_size().width > 100;
    let rect = Rect::at(dice.point(), if is_vast { Size::new(99, 99) } else { dice.size() });
    SolidPixels::new(cells, dice.unsigned()).eroded(dice.number()).overlaps(rect);
}

fn style(dice: &mut Dice) -> ParticleStyle {
    ParticleStyle {
        count: dice.byte(),
        scatter: dice.byte(),
        direction: Angle::degrees(dice.number()),
        spread: dice.byte(),
        speed: (dice.fixed(), dice.fixed()),
        gravity: dice.vector(),
        drag: dice.byte(),
        life: (dice.byte(), dice.byte()),
        colors: &[Color::RED; 300][..dice.pick(&[0, 1, 2, 300])],
        size: (dice.byte(), dice.byte()),
        opacity: (dice.byte(), dice.byte()),
        round: dice.flag(),
    }
}
