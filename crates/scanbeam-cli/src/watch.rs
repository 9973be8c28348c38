//! `scanbeam run --watch`.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, ensure};
use scanbeam_build::Project;
use walkdir::WalkDir;

use crate::run::{Built, Run};

const POLL: Duration = Duration::from_millis(50);
/// How long a game gets to save its place. One that is stuck in a loop never does.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn watch(run: &Run) -> Result<ExitCode> {
    let project = &crate::importers::project(".".as_ref())?;
    let folder = project.target_folder.join("scanbeam").join(format!("{}-watch", project.name));
    let state = folder.join("state");
    fs::create_dir_all(&folder)?;
    let lock = File::create(folder.join("lock"))?;
    ensure!(
        lock.try_lock().is_ok(),
        "`{}` is being watched already. Close that first",
        project.name
    );
    if state.exists() {
        fs::remove_dir_all(&state)?;
    }
    fs::create_dir(&state)?;

    let mut sources = Sources { project, used: Vec::new(), broken: true, seen: HashMap::new() };
    let mut game: Option<Child> = None;
    loop {
        sources.note_new();
        let started = Instant::now();
        let built =
            crate::importers::project(&project.folder).and_then(|project| run.build(&project));
        sources.broken = built.is_err();
        match built {
            Ok(Built { simulator: program, game: code }) => {
                sources.used = used_by(&code)?;
                sources.used.extend(run.board.source(project).map(PathBuf::from));
                game.take().map_or(Ok(()), stop)?;
                // Windows cannot rebuild a program while it runs, so a copy does.
                let copy = state.join(program.file_name().unwrap_or_default());
                // macOS kills a program whose file was written over after it had run.
                _ = fs::remove_file(&copy);
                fs::copy(&program, &copy)?;
                let mut command = Command::new(copy);
                command.arg("--watched").arg(&state).args(&run.flags).stdin(Stdio::piped());
                game = Some(command.spawn()?);
                eprintln!("Built in {:.1?}. Watching for changes.", started.elapsed());
            }
            Err(error) => eprintln!("error: {error:#}. Save a fix to try again."),
        }
        sources.note_new();
        while !sources.changed() {
            sleep(POLL);
            let Some(status) = game.as_mut().map_or(Ok(None), Child::try_wait)? else { continue };
            // The player closed the window, or the simulator refused its flags.
            if let Some(code @ 0..=2) = status.code() {
                return Ok(ExitCode::from(code as u8));
            }
            eprintln!("The game crashed. Save a fix to carry on from that moment.");
            game = None;
        }
        // Editors save in several steps.
        sleep(POLL);
        while sources.changed() {
            sleep(POLL);
        }
    }
}

/// Closes the game's standard input, which asks it to leave its place for the next build.
fn stop(mut game: Child) -> Result<()> {
    drop(game.stdin.take());
    let asked = Instant::now();
    while game.try_wait()?.is_none() {
        if asked.elapsed() > PATIENCE {
            game.kill()?;
        }
        sleep(POLL / 10);
    }
    Ok(())
}

/// The files that went into `program`, art included, from the list that cargo leaves beside it.
fn used_by(program: &Path) -> Result<Vec<PathBuf>> {
    let rule = fs::read_to_string(program.with_extension("d"))?.replace("\\ ", "\0");
    Ok(rule.trim().split(' ').skip(1).map(|path| path.replace('\0', " ").into()).collect())
}

/// Polling a list of files works on every file system, and ignores the files that a game writes.
struct Sources<'a> {
    project: &'a Project,
    used: Vec<PathBuf>,
    /// After a failed build the fix may be in any file, or in one that does not exist yet.
    broken: bool,
    seen: HashMap<PathBuf, Option<SystemTime>>,
}

impl Sources<'_> {
    fn stamps(&self) -> Vec<(PathBuf, Option<SystemTime>)> {
        let Project { folder, target_folder, .. } = self.project;
        let depth = if self.broken { usize::MAX } else { 0 };
        let everything = WalkDir::new(folder).max_depth(depth).into_iter();
        let everything = everything
            .filter_entry(|entry| entry.path() != target_folder && entry.file_name() != ".git")
            .flatten()
            .filter(|entry| !entry.file_type().is_dir());
        let generated = target_folder.join("scanbeam");
        let used = self.used.iter().filter(|path| !path.starts_with(&generated)).cloned();
        let paths = everything.map(|entry| entry.into_path()).chain(used);
        let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        let paths = paths.chain([folder.join("Cargo.toml")]);
        paths.map(|path| (path.clone(), modified(&path))).collect()
    }

    /// Starts to follow files that were not known. A change to a known one still counts.
    fn note_new(&mut self) {
        for (path, stamp) in self.stamps() {
            self.seen.entry(path).or_insert(stamp);
        }
    }

    fn changed(&mut self) -> bool {
        let stamps = self.stamps().into_iter();
        stamps
            .filter(|(path, stamp)| self.seen.insert(path.clone(), *stamp) != Some(*stamp))
            .count()
            > 0
    }
}
