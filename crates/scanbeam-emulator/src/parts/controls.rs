//! Buttons, a key matrix, a stick and resistor ladders.

use scanbeam_boards::parts::{self, Description, Level};
use scanbeam_core::input::{Button, Buttons};

use crate::gpio::{Drive, Gpio};

const SUPPLY_MILLIVOLTS: u16 = 3300;

pub struct Controls {
    /// What the player's thumbs hold.
    pub held: Buttons,
    switches: Vec<(Button, u8)>,
    closed_level: bool,
    with_resistors: Buttons,
    matrix: Option<parts::Matrix>,
    stick: Option<parts::Stick>,
    ladders: Vec<parts::Ladder>,
}

impl Controls {
    pub fn of(parts: &Description) -> Self {
        Self {
            held: Buttons::NONE,
            switches: parts.buttons.pins(),
            closed_level: parts.buttons.active == Level::High,
            with_resistors: Button::ALL
                .into_iter()
                .filter(|&it| parts.buttons.has_resistor(it))
                .collect(),
            matrix: parts.matrix.clone(),
            stick: parts.stick.clone(),
            ladders: parts.ladder.clone(),
        }
    }

    pub fn level(&self, gpio: &Gpio, pin: u8) -> Option<bool> {
        if let Some(matrix) = &self.matrix
            && let Some(column) = matrix.columns.iter().position(|&column| column == pin)
        {
            let is_low = |line: usize| gpio.drive(matrix.rows[line]) == Drive::Level(false);
            let is_selected = |row: usize| match matrix.decoder {
                true => (0..matrix.rows.len()).all(|bit| is_low(bit) == (row >> bit & 1 == 0)),
                false => is_low(row),
            };
            let grounds = |(button, [row, its_column]): (Button, [u8; 2])| {
                self.held.contains(button)
                    && column == usize::from(its_column)
                    && is_selected(row.into())
            };
            return matrix.keys().into_iter().any(grounds).then_some(false);
        }
        let &(button, _) = self.switches.iter().find(|switch| switch.1 == pin)?;
        let is_closed = self.held.contains(button);
        (is_closed || self.with_resistors.contains(button))
            .then_some(is_closed == self.closed_level)
    }

    /// The voltage on a pin. One that has nothing on it, such as a battery gauge's, is halfway.
    pub fn millivolts(&self, pin: u8) -> u16 {
        if let Some(ladder) = self.ladders.iter().find(|ladder| ladder.pin == pin) {
            let pressed = ladder.steps().into_iter().filter(|step| self.held.contains(step.0));
            let voltages = pressed.map(|step| step.1);
            return match ladder.rests_high() {
                true => voltages.min().unwrap_or(SUPPLY_MILLIVOLTS),
                false => voltages.max().unwrap_or(0),
            };
        }
        let mut axes = self.stick.iter().flat_map(parts::Stick::axes);
        match axes.find(|axis| axis.0 == pin) {
            Some((_, low, _)) if self.held.contains(low) => 0,
            Some((_, _, high)) if self.held.contains(high) => SUPPLY_MILLIVOLTS,
            _ => SUPPLY_MILLIVOLTS / 2,
        }
    }
}
