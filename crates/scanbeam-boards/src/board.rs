use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use scanbeam_core::panel::Screen;

use crate::Chip;
use crate::parts::Description;
use crate::pins::Wire;

/// The longest description, in bytes.
const LIMIT: usize = 64 * 1024;

macro_rules! ready {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../boards/", $name, ".toml")))),*] };
}

/// The ready descriptions: each one's name and text.
pub const READY: [(&str, &str); 18] = ready![
    "c3-st7789",
    "c3-oled",
    "c6-st7789",
    "s3-st7789",
    "devkit",
    "devkit-dac",
    "cyd",
    "cyd-2usb",
    "cyd-ili9342",
    "cyd-3.5",
    "t-display",
    "t-display-s3",
    "stickc-plus2",
    "cardputer",
    "core2",
    "odroid-go",
    "waveshare-c6-1.47",
    "waveshare-s3-round"
];

/// A description without mistakes.
#[derive(Clone, Debug)]
pub struct Board {
    /// Its name, in letters, digits and hyphens.
    pub name: String,
    /// One line on what it is made of.
    pub summary: String,
    /// The chip.
    pub chip: Chip,
    /// The panel, and how a game is shown on it.
    pub screen: Screen,
    /// What is wired to the chip.
    pub parts: Description,
}

impl Board {
    /// Reads and checks a description. The error names every mistake, one a line.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        ensure!(text.len() <= LIMIT, "a board description is limited to 64 KiB");
        let parts: Description = toml::from_str(text).map_err(|error| {
            let is_unwired = error.message().contains("integer `-1`");
            anyhow!(
                "{error}{}",
                if is_unwired {
                    "For a pin that is not wired, leave its key or its table out"
                } else {
                    ""
                }
            )
        })?;
        let mistakes = parts.mistakes();
        ensure!(mistakes.is_empty(), "{}", mistakes.join("\n"));
        Ok(Self {
            name: name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-"),
            summary: parts.summary.clone(),
            chip: parts.chip,
            screen: parts.panel.screen()?,
            parts,
        })
    }

    /// Reads and checks the description in a file.
    pub fn load(path: &Path) -> Result<Self> {
        let read = || {
            let text = io::read_to_string(File::open(path)?.take(LIMIT as u64 + 1))?;
            let mut board =
                Self::parse(&path.file_stem().unwrap_or_default().to_string_lossy(), &text)?;
            if let Some(extras) = &mut board.parts.extras {
                extras.file = std::path::absolute(path)?.with_file_name("").join(&extras.file);
                ensure!(extras.file.is_file(), "extras.file: {} is missing", extras.file.display());
            }
            Ok(board)
        };
        read().with_context(|| format!("cannot use the board in {}", path.display()))
    }

    /// The ready board of this name, or else the description in the file at this path.
    pub fn find(name_or_path: &str) -> Result<Self> {
        match READY.iter().find(|ready| ready.0.eq_ignore_ascii_case(name_or_path)) {
            Some((name, text)) => Self::parse(name, text),
            None if Path::new(name_or_path).is_file() => Self::load(name_or_path.as_ref()),
            None => bail!(
                "`{name_or_path}` is neither a file nor a ready board: {}",
                READY.map(|ready| ready.0).join(", ")
            ),
        }
    }

    /// What works on some modules with this chip, and not on others.
    pub fn warnings(&self) -> Vec<String> {
        let wires = self.parts.wires().into_iter().filter(|wire| self.may_be_psram(wire.pin));
        wires.map(|Wire { key, pin, .. }| {
            format!(
                "{key}: a WROVER module, or an S3 with 8 MB of PSRAM, keeps GPIO{pin} for its PSRAM. \
                 If yours does not, set `free_psram_pins = true`"
            )
        })
        .collect()
    }

    fn may_be_psram(&self, pin: u8) -> bool {
        self.chip.is_psram_pin(pin) && !self.parts.free_psram_pins
    }

    /// What to connect to each pin, as a Markdown table that also reads well in a terminal.
    pub fn wiring(&self) -> String {
        let row = |pin: &str, label: &str, remark: &str| {
            format!("| {pin:<4} | {label:<26} | {remark:<35} |\n")
        };
        let rule = row(&"-".repeat(4), &"-".repeat(26), &"-".repeat(35));
        let rows = self.parts.wires().into_iter().map(|wire| {
            let psram = self.may_be_psram(wire.pin).then_some("taken on some modules with PSRAM");
            row(
                &wire.pin.to_string(),
                &wire.label,
                psram.or(self.chip.remark(wire.pin)).unwrap_or(""),
            )
        });
        [row("GPIO", "Goes to", "Note"), rule].into_iter().chain(rows).collect()
    }
}
