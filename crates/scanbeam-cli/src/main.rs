//! The `scanbeam` command.

mod inspect;

use clap::Parser;
use std::process::ExitCode;

/// Tools for Scanbeam games.
#[derive(Parser)]
#[command(name = "scanbeam", version)]
enum Command {
    /// Lists what an asset file yields, with its cost in flash.
    Inspect(inspect::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Inspect(arguments) => inspect::run(&arguments),
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
