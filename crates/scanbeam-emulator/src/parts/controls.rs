//! Buttons, a stick and resistor ladders.

use scanbeam_boards::parts::{self, Description, Level};
use scanbeam_core::input::{Button, Buttons};

const SUPPLY_MILLIVOLTS: u16 = 3300;

pub struct Controls {
    /// What the player's thumbs hold.
    pub held: Buttons,
    switches: Vec<(Button, u8)>,
    closed_level: bool,
    has_resistors: bool,
    stick: Option<parts::Stick>,
    ladders: Vec<parts::Ladder>,
}

impl Controls {
    pub fn of(parts: &Description) -> Self {
        Self {
            held: Buttons::NONE,
            switches: parts.buttons.pins(),
            closed_level: parts.buttons.active == Level::High,
            has_resistors: parts.buttons.external_resistors,
            stick: parts.stick.clone(),
            ladders: parts.ladder.clone(),
        }
    }

    pub fn level(&self, pin: u8) -> Option<bool> {
        let &(button, _) = self.switches.iter().find(|switch| switch.1 == pin)?;
        let is_closed = self.held.contains(button);
        (is_closed || self.has_resistors).then_some(is_closed == self.closed_level)
    }

    /// The voltage on a pin. One that has nothing on it, such as a battery gauge's, is halfway.
    pub fn millivolts(&self, pin: u8) -> u16 {
        if let Some(ladder) = self.ladders.iter().find(|ladder| ladder.pin == pin) {
            let pressed = ladder.steps().into_iter().filter(|step| self.held.contains(step.0));
            return pressed.map(|step| step.1).min().unwrap_or(SUPPLY_MILLIVOLTS);
        }
        let mut axes = self.stick.iter().flat_map(parts::Stick::axes);
        match axes.find(|axis| axis.0 == pin) {
            Some((_, low, _)) if self.held.contains(low) => 0,
            Some((_, _, high)) if self.held.contains(high) => SUPPLY_MILLIVOLTS,
            _ => SUPPLY_MILLIVOLTS / 2,
        }
    }
}
