//! Projects and their hosts, with cargo as the judge of what is generated.

use std::fs;
use std::path::Path;

use scanbeam_build::{Engine, Project};

fn project(folder: &Path, engine: &Engine, settings: &str) -> anyhow::Result<Project> {
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("src/lib.rs"), "")?;
    let manifest = format!(
        "[workspace]\n[package]\nname = \"moon-walk\"\nedition = \"2024\"\n\
         [package.metadata.scanbeam]\n{settings}\n[dependencies]\n{}",
        engine.dependency("crates/scanbeam", &[])
    );
    fs::write(folder.join("Cargo.toml"), manifest)?;
    Project::find(&folder.join("src"))
}

#[test]
fn a_host_uses_the_engine_that_the_project_uses() {
    let git = |reference: Option<(&str, &str)>| Engine::Git {
        url: "file:///engine".into(),
        reference: reference.map(|(key, value)| (key.into(), value.into())),
    };
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    for engine in [
        Engine::Path(checkout.into()),
        Engine::Registry("^0.1".into()),
        git(None),
        git(Some(("branch", "try/c++"))),
    ] {
        let temporary = tempfile::tempdir().unwrap();
        let project = project(&temporary.path().join("it's é #1"), &engine, "").unwrap();
        assert_eq!((&project.engine, &*project.game), (&engine, "game::MoonWalk"));
        let manifest = engine.dependency("crates/scanbeam", &[]);
        let host = project.host("web", &manifest, "lib.rs", "").unwrap();
        let as_project = Project::find(&host.folder).unwrap();
        assert_eq!((as_project.engine, &*as_project.name), (engine, "moon-walk-web"));
    }
}

#[test]
fn a_bad_setting_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let message = |settings| {
        project(folder.path(), &Engine::Registry("0.1".into()), settings).unwrap_err().to_string()
    };
    assert!(message("game = \"A; fn b() {}\"").contains("is no type's name"));
    assert!(message("game = 1942").contains("as in `game = \"MyGame\"`"));
}

#[test]
fn a_host_is_built_with_the_patches_of_its_project() {
    let folder = tempfile::tempdir().unwrap();
    let fork = folder.path().join("my fork");
    fs::create_dir_all(fork.join("src")).unwrap();
    fs::write(fork.join("Cargo.toml"), "[package]\nname = 'scanbeam'\nversion = '0.1.0'").unwrap();
    fs::write(fork.join("src/lib.rs"), "pub const FORKED: u8 = 1;").unwrap();
    let engine = Engine::Registry("0.1".into());
    let patch = "[patch.crates-io]\nscanbeam = { path = '../my fork' }";
    let project = project(&folder.path().join("game"), &engine, patch).unwrap();
    let manifest = engine.dependency("crates/scanbeam", &[]);
    let host = project.host("web", &manifest, "lib.rs", "pub use scanbeam::FORKED;").unwrap();
    assert!(host.build(&["--offline"]).unwrap().is_file());
}
