//! `cargo xtask size`.

use anyhow::Result;
use clap::Args;
use scanbeam_boards::Board;
use scanbeam_profile::{Firmware, Player, Symbol};
use serde_json::{Map, Value, json};

#[derive(Args)]
pub struct Arguments {
    /// Games or examples; all games by default
    names: Vec<String>,
    /// A ready board with a RISC-V chip, or a description's file
    #[arg(long, default_value = "c3-st7789")]
    board: String,
    /// Also list this many of the largest statics, constants and functions
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    largest: usize,
}

impl Arguments {
    pub fn run(self) -> Result<Value> {
        let board = Board::find(&self.board)?;
        let mut rows = Map::new();
        for game in crate::games::find(&self.names)? {
            let sizes = Firmware::build(&game.project, &board)?.sizes()?;
            let stack = Player::build(&game.project)?.profile(&game.recordings)?.stack;
            let lists =
                [("RAM", sizes.statics), ("data", sizes.constants), ("code", sizes.functions)];
            for (kind, symbols) in lists {
                for Symbol { name, bytes } in symbols.into_iter().take(self.largest) {
                    eprintln!("{kind:<4} {bytes:>7}  {name}");
                }
            }
            let row =
                json!({ "static_ram": sizes.static_ram, "stack": stack, "flash": sizes.flash });
            rows.insert(game.name, row);
        }
        Ok(rows.into())
    }
}
