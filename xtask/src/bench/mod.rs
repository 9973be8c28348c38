//! `cargo xtask bench`: each benchmark is a file here. Those that count instructions have a guest in
//! `bench/src/bin`.

mod audio;
mod calibrate;
mod desktop;
mod features;
mod games;
mod paths;
mod physics;
mod recorded;
mod render;
mod saves;
mod scenes;
mod workload;

use std::time::Duration;

use anyhow::Result;
use clap::{Args, Subcommand};
use serde_json::Value;

use crate::guest::{Figures, Guest};

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    benchmark: Benchmark,
    #[command(flatten)]
    runner: Runner,
}

#[derive(Subcommand)]
enum Benchmark {
    /// Instructions a sample of the mixer
    Audio(audio::Arguments),
    /// Check the counter and the stack gauge on work of a known size
    Calibrate,
    /// CPU seconds of a new project's first build, and of the launcher's
    FirstBuild,
    /// Seconds from saving a file to seeing it under `scanbeam run --watch`
    Watch,
    /// Ticks a second of the games with no window
    Headless,
    /// CPU seconds that each kind of asset adds to `scanbeam run`
    Import {
        /// Only the files whose names contain this
        name: Option<String>,
    },
    /// Instructions of a path across a maze and across open ground, and of a line of sight
    Paths,
    /// Instructions a step of the physics
    Physics,
    /// Frame rates of the flash images on the virtual board, over the games' recordings
    Games(games::Arguments),
    /// Instructions, bus bytes and RAM a frame, on the workloads of bench/make_workloads.py
    Render(render::Arguments),
    /// The same for one scene of each drawing feature
    Features {
        /// Only the scenes whose names contain this
        name: Option<String>,
    },
    /// The same scenes as flash images on the virtual board, in milliseconds
    Scenes {
        /// Only the scenes whose names contain this
        name: Option<String>,
    },
    /// Instructions and stack of loading and storing a save
    Saves,
}

impl Arguments {
    pub fn run(self) -> Result<Value> {
        match self.benchmark {
            Benchmark::Audio(arguments) => audio::run(&arguments, &self.runner),
            Benchmark::Render(arguments) => render::run(&arguments, &self.runner),
            Benchmark::Scenes { name } => scenes::run(name.as_deref()),
            Benchmark::Saves => saves::run(&self.runner),
            Benchmark::Features { name } => features::run(&self.runner, name.as_deref()),
            Benchmark::Calibrate => calibrate::run(&self.runner),
            Benchmark::Import { name } => desktop::import::run(name.as_deref()),
            Benchmark::FirstBuild => desktop::first_build::run(),
            Benchmark::Watch => desktop::watch::run(),
            Benchmark::Headless => desktop::headless::run(),
            Benchmark::Paths => paths::run(&self.runner),
            Benchmark::Physics => physics::run(&self.runner),
            Benchmark::Games(arguments) => games::run(&arguments, &self.runner),
        }
    }
}

/// Rounded up, and zero if there are no values.
fn mean(values: &[u64]) -> u64 {
    values.iter().sum::<u64>().div_ceil(values.len().max(1) as u64)
}

/// A figure of each frame but the first, which sends everything.
fn later_frames<'a>(figures: &'a Figures, name: &str) -> &'a [u64] {
    figures.all(name).get(1..).unwrap_or_default()
}

/// Builds and runs guests.
#[derive(Args)]
struct Runner {
    /// Also rank the functions and lines that ran most, in runs whose name contains NAME
    #[arg(long, global = true, value_name = "NAME", num_args = 0..=1, default_missing_value = "")]
    profile: Option<String>,
}

impl Runner {
    /// Builds `bench/src/bin/NAME.rs`.
    fn build(&self, name: &str) -> Result<Guest> {
        Guest::build(&crate::root().join("bench"), name)
    }

    fn profiles(&self, label: &str) -> bool {
        self.profile.as_ref().is_some_and(|wanted| label.contains(wanted))
    }

    /// Runs `guest` on `input`. `label` names the run for `--profile`.
    fn run(&self, guest: &Guest, label: &str, input: &[u8]) -> Result<Figures> {
        if !self.profiles(label) {
            return guest.run(input, Duration::from_secs(600));
        }
        let (figures, trace) = guest.trace(input, Duration::from_secs(3600))?;
        crate::hotspots::show(label, guest.elf(), &trace)?;
        Ok(figures)
    }
}
