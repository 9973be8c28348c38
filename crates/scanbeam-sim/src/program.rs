//! The `main` of a desktop build.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory, FromArgMatches};

use crate::App;
use crate::options::Options;
use crate::session::Session;

/// Runs `app` as the command line's flags say.
pub fn run(app: App) -> ExitCode {
    launch(app, Vec::new())
}

/// Runs whichever of `apps` the command line names, or `home` if it names none.
pub fn launch(home: App, apps: Vec<App>) -> ExitCode {
    let mut command = Options::command();
    if !apps.is_empty() {
        let names = PossibleValuesParser::new(apps.iter().map(|app| app.name));
        let name = Arg::new("NAME").value_parser(names).help("The game or example to start");
        command = command.arg(name);
    }
    let matches = command.get_matches();
    let options = Options::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let name = matches.try_get_one::<String>("NAME").ok().flatten();
    let first = apps.iter().find(|app| name.is_some_and(|name| name == app.name));
    crate::terminal::start_logging();
    play(options, &home, first.unwrap_or(&home), &apps).map_or_else(fail, |()| ExitCode::SUCCESS)
}

pub fn fail(error: anyhow::Error) -> ExitCode {
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

#[cfg_attr(not(feature = "window"), expect(unused_variables))]
fn play(options: Options, home: &App, first: &App, apps: &[App]) -> Result<()> {
    if !options.headless {
        #[cfg(feature = "window")]
        return crate::window::run(options, home.name, first, apps);
        #[cfg(not(feature = "window"))]
        anyhow::bail!(
            "this build has no window. Add `--headless --ticks N`, or the `window` feature"
        );
    }
    let script = options.script()?;
    let ticks = options.ticks.or(script.as_ref().map(|script| script.ticks()));
    let ticks = ticks.context("`--headless` needs an end. Add `--ticks N` or `--input FILE`")?;
    let mut session = Session::start(&options, script, first, apps)?;
    session.run_to(ticks, Session::present).and(session.finish())
}
