//! Sprites between the rows of a layer.

use scanbeam_core::gameplay::TileObject;
use scanbeam_core::graphics::*;
use scanbeam_core::math::Projection;
use scanbeam_core::panel::{Panel, Screen};
use scanbeam_core::prelude::*;
use scanbeam_core::render::Command;

use crate::art::{Level, Picture, leak, one_of};
use crate::rig::Rig;

const TOP: u32 = 4;

/// A random layer in which half of the tiles are tops.
fn random_layer(rng: &mut Rng) -> &'static TileLayer {
    let data = *Level::random(rng).layer.data();
    let tiles = (0..).zip(data.tileset.tiles).map(|(number, tile)| Tile {
        kind: leak(TileKind { flags: TOP * (number % 2), ..*tile.kind }),
        ..*tile
    });
    let tileset = leak(Tileset { tiles: Vec::from_iter(tiles).leak(), ..*data.tileset });
    let style = LayerStyle { parallax: Vec2::pixels(1, 1), ..data.style };
    leak(TileLayer::new(TileLayerData { tileset, style, order: PaintOrder::RIGHT_DOWN, ..data }))
}

fn is_orthogonal(projection: &Projection) -> bool {
    let size = projection.cell_size();
    [(0, 1), (1, 0), (1, 1)].into_iter().all(|(x, y)| {
        projection.corner((x, y)) - projection.origin() == (x * size.width, y * size.height).into()
    }) && projection.bounds((0, 0)).size() == size
}

/// Each cell as a layer of its own, after where it stands and its place among those that stand there.
fn pieces(cells: EditedLayer, tops: u32) -> Vec<((i32, i32, i32), &'static TileLayer)> {
    let (data, size) = (cells.layer().data(), cells.size());
    let (projection, is_upright) = (data.projection, is_orthogonal(&data.projection));
    let piece = |at: Point| {
        let is_base = |&y: &i32| cells.flags((at.x, y)) & tops == 0;
        let base = Point::new(at.x, (at.y..size.height).find(is_base).unwrap_or(size.height - 1));
        let y =
            if is_upright { projection.bounds(base).bottom() } else { projection.center(base).y };
        let origin = projection.corner(at) - projection.with_origin(0, 0).corner((0, 0));
        let alone = TileLayerData {
            size: Size::new(1, 1),
            projection: projection.with_origin(origin.x, origin.y),
            legend: leak([cells.cell(at)]),
            keys: Keys::Narrow(&[0]),
            ..*data
        };
        ((y, projection.corner(at).x, -at.y), leak(TileLayer::new(alone)))
    };
    Rect::from(size).points().filter(|&at| cells.cell(at) != Cell::EMPTY).map(piece).collect()
}

#[test]
fn any_scene_equals_its_tiles_and_sprites_drawn_in_order() {
    let screen = Screen::new(Panel::named("st7735-128x128").unwrap());
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let layer = random_layer(rng);
        let tops = if is_orthogonal(layer.projection()) { one_of(rng, &[0, TOP, TOP]) } else { 0 };
        let random_cell = |rng: &mut Rng| {
            Point::new(rng.range(0..layer.size().width), rng.range(0..layer.size().height))
        };
        let mut center = layer.projection().center(random_cell(rng));
        let (cell, mut edits) = (layer.cell_at(center), TileEdits::<8>::new());
        let mut actors = Vec::from_iter((0..one_of(rng, &[1, 5, 40])).map(|_| {
            let (size, fills) = (Size::new(rng.range(4..40), rng.range(4..40)), rng.chance(1, 3));
            let at = center + Point::new(rng.range(-70..70), rng.range(-70..70));
            (Picture::random(rng, size, fills).image, at, rng.chance(1, 4))
        }));
        let mut rig = Rig::with_list(screen, one_of(rng, &[Command::USUAL, Command::FEWEST]));
        for time in 0..5 {
            rig.show_at(time, |canvas| {
                canvas.look_at(center);
                canvas.y_sorted(|scene| {
                    for &(image, at, is_custom) in &actors {
                        match is_custom {
                            true => scene.draw(at.y, |canvas| canvas.sprite(image, at)),
                            false => scene.sprite(image, at),
                        }
                    }
                    scene.layer_with_tops(layer.edited(&edits), tops);
                });
            });

            let pieces = pieces(layer.edited(&edits), tops).into_iter();
            let mut things = Vec::from_iter(pieces.map(|(place, piece)| (place, Ok(piece))));
            things.extend(actors.iter().map(|&(image, at, is_custom)| {
                let is_anchored = is_custom || image.anchor().is_some();
                let y = at.y + if is_anchored { 0 } else { image.size().height };
                ((y, i32::MAX, 0), Err((image, at)))
            }));
            things.sort_by_key(|thing| thing.0);
            let mut expected = Rig::with_list(screen, 2000);
            expected.show_at(time, |canvas| {
                canvas.look_at(center);
                things.iter().for_each(|thing| match thing.1 {
                    Ok(piece) => canvas.layer(piece),
                    Err((image, at)) => canvas.sprite(image, at),
                });
            });
            assert!(rig.pixels() == expected.pixels(), "seed {seed}, frame {time}");

            let near = cell + Point::new(rng.range(-2..3), rng.range(-2..3));
            match rng.range(0..4) {
                0 => center += Point::new(rng.range(-9..9), rng.range(-9..9)),
                1 => _ = edits.set(layer, near, Level::cell(rng)),
                2 => _ = edits.set(layer, near, Cell::EMPTY),
                _ => actors[0].1.y += rng.range(-20..20),
            }
        }
    }
}

/// A block of one colour.
fn block(color: Color, width: i32, height: i32) -> &'static Image {
    let layout = ImageLayout::new(Size::new(width, height), Depth::One, Transparency::Opaque);
    let words = vec![0; height as usize].leak();
    leak(Image::new(leak(layout), leak(Palette::new(leak([color]))), words))
}

/// 15 by 15 cells, in which each crown stands on a trunk.
fn forest() -> &'static TileLayer {
    let crown = Tile {
        kind: &TileKind { flags: TOP, ..TileKind::PLAIN },
        ..Tile::new(block(Color::GREEN, 16, 16))
    };
    leak(TileLayer::new(TileLayerData {
        size: Size::new(15, 15),
        projection: Projection::orthogonal(16, 16),
        tileset: leak(Tileset::new(leak([crown, Tile::new(block(Color::ORANGE, 16, 16))]))),
        legend: leak([Cell::new(0), Cell::new(1), Cell::EMPTY]),
        keys: Keys::Narrow(Vec::from_iter((0..225).map(|n| n / 15 % 3)).leak()),
        order: PaintOrder::RIGHT_DOWN,
        style: LayerStyle::PLAIN,
    }))
}

#[test]
fn a_forest_takes_one_call_of_draw_and_a_step_repaints_only_the_walker() {
    let (forest, hero, mut rig) = (forest(), block(Color::RED, 8, 24), Rig::square());
    let mut show = |feet: i32| {
        let calls = std::cell::Cell::new(0);
        let repainted = rig.show(|canvas| {
            calls.set(calls.get() + 1);
            canvas.y_sorted(|scene| {
                scene.layer_with_tops(forest, TOP);
                scene.sprite(hero, (4, feet - 24));
            });
        });
        assert_eq!(calls.get(), 1);
        (repainted, Color::from_rgb565(rig.pixels()[12 * 240 + 6]))
    };
    // The hero's head is at the crown. The trunk ends at 32.
    assert_eq!(show(31), (240 * 240, Color::GREEN));
    assert_eq!(show(31), (0, Color::GREEN));
    assert_eq!(show(32), (16 * 32, Color::RED));
}

#[test]
fn a_tile_object_stands_on_its_bottom_edge() {
    let tree = TileObject::new(forest().data().tileset, Cell::new(0), Rect::new(0, 4, 16, 16));
    let (hero, mut rig) = (block(Color::RED, 8, 12), Rig::square());
    for (feet, seen) in [(19, Color::GREEN), (21, Color::RED)] {
        rig.show(|canvas| {
            canvas.y_sorted(|scene| {
                scene.sprite(hero, (4, feet - 12));
                scene.object(tree);
            });
        });
        assert_eq!(Color::from_rgb565(rig.pixels()[12 * 240 + 6]), seen);
    }
}
