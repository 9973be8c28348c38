//! `cargo xtask firmware`.

use std::process::Command;

use anyhow::{Result, ensure};
use clap::Args;
use scanbeam_boards::{Board, TEST_CARD};
use scanbeam_profile::Firmware;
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
        let is_card = self.name == "test-card";
        let name = if is_card { "dot" } else { &self.name };
        let mut project = crate::games::find(&[name.into()])?.remove(0).project;
        if is_card {
            project.game = TEST_CARD.into();
        }
        let mut results = Map::new();
        for board in &self.boards {
            let board = Board::find(board)?;
            let result = if board.chip.is_xtensa() {
                let status = Command::new("bash")
                    .arg(crate::root().join(".ci/xtensa-cargo"))
                    .args([board.chip.name(), "check", "--quiet", "--target-dir"])
                    .arg(crate::root().join("firmware/target"))
                    .current_dir(Firmware::generate(&project, &board)?.folder)
                    .status()?;
                ensure!(status.success(), "{} does not type-check for {}", self.name, board.name);
                "type-checked".into()
            } else {
                let image = project.target_folder.join(format!("{}-{}.bin", self.name, board.name));
                Firmware::build(&project, &board)?.save_image(&image)?;
                image.display().to_string()
            };
            results.insert(board.name, result.into());
        }
        Ok(results.into())
    }
}
