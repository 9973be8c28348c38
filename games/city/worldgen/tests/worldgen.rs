//! The generator makes playable islands, and refuses ones that are not.

use std::path::Path;

use city_worldgen::{Art, Layout, SEED, SIZE, Tile, check_island, files, island};
use scanbeam_core::prelude::*;

fn assets() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../assets"))
}

/// Why the game's island is refused after `spoil` has changed it.
fn refusal(spoil: impl FnOnce(&mut Layout)) -> String {
    let art = Art::load(assets()).unwrap();
    let mut map = island(&art, SEED, SIZE).unwrap();
    spoil(&mut map);
    format!("{:#}", check_island(&map).expect_err("the layout was accepted"))
}

#[test]
fn the_games_maps_are_what_the_generator_makes() {
    let art = Art::load(assets()).unwrap();
    for (name, bytes) in files(&art, &island(&art, SEED, SIZE).unwrap()).unwrap() {
        let current = std::fs::read(assets().join(&name)).unwrap() == bytes;
        assert!(current, "{name} is out of date: cargo run -p city-worldgen");
    }
}

#[test]
fn other_seeds_and_sizes_pass_the_checks() {
    let art = Art::load(assets()).unwrap();
    let sizes = [(128, 128), (96, 96), (112, 160), (192, 96), (144, 144)];
    let cases = (0..40).zip(sizes.into_iter().cycle()).chain([(1, (256, 256))]);
    for (seed, size) in cases {
        let map = island(&art, seed, size.into());
        let map = map.unwrap_or_else(|error| panic!("seed {seed} at {size:?}: {error:#}"));
        assert_eq!((map.bounds().size(), map.all("bay").len()), (size.into(), 24));
    }
    for size in [(80, 128), (128, 130), (-16, 128), (i32::MAX, 128)] {
        assert!(island(&art, 1, size.into()).is_err_and(|e| e.to_string().contains("multiple")));
    }
}

#[test]
fn a_walled_in_place_is_refused() {
    for class in ["station_door", "shop_door", "phone", "drop"] {
        let error = refusal(|map| {
            let at = *map.all(class).last().unwrap();
            let ring = Rect::centered(at, (3, 3)).points().filter(|&cell| cell != at);
            ring.for_each(|cell| map.props.fill(Rect::at(cell, (1, 1)), "hedge"));
        });
        assert!(error.contains(&format!("a {class} cannot be reached")), "{error}");
    }
}

#[test]
fn a_blocked_lane_and_a_dead_end_are_refused() {
    let blocked = refusal(|map| map.props.fill(Rect::new(22, 16, 1, 1), "rock"));
    assert!(blocked.contains("East from tile 15, 15 is blocked"), "{blocked}");
    let dead_end = refusal(|map| map.ground.fill(Rect::new(17, 14, 13, 3), "plaza"));
    assert!(dead_end.contains("does not connect"), "{dead_end}");
}

#[test]
fn a_job_that_needs_a_long_detour_is_refused() {
    // The place ends up at the closed end of a long hedged alley.
    let hedge_in = |class: &'static str, from: &'static str| {
        refusal(|map| {
            map.ground.fill(Rect::new(20, 9, 90, 4), "plaza");
            Rect::new(20, 9, 90, 4).points().for_each(|at| map.props.set(at, None));
            for hedge in [(30, 9, 75, 1), (30, 11, 75, 1), (30, 10, 1, 1)] {
                map.props.fill(hedge.into(), "hedge");
            }
            let mut places = map.places.iter_mut().filter(|place| place.class == class);
            places.next().unwrap().area = Rect::new(31, 10, 1, 1);
            let mut places = map.places.iter_mut().filter(|place| place.class == from);
            places.nth(1).unwrap().area = Rect::new(31, 12, 1, 1);
        })
    };
    assert!(hedge_in("drop", "drop").contains("a parcel from"));
    assert!(hedge_in("station_door", "phone").contains("chapter Hit takes"));
}

#[test]
fn a_prop_with_no_cut_out_or_no_art_is_refused() {
    static SLAB: Tile = Tile { stamp: String::new(), id: 9, flags: Vec::new(), has_cutout: false };
    assert!(
        refusal(|map| map.props.set(Point::ZERO, Some(&SLAB))).contains("no cut-out in tile 9")
    );
    assert!(refusal(|map| map.props.fill(Rect::new(0, 0, 1, 1), "yeti")).contains("yeti"));
}
