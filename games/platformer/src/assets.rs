//! The files in `assets/`, as constants. Saving one rebuilds the game.

scanbeam::map!(pub mod map, "assets/level.tmx");

scanbeam::sprites!(pub mod fox, "assets/fox.png", cell = (24, 24), anchor = (12, 23), animations = [
    idle([0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 4], 192),
    run(5..11, 80),
    rise(11..12, 100),
    fall(12..13, 100),
    climb(13..15, 128),
    hurt(15..16, 100),
]);

scanbeam::sprites!(pub mod items, "assets/items.png", cell = (24, 24), anchor = (12, 12), animations = [
    orb([0, 1, 2, 2, 1, 0], 112),
    feather([3, 4, 5, 4], 192),
    dark_lantern(6..7, 100),
    lit_lantern(7..9, 240),
]);

scanbeam::sprites!(pub mod flame, "assets/flame.png", cell = (32, 40), anchor = (16, 38), animations = [
    burn(0..6, 96),
]);

scanbeam::sprites!(pub mod icons, "assets/icons.png", cell = (12, 12), anchor = (6, 6));

scanbeam::sprites!(pub mod platform, "assets/platform.png");
