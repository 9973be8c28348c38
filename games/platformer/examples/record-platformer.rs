//! Plays the level by a fixed route, and writes `recordings/playthrough.txt`. Run it after changing
//! the level or how the fox moves: `cargo run -p platformer --example record-platformer`.

use platformer::{Level, Phase, Platformer};
use scanbeam::prelude::*;
use scanbeam_sim::Playtest;

use self::Step::*;

/// Places are the fox's `x` in pixels.
enum Step {
    /// Holds buttons for some ticks.
    Hold(u32, &'static str),
    RunTo(i32),
    /// Jumps towards a place, with A held for some ticks, and lands.
    Jump(i32, u32),
    DoubleJump(i32),
    /// Waits for a moment in the 320 ticks that the platforms take to go there and back.
    Await(u32),
}

/// Somewhere past the right edge, for jumps that keep running.
const ON: i32 = 3000;

#[rustfmt::skip]
const ROUTE: &[Step] = &[
    // The meadow, and up the ruin for the first orb.
    Hold(50, ""), RunTo(250), Jump(ON, 14), RunTo(386), Hold(104, "up"),
    RunTo(426), Jump(464, 18), Jump(424, 18), RunTo(406), Jump(352, 12), Hold(20, ""),
    RunTo(373), Jump(416, 10), RunTo(486), Hold(40, ""), Jump(560, 18),
    // Into the void once, then over it.
    RunTo(637), Hold(80, ""), RunTo(611), Await(300), Jump(648, 10), Await(135), Jump(832, 18),
    // The cave and the second orb.
    RunTo(946), Jump(1005, 18), Jump(1032, 18), Hold(6, ""), Jump(1032, 6), RunTo(1054),
    Jump(1120, 14), RunTo(1154),
    // Up the lift for the feather.
    Await(300), Jump(1187, 8), Await(135), Jump(1128, 16), RunTo(987), Hold(60, ""), RunTo(1133),
    // The aqueduct, the last orb and the beacon.
    Await(130), Jump(1190, 12), DoubleJump(1248), RunTo(1322), Jump(ON, 10), RunTo(1437),
    Jump(ON, 15), RunTo(1590), DoubleJump(ON), RunTo(1796), Hold(280, ""),
];

struct Player(Playtest<Platformer, Sound>);

impl Player {
    fn level(&self) -> &Level {
        &self.0.game().level
    }

    fn hold(&mut self, ticks: u32, buttons: &str) {
        self.0.play(&format!("{ticks} {buttons}"));
        assert!(
            self.level().deaths < 2 && self.level().time < 6000,
            "lost at {:?}",
            self.level().fox()
        );
    }

    /// The button that brings the fox to a stop at `x`.
    fn steer(&self, x: i32) -> &'static str {
        let Body { position, velocity, .. } = *self.level().fox();
        let braking = velocity.x * velocity.x.abs() * fx!(2.6);
        match (Fixed::new(x) - position.x - braking).round() {
            ..=-2 => "left",
            2.. => "right",
            _ => "",
        }
    }

    fn jump(&mut self, x: i32, is_pressed: impl Fn(u32) -> bool) {
        for tick in 0.. {
            self.hold(1, &format!("{} {}", self.steer(x), if is_pressed(tick) { "a" } else { "" }));
            if self.level().fox().touching().floor() {
                break;
            }
        }
    }

    fn take(&mut self, step: &Step) {
        match *step {
            Hold(ticks, buttons) => self.hold(ticks, buttons),
            RunTo(x) => {
                let is_left_of = |player: &Self| player.level().fox().position.x < x;
                let goes_right = is_left_of(self);
                while is_left_of(self) == goes_right {
                    self.hold(1, if goes_right { "right" } else { "left" });
                }
            }
            Jump(x, ticks) => self.jump(x, |tick| tick < ticks),
            DoubleJump(x) => self.jump(x, |tick| tick != 17 && tick < 36),
            Await(moment) => {
                while self.level().time % 320 != moment {
                    self.hold(1, "");
                }
            }
        }
    }
}

fn main() {
    let mut player = Player(Playtest::new(Platformer::default()));
    ROUTE.iter().for_each(|step| player.take(step));
    assert_eq!(player.level().phase.state(), Phase::Won, "the route no longer wins");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/recordings/playthrough.txt");
    player.0.save_recording(path, "Finds every orb, falls once and lights the beacon.");
}
