//! Follows `docs/rpg.md`, and writes the game as it is after each section as a module. So a step
//! that does not compile fails the build, and the pictures are of what the reader has.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use tutorial_steps::{SOURCE, Step, steps};

const PAGE: &str = "../docs/rpg.md";
/// From this crate, and from the examples too.
const TEMPLATE: &str = "../crates/scanbeam-cli/template/rpg";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={PAGE}\ncargo::rerun-if-changed={TEMPLATE}/{SOURCE}");
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    let (page, mut modules) = (fs::read_to_string(PAGE)?, String::new());
    let mut source = fs::read_to_string(format!("{TEMPLATE}/{SOURCE}"))?;
    for section in page.split("\n## ") {
        for step in steps(section)? {
            match step {
                Step::Run(_) => {}
                Step::Write(SOURCE, shown) if shown == source => {}
                Step::Write(path, _) => {
                    return Err(format!("the project has another {path}").into());
                }
                Step::Edit(edit) => source = edit.apply(&source)?,
            }
        }
        let Some(Ok(number)) = section.split('.').next().map(str::parse::<u32>) else { continue };
        let path = folder.join(format!("step_{number}.rs"));
        let module = source.replace("#![no_std]\n", "");
        fs::write(&path, module.replace("\"assets/", &format!("\"{TEMPLATE}/assets/")))?;
        modules += &format!("#[path = {path:?}] pub mod step_{number};\n");
    }
    Ok(fs::write(folder.join("steps.rs"), modules)?)
}
