use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use scanbeam_boards::Chip;

use crate::trace::Tracer;
use crate::{Figures, Trace, cargo};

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
        Self::build_in(folder, name, &folder.join("target"), false)
    }

    pub(crate) fn build_in(
        folder: &Path,
        name: &str,
        target_folder: &Path,
        small: bool,
    ) -> Result<Self> {
        let (chip, linker_script) = (Chip::Esp32c3, "link.x");
        let build =
            cargo::Build { folder, name, chip, linker_script, target_folder, small, settings: &[] };
        Ok(Self { elf: cargo::build(build)? })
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

    /// Like [`run`](Self::run), under a QEMU plugin, which may print figures of its own.
    pub fn watch(&self, plugin: &Path, input: &[u8], timeout: Duration) -> Result<Figures> {
        // QEMU splits an option at each single comma.
        let option = format!("file={}", plugin.display()).replace(',', ",,");
        self.emulate(input, timeout, &["-plugin", &option], |line| eprintln!("{line}"))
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
        let length = (input.len() as u32).to_le_bytes();
        fs::write(folder.path().join("input"), [&length, input].concat())?;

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
