//! Programs that run alone on a bare CPU, whose instructions QEMU counts.

mod figures;
mod model;
mod trace;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use scanbeam_boards::Chip;
use scanbeam_build::{Profile, artifact, require_target};

pub use figures::Figures;
pub use trace::Trace;
use trace::Tracer;

/// Where the guest's `memory.x` expects its input, and how much fits.
const INPUT_ADDRESS: u32 = 0x8400_0000;
const INPUT_LIMIT: usize = (64 << 20) - 4;

const NO_QEMU: &str = "cannot start qemu-system-riscv32. Install QEMU: \
    `sudo apt install qemu-system-misc`, `brew install qemu` or `winget install qemu`";

/// A program built for RV32IMC, ready to run under QEMU. Counts are exact and repeatable.
#[derive(Clone, Debug)]
pub struct Guest {
    elf: PathBuf,
}

impl Guest {
    /// Builds the binary `name` of the package in `folder`, with the firmware's profile.
    pub fn build(folder: &Path, name: &str) -> Result<Self> {
        let (chip, target_folder) = (Chip::Esp32c3, folder.join("target"));
        require_target(chip.target())?;
        let (profile, config) =
            (Profile::of(chip, &target_folder), target_folder.join("config.toml"));
        let flags = format!("[target.{}]\nrustflags = {}\n", chip.target(), profile.flags());
        fs::create_dir_all(&target_folder)?;
        fs::write(&config, flags + &profile.tables("scanbeam-bench"))?;
        let mut cargo = crate::programs::program("cargo", folder);
        cargo.args(["rustc", "--quiet", "--release", "--bin", name, "--config"]).arg(config);
        cargo.arg("--target-dir").arg(target_folder);
        Ok(Self { elf: artifact(&mut cargo, &["--", "-Clink-arg=-Tlink.x"])? })
    }

    /// The program's ELF file, which has line tables.
    pub fn elf(&self) -> &Path {
        &self.elf
    }

    /// Runs the guest on `input`. Its panic message and its log go to standard error.
    pub fn run(&self, input: &[u8], timeout: Duration) -> Result<Figures> {
        self.emulate(input, timeout, &[], |line| eprintln!("{line}"))
    }

    /// Like [`run`](Self::run), but also finds how often each instruction was counted. This is
    /// about fifty times slower.
    pub fn trace(&self, input: &[u8], timeout: Duration) -> Result<(Figures, Trace)> {
        let mut tracer = Tracer::default();
        let log = ["-d", "in_asm,exec,nochain"];
        let figures = self.emulate(input, timeout, &log, |line| tracer.read(line))?;
        Ok((figures, tracer.finish()))
    }

    /// Like [`run`](Self::run), on the virtual board's CPU.
    pub fn run_on_model(&self, input: &[u8]) -> Result<Figures> {
        Figures::parse(&model::run(&fs::read(&self.elf)?, input)?)
    }

    fn emulate(
        &self,
        input: &[u8],
        timeout: Duration,
        options: &[&str],
        mut on_log: impl FnMut(&str) + Send,
    ) -> Result<Figures> {
        ensure!(input.len() <= INPUT_LIMIT, "a guest's input is limited to 64 MiB");
        let folder = tempfile::tempdir()?;
        let output = folder.path().join("output");
        fs::write(folder.path().join("input"), framed(input))?;

        let mut qemu = Command::new("qemu-system-riscv32")
            .current_dir(&folder)
            .args(["-M", "virt", "-m", "256M", "-bios", "none", "-display", "none", "-nodefaults"])
            .args(["-semihosting", "-icount", "shift=0"])
            .args(["-device", &format!("loader,file=input,addr={INPUT_ADDRESS:#x},force-raw=on")])
            .args(options)
            .arg("-kernel")
            .arg(&self.elf)
            .stdin(Stdio::null())
            .stdout(File::create(&output)?)
            .stderr(Stdio::piped())
            .spawn()
            .context(NO_QEMU)?;
        let log = BufReader::with_capacity(1 << 16, qemu.stderr.take().context("no log")?);

        let (running, ended) = mpsc::channel::<()>();
        let timed_out = thread::scope(|scope| {
            scope.spawn(move || {
                log.lines().map_while(Result::ok).for_each(|line| on_log(&line));
                drop(running);
            });
            ended.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout) && qemu.kill().is_ok()
        });
        let status = qemu.wait()?;
        ensure!(!timed_out, "the guest was still running after {timeout:?}");
        ensure!(status.success(), "the guest failed ({status})");
        Figures::parse(&fs::read_to_string(output)?)
    }
}

/// The input as a guest finds it, after its length.
fn framed(input: &[u8]) -> Vec<u8> {
    [&(input.len() as u32).to_le_bytes(), input].concat()
}
