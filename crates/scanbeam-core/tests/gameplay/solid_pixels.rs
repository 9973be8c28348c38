use scanbeam_core::gameplay::SolidPixels;
use scanbeam_core::graphics::*;
use scanbeam_core::math::Projection;
use scanbeam_core::prelude::*;

const SOLID: u32 = 2;

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

/// An 8-bit image whose pixels are clear (0), half clear (1) or opaque (2).
fn image(size: Size, stored: Rect, mut shade: impl FnMut() -> u32) -> &'static Image {
    static PALETTE: Palette = Palette::new(&[Color::BLACK; 3]);
    let count = (stored.width as usize).div_ceil(4) * stored.height as usize;
    let mut words: Vec<u32> =
        (0..count).map(|_| (0..4).map(|i| shade() << (8 * i)).sum()).collect();
    words.push(u32::from_le_bytes([0, 128, 255, 0]));
    let layout = ImageLayout::new(size, Depth::Eight, Transparency::Blended).storing(stored);
    leak(Image::new(leak(layout), &PALETTE, words.leak()))
}

fn layer(
    projection: Projection,
    size: Size,
    tiles: Vec<Tile>,
    cells: Vec<Cell>,
) -> &'static TileLayer {
    leak(TileLayer::new(TileLayerData {
        size,
        projection,
        tileset: leak(Tileset::new(tiles.leak())),
        keys: Keys::Narrow((0..cells.len() as u8).collect::<Vec<_>>().leak()),
        legend: cells.leak(),
        order: PaintOrder::RIGHT_DOWN,
        style: LayerStyle::PLAIN,
    }))
}

#[test]
fn a_prop_of_two_tiles_erodes_at_its_rim_and_not_at_its_seam() {
    let block = Tile {
        kind: &TileKind { flags: SOLID, ..TileKind::PLAIN },
        ..Tile::new(image(Size::new(4, 4), Rect::new(0, 0, 4, 4), || 2))
    };
    let wall =
        layer(Projection::orthogonal(4, 4), Size::new(2, 1), vec![block], vec![Cell::new(0); 2]);
    let solid = SolidPixels::new(wall, SOLID).eroded(1);
    let row = |y| (0..8).map(|x| if solid.overlaps((x, y, 1, 1)) { '#' } else { '.' }).collect();
    let rows: [String; 4] = [0, 1, 2, 3].map(row);
    assert_eq!(rows, ["........", ".######.", ".######.", "........"]);

    assert!(solid.overlaps((-1 << 30, -1 << 30, i32::MAX, i32::MAX)));
    assert!(!solid.overlaps((i32::MAX, i32::MIN, i32::MAX, 9)) && !solid.overlaps((2, 2, 0, 0)));
    assert!(!solid.eroded(i32::MAX).overlaps((0, 0, 8, 4)));
    assert!(!SolidPixels::new(wall, 1).overlaps((0, 0, 8, 4)));
}

#[test]
fn any_layer_agrees_with_a_set_of_its_pixels() {
    let (mut rng, mut hits) = (Rng::new(8), 0);
    for round in 0..60 {
        let shapes = [Projection::orthogonal(8, 8), Projection::isometric(16, 8)];
        let projection = shapes[round % 2].with_origin(rng.range(-9..9), rng.range(-9..9));
        let tiles: Vec<_> = (0..5)
            .map(|number| {
                let size = Size::new(rng.range(6..12), rng.range(6..20));
                let stored = Rect::new(1, 2, size.width - 2, size.height - 2);
                let art = image(size, stored, || rng.range(0..24).min(2) as u32);
                let offset = [rng.range(-2..3) as i16, rng.range(-2..3) as i16];
                let flags = if number == 0 { 1 } else { SOLID };
                Tile { kind: leak(TileKind { offset, flags, ..TileKind::PLAIN }), ..Tile::new(art) }
            })
            .collect();
        let mut cell = |tile| {
            Cell::new(tile).with_orientation(Orientation::new(
                rng.chance(1, 2),
                rng.chance(1, 2),
                rng.chance(1, 2),
            ))
        };
        let props = layer(
            projection,
            Size::new(4, 4),
            tiles.clone(),
            (0..16).map(|i| cell(i % 4)).collect(),
        );
        let mut edits = TileEdits::<2>::new();
        edits.set(props, (1, 1), Cell::EMPTY).unwrap();
        edits.set(props, (2, 0), cell(4)).unwrap();
        let edited = props.edited(&edits);

        let mut pixels = std::collections::HashSet::new();
        for at in Rect::from(props.size()).points().filter(|&at| edited.flags(at) == SOLID) {
            let (turn, tile) =
                (edited.cell(at).orientation(), props.data().tileset.tile(edited.cell(at)));
            let (art, bounds) = (tile.image_at(0).unwrap(), projection.bounds(at));
            let size = turn.size(art.size());
            let corner = Point::new(
                bounds.x + i32::from(tile.kind.offset[0]),
                bounds.bottom() + i32::from(tile.kind.offset[1]) - size.height,
            );
            for p in Rect::from(art.size()).points().filter(|&p| art.pixel(p).opacity == 255) {
                let (x, y) = if turn.transposes() { (p.y, p.x) } else { (p.x, p.y) };
                let x = if turn.flips_x() { size.width - 1 - x } else { x };
                let y = if turn.flips_y() { size.height - 1 - y } else { y };
                pixels.insert(corner + Point::new(x, y));
            }
        }
        for _ in 0..100 {
            let (erosion, longest) = (rng.range(0..3), *rng.pick(&[3, 12, 40]).unwrap());
            let rect = Rect::new(
                rng.range(-30..40),
                rng.range(-20..40),
                rng.range(1..longest),
                rng.range(1..longest),
            );
            let survives =
                |p| Rect::at(p, (1, 1)).grown(erosion).points().all(|p| pixels.contains(&p));
            let expected = rect.points().any(survives);
            assert_eq!(SolidPixels::new(edited, SOLID).eroded(erosion).overlaps(rect), expected);
            hits += i32::from(expected);
        }
    }
    assert!((1000..5000).contains(&hits), "{hits}");
}
