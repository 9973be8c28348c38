use anyhow::{Context, Result};
use scanbeam_profile::{Performance, Player};
use serde_json::{Map, Value, json};

use super::Runner;

pub fn run(runner: &Runner, names: &[String]) -> Result<Value> {
    let mut rows = Map::new();
    for game in crate::games::find(names)? {
        let player = Player::build(&game.project)?;
        let runs = game.recordings.iter().map(|recording| {
            let label = format!("{}-{}", game.name, recording.name);
            runner.run(player.guest(), &label, &recording.input()).context(label)
        });
        let Performance { instructions, bus_bytes, fps, fps_low, .. } =
            Performance::of(&runs.collect::<Result<Vec<_>>>()?)?;
        let row = json!({
            "instructions": instructions, "bus_bytes": bus_bytes, "fps": fps, "fps_low": fps_low,
        });
        rows.insert(game.name, row);
    }
    eprintln!("Frame rates are modelled, without flash cache misses.");
    Ok(rows.into())
}
