//! The `scanbeam` command.

mod board;
mod firmware;
mod importers;
mod inspect;
mod new;
mod port;
mod profile;
mod run;
mod watch;
mod web;

use std::process::ExitCode;

use clap::Parser;

/// Makes, plays and flashes Scanbeam games. Start with `scanbeam new NAME`
#[derive(Parser)]
#[command(name = "scanbeam", version)]
enum Command {
    New(new::New),
    Run(run::Run),
    /// Lists what an asset file yields, with its cost in flash
    Inspect(inspect::Arguments),
    Boards(board::Boards),
    Build(firmware::Build),
    Flash(firmware::Flash),
    Size(firmware::Size),
    Profile(profile::Profile),
    Web(web::Web),
    #[command(hide = true)]
    Expand(importers::Expand),
}

impl Command {
    fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::New(command) => command.run()?,
            Self::Run(command) if command.watch => return watch::watch(&command),
            Self::Run(command) => return command.run(),
            Self::Inspect(arguments) => inspect::run(&arguments)?,
            Self::Boards(command) => command.run()?,
            Self::Build(command) => command.run()?,
            Self::Flash(command) => command.run()?,
            Self::Size(command) => command.run()?,
            Self::Profile(command) => command.run()?,
            Self::Web(command) => command.run()?,
            Self::Expand(command) => return command.run(),
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn main() -> ExitCode {
    scanbeam_build::link_if_asked();
    Command::parse().run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
