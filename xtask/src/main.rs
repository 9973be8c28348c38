//! Benchmarks and cross builds for contributors: `cargo xtask --help`.

mod bench;
mod board_check;
mod cross_check;
mod desktop;
mod firmware;
mod games;
mod guest;
mod hotspots;
mod on_board;
mod packages;
mod page_check;
mod programs;
mod report;
mod site;
mod size;
mod table;
mod tutorial;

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
    /// Keep the figures in .ci/baseline.json under this name, and write them into the docs
    #[arg(long, global = true, value_name = "NAME")]
    write: Option<String>,
}

#[derive(Subcommand)]
enum Task {
    /// Count instructions under QEMU, or time flash images on the virtual board
    Bench(bench::Arguments),
    /// RAM and flash of the games as ESP32-C3 firmware
    Size(size::Arguments),
    /// Write the docs' tables from .ci/baseline.json, without measuring
    Figures,
    /// Make a game's flash images for RISC-V boards, and type-check it for Xtensa ones
    Firmware(firmware::Arguments),
    /// Check that the games give the same frames and samples on the desktop and in a browser
    CrossCheck(cross_check::Arguments),
    /// Check the virtual board against QEMU and esp-hal, and the firmware on the virtual board
    CheckBoard(board_check::Arguments),
    /// Use the web page and the window as a player would, in Chromium and Firefox
    CheckPage,
    /// Build the manual as a site in target/site, with mdBook
    Site(site::Arguments),
    /// Follow docs/tutorial.md in a new project
    Tutorial,
    /// Package the crates, and make a game with the command that is built from them
    Packages,
}

fn main() -> Result<()> {
    scanbeam_build::link_if_asked();
    let arguments = Arguments::parse();
    let figures = match arguments.task {
        Task::Bench(bench) => bench.run()?,
        Task::Size(size) => size.run()?,
        Task::Figures => return report::write_pages(),
        Task::Firmware(firmware) => firmware.run()?,
        Task::CrossCheck(check) => check.run()?,
        Task::CheckBoard(check) => check.run()?,
        Task::Site(site) => site.run()?,
        Task::Packages => packages::check()?,
        Task::CheckPage => page_check::run()?,
        Task::Tutorial => tutorial::follow()?,
    };
    if let Some(name) = &arguments.write {
        report::write(name, &figures)?;
    }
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
