//! Frame rates of the flash images, on the virtual board.

use std::slice;

use anyhow::{Context, Result, ensure};
use scanbeam_boards::Board;
use scanbeam_build::{Firmware, Recording};
use scanbeam_core::audio::TICK_SAMPLES;
use scanbeam_core::panel::{Fit, Format};
use scanbeam_emulator::{Report, Summary, millis};
use serde_json::{Map, Value, json};

use super::Runner;
use crate::desktop::Desktop;
use crate::games::Game;
use crate::on_board::{self, Keep, Run};
use crate::size;

#[derive(clap::Args)]
pub struct Arguments {
    /// Games or examples; all games by default
    names: Vec<String>,
    /// A ready board, or a description's file
    #[arg(long, default_value = "c3-st7789")]
    board: String,
    /// Also fail unless every frame is the desktop's, and say whether every sample is
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: &Arguments, runner: &Runner) -> Result<Value> {
    let board = Board::find(&arguments.board)?.on_riscv();
    let desktop = arguments.check.then(Desktop::build).transpose()?;
    let mut rows = Map::new();
    for game in crate::games::find(&arguments.names)? {
        let firmware = Firmware::build(&game.project, &board)?;
        let keep = Keep { output: arguments.check, profile: runner.profile.is_some() };
        let runs = on_board::play(&firmware, &game.recordings, keep).context(game.name.clone())?;
        let mut has_same_samples = true;
        for (run, recording) in runs.iter().zip(&game.recordings) {
            let label = format!("{}-{}", game.name, recording.name);
            let summary = &Summary::of(slice::from_ref(&run.frames))?;
            eprintln!("{label}: {}", row(summary));
            if runner.profiles(&label) {
                eprintln!("{}", Report { board: &board, summary, profile: &run.profile, rows: 30 });
            }
            if let Some(desktop) = &desktop {
                has_same_samples &=
                    compare(desktop, &game, recording, &board, run).context(label)?;
            }
        }
        let mut row =
            row(&Summary::of(&Vec::from_iter(runs.iter().map(|run| run.frames.clone())))?);
        row["underruns"] = runs.iter().map(|run| run.underruns).sum::<u64>().into();
        if arguments.check {
            row["same_samples"] = has_same_samples.into();
        }
        for (name, figure) in size::row(&firmware.sizes()?, &runs) {
            row[name] = figure;
        }
        rows.insert(game.name, row);
    }
    eprintln!("All times are modelled, on the virtual {}.", board.name);
    Ok(rows.into())
}

pub fn row(summary: &Summary) -> Value {
    json!({
        "fps": summary.fps,
        "fps_low": summary.slowest.fps,
        "running_ms": millis(summary.split.running()),
        "stalled_ms": millis(summary.split.stalled),
        "longest_ms": millis(summary.longest_frame),
        "bus_bytes": summary.bus_bytes,
    })
}

/// Fails unless every frame is the desktop's. Returns whether the samples are too.
fn compare(
    desktop: &Desktop,
    game: &Game,
    recording: &Recording,
    board: &Board,
    run: &Run,
) -> Result<bool> {
    let screen = board.screen;
    let format = Format::NAMED.into_iter().find(|named| named.1 == screen.format).map(|it| it.0);
    let fit = Fit::NAMED.into_iter().find(|named| named.1 == screen.fit).map(|it| it.0);
    let logical = screen.logical.map(|size| format!(" --logical {}x{}", size.width, size.height));
    let flags = format!(
        "--panel {} --rotation {} --format {} --fit {}{}",
        screen.panel.name,
        screen.rotation as u32 * 90,
        format.context("the format has no name")?,
        fit.context("the fit has no name")?,
        logical.unwrap_or_default()
    );
    // The board may run a few ticks past the end before it draws.
    let mut script = recording.script.clone();
    (0..16).for_each(|_| script.push(scanbeam_virtual::Held::default()));
    let folder = crate::root().join("target/cross-check").join(&board.name);
    let expected = desktop.play(&game.name, &script, &Vec::from_iter(flags.split(' ')), &folder)?;
    for (frame, crc) in run.frames.iter().zip(&run.crcs) {
        let is_same = expected.frames.get(frame.ticks as usize - 1) == Some(crc);
        ensure!(is_same, "the frame after {} ticks differs from the desktop's", frame.ticks);
    }
    // The board's sound starts later, and lacks what is still queued at the end.
    let [heard, expected] = [&run.samples, &expected.samples]
        .map(|samples| &samples[samples.iter().take_while(|&&sample| sample == 0).count()..]);
    let first = heard.iter().zip(expected).position(|(heard, expected)| heard != expected);
    if let Some(sample) = first {
        eprintln!(
            "The sound departs from the desktop's {} ticks after it starts.",
            sample / TICK_SAMPLES
        );
    }
    Ok(expected.starts_with(heard) && expected.len() - heard.len() < 16_000)
}
