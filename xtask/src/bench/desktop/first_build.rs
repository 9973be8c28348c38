//! The two builds that a newcomer waits for, from nothing but downloaded crates.

use anyhow::Result;
use serde_json::{Value, json};

use super::project::NewProject;
use super::{as_a_user, cpu_seconds};

pub fn run() -> Result<Value> {
    let new_project = NewProject::unbuilt()?.run()?;
    eprintln!("A new project took {new_project:.0} s.");
    let target = tempfile::tempdir()?;
    let mut cargo = as_a_user("cargo", crate::root());
    cargo.env("CARGO_TARGET_DIR", target.path());
    let checkout =
        cpu_seconds(cargo.args(["run", "--release", "--", "--headless", "--ticks", "1"]))?;
    Ok(json!({ "new_project": new_project, "checkout": checkout }))
}
