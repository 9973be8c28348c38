//! How long an edit takes to show under `scanbeam run --watch`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value, json};

use super::project::{NewProject, edited};
use super::{files, rounded};

/// Each figure is the median of this many edits.
const ROUNDS: u64 = 3;

/// Saves a file with content that differs for each number.
type Edit<'a> = &'a dyn Fn(u64) -> Result<()>;

pub fn run() -> Result<Value> {
    let (project, screen) = (NewProject::built()?, Screen::start()?);
    let mut rows = Map::new();
    let mut time = |name: &str, edit: Edit| {
        let row = time_edit(&project, &screen, edit).with_context(|| name.to_owned())?;
        eprintln!("{name}: {row}");
        rows.insert(name.into(), row);
        anyhow::Ok(())
    };
    time("new_code", &|number| project.write("src/lib.rs", edited(&project.source, number)))?;

    let source = with_large_assets(&project.source);
    let code = |number| project.write("src/lib.rs", edited(&source, number));
    let sprite = |seed| project.write("assets/hero.png", files::picture(64, 16, seed)?);
    let cells = |tile| project.write("assets/world.tmx", files::map_of_4096_tiles(0, tile));
    let map = |seed| project.write("assets/world.tmx", files::map_of_4096_tiles(seed, 0));
    let tileset = |seed| project.write("assets/world.png", files::picture(1024, 1024, seed)?);
    let edits: [(&str, Edit); 5] = [
        ("code", &code),
        ("sprite", &sprite),
        ("cells", &cells),
        ("map", &map),
        ("tileset", &tileset),
    ];
    edits.iter().try_for_each(|(_, edit)| edit(0))?;
    project.write("assets/song.ogg", files::ogg(180)?)?;
    let module = std::fs::read(crate::root().join("examples/assets/sounds/lantern.xm"))?;
    project.write("assets/tune.xm", module)?;
    project.run()?;
    edits.into_iter().try_for_each(|(name, edit)| time(name, edit))?;
    Ok(rows.into())
}

/// The template's `source`, with a large map and two songs that the linker has to keep.
fn with_large_assets(source: &str) -> String {
    let start = "ctx.sound.play(&sfx::CONFIRM);";
    assert!(source.contains(start), "the template has changed");
    source.replace(start, "core::hint::black_box((&world::MAP, &song::SONG, &tune::SONG, ctx));")
        + "scanbeam::map!(mod world, \"assets/world.tmx\");\n\
           scanbeam::music!(mod song, \"assets/song.ogg\");\n\
           scanbeam::music!(mod tune, \"assets/tune.xm\");\n"
}

fn time_edit(project: &NewProject, screen: &Screen, edit: Edit) -> Result<Value> {
    let cpu_seconds = median(|round| edit(1 + round).and_then(|()| project.run()))?;

    let mut command = project.run_command();
    command.arg("--watch").args(["--", "--saves", "saves.txt"]).env("DISPLAY", &screen.name);
    let mut watcher = Running(command.stderr(Stdio::piped()).spawn()?);
    let mut messages =
        BufReader::new(watcher.0.stderr.take().context("it has no messages")?).lines();
    let mut new_window = || loop {
        match messages.next().context("the watching has stopped")?? {
            message if message.starts_with("Built in") => return screen.wait_for_window(),
            message if message.starts_with("error") => bail!(message),
            _ => {}
        }
    };
    new_window()?;
    let seconds = median(|round| {
        edit(1 + ROUNDS + round)?;
        let saved = Instant::now();
        new_window().map(|()| saved.elapsed().as_secs_f64())
    })?;
    Ok(json!({ "seconds": seconds, "cpu_seconds": cpu_seconds }))
}

fn median(round: impl FnMut(u64) -> Result<f64>) -> Result<f64> {
    let mut seconds = (0..ROUNDS).map(round).collect::<Result<Vec<_>>>()?;
    seconds.sort_by(f64::total_cmp);
    Ok(rounded(seconds[seconds.len() / 2]))
}

/// A program that is ended when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// An X display with no monitor.
struct Screen {
    name: String,
    _server: Running,
}

impl Screen {
    fn start() -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -noreset -nolisten tcp -screen 0 1200x800x24".split(' '));
        let mut server = Running(xvfb.stdout(Stdio::piped()).spawn().context("cannot run Xvfb")?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().context("it has no output")?)
            .read_line(&mut number)?;
        Ok(Self { name: format!(":{}", number.trim()), _server: server })
    }

    fn wait_for_window(&self) -> Result<()> {
        let (mut search, start) = (Command::new("xdotool"), Instant::now());
        search.args(["search", "--onlyvisible", "--name", "Garden"]).env("DISPLAY", &self.name);
        while !search.output().context("cannot run xdotool")?.status.success() {
            ensure!(start.elapsed() < Duration::from_secs(30), "no window has opened");
            sleep(Duration::from_millis(20));
        }
        Ok(())
    }
}
