//! Plays a game's recordings through its flash image, on the virtual board.

use std::thread;

use anyhow::{Context, Result};
use scanbeam_build::{Firmware, Recording};
use scanbeam_emulator::{Frame, Player, Profile};

/// What to keep of a run besides its frames, at some cost in time.
#[derive(Clone, Copy, Default)]
pub struct Keep {
    pub output: bool,
    pub profile: bool,
}

#[derive(Default)]
pub struct Run {
    pub frames: Vec<Frame>,
    pub stack: u32,
    pub underruns: u64,
    /// Each frame's CRC-32, and all the sound.
    pub crcs: Vec<u32>,
    pub samples: Vec<i16>,
    pub profile: Profile,
}

/// Plays all the recordings at once.
pub fn play(firmware: &Firmware, recordings: &[Recording], keep: Keep) -> Result<Vec<Run>> {
    let power_on = firmware.virtual_board()?;
    let play = |Recording { script, .. }: &Recording| {
        let (mut player, mut run) = (Player::of_script(power_on()?, script)?, Run::default());
        run.frames = player.play(script, |emulator, frame| {
            emulator.take_log().iter().for_each(|line| eprintln!("{line}"));
            if keep.profile && frame.ticks == 1 {
                emulator.start_profile();
            }
            if keep.output {
                let unchanged = run.crcs.last().copied().filter(|_| frame.bytes == 0);
                run.crcs.push(
                    unchanged
                        .map_or_else(|| emulator.panel().picture().map(|it| it.crc32()), Ok)?,
                );
                run.samples.extend(emulator.take_samples());
            }
            Ok(())
        })?;
        let emulator = &player.emulator;
        let stack = emulator.stack_used().context("the program has no stack")?;
        anyhow::Ok(Run {
            stack,
            underruns: emulator.underruns(),
            profile: emulator.profile(),
            ..run
        })
    };
    thread::scope(|scope| {
        let start = |recording| scope.spawn(move || play(recording));
        let runs = Vec::from_iter(recordings.iter().map(start));
        let named = runs.into_iter().zip(recordings);
        named
            .map(|(run, it)| run.join().expect("a run has panicked").context(it.name.clone()))
            .collect()
    })
}
