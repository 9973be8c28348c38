//! Buttons that share an analogue pin. Voltages are in millivolts.

use scanbeam_core::input::{Button, Buttons};

/// One axis of a stick that rests near half of 3.3 V.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    low: Button,
    high: Button,
    held: Buttons,
}

impl Axis {
    const CENTER: u16 = 1650;
    /// Letting go takes less travel than pressing, so that noise at the edge does not chatter.
    const PRESS: u16 = 650;
    const RELEASE: u16 = 450;

    /// An axis that holds `low` towards 0 V and `high` towards 3.3 V.
    pub const fn new(low: Button, high: Button) -> Self {
        Self { low, high, held: Buttons::NONE }
    }

    /// What is held, given a new reading.
    pub fn read(&mut self, millivolts: u16) -> Buttons {
        let side = Buttons::from(if millivolts < Self::CENTER { self.low } else { self.high });
        let needed = if self.held == side { Self::RELEASE } else { Self::PRESS };
        self.held = if millivolts.abs_diff(Self::CENTER) > needed { side } else { Buttons::NONE };
        self.held
    }
}

/// Buttons that each pull one pin to a voltage of their own.
#[derive(Clone, Copy, Debug)]
pub struct Ladder {
    steps: &'static [(u16, Button)],
    tolerance: u16,
    seen: Buttons,
    held: Buttons,
}

impl Ladder {
    /// How far a reading may usually be from a button's voltage.
    pub const TOLERANCE: u16 = 120;
    /// The highest voltage that every chip's converter tells apart from 3.3 V.
    pub const FULL_SCALE: u16 = 2450;

    /// A ladder with each button's voltage.
    pub const fn new(steps: &'static [(u16, Button)]) -> Self {
        Self { steps, tolerance: Self::TOLERANCE, seen: Buttons::NONE, held: Buttons::NONE }
    }

    /// With another tolerance, for voltages that are far apart and not exact.
    pub const fn tolerance(self, tolerance: u16) -> Self {
        Self { tolerance, ..self }
    }

    /// What is held, given a new reading. It takes two that agree, since the voltage passes
    /// those of other buttons on its way.
    pub fn read(&mut self, millivolts: u16) -> Buttons {
        let distance =
            |step: u16| step.min(Self::FULL_SCALE).abs_diff(millivolts.min(Self::FULL_SCALE));
        let step = self.steps.iter().find(|step| distance(step.0) <= self.tolerance);
        let seen = step.map_or(Buttons::NONE, |step| step.1.into());
        if core::mem::replace(&mut self.seen, seen) == seen {
            self.held = seen;
        }
        self.held
    }
}
