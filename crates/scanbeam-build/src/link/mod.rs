//! The linker of firmware. The compiler hands it the whole program, so this is the one moment at
//! which all sizes are known and nothing has an address yet. It refuses a game that does not fit,
//! spends the RAM that one leaves on speed, and has the real linker do the rest.

mod budget;
mod placement;
mod program;
mod stack;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, io, process};

use anyhow::{Context, Result};
use scanbeam_boards::{Board, Chip};

use crate::cargo::REFUSAL;
use crate::quoted;
use budget::Budget;
use placement::Placement;
use program::Program;

/// The name under which a program is the linker.
const NAME: &str = "scanbeam-linker";

/// Links firmware and exits, if this program was started as the linker. A program that builds
/// [`Firmware`](crate::Firmware) gives cargo a copy of itself for that, and must call this first.
pub fn link_if_asked() {
    if env::current_exe().is_ok_and(|program| program.file_stem() == Some(NAME.as_ref())) {
        process::exit(link().unwrap_or_else(|error| {
            eprintln!("{REFUSAL}{error:#}");
            1
        }));
    }
}

/// Copies this program into `target_folder` as the linker, and returns its path.
pub fn install(target_folder: &Path) -> Result<PathBuf> {
    let (program, folder) = (env::current_exe()?, target_folder.join("scanbeam"));
    let linker = folder.join(NAME).with_extension(env::consts::EXE_EXTENSION);
    let stamp = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    if stamp(&linker) != stamp(&program) {
        // Another build may be running the old one.
        let copy = folder.join(format!("{NAME}-{}", process::id()));
        let replace = || {
            fs::create_dir_all(&folder)?;
            fs::copy(&program, &copy)?;
            fs::File::options()
                .write(true)
                .open(&copy)?
                .set_modified(program.metadata()?.modified()?)?;
            fs::rename(&copy, &linker)
        };
        replace().with_context(|| format!("cannot write {}", linker.display()))?;
    }
    Ok(linker)
}

/// Lines for the `[env]` table, which tell esp-hal and the linker how to link `game` for `board`.
pub fn environment(board: &Board, game: &str) -> String {
    let bus = if board.parts.panel_i2c().is_none() { "queued" } else { "blocking" };
    format!(
        "SCANBEAM_CHIP = {:?}\nSCANBEAM_BUS = {bus:?}\nSCANBEAM_GAME = {}\n\
         ESP_HAL_CONFIG_USE_RWTEXT_LD_HOOK = \"true\"\nESP_HAL_CONFIG_USE_RWDATA_LD_HOOK = \"true\"\n\
         # That is for interrupts that run while flash is written, and none of ours does.\n\
         ESP_HAL_CONFIG_PLACE_SWITCH_TABLES_IN_RAM = \"false\"\n\
         # The linker checks the stack's room itself.\n\
         ESP_HAL_CONFIG_ENSURE_MAIN_STACK_MINIMUM = \"16\"\n\
         # With no date in it, the same game always gives the same image.\n\
         SOURCE_DATE_EPOCH = \"0\"\n",
        board.chip.name(),
        quoted(game),
    )
}

fn link() -> Result<i32> {
    let setting = |name| env::var(name).with_context(|| format!("{name} is not set"));
    let chip: Chip = toml::Value::from(setting("SCANBEAM_CHIP")?).try_into()?;
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let object = lto_object(&arguments)?;
    let program = Program::read(&fs::read(&object)?, !chip.is_xtensa())?;
    let is_queued = setting("SCANBEAM_BUS")? == "queued";
    let budget = Budget::of(&program, chip, is_queued, &setting("SCANBEAM_GAME")?)?;

    // Sizes are only nearly known, and less is known of the Xtensa chips. Speed is given up by
    // halves until the program links.
    let folder = object.with_extension("scripts");
    fs::create_dir_all(&folder)?;
    let mut spare = budget.spare;
    let output = loop {
        for (file, script) in Placement::of(&program, &budget, spare).scripts(&budget) {
            fs::write(folder.join(file), script)?;
        }
        let output = run_linker(chip, &arguments, &folder)?;
        if output.status.success() || spare == 0 {
            break output;
        }
        spare = if spare > 16 << 10 { spare / 2 } else { 0 };
    };
    fs::remove_dir_all(&folder)?;
    io::stderr().write_all(&output.stderr)?;
    Ok(output.status.code().unwrap_or(1))
}

/// The one object file that link-time optimisation has made of all the crates.
fn lto_object(arguments: &[OsString]) -> Result<PathBuf> {
    let mut words = Vec::from_iter(arguments.iter().map(PathBuf::from));
    // A long command comes in a file, a word to a line.
    for list in arguments.iter().filter_map(|argument| argument.to_str()?.strip_prefix('@')) {
        let unescaped = |line: &str| line.replace("\\ ", " ").replace("\\\\", "\\").into();
        words.extend(fs::read_to_string(list)?.lines().map(unescaped));
    }
    let objects = words.into_iter().filter(|word| word.extension() == Some("o".as_ref()));
    let largest = objects.max_by_key(|path| path.metadata().map_or(0, |file| file.len()));
    largest.context("the compiler gave the linker no object file")
}

fn run_linker(chip: Chip, arguments: &[OsString], scripts: &Path) -> Result<Output> {
    let name = match chip.is_xtensa() {
        true => crate::xtensa::linker(chip)?,
        false => "rust-lld".into(),
    };
    let mut linker = Command::new(&name);
    linker.args(arguments).arg("-L").arg(scripts).args(["-Tlinkall.x", "-Tspeed.x"]);
    // Sorted by name, a module's functions lie together, and push each other out of the cache less.
    linker.arg(if chip.is_xtensa() { "-nostartfiles" } else { "--sort-section=name" });
    linker.output().with_context(|| format!("cannot run the linker `{}`", name.display()))
}
