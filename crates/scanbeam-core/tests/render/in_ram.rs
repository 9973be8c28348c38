//! Bitmaps, tile maps and painters that the game owns.

use scanbeam_core::graphics::*;
use scanbeam_core::prelude::*;

use crate::art::{Level, leak};
use crate::naive::Naive;
use crate::rig::Rig;
use crate::steps::{self, Author, Step};

const CELL: i32 = 16 * 16;

#[test]
fn drawing_into_a_bitmap_matches_the_naive_painter() {
    for seed in 0..40 {
        let mut bitmap = Bitmap::<75, 60>::new(Color::GRAY);
        let size = Bitmap::<75, 60>::SIZE;
        let steps = Author::new(Rng::new(seed), size).steps(12);
        bitmap.draw(|canvas| steps::draw(&steps, canvas));
        let expected =
            Naive::paint(&[vec![Step::Clear(Color::GRAY.into())], steps].concat(), size, 0);
        for (index, at) in
            Rect::from(size).points().enumerate().filter(|&(n, _)| !expected.doubts[n])
        {
            assert_eq!(bitmap.get(at), Some(expected.pixels[index]), "seed {seed}, at {at:?}");
        }
    }
}

#[test]
fn a_changed_pixel_of_a_bitmap_sends_its_own_cell() {
    let (mut rig, mut sand) = (Rig::square(), Bitmap::<120, 120>::default());
    let mut show = |sand: &Bitmap<120, 120>| rig.show(|canvas| canvas.sprite(sand.zoom(2), (0, 0)));
    assert_eq!([show(&sand), show(&sand)], [240 * 240, 0]);
    sand.set((50, 50), Color::YELLOW);
    assert_eq!(show(&sand), CELL);
    sand.swap((50, 50), (50, 100));
    assert_eq!(show(&sand), 2 * CELL);
    assert_eq!(
        [(50, 50), (50, 100)].map(|at| sand.get(at).unwrap()),
        [Color::BLACK, Color::YELLOW]
    );
}

#[test]
fn a_still_painter_sends_nothing_and_a_small_change_its_own_cell() {
    let mut rig = Rig::square();
    let sent = [-1, -1, -1, 3].map(|spot| {
        rig.show(|canvas| {
            canvas.paint(canvas.size(), |at, row| {
                for (x, pixel) in (at.x..).zip(row) {
                    *pixel = if (x, at.y) == (spot, spot) { Color::RED } else { Color::BLUE };
                }
            });
        })
    });
    assert_eq!(sent[2..], [0, CELL]);
}

#[test]
fn a_moving_light_sends_only_its_surroundings() {
    let mut rig = Rig::square();
    let sent = [40, 41].map(|x| {
        rig.show(|canvas| {
            canvas.clear(Color::WHITE);
            canvas.lights(
                Color::GRAY,
                [Light::soft((x, 40), 20, Color::RED), Light::hard((180, 180), 50, Color::BLUE)],
            );
        })
    });
    assert_eq!(sent[1], 9 * CELL);
}

#[test]
fn only_rows_that_show_ram_call_draw_for_each_band() {
    let (minimap, calls) = (Bitmap::<32, 32>::new(Color::GREEN), std::cell::Cell::new(0));
    Rig::square().show(|canvas| {
        calls.set(calls.get() + 1);
        canvas.sprite(&minimap, (200, 0));
    });
    // To compare, for four bands, and to record the rest.
    assert_eq!(calls.get(), 6);
}

#[test]
fn a_copy_of_a_layer_draws_as_the_layer_does() {
    for seed in 0..12 {
        let layer = Level::random(&mut Rng::new(seed)).layer;
        let copy = TileMap::<40, 40>::copy_of(layer).unwrap();
        let map = Map {
            bounds: layer.bounds(),
            background: Some(Color::BLUE),
            layers: leak([MapLayer::Tiles(layer)]),
        };
        let picture = |draw: &dyn Fn(&mut Canvas)| {
            let mut rig = Rig::square();
            rig.show_at(3, draw);
            rig.pixels()
        };
        let original = picture(&|canvas| canvas.map(&map));
        assert!(original == picture(&|canvas| canvas.map_with(&map, &[layer.with_cells(&copy)])));
        let nothing = TileMap::<4, 4>::new();
        let background = picture(&|canvas| canvas.clear(Color::BLUE));
        assert!(
            background == picture(&|canvas| canvas.map_with(&map, &[layer.with_cells(&nothing)]))
        );
    }
}

#[test]
fn a_tile_map_refuses_what_it_cannot_hold_and_reuses_kinds_that_are_gone() {
    let mut map = TileMap::<3, 2, 3>::filled(Cell::new(1));
    map.set((0, 0), Cell::new(2)).unwrap();
    assert_eq!(map.set((1, 0), Cell::new(3)), Err(EditError::TooManyKinds));
    assert_eq!(map.set((3, 0), Cell::new(1)), Err(EditError::Outside));
    map.set((0, 0), Cell::new(3)).unwrap();
    map.fill((1, -5, 90, 6), Cell::EMPTY).unwrap();
    let tiles = Vec::from_iter(Rect::new(0, 0, 3, 2).points().map(|at| map.get(at).tile()));
    assert_eq!(tiles, [Some(3), None, None, Some(1), Some(1), Some(1)]);
}

#[test]
fn a_tile_map_collides_beyond_the_size_of_its_layer() {
    let solid = leak(TileKind { flags: 1, ..TileKind::PLAIN });
    let layer = leak(TileLayer::new(TileLayerData {
        size: Size::new(1, 1),
        projection: scanbeam_core::math::Projection::orthogonal(16, 16),
        tileset: leak(Tileset::new(leak([Tile { kind: solid, ..Tile::EMPTY }]))),
        legend: &[Cell::EMPTY],
        keys: Keys::Narrow(&[0]),
        order: PaintOrder::RIGHT_DOWN,
        style: LayerStyle::PLAIN,
    }));
    let (mut cave, miner) = (TileMap::<64, 64>::filled(Cell::new(0)), Rect::new(802, 802, 12, 12));
    assert!(Terrain::new(layer.with_cells(&cave), 1).overlaps(miner));
    cave.set((50, 50), Cell::EMPTY).unwrap();
    let terrain = Terrain::new(layer.with_cells(&cave), 1);
    assert_eq!([0, 3].map(|down| terrain.overlaps(miner.moved((0, down)))), [false, true]);
}
