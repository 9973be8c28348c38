//! `scanbeam boards`, and the `--board` flag.

use std::fs;

use anyhow::{Context, Result, ensure};
use scanbeam_boards::{Board, READY};
use scanbeam_build::Project;
use scanbeam_core::panel::{Panel, Screen};

/// The project's own description.
pub const BOARD_FILE: &str = "board.toml";

#[derive(clap::Args)]
pub struct BoardFlag {
    /// A ready board's name, or a description's file [default: the project's board.toml]
    #[arg(long)]
    board: Option<String>,
}

impl BoardFlag {
    /// The name or the file of the board that was asked for, or else of the project's own.
    pub fn source(&self, project: &Project) -> Option<String> {
        let own = Some(project.folder.join(BOARD_FILE)).filter(|own| own.exists());
        self.board.clone().or(own.map(|own| own.to_string_lossy().into()))
    }

    pub fn find(&self, project: &Project) -> Result<Board> {
        Board::find(&self.source(project).with_context(|| {
            format!(
                "the project has no {BOARD_FILE}. Add `--board NAME`; `scanbeam boards` lists the \
                 names"
            )
        })?)
    }

    /// Like [`source`](Self::source), but a project with no board gets the one that a new one has.
    pub fn source_or_usual(&self, project: &Project) -> String {
        self.source(project).unwrap_or(READY[0].0.into())
    }

    /// What the window and the page show the game on. They model the usual module, so they leave
    /// out what makes the board's own differ from it, except its size.
    pub fn screen(&self, project: &Project) -> Result<Screen> {
        let Some(source) = self.source(project) else {
            return Ok(Screen::new(Panel::ST7789_240X240));
        };
        let screen = Board::find(&source)?.screen;
        let (own, usual) = (screen.panel, Panel::named(screen.panel.name).unwrap_or(screen.panel));
        let offset = if own.size == usual.size { usual.offset } else { own.offset };
        Ok(Screen { panel: Panel { size: own.size, offset, ..usual }, ..screen })
    }
}

/// The board that the virtual board runs in place of `board`, with a word on it if that differs.
pub fn on_riscv(board: &Board) -> Board {
    if board.chip.is_xtensa() {
        println!(
            "The virtual board has no {}, so this is the same panel and bus on an ESP32-C3 at 160 \
             MHz, without any [extras].\n",
            board.chip.name()
        );
    }
    board.on_riscv()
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
                println!("{name:<20}{}", Board::find(name)?.summary);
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
