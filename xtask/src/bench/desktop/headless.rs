//! How fast the launcher replays the games' recordings with no window.

use anyhow::{Context, Result};
use scanbeam_virtual::Script;
use serde_json::{Map, Value, json};

use super::{as_a_user, cpu_seconds, release_binary};

/// CPU time comes in hundredths of a second, so a short run is repeated until it has taken this long.
const LEAST_SECONDS: f64 = 1.0;

/// What the city is also played with.
const FLAGS: [&str; 4] = ["--full-redraw", "--report run.json", "--wav run.wav", "--gif run.gif"];

pub fn run() -> Result<Value> {
    let (launcher, folder) = (release_binary("launcher", "launcher")?, tempfile::tempdir()?);
    let mut rows = Map::new();
    for game in crate::games::find(&[])? {
        let scripts = game.recordings.iter().map(|recording| &recording.script);
        let longest: &Script =
            scripts.max_by_key(|it| it.ticks()).context("it has no recording")?;
        std::fs::write(folder.path().join("script"), longest.to_string())?;
        let more = FLAGS.iter().filter(|_| game.name == "city");
        for words in more.map(|flags| format!("city {flags}")).chain([game.name.clone()]) {
            let mut command = as_a_user(&launcher, folder.path());
            command.args(words.split(' ')).args(["--headless", "--input", "script"]);
            let (mut seconds, mut ticks) = (0.0, 0);
            while seconds < LEAST_SECONDS {
                seconds += cpu_seconds(&mut command)?;
                ticks += longest.ticks();
            }
            let rate = (ticks as f64 / seconds / 100.0).round() as u64 * 100;
            rows.insert(words, json!({ "ticks": longest.ticks(), "ticks_a_second": rate }));
        }
    }
    Ok(rows.into())
}
