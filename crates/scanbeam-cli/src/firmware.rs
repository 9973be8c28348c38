//! `scanbeam build`, `flash` and `size`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use scanbeam_boards::{Board, PROGRAM_FLASH, TEST_CARD};
use scanbeam_profile::{Firmware, Symbol};
use scanbeam_project::Project;

use crate::board::BoardFlag;

/// How many of the largest symbols `size` lists.
const LISTED: usize = 8;

fn link(flag: &BoardFlag, test_card: bool) -> Result<(Project, Board, Firmware)> {
    let mut project = Project::find(".".as_ref())?;
    if test_card {
        project.game = TEST_CARD.into();
    }
    let board = flag.find(&project)?;
    let firmware = Firmware::build(&project, &board)?;
    Ok((project, board, firmware))
}

/// Makes a flash image for a board
#[derive(clap::Args)]
pub struct Build {
    #[command(flatten)]
    board: BoardFlag,
    /// Where to put the image [default: target/NAME-BOARD.bin]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Show the test card in place of the game
    #[arg(long)]
    test_card: bool,
}

impl Build {
    pub fn run(self) -> Result<()> {
        let (project, board, firmware) = link(&self.board, self.test_card)?;
        let name = format!("{}-{}.bin", project.name, board.name);
        let image = self.out.unwrap_or(project.target_folder.join(name));
        firmware.save_image(&image)?;
        println!("Made {}, to be written at address 0.", image.display());
        Ok(())
    }
}

/// Writes the game to a board, and then shows its log
#[derive(clap::Args)]
pub struct Flash {
    #[command(flatten)]
    board: BoardFlag,
    /// The serial port, such as COM3 or /dev/ttyACM0 [default: the USB one]
    #[arg(long)]
    port: Option<String>,
    /// Show the test card in place of the game
    #[arg(long)]
    test_card: bool,
}

impl Flash {
    pub fn run(self) -> Result<()> {
        // Looking for the board takes no time, and building may take a minute.
        let port = crate::port::choose(self.port)?;
        let (.., firmware) = link(&self.board, self.test_card)?;
        firmware.flash(port.as_deref())
    }
}

/// Shows the RAM and flash that the game takes on a board, and what is largest
#[derive(clap::Args)]
pub struct Size {
    #[command(flatten)]
    board: BoardFlag,
}

impl Size {
    pub fn run(self) -> Result<()> {
        let (_, board, firmware) = link(&self.board, false)?;
        let sizes = firmware.sizes()?;
        let limits = [
            ("RAM", sizes.static_ram, board.chip.ram()),
            ("Flash", sizes.flash, PROGRAM_FLASH.into()),
        ];
        for (memory, used, limit) in limits {
            println!(
                "{memory:<6}{used:>8} of {limit:>7} bytes ({}%)",
                (100 * used).div_ceil(limit)
            );
        }
        println!("The stack has the rest of the RAM. `scanbeam profile` shows how much it needs.");
        list("In RAM", &sizes.statics, |name| name);
        list("Assets and other data in flash", &sizes.constants, module_of);
        list("Code in flash", &sizes.functions, |name| name);
        Ok(())
    }
}

/// Lists the largest of `symbols`, after adding up those that have the same `owner`.
fn list(heading: &str, symbols: &[Symbol], owner: fn(&str) -> &str) {
    let mut totals = BTreeMap::new();
    for Symbol { name, bytes } in symbols {
        let owner = if name.starts_with(".L") { "(with no name)" } else { owner(name) };
        *totals.entry(owner).or_insert(0) += bytes;
    }
    let mut totals = Vec::from_iter(totals);
    totals.sort_by_key(|&(_, bytes)| Reverse(bytes));
    println!("\n{heading}");
    for (owner, bytes) in totals.iter().take(LISTED) {
        println!("{bytes:>14}  {owner:.84}");
    }
}

/// An asset is a module of many constants.
fn module_of(path: &str) -> &str {
    path.rsplit_once("::").map_or(path, |(module, _)| module)
}
