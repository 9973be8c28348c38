//! `cargo xtask packages`: the command as it is when installed from the packaged crates.

use std::fs;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::programs::{output, program};
use crate::root;

pub fn check() -> Result<Value> {
    let (target, folder) = (root().join("target"), root().join("target/packaged"));
    for old in [&folder, &target.join("package")].into_iter().filter(|old| old.exists()) {
        fs::remove_dir_all(old)?;
    }
    fs::create_dir_all(folder.join(".cargo"))?;
    let mut cargo = program("cargo", root());
    cargo.args(["package", "-q", "--allow-dirty", "--no-verify", "--target-dir"]).arg(&target);
    for entry in fs::read_dir(root().join("crates"))? {
        cargo.arg("--package").arg(entry?.file_name());
    }
    output(&mut cargo)?;

    // In place of a registry, cargo's configuration points at the unpacked crates.
    let (mut config, mut command) = (String::from("[patch.crates-io]\n"), None);
    for entry in fs::read_dir(target.join("package"))? {
        let (path, file) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        let unpacked = file.to_str().and_then(|file| file.strip_suffix(".crate"));
        let Some(unpacked) = unpacked.filter(|name| name.starts_with("scanbeam")) else { continue };
        output(program("tar", &folder).arg("xmf").arg(&path))?;
        let (name, _) = unpacked.rsplit_once('-').context("a package has no version")?;
        config += &format!("{name}.path = {unpacked:?}\n");
        command = command.or((name == "scanbeam-cli").then(|| folder.join(unpacked)));
    }
    fs::write(folder.join(".cargo/config.toml"), config)?;

    let in_folder = |name: &std::path::Path, folder: &std::path::Path| {
        let mut command = program(name, folder);
        command.env("CARGO_TARGET_DIR", &target).env("CARGO_TERM_QUIET", "true");
        command.env("CARGO_PROFILE_DEV_DEBUG", "0");
        command
    };
    let source = command.context("the command is not packaged")?;
    // It lies in the repository's folder, whose workspace it is no member of.
    let manifest = fs::read_to_string(source.join("Cargo.toml"))?;
    fs::write(source.join("Cargo.toml"), manifest + "\n[workspace]\n")?;
    output(in_folder("cargo".as_ref(), &source).arg("build"))?;
    let scanbeam = target.join("debug/scanbeam");
    output(in_folder(&scanbeam, &folder).args(["new", "packed"]))?;
    let manifest = fs::read_to_string(folder.join("packed/Cargo.toml"))?;
    ensure!(manifest.contains("scanbeam = { version ="), "the project has:\n{manifest}");
    let report = output(in_folder(&scanbeam, &folder.join("packed")).arg("profile"))?;
    ensure!(report.contains("limits this game"), "`scanbeam profile` printed:\n{report}");

    // The generated crate holds all of its settings, so cargo alone builds the same program.
    let elf = target.join("riscv32imc-unknown-none-elf/release/packed-board");
    let built = fs::read(&elf)?;
    let host = target.join("scanbeam/packed-board");
    fs::File::options()
        .append(true)
        .open(host.join("src/main.rs"))?
        .set_modified(SystemTime::now())?;
    let mut cargo = in_folder("cargo".as_ref(), &host);
    output(cargo.args(["build", "--release", "--config"]).arg(folder.join(".cargo/config.toml")))?;
    ensure!(fs::read(&elf)? == built, "plain cargo builds another program");
    Ok(json!({ "packages": "a new project runs on the virtual board" }))
}
