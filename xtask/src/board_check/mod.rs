//! `cargo xtask check-board`: the virtual board against its oracles, and firmware on the board.

mod cpu;
mod firmware;
mod peripherals;

use anyhow::{Context, Result};
use scanbeam_boards::Board;
use serde_json::{Map, Value};

#[derive(clap::Args)]
pub struct Arguments {
    /// What to check [default: all]
    #[arg(value_parser = CHECKS.map(|check| check.0))]
    parts: Vec<String>,
}

/// Each returns what it has shown.
type Check = fn() -> Result<String>;

const CHECKS: [(&str, Check); 8] = [
    ("cpu", cpu::check),
    ("peripherals", peripherals::check),
    ("test-card", firmware::test_cards),
    ("touch", firmware::touch_board),
    ("stick", firmware::stick_board),
    ("chips", firmware::chips_board),
    ("matrix", firmware::matrix_board),
    ("ram", firmware::large_games),
];

impl Arguments {
    pub fn run(self) -> Result<Value> {
        let is_wanted =
            |name: &str| self.parts.is_empty() || self.parts.iter().any(|it| it == name);
        let checks = CHECKS.into_iter().filter(|(name, _)| is_wanted(name));
        let results = checks.map(|(name, check)| Ok((name.into(), check().context(name)?.into())));
        Ok(results.collect::<Result<Map<_, _>>>()?.into())
    }
}

/// One of the descriptions in `xtask/boards`.
fn test_board(name: &str) -> Result<Board> {
    Board::load(&crate::root().join("xtask/boards").join(name).with_extension("toml"))
}
