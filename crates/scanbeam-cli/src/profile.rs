//! `scanbeam profile`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use scanbeam_boards::Board;
use scanbeam_build::{Firmware, Recording};
use scanbeam_emulator::{Player, Report, Summary};

use crate::board::{BoardFlag, on_riscv};

/// What is played when there is no recording: five seconds of nothing.
const IDLE: &str = "312";
/// How many functions and assets are listed.
const LISTED: usize = 8;

/// Plays recordings through the flash image on the virtual board, and shows where the time goes
#[derive(clap::Args)]
pub struct Profile {
    /// Input scripts [default: the project's recordings/*.txt, or else no input]
    recordings: Vec<PathBuf>,
    #[command(flatten)]
    board: BoardFlag,
}

impl Profile {
    pub fn run(self) -> Result<()> {
        let project = crate::importers::project(".".as_ref())?;
        let mut recordings = match &self.recordings[..] {
            [] => Recording::all(&project)?,
            paths => paths.iter().map(|path| Recording::load(path)).collect::<Result<_>>()?,
        };
        if recordings.is_empty() {
            println!(
                "There is no recording, so the game is left idle. Make one with:\n\n    \
                 scanbeam run -- --record recordings/play.txt\n"
            );
            recordings.push(Recording::new("idle", IDLE.parse()?)?);
        }
        let board = on_riscv(&Board::find(&self.board.source_or_usual(&project))?);
        let power_on = Firmware::build(&project, &board)?.virtual_board()?;
        for Recording { name, script } in recordings {
            let (mut player, mut has_started) = (Player::of_script(power_on()?, &script)?, false);
            let frames = player.play(&script, |emulator, _| {
                emulator.take_log().iter().for_each(|line| eprintln!("{line}"));
                if !std::mem::replace(&mut has_started, true) {
                    emulator.start_profile();
                }
                Ok(())
            });
            let frames = frames.with_context(|| format!("cannot play `{name}`"))?;
            let (emulator, summary) = (&player.emulator, &Summary::of(&[frames])?);
            println!("== `{name}` on the virtual {}. All times are modelled.\n", board.name);
            let size = emulator.screen().logical_size();
            if let Some(recorded) = script.screen.filter(|&recorded| recorded != size) {
                println!(
                    "It was recorded at {}x{} and this board's screen is {}x{}, so it may play \
                     otherwise.",
                    recorded.width, recorded.height, size.width, size.height
                );
            }
            println!("The stack reaches {} bytes.", emulator.stack_used().unwrap_or(0));
            println!(
                "{}",
                Report { board: &board, summary, profile: &emulator.profile(), rows: LISTED }
            );
        }
        Ok(())
    }
}
