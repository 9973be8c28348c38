//! The files in `assets/`, as constants.

scanbeam::maps!(pub mod maps, "assets/tracks/cove.tmx", "assets/tracks/canyon.tmx", "assets/tracks/ridge.tmx");

scanbeam::sprites!(pub mod cove_minimap, "assets/tracks/cove-minimap.png");
scanbeam::sprites!(pub mod cove_sky, "assets/horizons/cove-sky.png");
scanbeam::sprites!(pub mod cove_far, "assets/horizons/cove-far.png");
scanbeam::sprites!(pub mod cove_near, "assets/horizons/cove-near.png");
scanbeam::sprites!(pub mod canyon_minimap, "assets/tracks/canyon-minimap.png");
scanbeam::sprites!(pub mod canyon_sky, "assets/horizons/canyon-sky.png");
scanbeam::sprites!(pub mod canyon_far, "assets/horizons/canyon-far.png");
scanbeam::sprites!(pub mod canyon_near, "assets/horizons/canyon-near.png");
scanbeam::sprites!(pub mod ridge_minimap, "assets/tracks/ridge-minimap.png");
scanbeam::sprites!(pub mod ridge_sky, "assets/horizons/ridge-sky.png");
scanbeam::sprites!(pub mod ridge_far, "assets/horizons/ridge-far.png");
scanbeam::sprites!(pub mod ridge_near, "assets/horizons/ridge-near.png");

scanbeam::sprites!(pub mod fox, "assets/karts/fox.png", cell = (64, 64), anchor = (32, 52));
scanbeam::sprites!(pub mod frog, "assets/karts/frog.png", cell = (64, 64), anchor = (32, 52));
scanbeam::sprites!(pub mod rabbit, "assets/karts/rabbit.png", cell = (64, 64), anchor = (32, 52));
scanbeam::sprites!(pub mod panda, "assets/karts/panda.png", cell = (64, 64), anchor = (32, 52));
scanbeam::sprites!(pub mod cat, "assets/karts/cat.png", cell = (64, 64), anchor = (32, 52));
scanbeam::sprites!(pub mod duck, "assets/karts/duck.png", cell = (64, 64), anchor = (32, 52));
scanbeam::sprites!(pub mod faces, "assets/faces.png", cell = (16, 16), anchor = (8, 8));

scanbeam::sprites!(pub mod effects, "assets/effects.png", cell = (24, 24), anchor = (12, 12), animations = [
    flame(0..3, 48),
    smoke(3..6, 64),
    blue_sparks(6..9, 48),
    gold_sparks(9..12, 48),
]);
scanbeam::sprites!(pub mod coin, "assets/coin.png", cell = (22, 22), anchor = (11, 26), animations = [
    spin(0..6, 80),
]);

scanbeam::sprites!(pub mod title, "assets/title.png", anchor = (78, 32));
scanbeam::sprites!(pub mod calls, "assets/calls.png", cell = (156, 44), anchor = (78, 22));
scanbeam::sprites!(pub mod places, "assets/places.png", cell = (56, 36), anchor = (0, 36));
scanbeam::sprites!(pub mod cups, "assets/cups.png", cell = (16, 16), anchor = (8, 8));
