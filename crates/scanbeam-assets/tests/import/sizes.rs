use scanbeam_core::graphics::*;
use scanbeam_format::sizes;

/// The costs that importers report for a chip come from these same counts of fields.
#[test]
fn the_stated_records_have_the_size_of_the_engines_types() {
    let records = [
        ("Image", sizes::IMAGE, size_of::<Image>()),
        ("ImageLayout", sizes::IMAGE_LAYOUT, size_of::<ImageLayout>()),
        ("Palette", sizes::PALETTE, size_of::<Palette>()),
        ("Animation", sizes::ANIMATION, size_of::<Animation>()),
        ("Frame", sizes::FRAME, size_of::<Frame>()),
        ("Tile", sizes::TILE, size_of::<Tile>()),
        ("TileShapes", sizes::TILE_SHAPES, size_of::<scanbeam_core::physics::TileShapes>()),
        ("Convex", sizes::CONVEX, size_of::<scanbeam_core::physics::Convex>()),
        ("Edge", sizes::EDGE, size_of::<scanbeam_core::physics::Edge>()),
        ("TileKind", sizes::TILE_KIND, size_of::<TileKind>()),
        ("Tileset", sizes::TILESET, size_of::<Tileset>()),
        ("TileLayer", sizes::TILE_LAYER, size_of::<TileLayer>()),
        ("ImageLayer", sizes::IMAGE_LAYER, size_of::<ImageLayer>()),
        ("Strips", sizes::STRIPS, size_of::<Strips>()),
    ];
    let sizes = records
        .map(|(name, stated, real)| (name, stated.with_pointers_of(size_of::<usize>()), real));
    // Wide pointers leave padding in the structs that a layer nests.
    let slack = |name| if name == "TileLayer" { 16 } else { 0 };
    let stale = sizes
        .iter()
        .filter(|(name, stated, real)| !(*stated..=stated + slack(*name)).contains(real));
    let stale = Vec::from_iter(stale);
    assert!(stale.is_empty(), "update scanbeam-format's sizes.rs: {stale:?}");
}
