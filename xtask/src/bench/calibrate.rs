use anyhow::{Result, ensure};
use scanbeam_profile::{Performance, Recording};
use serde_json::{Value, json};

use super::Runner;

const ROUNDS: u32 = 1_000_000;

pub fn run(runner: &Runner) -> Result<Value> {
    let guest = runner.build("calibrate")?;
    let figures = runner.run(&guest, "calibrate", &ROUNDS.to_le_bytes())?;
    let instructions = figures.one("instructions")?;
    let (stack, aside) = (figures.one("stack")?, figures.one("stack_aside")?);
    let expected = 2 * u64::from(ROUNDS);
    ensure!((expected..expected + 64).contains(&instructions), "{instructions} for {expected}");
    ensure!((1000..1064).contains(&stack), "{stack} bytes of stack for 1000");
    ensure!(aside < 128, "uncounted work took {aside} bytes of stack");

    let game = runner.build("calibrate_model")?;
    let fps = |script: &str, lowest: f64, highest: f64| {
        let input = Recording::new(script, script.parse()?)?.input();
        let fps = Performance::of(&[runner.run(&game, "calibrate_model", &input)?])?.fps;
        ensure!((lowest..=highest).contains(&fps), "`{script}` ran at {fps} fps");
        Ok(fps)
    };
    Ok(json!({
        "instructions": instructions,
        "stack": stack,
        "fps_at_rest": fps("2000", 62.5, 62.5)?,
        // 86,400 bytes take 17.28 ms, and each of 31 queued transfers 5 us more.
        "fps_bus_bound": fps("200 a", 57.3, 57.4)?,
        // Four million instructions take 37.5 ms, and the engine adds a few thousand.
        "fps_cpu_bound": fps("1000 b", 26.5, 26.7)?,
    }))
}
