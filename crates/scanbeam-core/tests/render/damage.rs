//! Only what changed crosses the bus.

use scanbeam_core::graphics::*;
use scanbeam_core::math::Projection;
use scanbeam_core::prelude::*;

use crate::art::{Picture, leak};
use crate::rig::Rig;

const CELL: i32 = 16 * 16;

/// 15x15 cells of `ground`, with one animated tile at (2, 1).
fn field(ground: Cell) -> &'static TileLayer {
    let mut rng = Rng::new(1);
    let [grass, low, high] =
        [(); 3].map(|()| Picture::random(&mut rng, Size::new(16, 16), true).image);
    let waves = Animation::new(leak([
        Frame { image: low, millis: 160 },
        Frame { image: high, millis: 160 },
    ]));
    let tiles = leak([
        Tile::new(grass),
        Tile {
            image: None,
            kind: leak(TileKind { animation: Some(leak(waves)), ..TileKind::PLAIN }),
        },
    ]);
    leak(TileLayer::new(TileLayerData {
        size: Size::new(15, 15),
        projection: Projection::orthogonal(16, 16),
        tileset: leak(Tileset::new(tiles)),
        legend: leak([ground, Cell::new(1)]),
        keys: Keys::Narrow(leak(std::array::from_fn::<_, 225, _>(|index| u8::from(index == 17)))),
        order: PaintOrder::RIGHT_DOWN,
        style: LayerStyle::PLAIN,
    }))
}

#[test]
fn a_still_picture_sends_nothing_and_an_animated_tile_only_itself() {
    let (mut rig, layer) = (Rig::square(), field(Cell::new(0)));
    let sent = [0, 9, 10, 11].map(|time| rig.show_at(time, |canvas| canvas.layer(layer)));
    assert_eq!(sent, [240 * 240, 0, CELL, 0]);
    assert_eq!(rig.panel.traffic().bytes, 0);
}

#[test]
fn an_edit_sends_its_own_cell() {
    let (mut rig, layer, mut edits) = (Rig::square(), field(Cell::new(0)), TileEdits::<1>::new());
    rig.show(|canvas| canvas.layer(layer));
    edits.set(layer, (7, 7), Cell::new(1)).unwrap();
    assert_eq!(rig.show(|canvas| canvas.layer(layer.edited(&edits))), CELL);

    assert_eq!(edits.set(layer, (8, 7), Cell::EMPTY), Err(EditError::Full));
    assert_eq!(edits.set(layer, (15, 7), Cell::EMPTY), Err(EditError::Outside));
    assert_eq!(edits.set(layer, (7, 7), Cell::new(2)), Err(EditError::UnknownTile));
    edits.set(layer, (7, 7), Cell::new(0)).unwrap();
    assert_eq!(edits, TileEdits::new());
}

#[test]
fn scrolling_leaves_empty_sky_and_an_opaque_hud_alone() {
    let scroll = |layer: &'static TileLayer| {
        let mut rig = Rig::square();
        let mut frame = |x| {
            rig.show(|canvas| {
                canvas.scroll_to((x, 0));
                canvas.layer(layer);
                canvas.hud();
                canvas.fill_rect((0, 208, 240, 32), Color::BLUE);
                canvas.text("HUD", (4, 212), Color::WHITE);
            })
        };
        frame(0);
        frame(1)
    };
    assert_eq!(scroll(field(Cell::EMPTY)), 2 * CELL);
    assert_eq!(scroll(field(Cell::new(0))), 240 * 208);
}

#[test]
fn a_growing_bar_sends_only_its_end() {
    let mut rig = Rig::square();
    let sent =
        [200, 201].map(|width| rig.show(|canvas| canvas.fill_rect((4, 4, width, 8), Color::RED)));
    assert_eq!(sent[1], CELL);
}

#[test]
fn the_order_of_painting_counts() {
    let mut rig = Rig::square();
    let mut show = |colors: [Color; 2]| {
        rig.show(|canvas| colors.iter().for_each(|&color| canvas.fill_circle((8, 8), 4, color)))
    };
    show([Color::RED, Color::BLUE]);
    assert_eq!(show([Color::BLUE, Color::RED]), CELL);
}

#[test]
fn a_list_that_holds_a_crowded_frame_needs_one_call_of_draw() {
    let calls_with = |commands| {
        let (screen, calls) = (*Rig::square().display.screen(), std::cell::Cell::new(0));
        Rig::with_list(screen, commands).show(|canvas| {
            calls.set(calls.get() + 1);
            (0..900).for_each(|n| canvas.text("a", (n % 30 * 8, n / 30 * 8), Color::WHITE));
        });
        calls.get()
    };
    assert_eq!(calls_with(901), 1);
    assert!(calls_with(900) > 1);
}
