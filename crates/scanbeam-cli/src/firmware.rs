//! `scanbeam build`, `flash` and `size`.

use std::path::PathBuf;

use anyhow::Result;
use scanbeam_boards::Board;
use scanbeam_build::{Firmware, PROGRAM_FLASH, Project, TEST_CARD, by_owner};
use scanbeam_emulator::Symbol;

use crate::board::BoardFlag;

/// How many of the largest symbols `size` lists.
const LISTED: usize = 8;

fn link(flag: &BoardFlag, test_card: bool) -> Result<(Project, Board, Firmware)> {
    let mut project = crate::importers::project(".".as_ref())?;
    if test_card {
        (project.game, project.label) = (TEST_CARD.into(), "test-card".into());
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
    /// Also erase the board's saves and its touch calibration, which flashing otherwise keeps
    #[arg(long)]
    erase_saves: bool,
}

impl Flash {
    pub fn run(self) -> Result<()> {
        // Looking for the board takes no time, and building may take a minute.
        let port = crate::port::choose(self.port)?;
        let (.., firmware) = link(&self.board, self.test_card)?;
        firmware.flash(port.as_deref(), self.erase_saves)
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
        let ram = board.chip.ram() + board.chip.reclaimed_ram();
        println!("The game needs");
        for (memory, used, limit) in
            [("RAM", sizes.static_ram, ram), ("Flash", sizes.flash, PROGRAM_FLASH.into())]
        {
            let percent = (100 * used).div_ceil(limit);
            println!("  {memory:<8}{used:>8} of {limit:>7} bytes ({percent}%)");
        }
        println!(
            "  and a stack, for which {} bytes are kept. `scanbeam profile` shows what it uses.",
            sizes.stack_room
        );
        println!("\nSpare RAM that is spent for speed, and given back as the game grows");
        for (bytes, purpose) in [
            (sizes.speed_code, "code"),
            (sizes.speed_data, "art, maps and other constants"),
            (sizes.speed_buffers, "more band buffers and a longer display list"),
        ] {
            println!("{bytes:>14}  {purpose}");
        }
        list("What needs RAM", &sizes.statics, |symbol| match &symbol.name {
            name if name.ends_with("::GAME_STATE") => "the game's state",
            name => name,
        });
        if !sizes.frames.is_empty() {
            list("Local variables, on the stack", &sizes.frames, Symbol::owner);
        }
        list("Assets and other data", &sizes.constants, Symbol::owner);
        list("Code", &sizes.functions, Symbol::owner);
        Ok(())
    }
}

/// Lists the largest of `symbols`, after adding up those that have the same `owner`.
fn list(heading: &str, symbols: &[Symbol], owner: fn(&Symbol) -> &str) {
    println!("\n{heading}");
    let totals = by_owner(symbols.iter().map(|symbol| (owner(symbol), symbol.bytes.into())));
    for (owner, bytes) in totals.iter().take(LISTED) {
        println!("{bytes:>14}  {owner:.84}");
    }
}
