//! `scanbeam boards`, and the `--board` flag.

use std::fs;

use anyhow::{Context, Result, ensure};
use scanbeam_boards::{Board, READY};
use scanbeam_project::Project;

/// The project's own description.
pub const BOARD_FILE: &str = "board.toml";

#[derive(clap::Args)]
pub struct BoardFlag {
    /// A ready board's name, or a description's file [default: the project's board.toml]
    #[arg(long)]
    board: Option<String>,
}

impl BoardFlag {
    pub fn find(&self, project: &Project) -> Result<Board> {
        if let Some(name_or_path) = &self.board {
            return Board::find(name_or_path);
        }
        let own = project.folder.join(BOARD_FILE);
        ensure!(
            own.exists(),
            "the project has no {BOARD_FILE}. Add `--board NAME`; `scanbeam boards` lists the names"
        );
        Board::load(&own)
    }
}

/// Lists the ready boards, or shows how to wire one
#[derive(clap::Args)]
pub struct Boards {
    /// A ready board's name, or a description's file
    board: Option<String>,
    /// Copy the ready board's description to the project's board.toml
    #[arg(long = "use", requires = "board")]
    adopt: bool,
}

impl Boards {
    pub fn run(self) -> Result<()> {
        let Some(name) = self.board else {
            for (name, _) in READY {
                println!("{name:<12}{}", Board::find(name)?.summary);
            }
            println!("\n`scanbeam boards NAME` shows a board's wiring.");
            return Ok(());
        };
        let board = Board::find(&name)?;
        print!("{}\n\n{}", board.summary, board.wiring());
        if self.adopt { adopt(&name) } else { Ok(()) }
    }
}

/// Makes a ready board the project's own, unless that would lose the user's changes.
fn adopt(name: &str) -> Result<()> {
    let ready = READY.iter().find(|ready| ready.0.eq_ignore_ascii_case(name));
    let (_, text) = ready.context("`--use` takes the name of a ready board, not a file")?;
    let path = Project::find(".".as_ref())?.folder.join(BOARD_FILE);
    let is_ready = |own: String| READY.iter().any(|ready| ready.1.lines().eq(own.lines()));
    ensure!(
        !path.exists() || fs::read_to_string(&path).is_ok_and(is_ready),
        "{BOARD_FILE} has changes of yours, so it was left alone. Rename it, and try again"
    );
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    println!("\n{BOARD_FILE} now describes this board.");
    Ok(())
}
