//! The command lends its importers to the builds that it starts. That saves compiling them, and they
//! run optimised. The macros' side is `scanbeam-macros/src/command.rs`.

mod fingerprint;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Result, anyhow, ensure};
use scanbeam_build::{Engine, Importers, Project};

/// That of the importers in this program, if the build script found their source.
const FINGERPRINT: Option<&str> = option_env!("SCANBEAM_IMPORTERS");

/// The project that `folder` is in, ready to be built. Unless its version of the engine has the very
/// importers that this program has, it compiles its own.
pub fn project(folder: &Path) -> Result<Project> {
    let mut project = Project::find(folder)?;
    project.importers = lent_to(&project).unwrap_or(Importers::Compiled);
    Ok(project)
}

fn lent_to(project: &Project) -> Option<Importers> {
    let (own, features) = (FINGERPRINT?, project.features_without_importers.clone()?);
    let theirs = fingerprint_of(project)?;
    let program = env::current_exe().ok().filter(|program| program.exists())?;
    let cache = project.target_folder.join("scanbeam").join("imported").join(own);
    (theirs == own).then_some(Importers::Lent { program, cache, features })
}

fn fingerprint_of(project: &Project) -> Option<String> {
    // Asking cargo would add a tenth of a second to every edit.
    if let Engine::Path(checkout) = &project.engine {
        return fingerprint::fingerprint(|name| Some(checkout.join("crates").join(name)));
    }
    let packages = project.package_folders().ok()?;
    fingerprint::fingerprint(|name| {
        match Vec::from_iter(packages.iter().filter(|package| package.0 == name))[..] {
            [(_, folder)] => Some(folder.clone()),
            _ => None,
        }
    })
}

/// Prints what a macro expands to, given its tokens on standard input. For a mistake, prints the
/// offset of its token, a space and the message
#[derive(clap::Args)]
pub struct Expand {
    /// The macro, such as `sprites`
    name: String,
    /// Where sounds are kept. It is named after the fingerprint that the build expects
    cache: PathBuf,
}

impl Expand {
    pub fn run(self) -> Result<ExitCode> {
        let tokens = io::read_to_string(io::stdin())?;
        ensure!(
            FINGERPRINT.is_some_and(|own| self.cache.ends_with(own)),
            "the `scanbeam` command was replaced after it set up this build. Run it again"
        );
        fs::create_dir_all(&self.cache)?;
        let tokens: proc_macro2::TokenStream = tokens.parse().map_err(|why| anyhow!("{why}"))?;
        let (answer, code) = match scanbeam_expand::items(&self.name, tokens, &self.cache) {
            Ok(items) => (items, ExitCode::SUCCESS),
            Err(why) => (format!("{} {why}", why.span().byte_range().start), ExitCode::FAILURE),
        };
        io::stdout().write_all(answer.as_bytes())?;
        Ok(code)
    }
}

#[cfg(test)]
mod tests {
    use walkdir::WalkDir;

    use super::*;

    const LENDABLE: &str = "scanbeam = { path = '../crates/scanbeam', default-features = false }\n\
                            [features]\ndefault = ['scanbeam/importers', 'cheats']\ncheats = []";

    fn write(path: &Path, content: impl AsRef<[u8]>) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn package(folder: &Path, dependencies: &str) {
        let name = folder.file_name().unwrap().display();
        let manifest = format!("[package]\nname = '{name}'\n[dependencies]\n{dependencies}");
        write(&folder.join("Cargo.toml"), manifest);
        if !folder.join("src").exists() {
            write(&folder.join("src/lib.rs"), "");
        }
    }

    /// An engine that has the source of our importers, and needs no registry.
    fn copy_engine(crates: &Path) {
        let ours = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
        for name in fingerprint::CRATES {
            let entries = WalkDir::new(ours.join(name).join("src")).into_iter().flatten();
            for file in entries.filter(|entry| entry.file_type().is_file()) {
                let copy = crates.join(file.path().strip_prefix(&ours).unwrap());
                write(&copy, fs::read(file.path()).unwrap());
            }
            package(&crates.join(name), "");
        }
        let all = fingerprint::CRATES.map(|name| format!("{name}.path = '../{name}'\n")).concat();
        package(&crates.join("scanbeam"), &(all + "[features]\nimporters = []"));
    }

    #[test]
    fn importers_are_lent_only_to_a_project_whose_engine_has_the_same() {
        let home = tempfile::tempdir().unwrap();
        let (crates, game) = (home.path().join("crates"), home.path().join("game"));
        copy_engine(&crates);
        let lent_with = |dependencies: &str| {
            package(&game, dependencies);
            match project(&game).unwrap().importers {
                Importers::Lent { features, .. } => Some(features),
                _ => None,
            }
        };
        assert_eq!(lent_with(LENDABLE), Some(vec!["cheats".into()]));
        write(&game.join(".cargo/config.toml"), "net.offline = true");
        let patched = "scanbeam = { version = '*', default-features = false }\n\
                       [patch.crates-io]\nscanbeam.path = '../crates/scanbeam'";
        assert_eq!(lent_with(patched), Some(vec![]));
        assert_eq!(lent_with("scanbeam.path = '../crates/scanbeam'"), None);

        write(&crates.join("scanbeam-sound/src/tracker/mod.rs"), "// Another version.");
        assert_eq!((lent_with(LENDABLE), lent_with(patched)), (None, None));
    }
}
