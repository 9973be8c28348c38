use anyhow::{Result, ensure};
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
    Ok(json!({ "instructions": instructions, "stack": stack }))
}
