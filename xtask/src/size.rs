//! `cargo xtask size`.

use anyhow::Result;
use clap::Args;
use scanbeam_boards::Board;
use scanbeam_build::{Firmware, Sizes, by_owner};
use serde_json::{Map, Value, json};

use crate::on_board::{self, Keep, Run};

#[derive(Args)]
pub struct Arguments {
    /// Games or examples; all games by default
    names: Vec<String>,
    /// A ready board with a RISC-V chip, or a description's file
    #[arg(long, default_value = "c3-st7789")]
    board: String,
    /// Also list this many of the largest statics, constants, functions and stack frames
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    largest: usize,
}

impl Arguments {
    pub fn run(self) -> Result<Value> {
        let board = Board::find(&self.board)?;
        let mut rows = Map::new();
        for game in crate::games::find(&self.names)? {
            let firmware = Firmware::build(&game.project, &board)?;
            let sizes = firmware.sizes()?;
            let lists = [
                ("RAM", &sizes.statics),
                ("data", &sizes.constants),
                ("code", &sizes.functions),
                ("stack", &sizes.frames),
            ];
            for (kind, symbols) in lists {
                let named = symbols.iter().map(|symbol| (&symbol.name[..], symbol.bytes.into()));
                for (name, bytes) in by_owner(named).into_iter().take(self.largest) {
                    eprintln!("{kind:<5} {bytes:>7}  {name}");
                }
            }
            let runs = on_board::play(&firmware, &game.recordings, Keep::default())?;
            rows.insert(game.name, row(&sizes, &runs).into());
        }
        Ok(rows.into())
    }
}

/// The figures of an image that has made these `runs`.
pub fn row(sizes: &Sizes, runs: &[Run]) -> Map<String, Value> {
    let figures = [
        ("static_ram", json!(sizes.static_ram)),
        ("stack", json!(runs.iter().map(|run| run.stack).max())),
        ("speed_ram", json!(sizes.speed_ram())),
        ("flash", json!(sizes.flash)),
    ];
    figures.into_iter().map(|(name, figure)| (name.into(), figure)).collect()
}
