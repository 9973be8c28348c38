//! Grid motion, depth order and projected layers.

use crate::stage::pixels;
use scanbeam_core::graphics::*;
use scanbeam_core::math::Projection;
use scanbeam_core::prelude::*;

fn random_projection(rng: &mut Rng) -> Projection {
    loop {
        let [origin, a, b] = [(); 3].map(|()| (rng.range(-24..=24), rng.range(-24..=24)));
        if a.0 * b.1 != a.1 * b.0 {
            return Projection::new(origin, a, b);
        }
    }
}

#[test]
fn a_step_takes_its_ticks_along_a_straight_line_in_any_projection() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let (projection, ticks) = (random_projection(&mut rng), rng.range(1..40));
        let start = Point::new(rng.range(-5000..5000), rng.range(-5000..5000));
        let offset =
            *rng.pick(&[(1, 0), (-1, 0), (0, 1), (0, -1), (2, -1)].map(Point::from)).unwrap();
        let (from, to) = (projection.center(start), projection.center(start + offset));
        let mut motion = GridMotion::at(start);
        assert_eq!(motion.update(), None);
        assert!(motion.step(offset, ticks as u16));
        for tick in 1..=ticks {
            assert!(!motion.step(-offset, 1));
            assert_eq!((motion.cell(), motion.target()), (start, start + offset));
            assert_eq!(motion.update(), (tick == ticks).then_some(start + offset));
            let error = (motion.position(&projection) - from) * ticks - (to - from) * tick;
            assert!(error.x.abs() <= ticks && error.y.abs() <= ticks);
        }
        assert_eq!((motion.position(&projection), motion.is_moving()), (to, false));
    }
}

#[test]
fn extreme_steps_arrive() {
    let mut motion = GridMotion::at(Point::new(i32::MAX, i32::MIN));
    assert!(!motion.step((0, 0), 5));
    for ticks in [0, u16::MAX] {
        assert!(motion.step((i32::MIN, i32::MAX), ticks));
        let arrives = |_: &u32| {
            motion.position(&Projection::isometric(4096, 4096));
            motion.update().is_some()
        };
        assert_eq!((1..).find(arrives), Some(ticks.max(1).into()));
    }
}

#[test]
fn depth_order_is_a_stable_sort_of_any_length() {
    let mut rng = Rng::new(2);
    for length in 0..100 {
        let spread = *rng.pick(&[0, 3, i32::MAX]).unwrap();
        let mut items: Vec<_> = (0..length).map(|id| (rng.range(-spread..=spread), id)).collect();
        let mut drawn = Vec::new();
        in_depth_order(&items, |item| item.0, |&item| drawn.push(item));
        items.sort_by_key(|item| item.0);
        assert_eq!(drawn, items);
    }
}

fn random_tile(rng: &mut Rng) -> Tile {
    let size = Size::new(rng.range(1..=32), rng.range(1..50));
    let colors = vec![Color::BLACK, Color::from_rgb565(rng.bits() as u16)];
    let image = Image::new(
        Box::leak(Box::new(ImageLayout::new(size, Depth::One, Transparency::Cutout))),
        Box::leak(Box::new(Palette::new(colors.leak()))),
        Vec::from_iter((0..size.height).map(|_| rng.bits() | rng.bits())).leak(),
    );
    let offset = [(); 2].map(|()| rng.range(-9..=9) as i16);
    Tile {
        kind: Box::leak(Box::new(TileKind { offset, ..TileKind::PLAIN })),
        ..Tile::new(Box::leak(Box::new(image)))
    }
}

#[test]
fn a_projected_layer_looks_like_its_tiles_drawn_as_sprites() {
    let mut rng = Rng::new(3);
    for case in 0..150 {
        let projection = random_projection(&mut rng);
        let tiles = Vec::from_iter((0..5).map(|_| random_tile(&mut rng))).leak();
        let turned = |tile| Cell::new(tile).with_orientation(Orientation::turns(rng.range(0..4)));
        let legend = Vec::from_iter([Cell::EMPTY].into_iter().chain((0..5).map(turned))).leak();
        let size = Size::new(rng.range(1..20), rng.range(1..20));
        let keys = (0..size.width * size.height).map(|_| rng.range(0..6) as u8);
        let layer: &TileLayer = Box::leak(Box::new(TileLayer::new(TileLayerData {
            size,
            projection,
            tileset: Box::leak(Box::new(Tileset::new(tiles))),
            legend,
            keys: Keys::Narrow(Vec::from_iter(keys).leak()),
            order: PaintOrder::RIGHT_DOWN,
            style: LayerStyle::PLAIN,
        })));
        let center = projection.center((rng.range(0..size.width), rng.range(0..size.height)));
        let as_layer = pixels(|canvas| {
            canvas.look_at(center);
            canvas.layer(layer);
        });
        let mut cells: Vec<Point> = Rect::from(size).points().collect();
        cells.sort_by_key(|&cell| (projection.center(cell).y, projection.center(cell).x));
        let as_sprites = pixels(|canvas| {
            canvas.look_at(center);
            for &at in &cells {
                let (cell, bounds) = (layer.cell(at), projection.bounds(at));
                let tile = layer.data().tileset.tile(cell);
                let Some(image) = tile.image_at(0) else { continue };
                let top = bounds.bottom() - cell.orientation().size(image.size()).height;
                let [x, y] = tile.kind.offset.map(i32::from);
                canvas.sprite(image.orient(cell.orientation()), (bounds.x + x, top + y));
            }
        });
        assert!(as_layer == as_sprites, "case {case}: {projection:?}");
    }
}

#[test]
fn a_tile_object_fills_its_area() {
    use scanbeam_core::gameplay::TileObject;
    use scanbeam_core::graphics::{Depth, ImageLayout, Palette, Tile, Transparency};
    static LAYOUT: ImageLayout =
        ImageLayout::new(Size::new(2, 1), Depth::One, Transparency::Opaque);
    static COLORS: Palette = Palette::new(&[Color::RED, Color::BLUE]);
    static PLANK: Image = Image::new(&LAYOUT, &COLORS, &[0b10]);
    static TILES: [Tile; 1] = [Tile::new(&PLANK)];
    static TILESET: Tileset = Tileset::new(&TILES);
    for (area, quarters, blue) in [
        (Rect::new(10, 20, 2, 1), 0, Rect::new(11, 20, 1, 1)),
        (Rect::new(10, 20, 1, 2), 1, Rect::new(10, 21, 1, 1)),
        (Rect::new(10, 20, 6, 4), 0, Rect::new(13, 20, 3, 4)),
    ] {
        let object = TileObject::new(&TILESET, Cell::new(0), area).turn(quarters);
        assert_eq!(crate::stage::extent(&pixels(|canvas| object.draw(canvas)), Color::BLUE), blue);
    }
}
