//! What the asset macros expand to, as a game sees it.

use scanbeam::graphics::{Orientation, Palette, Tileset, recolor};
use scanbeam::prelude::*;

scanbeam::sprites!(
    /// Attributes and visibility reach the module.
    pub mod sheet,
    "assets/tiles.png",
    cell = (2, 2),
    anchor = (1, -2),
    animations = [walk([2, 0..=1], 32), loop(0..1, 5)],
);
scanbeam::map!(mod level, "assets/level.tmx");
scanbeam::maps!(mod world, "assets/level.tmx", "assets/cellar.tmx");

#[test]
fn sprites_have_their_pixels_anchors_and_timing() {
    assert_eq!(sheet::FRAMES[0].pixel((1, 0)), Color::GREEN.into());
    assert_eq!(sheet::FRAMES[1].pixel((1, 1)).opacity, 0);
    assert_eq!(sheet::FRAMES[2].anchor(), Some(Point::new(1, -2)));
    let corner = |ticks| sheet::WALK.frame_at(ticks).pixel((1, 0)).color;
    assert_eq!([0, 2, 4, 6].map(corner), [Color::BLUE, Color::GREEN, Color::WHITE, Color::BLUE]);
    assert_eq!(sheet::LOOP.frames().len(), 1);
}

#[test]
fn a_sheet_can_be_recoloured() {
    static SWAPPED: Palette = Palette::new(&recolor(sheet::COLORS, &[(Color::RED, Color::CYAN)]));
    let red = sheet::PALETTE.colors().iter().position(|&color| color == Color::RED).unwrap();
    assert_eq!(SWAPPED.colors()[red], Color::CYAN);
}

#[test]
fn layers_keep_tiled_ids_flags_and_settings() {
    assert_eq!(level::GROUND.cell((2, 0)), level::tiles::LAVA);
    let mirrored = Cell::new(0).with_orientation(Orientation::new(true, false, false));
    assert_eq!(level::GROUND.cell((0, 1)), mirrored);
    let middle = Vec2::from(level::PROJECTION.center((2, 0)));
    assert_eq!(level::GROUND.flags_at(middle), level::GROUND.flags((2, 0)));
    let flags = [0, 1, 2].map(|x| level::GROUND.flags((x, 0)));
    assert_eq!(flags, [level::flags::SOLID, 0, level::flags::HOT]);
    assert!(!level::GROUND_2.data().style.visible);
    assert_eq!((level::SKY.repeat_x, level::SKY.style.parallax.x), (true, Fixed::HALF));
    assert_eq!((level::MAP.layers.len(), level::MAP.background), (3, Some(Color::BLUE)));
    assert_eq!(level::properties::GRAVITY, fx!(0.25));
}

#[test]
fn tiles_have_their_properties_shapes_and_animations() {
    use level::tiles::*;
    assert_eq!([damage(LAVA), damage(BRICK_WALL)], [Some(-3), None]);
    assert_eq!(class(BRICK_WALL), Some("brick wall"));
    assert_eq!(colliders(BRICK_WALL)[0].area, Rect::new(0, 1, 2, 1));
    let corner = |ticks| level::TILESET.tile(LAVA).image_at(ticks).unwrap().pixel((1, 0)).color;
    assert_eq!([1, 2, 3].map(corner), [Color::WHITE, Color::BLUE, Color::WHITE]);
}

#[test]
#[expect(deprecated, reason = "`name` warns that the property of that name is `name_2`")]
fn objects_are_typed_constants() {
    const DOOR: level::Door = level::objects::DOOR[0];
    assert_eq!((DOOR.area, DOOR.cell), (Rect::new(4, 2, 2, 2), Point::new(2, 1)));
    assert_eq!((DOOR.tile, DOOR.shape), (Cell::new(2), level::Shape::Tile));
    assert_eq!(level::objects::THINGS, [level::named::SPAWN]);
    assert_eq!(level::objects::COINS, []);

    let [first, second] = level::objects::OPTION else { panic!() };
    assert_eq!(first.type_, Some(r#""; compile_error!(); \ {é}"#));
    assert_eq!((first.name, first.name_2, second.name_2), ("self", fx!(2.0), fx!(1.5)));
    assert_eq!((first.glow, second.glow), (Some(Color::RED.alpha(128)), None));
    assert_eq!((first.stats_brave, second.stats_brave), (true, false));
    assert_eq!(first.points, [(1, 1), (5, 1), (1, 0)].map(Point::from));
    assert_eq!(second.area, Rect::new(-2, 0, 2, 4));
}

#[test]
fn maps_share_one_tileset_in_any_projection() {
    let tilesets = [&world::level::GROUND, &world::cellar::FLOOR].map(|layer| layer.data().tileset);
    assert!(std::ptr::eq(tilesets[0], tilesets[1]));
    assert_eq!(world::TILESET.tiles.len(), 3);
    let door = world::cellar::objects::DOOR[0];
    assert_eq!((door.cell, door.at), (Point::new(1, 0), Point::new(6, 3)));
    assert_eq!(world::cellar::PROJECTION.center(door.cell), Point::new(6, 2));
}

scanbeam::map!(mod hive, "assets/hive.tmj");
scanbeam::map!(mod wider_hive, "assets/hive.tmj", keep = [2]);
scanbeam::map!(mod whole_hive, "assets/hive.tmj", keep = all);
scanbeam::maps!(mod castle, "assets/castle.ldtk");

#[test]
fn a_hexagonal_map_knows_the_cell_under_a_point() {
    assert_eq!(hive::MAP.bounds, Rect::new(0, 0, 20, 10));
    assert_eq!(hive::PROJECTION.bounds((1, 1)), Rect::new(12, 4, 8, 6));
    let queen = hive::named::QUEEN;
    assert_eq!([queen.cell, hive::COMB.cell_at(queen.at)], [Point::new(1, 1); 2]);
}

#[test]
fn a_tile_that_was_left_out_is_refused_or_drawn_in_magenta() {
    let has = |set: &Tileset| [0, 1, 2, 3].map(|tile| set.has(Cell::new(tile)));
    assert_eq!(has(&hive::TILESET), [false, true, false, false]);
    assert_eq!(has(&wider_hive::TILESET), [false, true, true, false]);
    assert_eq!(has(&whole_hive::TILESET), [true, true, true, false]);
    let corner = |set: &Tileset, tile| set.tile(Cell::new(tile)).image.unwrap().pixel((0, 0));
    assert_eq!([0, 2, 900].map(|tile| corner(&hive::TILESET, tile)), [Color::MAGENTA.into(); 3]);
    assert_eq!(corner(&wider_hive::TILESET, 2), sheet::FRAMES[2].pixel((0, 0)));
    let refusal = TileEdits::<1>::new().set(&hive::COMB, (0, 0), Cell::new(2)).unwrap_err();
    assert!(refusal.to_string().contains("`keep`"));
}

#[test]
fn ldtk_levels_have_their_places_values_and_tags() {
    use castle::{flags, hall, tiles};
    assert_eq!((hall::PLACE, hall::DEPTH), (Rect::new(-4, 6, 4, 2), 1));
    assert_eq!((hall::MAP.bounds, hall::MAP.background), (Rect::new(0, 0, 4, 2), Some(Color::RED)));
    assert_eq!([0, 1].map(|x| tiles::value(hall::WALLS.cell((x, 0)))), [Some(5), Some(1)]);
    assert_eq!([0, 1].map(|x| hall::WALLS.flags((x, 0))), [0, flags::STONE | flags::SOLID]);
    assert_eq!(hall::WALLS.cell((1, 0)), tiles::STONE);
    let stack = hall::DECOR.cell((0, 0));
    assert_eq!((hall::DECOR.flags((0, 0)), tiles::data(stack)), (flags::SLIPPERY, Some("ice")));
    assert_eq!(hall::DECOR.data().style.parallax.x, fx!(0.75));
    let sign = castle::TILESET.tile(hall::properties::SIGN).image.unwrap();
    assert_eq!(sign.size(), Size::new(4, 2));
}

#[test]
fn ldtk_entities_have_typed_fields() {
    use castle::enums::Chest::{GoldCoin, Key};
    let [upper, lower] = [castle::hall::objects::CHEST[0], castle::vault::objects::CHEST[0]];
    assert_eq!((upper.at, upper.area), (Point::new(3, 2), Rect::new(2, 0, 2, 2)));
    assert_eq!((upper.holds, lower.holds), (&[GoldCoin, Key][..], &[][..]));
    assert_eq!((upper.lock, lower.lock), (None, Some(Key)));
    assert_eq!((upper.twin, lower.twin, upper.exit), (lower.id, upper.id, Point::new(1, 0)));
    assert_eq!((upper.tile, lower.tile), (Cell::EMPTY, Cell::new(1)));
    assert_eq!(castle::hall::objects::GHOST.iter().map(|ghost| ghost.speed).next(), None);
}

#[test]
fn maps_are_listed_with_their_layers_objects_and_properties() {
    let [hall, vault] = &castle::MAPS;
    assert_eq!((hall.name, vault.name, vault.place.x), ("Hall", "Vault", 0));
    assert!(std::ptr::eq(hall.layers.walls.unwrap(), &castle::hall::WALLS));
    assert!(vault.layers.walls.is_none());
    assert_eq!((hall.properties.gravity, vault.properties.gravity), (Some(Fixed::HALF), None));
    assert_eq!(world::MAPS.map(|level| level.objects.door[0].to), ["cellar", "level"]);
    assert!(std::ptr::eq(world::MAPS[1].map, &world::cellar::MAP));
}

scanbeam::sprites!(mod parts, "assets/tiles.png", regions = [wide(1, 0, 4, 1), dot(0, 1, 1, 1)]);
scanbeam::font!(mod drawn, "assets/tiles.png", cell = (2, 2), order = ['a'..='b', "!"], line_height = 9);

#[test]
fn regions_and_drawn_fonts_take_their_options() {
    assert_eq!((parts::WIDE.size(), parts::DOT.size()), (Size::new(4, 1), Size::new(1, 1)));
    assert_eq!(parts::WIDE.pixel((0, 0)), Color::GREEN.into());
    assert_eq!((drawn::FONT.glyph('!').character, drawn::FONT.line_height()), ('!', 9));
}

scanbeam::map!(mod props, "assets/props.tmx");

#[test]
fn tile_objects_collide_with_their_shapes_however_they_stand() {
    // The shape is the lower half of the tile.
    let solid = [Rect::new(4, 5, 2, 1), Rect::new(4, 6, 1, 2), Rect::new(4, 3, 2, 3)];
    assert_eq!(props::objects::BRICK_WALL.len(), solid.len());
    for (wall, solid) in props::objects::BRICK_WALL.iter().zip(solid) {
        assert_eq!(scanbeam::gameplay::TileObject::from(wall).area(), wall.area);
        for at in Rect::new(0, -2, 12, 12).points() {
            assert_eq!(wall.overlaps(Rect::at(at, (1, 1))), solid.contains(at), "{at:?}");
        }
    }
}
