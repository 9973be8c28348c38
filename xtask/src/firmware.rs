//! `cargo xtask firmware`.

use std::process::Command;

use anyhow::{Result, ensure};
use clap::Args;
use scanbeam_boards::Board;
use scanbeam_build::Firmware;
use serde_json::{Map, Value};

#[derive(Args)]
pub struct Arguments {
    /// A game, an example or `test-card`
    name: String,
    /// Ready boards, or descriptions' files
    #[arg(required = true)]
    boards: Vec<String>,
}

impl Arguments {
    pub fn run(self) -> Result<Value> {
        let project = crate::games::open(&self.name)?.project;
        let mut results = Map::new();
        for board in &self.boards {
            let board = Board::find(board)?;
            let result = if board.chip.is_xtensa() {
                let status = Command::new("bash")
                    .arg(crate::root().join(".ci/xtensa-cargo"))
                    .args([board.chip.name(), "check", "--quiet", "--target-dir"])
                    .arg(crate::root().join("target/xtensa"))
                    .args(Firmware::generate(&project, &board)?.arguments())
                    .current_dir(crate::root())
                    .status()?;
                ensure!(status.success(), "{} does not type-check for {}", self.name, board.name);
                "type-checked".into()
            } else {
                let image = project.target_folder.join(format!("{}-{}.bin", self.name, board.name));
                let firmware = Firmware::build(&project, &board)?;
                firmware.save_image(&image)?;
                std::fs::copy(firmware.elf(), image.with_extension("elf"))?;
                image.display().to_string()
            };
            results.insert(board.name, result.into());
        }
        Ok(results.into())
    }
}
