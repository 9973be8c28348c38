use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{DependencyKind, Error, MetadataCommand, Package};
use heck::ToUpperCamelCase;

use crate::{Engine, Importers, importers};

/// A game's package, which depends on `scanbeam`.
#[derive(Clone, Debug)]
pub struct Project {
    /// The package's name.
    pub name: String,
    /// The game's type as a host spells it, such as `game::Bricks`: `game` in its
    /// `[package.metadata.scanbeam]`, or else the package's name in camel case. It implements `Default`.
    pub game: String,
    /// What tells it from other games of its name: `id` in the same table, or else nothing.
    pub id: String,
    /// What its hosts and images are named after. It starts as the package's name.
    pub label: String,
    /// The folder that has `Cargo.toml`.
    pub folder: PathBuf,
    /// The folder that cargo builds in.
    pub target_folder: PathBuf,
    /// Where its `scanbeam` dependency comes from.
    pub engine: Engine,
    /// The lock file that its hosts start from, so that they build with the same versions.
    pub lock_file: PathBuf,
    /// What imports its assets. It starts as [`Importers::Compiled`].
    pub importers: Importers,
    /// Its other default features, if one of them alone is what compiles the importers.
    pub features_without_importers: Option<Vec<String>>,
}

impl Project {
    /// The project that `folder` is in.
    pub fn find(folder: &Path) -> Result<Self> {
        let folder = std::path::absolute(folder)?;
        let folder = folder.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
        let folder = folder
            .context("there is no project here. Go to one's folder, or run `scanbeam new NAME`")?;
        let manifest = folder.join("Cargo.toml");

        let workspace =
            match MetadataCommand::new().no_deps().current_dir(folder).verbose(true).exec() {
                Err(Error::Io(_)) => bail!("cannot run cargo. Install Rust from https://rustup.rs"),
                // Cargo has said why.
                Err(Error::CargoMetadata { .. }) => {
                    bail!("cargo cannot read {}", manifest.display())
                }
                workspace => workspace?,
            };
        let own = manifest.canonicalize().ok();
        let package =
            workspace.packages.iter().find(|it| it.manifest_path.canonicalize().ok() == own);
        let package = package.context("this is a workspace. Go to the folder of a game in it")?;

        let (name, settings) = (package.name.as_str(), &package.metadata["scanbeam"]);
        let (engine, dependency) = package
            .dependencies
            .iter()
            .filter(|it| it.name == "scanbeam" && it.kind == DependencyKind::Normal)
            .find_map(|it| Some((Engine::of_dependency(it)?, it)))
            .with_context(|| format!("`{name}` is no game: it does not depend on `scanbeam`"))?;

        let game = match settings.get("game") {
            None => name.to_upper_camel_case(),
            Some(setting) => setting.as_str().unwrap_or_default().into(),
        };
        let is_name = |part: &str| {
            !part.is_empty() && part.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        };
        ensure!(
            game.split("::").all(is_name),
            "`game` in {} is no type's name. Write it as in `game = \"MyGame\"`",
            manifest.display()
        );
        let id = settings.get("id").map(|id| id.as_str().filter(|id| is_name(id)));
        let id = id.unwrap_or(Some("")).with_context(|| {
            format!("`id` in {} is not letters and digits in quotes", manifest.display())
        })?;
        let defaults = package.features.get("default").cloned().unwrap_or_default();
        let others = Vec::from_iter(defaults.into_iter().filter(|it| it != importers::FEATURE));
        // A host can ask for the game's own features, but not for those of its dependencies.
        let can_leave_out = !dependency.uses_default_features
            && !dependency.features.iter().any(|it| it == "default" || it == "importers")
            && others.iter().all(|feature| package.features.contains_key(feature));
        Ok(Self {
            importers: Importers::Compiled,
            features_without_importers: can_leave_out.then_some(others),
            id: id.into(),
            name: name.into(),
            label: name.into(),
            game: format!("game::{game}"),
            folder: folder.into(),
            target_folder: workspace.target_directory.into(),
            engine,
            lock_file: workspace.workspace_root.join("Cargo.lock").into(),
        })
    }

    /// The name and the folder of every package that it is built from on this computer. Cargo
    /// downloads those that it lacks.
    pub fn package_folders(&self) -> Result<Vec<(String, PathBuf)>> {
        let mut cargo = MetadataCommand::new();
        cargo.current_dir(&self.folder).other_options(["--filter-platform=host-tuple".into()]);
        let packages = cargo.verbose(true).exec()?.packages.into_iter();
        let folder =
            |it: Package| (it.name.to_string(), it.manifest_path.with_file_name("").into());
        Ok(packages.map(folder).collect())
    }
}
