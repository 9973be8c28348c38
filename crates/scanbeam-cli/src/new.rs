//! `scanbeam new`.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use heck::{ToSnakeCase, ToTitleCase};
use scanbeam_boards::READY;
use scanbeam_build::Engine;

use crate::board::BOARD_FILE;

/// Each file's path in a project, and its content.
type Files = &'static [(&'static str, &'static [u8])];

macro_rules! files {
    ($folder:literal: $($name:literal $(as $target:literal)?),* $(,)?) => {
        &[$(([$($target,)? $name][0], include_bytes!(concat!($folder, $name)))),*]
    };
}

/// Cargo would leave a folder with a `Cargo.toml` out of the package, so that has another name.
const COMMON: Files =
    files!["../template/": "Cargo.toml.in" as "Cargo.toml", "gitignore" as ".gitignore"];

const GARDEN: Files = files!["../template/":
    "assets/gem.png",
    "assets/hero.png",
    "assets/level.tmx",
    "assets/tiles.png",
    "recordings/walk.txt",
    "src/lib.rs",
    "tests/replay.rs",
];

const RPG: Files = files!["../template/rpg/":
    "assets/cave.tmx",
    "assets/hero.art",
    "assets/tall.png",
    "assets/tall.tsx",
    "assets/things.art",
    "assets/tiles.png",
    "assets/tiles.tsx",
    "assets/ui.art",
    "assets/village.tmx",
    "src/lib.rs",
];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Template {
    /// A hero who gathers gems, with a test
    Garden,
    /// The art and maps of the second tutorial, and its first step
    Rpg,
}

/// Where the part of the manifest starts that only a workspace's root may have.
const OWN_WORKSPACE: &str = "# Tests replay the game";

/// The crates that a project is built with, whose names it cannot have.
const TAKEN: [&str; 7] = ["alloc", "core", "proc_macro", "std", "test", "scanbeam", "scanbeam_sim"];

/// Starts a small playable game in a new folder
#[derive(clap::Args)]
pub struct New {
    /// The folder to make. Its last part names the game, as in `moon-walk`
    name: PathBuf,
    /// The engine's git URL, or the folder of a checkout [default: where this command came from]
    #[arg(long, value_name = "URL|PATH")]
    engine: Option<String>,
    /// What to start from
    #[arg(long, value_enum, default_value = "garden")]
    template: Template,
}

impl New {
    pub fn run(self) -> Result<()> {
        let folder = &self.name;
        let name = package_name(folder)?;
        let engine = self.engine.as_deref().map_or_else(recorded_engine, given_engine)?;
        let board = [(BOARD_FILE, READY[0].1.as_bytes())];
        let (game, own) = match self.template {
            Template::Garden => ("Garden", GARDEN),
            Template::Rpg => ("Glade", RPG),
        };
        let files = [COMMON, own, &board].concat();
        let mut in_the_way = files.iter().map(|(file, _)| folder.join(file));
        if let Some(file) = in_the_way.find(|file| file.symlink_metadata().is_ok()) {
            bail!("{} exists, so nothing was written. Choose another name", file.display());
        }
        for (file, content) in files {
            let path = folder.join(file);
            let content = match str::from_utf8(content) {
                Ok(text) => &fill_in(text, &name, game, &engine).into_bytes(),
                Err(_) => content,
            };
            let written = path.parent().map_or(Ok(()), fs::create_dir_all);
            let written = written.and_then(|()| fs::write(&path, content));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
        join_workspace(folder)?;
        println!("Made the game `{name}`. Go to {} and then:\n", folder.display());
        println!("  scanbeam run --watch    play it, and see each change as you save");
        if self.template == Template::Garden {
            println!("  cargo test              replay its recording");
        }
        println!("  scanbeam boards         choose a board for `scanbeam flash`");
        Ok(())
    }
}

fn package_name(folder: &Path) -> Result<String> {
    let folder = std::path::absolute(folder)?;
    let typed = folder.file_name().unwrap_or_default().to_string_lossy();
    ensure!(
        typed.starts_with(|first: char| first.is_ascii_alphabetic())
            && typed.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_ ".contains(letter)),
        "`{typed}` cannot name a Rust package. Start with a letter, and use letters, digits and `-`"
    );
    let name = typed.to_snake_case();
    ensure!(
        !scanbeam_assets::is_keyword(&name) && !TAKEN.contains(&name.as_str()),
        "`{typed}` has a meaning in Rust already. Try `{typed}-game`"
    );
    Ok(name.replace('_', "-"))
}

fn fill_in(text: &str, name: &str, game: &str, engine: &Engine) -> String {
    let scanbeam = engine.dependency("crates/scanbeam", &[]);
    text.replace("{{crate}}", &name.to_snake_case())
        .replace("{{name}}", name)
        .replace("game = \"Garden\"", &format!("game = {game:?}"))
        .replace("{{id}}", &format!("{:016x}", RandomState::new().hash_one(())))
        .replace("{{title}}", &name.to_title_case())
        .replace("{{scanbeam}}\n", &scanbeam.replace(" }\n", ", default-features = false }\n"))
        .replace("{{scanbeam-sim}}\n", &engine.dependency("crates/scanbeam-sim", &[]))
}

fn given_engine(engine: &str) -> Result<Engine> {
    if engine.contains("://") {
        return Ok(Engine::Git { url: engine.into(), reference: None });
    }
    let root = dunce::canonicalize(engine).ok();
    let root = root.filter(|root| root.join("crates/scanbeam/Cargo.toml").is_file());
    root.map(Engine::Path).with_context(|| {
        format!(
            "there is no checkout of Scanbeam at {engine}. Give `--engine` the folder that has \
             `crates/scanbeam`, or a git URL that starts with https://, ssh:// or file://"
        )
    })
}

fn recorded_engine() -> Result<Engine> {
    match option_env!("SCANBEAM_GIT_URL").zip(option_env!("SCANBEAM_GIT_COMMIT")) {
        Some((url, commit)) => {
            Ok(Engine::Git { url: url.into(), reference: Some(("rev".into(), commit.into())) })
        }
        // With no checkout either, the command came from its package.
        None => option_env!("SCANBEAM_CHECKOUT")
            .map_or(Ok(Engine::Registry(env!("CARGO_PKG_VERSION").into())), given_engine),
    }
}

/// Makes the new project in `folder` a member of the workspace around it, if that counts it as one.
/// A member may have no workspace or profile of its own.
fn join_workspace(folder: &Path) -> Result<()> {
    let path = folder.join("Cargo.toml");
    let alone = fs::read_to_string(&path)?;
    let member = alone.split_once(OWN_WORKSPACE).map_or(&alone[..], |(member, _)| member);
    fs::write(&path, member.trim_end().to_owned() + "\n")?;
    let mut cargo = Command::new("cargo");
    cargo.args(["locate-project", "--workspace", "--message-format", "plain"]).current_dir(folder);
    let found = cargo.output().ok().filter(|output| output.status.success());
    let root =
        found.and_then(|it| fs::canonicalize(String::from_utf8_lossy(&it.stdout).trim()).ok());
    if root.is_none() || root == path.canonicalize().ok() {
        fs::write(&path, alone)?;
    }
    Ok(())
}
