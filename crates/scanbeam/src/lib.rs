//! Scanbeam is a 2D game engine for ESP32 boards with small SPI panels.
//!
//! A game is a `no_std` library that implements [`Game`](game::Game). Start from the [`prelude`].
#![no_std]

pub use scanbeam_core::*;

/// Turns the macros' byte strings into words.
#[doc(hidden)]
#[cfg(target_endian = "little")]
pub use bytemuck::must_cast as __cast;

/// Paths are relative to the crate, and saving a file triggers a rebuild. `scanbeam inspect FILE`
/// lists what a module holds, and `docs/assets.md` has every option.
///
/// ```
/// # use scanbeam::prelude::*;
/// scanbeam::sprites!(mod tiles, "assets/tiles.png", cell = (2, 2), animations = blink(0..2, 120));
///
/// fn draw(canvas: &mut Canvas) {
///     canvas.sprite(tiles::FRAMES[2], (10, 10));
///     canvas.sprite(tiles::BLINK.frame_at(canvas.time()), (20, 10));
/// }
/// ```
///
/// A mistake fails the build:
///
/// ```compile_fail
/// scanbeam::sprites!(mod tiles, "assets/tiles.png", cell = (5, 2));
/// ```
pub use scanbeam_macros::sprites;

/// ```
/// # use scanbeam::prelude::*;
/// scanbeam::map!(mod level, "assets/level.tmx");
///
/// assert!(level::GROUND.flags((0, 0)) & level::flags::SOLID != 0);
/// assert_eq!(level::named::SPAWN.at, Point::new(3, 1));
/// assert_eq!(level::objects::DOOR[0].to, "cellar");
/// ```
pub use scanbeam_macros::map;

/// ```
/// scanbeam::maps!(mod world, "assets/level.tmx", "assets/cellar.tmx");
///
/// const DOORS: [&[world::Door]; 2] = [world::level::objects::DOOR, world::cellar::objects::DOOR];
/// assert_eq!(DOORS[1][0].to, "level");
/// assert_eq!(world::MAPS[1].name, "cellar");
/// ```
pub use scanbeam_macros::maps;

/// ```
/// # use scanbeam::prelude::*;
/// scanbeam::map!(mod level, "assets/level.tmx");
/// scanbeam::tileset!(mod night, "assets/tiles.tsx");
///
/// static NIGHT_GROUND: TileLayer = level::GROUND.with_tileset(&night::TILESET);
/// ```
pub use scanbeam_macros::tileset;

/// ```
/// scanbeam::font!(mod digits, "assets/digits.bdf", chars = '0'..='1');
///
/// assert_eq!(digits::FONT.glyph('1').advance, 2);
/// ```
pub use scanbeam_macros::font;

/// `docs/sound-files.md` has every option.
///
/// ```
/// # use scanbeam::prelude::*;
/// scanbeam::sample!(mod knock, "assets/knock.wav");
/// scanbeam::sample!(mod drill, "assets/knock.wav", looped = true, rate = 8000, quality = low);
///
/// # let mut sound: Sound = Sound::default();
/// sound.play(&knock::SAMPLE);
/// let drill = sound.play(&drill::SAMPLE.volume(40));
/// sound.retune(drill, 700);
/// ```
pub use scanbeam_macros::sample;

/// `docs/sound-files.md` has every option.
///
/// ```
/// # use scanbeam::prelude::*;
/// scanbeam::music!(mod chord, "assets/chord.xm");
///
/// # let mut sound: Sound = Sound::default();
/// sound.play_music(&chord::SONG);
/// ```
///
/// A module that sounds more notes at once than the game has voices fails the build:
///
/// ```compile_fail,E0080
/// # use scanbeam::prelude::*;
/// scanbeam::music!(mod chord, "assets/chord.xm");
///
/// Sound::<2>::default().play_music(&chord::SONG);
/// ```
pub use scanbeam_macros::music;
