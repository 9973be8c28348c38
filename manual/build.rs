//! Follows the tutorials, and writes each game as it is after each section as a module. So a step
//! that does not compile fails the build, and the pictures are of what the reader has.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use tutorial_steps::{SOURCE, Step, steps};

fn main() -> Result<(), Box<dyn Error>> {
    // The paths hold from this crate, and from the examples too.
    follow("tutorial", "../crates/scanbeam-cli/template")?;
    follow("rpg", "../crates/scanbeam-cli/template/rpg")
}

/// Follows the page called `name` in a project that starts as `template`.
fn follow(name: &str, template: &str) -> Result<(), Box<dyn Error>> {
    let page = format!("../docs/{name}.md");
    println!("cargo::rerun-if-changed={page}\ncargo::rerun-if-changed={template}/{SOURCE}");
    let folder = PathBuf::from(env::var("OUT_DIR")?).join(name);
    fs::create_dir_all(folder.join("assets"))?;
    let (page, mut modules) = (fs::read_to_string(page)?, String::new());
    let mut source = fs::read_to_string(format!("{template}/{SOURCE}"))?;
    let mut new_assets = Vec::new();
    for section in page.split("\n## ") {
        for step in steps(section)? {
            match step {
                Step::Write(SOURCE, shown) if shown == source => {}
                Step::Write(path, _) if Path::new(template).join(path).exists() => {
                    return Err(format!("the project has another {path}").into());
                }
                Step::Write(path, text) if path.starts_with("assets/") => {
                    fs::write(folder.join(path), text)?;
                    new_assets.push(path);
                }
                // `cargo xtask tutorial` runs the commands and the tests.
                Step::Run(_) | Step::Write(..) => {}
                Step::Edit(edit) => source = edit.apply(&source)?,
            }
        }
        let Some(Ok(number)) = section.split('.').next().map(str::parse::<u32>) else { continue };
        let mut module = source.replace("#![no_std]\n", "");
        for asset in &new_assets {
            module = module.replace(&format!("{asset:?}"), &format!("{:?}", folder.join(asset)));
        }
        let path = folder.join(format!("step_{number}.rs"));
        fs::write(&path, module.replace("\"assets/", &format!("\"{template}/assets/")))?;
        modules += &format!("#[path = {path:?}] pub mod step_{number};\n");
    }
    Ok(fs::write(folder.join("steps.rs"), modules)?)
}
