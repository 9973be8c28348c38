//! Input scripts, which are also what recordings are.
//!
//! Every script that a release accepts means the same in all later ones. So the format grows only
//! by words that are errors today: a new setting starts a line, and a new input follows the ticks.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use scanbeam_core::input::Button;
use scanbeam_core::math::{Point, Size};

use crate::{Held, SaveSet};

/// What a player does, tick by tick. It parses from text, and displays as that text.
///
/// ```
/// use scanbeam_virtual::Script;
///
/// let script: Script = "seed 7\n30 right # walk\n1 right a".parse()?;
/// assert_eq!((script.seed, script.ticks()), (Some(7), 31));
/// assert_eq!(script.to_string(), "seed 7\n30 right\n1 right a\n");
/// # Ok::<(), scanbeam_virtual::ScriptError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// The random seed that it was recorded with.
    pub seed: Option<u64>,
    /// The logical size of the screen that it was recorded on.
    pub screen: Option<Size>,
    /// The saves that it started from, if the run had a file of them.
    pub saves: Option<SaveSet>,
    /// The steps, in order. After the last one nothing is held.
    pub steps: Vec<Step>,
}

/// One line of a [`Script`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// How long the step lasts.
    pub ticks: u32,
    /// What is held throughout.
    pub held: Held,
}

impl Script {
    /// The seed of a run that is given none, where it has to be repeatable.
    pub const FIXED_SEED: u64 = 1;

    /// Reads the content of a file. Only comments can hold anything but ASCII, so any encoding
    /// that extends it will do.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ScriptError> {
        String::from_utf8_lossy(bytes).parse()
    }

    /// How many ticks the script lasts.
    pub fn ticks(&self) -> u64 {
        self.steps.iter().map(|step| u64::from(step.ticks)).sum()
    }

    /// What is held on each of the script's ticks.
    pub fn play(&self) -> impl Iterator<Item = Held> + use<> {
        let steps = self.steps.clone().into_iter();
        steps.flat_map(|step| core::iter::repeat_n(step.held, step.ticks as usize))
    }

    /// Adds a tick on which these buttons, or this point, are held.
    pub fn push(&mut self, held: impl Into<Held>) {
        let held = held.into();
        match self.steps.last_mut() {
            Some(last) if last.held == held && last.ticks < u32::MAX => last.ticks += 1,
            _ => self.steps.push(Step { ticks: 1, held }),
        }
    }

    fn read_line(&mut self, line: &str) -> Result<(), Problem> {
        if line.contains('\0') {
            return Err(Problem::Encoding);
        }
        let typed = line.split('#').next().unwrap_or_default();
        let code = typed.to_ascii_lowercase();
        let mut words = code.split_whitespace();
        match words.next() {
            None => {}
            Some("seed") => {
                let seed = only(words).and_then(|word| word.parse().ok()).ok_or(Problem::Seed)?;
                set_once(&mut self.seed, seed)?;
            }
            Some("screen") => {
                let size = only(words).and_then(parse_size).ok_or(Problem::Screen)?;
                set_once(&mut self.screen, size)?;
            }
            Some("save" | "saves" | "aside") => {
                let is_sound = self.saves.get_or_insert_default().read_line(typed);
                is_sound.then_some(()).ok_or(Problem::Save)?;
            }
            Some(word) => {
                let ticks = word.parse().map_err(|_| Problem::Ticks(word.into()))?;
                self.steps.push(Step { ticks, held: parse_held(words)? });
            }
        }
        Ok(())
    }
}

fn only<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    words.next().filter(|_| words.next().is_none())
}

fn set_once<T>(setting: &mut Option<T>, value: T) -> Result<(), Problem> {
    setting.replace(value).map_or(Ok(()), |_| Err(Problem::Repeated))
}

/// The size written as `WxH`, where neither is zero.
pub fn parse_size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    let side = |text: &str| text.parse::<u16>().ok().filter(|&side| side > 0).map(i32::from);
    Some(Size::new(side(width)?, side(height)?))
}

fn parse_held<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Held, Problem> {
    let mut held = Held::default();
    while let Some(word) = words.next() {
        if word == "touch" {
            let mut number = || words.next()?.trim_end_matches(',').parse::<u16>().ok();
            let (x, y) =
                number().zip(number()).filter(|_| held.finger.is_none()).ok_or(Problem::Touch)?;
            held.finger = Some(Point::new(x.into(), y.into()));
        } else {
            held.buttons = held.buttons.with(parse_button(word)?);
        }
    }
    Ok(held)
}

fn parse_button(word: &str) -> Result<Button, Problem> {
    let button = Button::ALL.into_iter().find(|button| button.name() == word);
    button.ok_or_else(|| Problem::Button(word.into()))
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self::default();
        let lines = text.trim_start_matches('\u{FEFF}').lines().flat_map(|line| line.split('\r'));
        for (index, line) in lines.enumerate() {
            script.read_line(line).map_err(|problem| ScriptError {
                line: index + 1,
                text: line.trim().replace(|c: char| c.is_control() && c != '\t', ""),
                problem,
            })?;
        }
        Ok(script)
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(seed) = self.seed {
            writeln!(f, "seed {seed}")?;
        }
        if let Some(Size { width, height }) = self.screen {
            writeln!(f, "screen {width}x{height}")?;
        }
        self.saves.iter().try_for_each(|saves| write!(f, "{saves}"))?;
        self.steps.iter().try_for_each(|step| writeln!(f, "{step}"))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.ticks)?;
        self.held.buttons.iter().try_for_each(|button| write!(f, " {}", button.name()))?;
        self.held.finger.iter().try_for_each(|Point { x, y }| write!(f, " touch {x} {y}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Problem {
    Ticks(String),
    Button(String),
    Seed,
    Screen,
    Save,
    Touch,
    Repeated,
    Encoding,
}

/// A line of a script that makes no sense. It displays the line and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptError {
    line: usize,
    text: String,
    problem: Problem,
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, `{:.80}`: ", self.line, self.text)?;
        match &self.problem {
            Problem::Ticks(word) => write!(
                f,
                "`{word:.40}` is no number of ticks. Start a step with a whole number up to {}, \
                 as in `30 right a`",
                u32::MAX
            ),
            Problem::Button(word) => {
                write!(f, "`{word:.40}` is no button. Put spaces between any of:")?;
                Button::ALL.iter().try_for_each(|button| write!(f, " {}", button.name()))
            }
            Problem::Encoding => f.write_str("this is UTF-16, or no text at all. Save it as UTF-8"),
            Problem::Seed => f.write_str("a seed is one whole number, as in `seed 42`"),
            Problem::Screen => f.write_str("a screen is one size, as in `screen 240x240`"),
            Problem::Save => {
                f.write_str("this save is damaged or repeated. Copy the line from a file of saves")
            }
            Problem::Touch => f.write_str("a step has one touch at most, as in `3 touch 120 80`"),
            Problem::Repeated => f.write_str("an earlier line sets this too. Remove one of them"),
        }
    }
}

impl core::error::Error for ScriptError {}
