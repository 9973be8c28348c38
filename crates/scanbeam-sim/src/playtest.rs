//! Tests that play a game.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;
use scanbeam_core::audio::{Silent, Speaker};
use scanbeam_core::game::Game;
use scanbeam_core::panel::{Panel, Screen};
use scanbeam_virtual::{Held, Picture, Script, VirtualBoard};

use crate::options::{Setup, Simulated};
use crate::output::{cannot_write, read_png, write_png};

/// A game under test, on a virtual panel. Whatever goes wrong panics, and so fails the test.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// # #[derive(Default)]
/// # struct Stroll { at: Point }
/// # impl Game for Stroll {
/// #     fn update(&mut self, ctx: &mut Context) { self.at += ctx.input.dpad(); }
/// #     fn draw(&self, _: &mut Canvas) {}
/// # }
/// use scanbeam_sim::Playtest;
///
/// let mut test = Playtest::new(Stroll::default());
/// test.play("30 right\n5 down");
/// assert_eq!(test.game().at, Point::new(30, 5));
///
/// test.game_mut().at.x = 100;
/// assert_eq!(test.play("1 left").game().at.x, 99);
/// ```
pub struct Playtest<G, S: Speaker = Silent> {
    board: Box<VirtualBoard<G, S>>,
    /// Every tick so far, with the settings it ran under.
    recording: Script,
    setup: Setup,
}

impl<G: Game<S>, S: Speaker> Playtest<G, S> {
    /// Starts `game` as `--headless` does.
    pub fn new(game: G) -> Self {
        Self::with_flags(game, "")
    }

    /// Starts `game` with any of the simulator's `--panel`, `--rotation`, `--logical`, `--format`,
    /// `--seed`, `--saves` and `--full-redraw`, as in `"--panel st7735-128x160 --seed 3"`.
    #[track_caller]
    pub fn with_flags(game: G, flags: &str) -> Self {
        Self::start(game, flags, None)
    }

    /// Starts `game` with the seed, screen and saves of a recording, and plays all of it.
    #[track_caller]
    pub fn replay(game: G, recording: &str) -> Self {
        let mut test = Self::start(game, "", Some(&or_fail(recording.parse())));
        test.play(recording);
        test.setup.store.end_replay();
        test
    }

    /// Like [`replay`](Self::replay), with [flags](Self::with_flags). It calls `watch` after each
    /// tick, and draws only when that does.
    #[track_caller]
    pub fn watch(game: G, recording: &str, flags: &str, mut watch: impl FnMut(&mut Self)) -> Self {
        let script = or_fail(recording.parse());
        let mut test = Self::start(game, flags, Some(&script));
        script.play().for_each(|held| watch(test.tick(held)));
        test.setup.store.end_replay();
        test
    }

    #[track_caller]
    fn start(game: G, flags: &str, script: Option<&Script>) -> Self {
        crate::terminal::start_logging();
        let words = ["Playtest"].into_iter().chain(flags.split_whitespace());
        let screen = Screen::new(Panel::ST7789_240X240);
        let setup = or_fail(or_fail(Simulated::try_parse_from(words)).setup(screen, script, true));
        Self::on(setup, game)
    }

    fn on(setup: Setup, game: G) -> Self {
        let board = Box::new(setup.board(game));
        Self { recording: setup.new_recording(board.screen()), board, setup }
    }

    /// Turns the board off and on again: `game` starts with the saves that this one left.
    pub fn restart<H: Game<S>>(mut self, game: H) -> Playtest<H, S> {
        self.setup.first_saves = Some(self.setup.store.saves());
        Playtest::on(self.setup, game)
    }

    /// Plays an input script from where the game is, and draws a frame after every tick.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Self {
        let script: Script = or_fail(script.parse());
        assert!(
            script.seed.is_none_or(|seed| self.recording.seed == Some(seed)),
            "the script was recorded with another seed. Start it with `Playtest::replay`"
        );
        assert!(
            script.saves.is_none() || script.saves == self.recording.saves,
            "the script was recorded with other saves. Start it with `Playtest::replay`"
        );
        for held in script.play() {
            self.tick(held).draw();
        }
        self
    }

    /// Runs one tick and draws nothing, which is fast enough for a bot to play for hours. It takes
    /// buttons, or a `Point` to touch.
    pub fn tick(&mut self, held: impl Into<Held>) -> &mut Self {
        let held = held.into();
        self.recording.push(held);
        held.tick(&mut self.board.console);
        self
    }

    /// Draws a frame, and returns how many bytes it took on the bus.
    pub fn draw(&mut self) -> u64 {
        self.board.present();
        self.board.panel.traffic().bytes
    }

    /// The game's state.
    pub fn game(&self) -> &G {
        &self.board.console.game
    }

    /// The game's state, to set a scene.
    pub fn game_mut(&mut self) -> &mut G {
        &mut self.board.console.game
    }

    /// Every tick so far. Its text is a file for `--input`.
    pub fn recording(&self) -> &Script {
        &self.recording
    }

    /// Writes the [`recording`](Self::recording) to a file, under a comment that says what it shows.
    #[track_caller]
    pub fn save_recording(&self, path: impl AsRef<Path>, about: &str) {
        let comment: String = about.split(['\r', '\n']).map(|line| format!("# {line}\n")).collect();
        let written = fs::write(&path, format!("{comment}{}", self.recording));
        or_fail(written.with_context(|| cannot_write(path.as_ref())));
    }

    /// Draws a frame, and returns what the panel shows.
    #[track_caller]
    pub fn picture(&mut self) -> &Picture {
        self.board.present();
        or_fail(self.board.panel.picture())
    }

    /// Fails unless the panel shows the PNG file at `path`, which starts from the package's folder.
    ///
    /// For `NAME.png`, a failure leaves what the panel shows in `NAME.actual.png`, and the
    /// differences in `NAME.diff.png`. To accept a picture, rename the first to `NAME.png`.
    #[track_caller]
    pub fn assert_picture(&mut self, path: impl AsRef<Path>) -> &mut Self {
        or_fail(compare(self.picture(), path.as_ref()));
        self
    }
}

#[track_caller]
fn or_fail<T>(result: Result<T, impl std::fmt::Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error:#}"),
    }
}

fn compare(picture: &Picture, path: &Path) -> Result<()> {
    let (actual_path, diff_path) =
        (path.with_extension("actual.png"), path.with_extension("diff.png"));
    // What an earlier failure left would mislead.
    _ = (fs::remove_file(&actual_path), fs::remove_file(&diff_path));
    let size = picture.size();
    let problem = match read_png(path) {
        Err(error) => format!("cannot be read: {error:#}"),
        Ok((other, _)) if other != size => {
            format!("is {}x{}, not {}x{}", other.width, other.height, size.width, size.height)
        }
        Ok((_, expected)) => {
            let differs: Vec<_> = picture.rgb().zip(expected).map(|(a, b)| a != b).collect();
            let Some(first) = differs.iter().position(|&differs| differs) else { return Ok(()) };
            let marked = picture.rgb().zip(&differs).map(|([_, green, _], &differs)| {
                if differs { [255, 0, 255] } else { [green / 3; 3] }
            });
            write_png(&diff_path, size, marked)?;
            format!(
                "differs in {} pixels, the first at ({}, {}). They are magenta in {}",
                differs.iter().filter(|&&differs| differs).count(),
                first as i32 % size.width,
                first as i32 / size.width,
                diff_path.display()
            )
        }
    };
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_png(&actual_path, size, picture.rgb())?;
    let (path, actual) = (path.display(), actual_path.display());
    anyhow::bail!(
        "{path} {problem}\nThe panel shows {actual}. If that is right, rename it to {path}"
    )
}
