//! Benchmarks and cross builds for contributors: `cargo xtask --help`.

mod bench;
mod hotspots;
mod table;

use std::path::Path;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Benchmarks and cross builds. Run `.ci/run` once to install what they need.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    /// Print the figures as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Count instructions on RV32IMC under QEMU
    Bench(bench::Arguments),
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let figures = match arguments.task {
        Task::Bench(bench) => bench.run()?,
    };
    if arguments.json {
        println!("{figures}");
    } else {
        print!("{}", table::format(&figures));
    }
    Ok(())
}

/// The root of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}
