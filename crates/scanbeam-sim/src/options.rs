//! The command line.

use std::ffi::OsString;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use scanbeam_core::audio::Speaker;
use scanbeam_core::game::Game;
use scanbeam_core::math::Size;
use scanbeam_core::outlines;
use scanbeam_core::panel::{Fit, Format, Panel, Rotation, Screen};
use scanbeam_core::save::Saves;
use scanbeam_virtual::{SaveSet, SaveStore, Script, VirtualBoard, parse_size};

use crate::saves::DiskFile;

const KEYS: &str = "\
Buttons: arrow keys; A, Space or X (A); B, S or Z (B); Enter (Start); Backspace (Select)
Keys:    P pause, N next tick, C capture a screenshot, O overlay of what is repainted,
         H hitboxes (outlines of what collides), R real bus speed, Escape leave
Touch:   the left mouse button";

/// Plays a Scanbeam game on a virtual panel.
#[derive(Parser)]
#[command(after_help = KEYS)]
pub struct Options {
    /// Open no window or sound device, and draw a frame a tick as fast as possible
    #[arg(long)]
    pub headless: bool,
    /// Stop after N ticks [default when headless: at the end of the input]
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// Play an input script
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Write an input script
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Save the last frame
    #[arg(long, value_name = "F.png")]
    pub screenshot: Option<PathBuf>,
    /// Save the run as an animation
    #[arg(long, value_name = "F.gif")]
    pub gif: Option<PathBuf>,
    /// Save the run's sound
    #[arg(long, value_name = "F.wav")]
    pub wav: Option<PathBuf>,
    /// Save each frame's CRC-32 and bytes on the bus
    #[arg(long, value_name = "F.json")]
    pub report: Option<PathBuf>,
    /// Where `scanbeam run --watch` keeps the play so far
    #[arg(long, hide = true)]
    pub watched: Option<PathBuf>,
    #[command(flatten)]
    pub simulated: Simulated,
}

impl Options {
    /// The script that `--input` names.
    pub fn script(&self) -> Result<Option<Script>> {
        self.input.as_deref().map(read_script).transpose()
    }
}

pub fn read_script(path: &Path) -> Result<Script> {
    // Two days of a finger that moves on every tick.
    const MAX_BYTES: u64 = 256 << 20;
    let read = || {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        let fits = file.metadata()?.len() <= MAX_BYTES
            && file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 <= MAX_BYTES;
        fits.then_some(bytes).context("an input script is at most 256 MiB")
    };
    let bytes = read().with_context(|| format!("cannot read {}", path.display()))?;
    Script::from_bytes(&bytes).with_context(|| path.display().to_string())
}

// What is simulated. Tests take these flags too.
#[derive(Parser)]
pub struct Simulated {
    /// Repaint and send everything, to check the damage tracking
    #[arg(long)]
    full_redraw: bool,
    /// Outline bodies, sensors and what tiles collide with
    #[arg(long)]
    outlines: bool,
    /// The random seed [default: the script's, a fixed one when headless, or else a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep saves in this file [default: none when headless or given input, or else the user's own]
    #[arg(long, value_name = "FILE")]
    pub saves: Option<PathBuf>,
    /// The user's own file, for want of `--saves`.
    #[arg(skip)]
    pub default_saves: Option<PathBuf>,
    /// The panel module [default: the board's, or st7789-240x240]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Panel::ALL.map(|panel| (panel.name, panel))))]
    panel: Option<Panel>,
    /// How far the picture is turned clockwise [default: the board's, or 0]
    #[arg(long, value_name = "DEGREES")]
    #[arg(value_parser = one_of(["0", "90", "180", "270"].into_iter().zip(Rotation::ALL)))]
    rotation: Option<Rotation>,
    /// The size that the game draws at [default: the board's, or the panel's]
    #[arg(long, value_name = "WxH")]
    #[arg(value_parser = |text: &str| parse_size(text).ok_or("write a size as in 160x120"))]
    logical: Option<Size>,
    /// How that size is fitted to the panel [default: the board's, or aspect]
    #[arg(long, ignore_case = true, value_parser = one_of(Fit::NAMED))]
    fit: Option<Fit>,
    /// How pixels cross the bus [default: the board's, or rgb565, or dither on an OLED]
    #[arg(long, ignore_case = true, value_parser = one_of(Format::NAMED))]
    format: Option<Format>,
}

/// Parses a name into its value, and lists the names in the help and in errors.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0)).try_map(move |name| {
        let choice = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(&name));
        choice.map(|choice| choice.1).ok_or("it is no choice")
    })
}

/// A board's screen, as the simulator's `flags` change it. If they are wrong, or ask for help, this
/// prints that and ends the program.
pub fn screen_of_flags(board: Screen, flags: &[OsString]) -> Result<Screen> {
    let words = ["scanbeam run --".into()].into_iter().chain(flags.iter().cloned());
    let screen = Options::parse_from(words).simulated.screen(board);
    screen.check().map_err(|error| anyhow!(error)).and(Ok(screen))
}

impl Simulated {
    fn screen(&self, board: Screen) -> Screen {
        let panel =
            self.panel.filter(|panel| panel.name != board.panel.name).unwrap_or(board.panel);
        let is_alike = panel.controller.is_monochrome() == board.panel.controller.is_monochrome();
        Screen {
            panel,
            rotation: self.rotation.unwrap_or(board.rotation),
            logical: self.logical.or(board.logical),
            fit: self.fit.unwrap_or(board.fit),
            format: self.format.unwrap_or(if is_alike { board } else { Screen::new(panel) }.format),
        }
    }

    /// Settles what the flags leave open, from the `script` where that says, and then from `board`.
    pub fn setup(&self, board: Screen, script: Option<&Script>, headless: bool) -> Result<Setup> {
        let mut screen = self.screen(board);
        let recorded = script.and_then(|script| script.screen).filter(|&size| {
            self.panel.is_none() && self.rotation.is_none() && size != screen.logical_size()
        });
        screen.logical = self.logical.or(recorded).or(screen.logical);
        screen.check().map_err(|error| anyhow!(error))?;

        let seed = self.seed.or(script.and_then(|script| script.seed));
        let repeatable = (headless || script.is_some()).then_some(Script::FIXED_SEED);
        let seed = seed.or(repeatable).unwrap_or_else(|| RandomState::new().hash_one(()));

        let recorded = script.and_then(|script| script.saves.clone());
        let path = self.saves.clone().or_else(|| self.default_saves.clone());
        let has_saves = recorded.is_some() || path.is_some();
        let file = path.map(|path| Box::new(DiskFile::open(path, self.saves.is_some())) as _);
        let store = SaveStore::start(recorded, file).map_err(|message| anyhow!(message))?;
        let first_saves = has_saves.then(|| store.saves());
        Ok(Setup {
            screen,
            seed,
            full_redraw: self.full_redraw,
            outlines: self.outlines,
            store,
            first_saves,
        })
    }
}

/// What a game starts on.
pub struct Setup {
    screen: Screen,
    pub seed: u64,
    full_redraw: bool,
    outlines: bool,
    /// The saves, which all the games of a run share.
    pub store: &'static SaveStore,
    /// What a recording says that they were.
    pub first_saves: Option<SaveSet>,
}

impl Setup {
    pub fn board<G: Game<S>, S: Speaker>(&self, game: G) -> VirtualBoard<G, S> {
        let mut board = VirtualBoard::new(game, self.screen, self.seed);
        board.full_redraw = self.full_redraw;
        if self.outlines {
            outlines::set_mode(outlines::Mode::Shown);
        }
        board.console.ctx.saves = Saves::in_store(self.store);
        board
    }

    /// A recording with no ticks yet, of a game that is shown on `screen`.
    pub fn new_recording(&self, screen: &Screen) -> Script {
        let (seed, screen) = (Some(self.seed), Some(screen.logical_size()));
        Script { seed, screen, saves: self.first_saves.clone(), steps: Vec::new() }
    }
}
