use scanbeam_core::graphics::{
    Keys, LayerStyle, Orientation, Tile as Art, TileKind, TileLayerData, Tileset,
};
use scanbeam_core::math::Projection;
use scanbeam_core::physics::{Tile, Tiles};
use scanbeam_core::prelude::*;

const SOLID: u32 = 1;
const PLANK: u32 = 2;
const RAMP: u32 = 4;

static TILESET: Tileset = Tileset::new(&[
    Art { kind: &TileKind { flags: SOLID, ..TileKind::PLAIN }, ..Art::EMPTY },
    Art { kind: &TileKind { flags: PLANK, ..TileKind::PLAIN }, ..Art::EMPTY },
    Art { kind: &TileKind { flags: RAMP, ..TileKind::PLAIN }, ..Art::EMPTY },
]);

/// A block, a plank, a ramp and a mirrored ramp, of 16 by 8 pixels from (100, 50).
static ROW: TileLayer = TileLayer::new(TileLayerData {
    size: Size::new(4, 1),
    projection: Projection::orthogonal(16, 8).with_origin(100, 50),
    tileset: &TILESET,
    legend: &[
        Cell::new(0),
        Cell::new(1),
        Cell::new(2),
        Cell::new(2).with_orientation(Orientation::new(true, false, false)),
    ],
    keys: Keys::Narrow(&[0, 1, 2, 3]),
    order: scanbeam_core::graphics::PaintOrder { leftwards: false, upwards: false },
    style: LayerStyle::PLAIN,
});

#[test]
fn flags_decide_how_tiles_collide() {
    let terrain = Terrain::new(&ROW, SOLID).one_way(PLANK).slopes(&[(RAMP, 0, 8)]);
    let (up, down) = (Tile::Slope { left: 0, right: 8 }, Tile::Slope { left: 8, right: 0 });
    assert_eq!(
        [0, 1, 2, 3].map(|x| terrain.tile(Point::new(x, 0))),
        [Tile::Solid, Tile::OneWay, up, down]
    );
    assert_eq!(terrain.flags_in(Rect::new(0, 0, 132, 51)), SOLID | PLANK);
    assert_eq!(terrain.flags_in(Rect::new(0, 0, 132, 50)), 0);
}

#[test]
fn a_body_stands_on_a_tile_until_it_is_edited_away() {
    let mut world = World::<1>::new().with_gravity(Vec2::pixels(0, 1));
    let hero = world.add(Body::character(Rect::new(104, 0, 8, 8))).unwrap();
    let mut edits = TileEdits::<1>::new();
    let mut fall = |edits: &TileEdits<1>| {
        for _ in 0..20 {
            world.step_in(&Terrain::new(ROW.edited(edits), SOLID));
        }
        world.get(hero).unwrap().bounds().bottom()
    };
    assert_eq!(fall(&edits), 50);
    edits.set(&ROW, (0, 0), Cell::EMPTY).unwrap();
    assert!(fall(&edits) > 100);
}

#[test]
fn edits_show_only_on_their_own_layer_and_can_be_saved() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Dug<const N: usize>(TileEdits<N>);

    impl<const N: usize> Save for Dug<N> {
        const NAME: &str = "dug";
    }
    const REDRAWN: TileLayerData = TileLayerData { keys: Keys::Narrow(&[1; 4]), ..*ROW.data() };
    static OTHER: TileLayer = TileLayer::new(REDRAWN);
    static CAVE: TileLayer = TileLayer::named("cave", *ROW.data());
    static CAVE_AT_NIGHT: TileLayer = CAVE.with_tileset(&TILESET);
    static CAVE_REDRAWN: TileLayer = TileLayer::named("cave", REDRAWN);

    let mut edits = TileEdits::<3>::new();
    for (layer, column) in [(&CAVE, 2), (&ROW, 1), (&CAVE, 0)] {
        edits.set(layer, (column, 0), Cell::EMPTY).unwrap();
    }
    let store = scanbeam_virtual::SaveStore::start(None, None).unwrap();
    let mut saves = scanbeam_core::save::Saves::in_store(store);
    saves.store(&Dug(edits.clone())).unwrap();
    assert_eq!(saves.load::<Dug<2>>(), Err(SaveError::Mismatched));
    let Dug::<8>(loaded) = saves.load().unwrap();
    for (layer, holes) in [
        (&ROW, &[1][..]),
        (&OTHER, &[]),
        (&CAVE, &[0, 2]),
        (&CAVE_AT_NIGHT, &[0, 2]),
        (&CAVE_REDRAWN, &[0, 2]),
    ] {
        for cells in [layer.edited(&edits), layer.edited(&loaded)] {
            assert_eq!(
                Vec::from_iter((0..4).filter(|&x| cells.cell((x, 0)) == Cell::EMPTY)),
                holes
            );
        }
    }
}
