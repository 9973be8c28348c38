//! How firmware is compiled.

use std::path::{Path, PathBuf};
use std::{env, fs};

use scanbeam_boards::Chip;

use crate::quoted;

/// The compiler's settings for a chip. Benchmarks use them too.
pub struct Profile {
    chip: Chip,
    /// Folders to cut from the paths in panic messages, where they would waste flash and give away
    /// the user's name.
    hidden: Vec<PathBuf>,
}

impl Profile {
    /// The settings for a build in `target_folder`.
    pub fn of(chip: Chip, target_folder: &Path) -> Self {
        let home = home_of("CARGO_HOME", ".cargo");
        let mut hidden: Vec<_> = folders_in(home.join("registry").join("src")).collect();
        let toolchains = folders_in(home_of("RUSTUP_HOME", ".rustup").join("toolchains"));
        hidden.extend(toolchains.map(|toolchain| toolchain.join("lib/rustlib/src/rust/library")));
        hidden.push(home.join("git").join("checkouts"));
        hidden.extend(target_folder.parent().map(PathBuf::from));
        hidden.sort();
        Self { chip, hidden }
    }

    /// The `[profile]` tables for a program that is the package `name`. The last is open for more packages.
    pub fn tables(&self, name: &str) -> String {
        let shared = "[profile.release]\nlto = \"fat\"\ncodegen-units = 1\npanic = \"abort\"\n\
                      debug = \"limited\"\n";
        // Espressif's compiler crashes at `s` and `z` with these settings (their llvm-project's
        // issue 134).
        if self.chip.is_xtensa() {
            return format!("{shared}opt-level = 2\n\n[profile.release.package]\n");
        }
        // The last package's level is also that of link-time optimisation, where `z` would slow
        // the engine. At `z`, the flash driver's code in RAM calls functions in flash.
        format!(
            "{shared}opt-level = \"z\"\n\n[profile.release.package]\n\
             scanbeam-core.opt-level = 3\nscanbeam-device.opt-level = \"s\"\n\
             scanbeam-esp.opt-level = \"s\"\n\
             esp-hal.opt-level = \"s\"\nesp-storage.opt-level = \"s\"\n{}.opt-level = \"s\"\n",
            quoted(name)
        )
    }

    /// The compiler's flags, as a TOML array.
    pub fn flags(&self) -> String {
        let cut = |folder: &PathBuf| format!("--remap-path-prefix={}=", folder.display());
        let mut flags: Vec<_> = self.hidden.iter().map(cut).collect();
        flags.push("--remap-path-scope=macro".into());
        if !self.chip.is_xtensa() {
            // Lets the linker make a near call one instruction instead of two.
            flags.push("-Ctarget-feature=+relax".into());
        }
        format!("[{}]", Vec::from_iter(flags.iter().map(|flag| quoted(flag))).join(", "))
    }
}

/// Where cargo or rustup keeps its files.
fn home_of(variable: &str, usual_name: &str) -> PathBuf {
    let usual = || Some(env::home_dir()?.join(usual_name));
    env::var_os(variable).map(PathBuf::from).or_else(usual).unwrap_or_default()
}

fn folders_in(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
