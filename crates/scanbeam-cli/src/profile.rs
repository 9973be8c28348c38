//! `scanbeam profile`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use scanbeam_profile::{Performance, Player, Recording};
use scanbeam_project::Project;

/// Plays recordings on an emulated RISC-V CPU, and models the frame rate on an ESP32-C3
#[derive(clap::Args)]
pub struct Profile {
    /// Input scripts [default: the project's recordings/*.txt]
    recordings: Vec<PathBuf>,
}

impl Profile {
    pub fn run(self) -> Result<()> {
        let project = Project::find(".".as_ref())?;
        let recordings = match &self.recordings[..] {
            [] => Recording::all(&project)?,
            paths => paths.iter().map(|path| Recording::load(path)).collect::<Result<_>>()?,
        };
        ensure!(
            !recordings.is_empty(),
            "there is no recording. Make one with:\n\n    scanbeam run -- --record recordings/play.txt"
        );
        let player = Player::build(&project)?;
        println!("Recording         Instructions  Bus bytes   fps  Slowest second  Stack bytes");
        for recording in recordings.chunks(1) {
            let Performance { instructions, bus_bytes, fps, fps_low, stack } =
                player.profile(recording)?;
            let name = &recording[0].name;
            println!(
                "{name:<17}{instructions:>13}{bus_bytes:>11}{fps:>6.1}{fps_low:>16.1}{stack:>13}"
            );
        }
        println!(
            "\nInstructions and bytes are the means of a frame at 240x240 in RGB444. Frame rates are \
             modelled:\n160 MHz, 1.5 cycles an instruction, a 40 MHz bus and no flash cache misses. \
             62.5 is full speed."
        );
        Ok(())
    }
}
