use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use heck::ToUpperCamelCase;
use serde_json::Value;

use crate::Engine;

/// A game's package, which depends on `scanbeam`.
#[derive(Clone, Debug)]
pub struct Project {
    /// The package's name.
    pub name: String,
    /// The game's type as a host spells it, such as `game::Bricks`: `game` in its
    /// `[package.metadata.scanbeam]`, or else the package's name in camel case. It implements `Default`.
    pub game: String,
    /// Whether the engine too is built for size in firmware: `small` in the same table.
    pub small: bool,
    /// The folder that has `Cargo.toml`.
    pub folder: PathBuf,
    /// The folder that cargo builds in.
    pub target_folder: PathBuf,
    /// Where its `scanbeam` dependency comes from.
    pub engine: Engine,
    /// The lock file that its hosts start from, so that they build with the same versions.
    pub lock_file: PathBuf,
}

impl Project {
    /// The project that `folder` is in.
    pub fn find(folder: &Path) -> Result<Self> {
        let folder = std::path::absolute(folder)?;
        let folder = folder.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
        let folder = folder
            .context("there is no project here. Go to one's folder, or run `scanbeam new NAME`")?;
        let manifest = folder.join("Cargo.toml");
        let output = Command::new("cargo")
            .args(["metadata", "--no-deps", "--format-version=1"])
            .current_dir(folder)
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo. Install Rust from https://rustup.rs")?;
        ensure!(output.status.success(), "cargo cannot read {}", manifest.display());
        let workspace: Value = serde_json::from_slice(&output.stdout)?;

        let same_file =
            |other: &Value| path(other).canonicalize().ok() == manifest.canonicalize().ok();
        let package = list(&workspace["packages"]).find(|p| same_file(&p["manifest_path"]));
        let package = package.context("this is a workspace. Go to the folder of a game in it")?;
        let name = package["name"].as_str().unwrap_or_default();
        let engine = list(&package["dependencies"])
            .filter(|dependency| dependency["name"] == "scanbeam" && dependency["kind"].is_null())
            .find_map(Engine::of_dependency)
            .with_context(|| format!("`{name}` is no game: it does not depend on `scanbeam`"))?;

        let game = match &package["metadata"]["scanbeam"]["game"] {
            Value::Null => name.to_upper_camel_case(),
            setting => setting.as_str().unwrap_or_default().into(),
        };
        let is_name = |part: &str| {
            !part.is_empty() && part.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        };
        ensure!(
            game.split("::").all(is_name),
            "`game` in {} is no type's name. Write it as in `game = \"MyGame\"`",
            manifest.display()
        );
        let small =
            package["metadata"]["scanbeam"].get("small").map_or(Some(false), Value::as_bool);
        Ok(Self {
            name: name.into(),
            small: small
                .with_context(|| format!("`small` in {} is true or false", manifest.display()))?,
            game: format!("game::{game}"),
            folder: folder.into(),
            target_folder: path(&workspace["target_directory"]).into(),
            engine,
            lock_file: path(&workspace["workspace_root"]).join("Cargo.lock"),
        })
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn path(value: &Value) -> &Path {
    value.as_str().unwrap_or_default().as_ref()
}
