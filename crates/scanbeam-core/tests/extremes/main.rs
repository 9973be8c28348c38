//! No argument panics or hangs. Overflow checks are on in tests, so arithmetic that passes here
//! gives the same bits without them.
//!
//! Each module's `run` takes all its choices from bytes, so a fuzzer can drive it too.

#[allow(dead_code)]
#[path = "../render/art.rs"]
mod art;
#[allow(dead_code)]
#[path = "../save/chip.rs"]
mod chip;
#[allow(dead_code)]
#[path = "../render/rig.rs"]
mod rig;

mod counters;
mod dice;
mod drawing;
mod gameplay;
mod physics;
mod saves;
mod sound;
mod ui;

use dice::Dice;
use scanbeam_core::math::Rng;

/// `SCANBEAM_CASES` sets the number of seeds.
fn search(usual: u64, bytes: usize, run: fn(&mut Dice)) {
    for seed in 0..std::env::var("SCANBEAM_CASES").map_or(usual, |cases| cases.parse().unwrap()) {
        let mut rng = Rng::new(seed);
        let bytes = Vec::from_iter((0..bytes).map(|_| rng.bits() as u8));
        assert!(std::panic::catch_unwind(|| run(&mut Dice(&bytes))).is_ok(), "seed {seed}");
    }
}

#[test]
fn drawing() {
    search(400, 400, drawing::run);
}

#[test]
fn gameplay() {
    search(400, 400, gameplay::run);
}

#[test]
fn physics() {
    search(1000, 800, physics::run);
}

#[test]
fn saves() {
    search(200, 100, saves::run);
}

#[test]
fn sound() {
    search(200, 1000, sound::run);
}

#[test]
fn ui() {
    search(300, 400, ui::run);
}
