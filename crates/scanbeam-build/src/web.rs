//! Builds a game as WebAssembly.

use std::fs;

use anyhow::Result;

use crate::{Project, require_target};

const TARGET: &str = "wasm32-unknown-unknown";
const MANIFEST: &str = "[lib]\ncrate-type = [\"cdylib\"]\n[profile.release]\nlto = true\nstrip = true\n[profile.release.package]\n";

impl Project {
    /// The page's `game.wasm`, from the `source` of a library that starts the game.
    pub fn web_module(&self, source: &str) -> Result<Vec<u8>> {
        let crates = ["crates/scanbeam-core", "crates/scanbeam-web"];
        let manifest = crates.map(|name| self.engine.dependency(name, &[])).concat()
            + MANIFEST
            + self.importers.levels();
        let host = self.host("web", &manifest, "lib.rs", source)?;
        require_target(TARGET)?;
        Ok(fs::read(host.build(&["--release", "--target", TARGET])?)?)
    }
}
