//! Scanbeam is a 2D game engine for ESP32 boards with small SPI panels. The same game also runs in
//! a window on your computer, and on a web page.
//!
//! This is the reference. If you are new, start with the manual in the repository's `docs` folder.
//!
//! # A whole game
//!
//! A game is a `no_std` library with a struct that implements [`Game`](game::Game). `update`
//! changes the struct every 16 ms, and `draw` describes the screen. In this one, a basket catches
//! falling coins:
//!
//! ```
//! use scanbeam::prelude::*;
//!
//! #[derive(Default)]
//! pub struct Catch {
//!     basket: Vec2,
//!     coins: Pool<Vec2, 8>,
//!     score: u32,
//! }
//!
//! impl Game<Sound> for Catch {
//!     fn start(&mut self, ctx: &mut Context<Sound>) {
//!         self.basket = Vec2::pixels(ctx.screen.width / 2, ctx.screen.height - 8);
//!     }
//!
//!     fn update(&mut self, ctx: &mut Context<Sound>) {
//!         let step = Vec2::pixels(3 * ctx.input.dpad().x, 0);
//!         self.basket = (self.basket + step).kept_in(ctx.screen);
//!
//!         if ctx.time % ticks_in(1000) == 0 {
//!             let x = ctx.rng.range(8..ctx.screen.width - 8);
//!             self.coins.insert(Vec2::pixels(x, 0)).ok(); // A full pool skips a coin.
//!         }
//!         self.coins.retain(|coin| {
//!             coin.y += fx!(1.5);
//!             let is_caught = coin.is_within(fx!(14), self.basket);
//!             if is_caught {
//!                 self.score += 1;
//!                 ctx.sound.play(&sfx::COIN);
//!             }
//!             !is_caught && coin.y < ctx.screen.height
//!         });
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.clear(Color::hex(0x284060));
//!         for &coin in self.coins.values() {
//!             canvas.fill_circle(coin, 4, Color::YELLOW);
//!         }
//!         canvas.fill_rounded_rect(Rect::centered(self.basket, (28, 8)), 3, Color::ORANGE);
//!         canvas.text(format_args!("Score {}", self.score), (4, 2), Color::WHITE);
//!     }
//! }
//! #
//! # // A player who steers under the lowest coin catches all of them.
//! # let mut console = scanbeam::game::Console::new(Catch::default(), Size::new(160, 128), 1);
//! # for _ in 0..600 {
//! #     let Catch { basket, coins, .. } = &console.game;
//! #     let lowest = coins.values().max_by_key(|coin| coin.y).unwrap_or(basket);
//! #     let way = if lowest.x < basket.x { Button::Left } else { Button::Right };
//! #     console.update(way.into());
//! # }
//! # assert_eq!(console.game.score, 9);
//! # let mut screen = Bitmap::<160, 128>::default();
//! # screen.draw(|canvas| console.game.draw(canvas));
//! # assert_eq!(screen.get(console.game.basket), Some(Color::ORANGE));
//! ```
//!
//! There is no `main`. `scanbeam new` makes a project, `scanbeam run` plays it in a window,
//! `scanbeam web` makes a page of it, and `scanbeam flash` puts it on a board.
//!
//! # A tour
//!
//! `use scanbeam::prelude::*` imports what most games need from these modules.
//!
//! | To | See |
//! |---|---|
//! | Write the game loop | [`game`], with [`Game`](game::Game) and [`Context`](game::Context) |
//! | Read the buttons and the touch screen | [`input`] |
//! | Draw shapes, sprites, maps and text | [`Canvas`](render::Canvas), and [`graphics`] for what it draws |
//! | Work with positions, fractions, angles and random numbers | [`math`] |
//! | Use scenes, timers, tweens, particles and pools | [`gameplay`] |
//! | Make things fall, collide and bounce | [`physics`] |
//! | Lead enemies round walls | [`pathfinding`] |
//! | Play sound effects and music | [`audio`] |
//! | Show menus, dialogue and a pause screen | [`ui`] |
//! | Keep high scores and progress | [`save`] |
//!
//! Macros turn your files into constants when the game is built: [`sprites!`] for pictures,
//! [`map!`], [`maps!`] and [`tileset!`] for levels, [`font!`] for fonts, and [`sample!`] and
//! [`music!`] for sound.
//!
//! The other modules, such as [`panel`], are for the code that runs a game on a board or a
//! computer. Games do not need them.
#![no_std]

pub use scanbeam_core::*;

/// Turns the macros' byte strings into words.
#[doc(hidden)]
#[cfg(target_endian = "little")]
pub use bytemuck::must_cast as __cast;

/// Makes sprites and animations from a picture, an Aseprite file, an atlas or text art.
///
/// Paths are relative to the crate, and saving a file triggers a rebuild. `scanbeam inspect FILE`
/// lists what a module holds, and `docs/assets.md` has every option.
///
/// ```
/// # use scanbeam::prelude::*;
/// scanbeam::sprites!(mod tiles, "assets/tiles.png", cell = (2, 2), animations = blink(0..2, 120));
///
/// let mut screen = Bitmap::<32, 16>::default();
/// screen.draw(|canvas| {
///     canvas.sprite(tiles::FRAMES[2], (10, 10));
///     canvas.sprite(tiles::BLINK.frame_at(canvas.time()), (20, 10));
/// });
/// assert_eq!(screen.get((20, 10)), Some(tiles::FRAMES[0].pixel((0, 0)).color));
/// ```
///
/// A mistake fails the build:
///
/// ```compile_fail
/// scanbeam::sprites!(mod tiles, "assets/tiles.png", cell = (5, 2));
/// ```
pub use scanbeam_macros::sprites;

/// Makes a level, with its layers, tiles and objects, from a Tiled or LDtk file.
///
/// `docs/maps.md` and `docs/ldtk.md` say what the module holds.
///
/// ```
/// # use scanbeam::prelude::*;
/// scanbeam::map!(mod level, "assets/level.tmx");
///
/// assert!(level::GROUND.flags((0, 0)) & level::flags::SOLID != 0);
/// assert_eq!(level::named::SPAWN.at, Point::new(3, 1));
/// assert_eq!(level::objects::DOOR[0].to, "cellar");
/// ```
pub use scanbeam_macros::map;

/// Makes several levels that share their tiles, flags and object types, and a list of them.
///
/// ```
/// scanbeam::maps!(mod world, "assets/level.tmx", "assets/cellar.tmx");
///
/// const DOORS: [&[world::Door]; 2] = [world::level::objects::DOOR, world::cellar::objects::DOOR];
/// assert_eq!(DOORS[1][0].to, "level");
/// assert_eq!(world::MAPS[1].name, "cellar");
/// ```
pub use scanbeam_macros::maps;

/// Makes a set of tiles from a Tiled tileset, to give a map's layers another look.
///
/// ```
/// # use scanbeam::prelude::*;
/// scanbeam::map!(mod level, "assets/level.tmx");
/// scanbeam::tileset!(mod night, "assets/tiles.tsx");
///
/// static NIGHT_GROUND: TileLayer = level::GROUND.with_tileset(&night::TILESET);
/// assert_eq!(NIGHT_GROUND.cell((0, 0)), level::GROUND.cell((0, 0)));
/// ```
pub use scanbeam_macros::tileset;

/// Makes a font from a BDF, TrueType, OpenType or BMFont file, or from a picture of its letters.
///
/// `docs/assets.md` has every option.
///
/// ```
/// scanbeam::font!(mod digits, "assets/digits.bdf", chars = '0'..='1');
///
/// assert_eq!(digits::FONT.glyph('1').advance, 2);
/// ```
pub use scanbeam_macros::font;

/// Makes a sound effect from a WAV, Ogg Vorbis, MP3 or FLAC file.
///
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
/// assert!(sound.is_playing(drill));
/// ```
pub use scanbeam_macros::sample;

/// Makes a song from a recording, or from an XM, MOD, S3M or IT tracker module.
///
/// `docs/sound-files.md` has every option.
///
/// ```
/// # use scanbeam::prelude::*;
/// scanbeam::music!(mod chord, "assets/chord.xm");
///
/// # let mut sound: Sound = Sound::default();
/// sound.play_music(&chord::SONG);
/// assert!(sound.is_music_playing());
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
