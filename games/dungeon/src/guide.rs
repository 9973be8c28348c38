//! What the player is told, and when.

use crate::catalogue::{ALTAR, HALL, SHRINE};
use crate::rules::{Event, Quest, Stage};

/// The steps after which a player has the feel of the controls.
const LESSON_STEPS: u8 = 6;

/// Follows the game, and picks the words under the room.
#[derive(Default)]
pub struct Guide {
    steps: u8,
    /// The stage at which the hero fell, until the hero leaves the altar again.
    fell_at: Option<Stage>,
}

impl Guide {
    /// Takes note of something that happened during `stage`.
    pub fn follow(&mut self, event: Event, stage: Stage) {
        match event {
            Event::Stepped => self.steps = self.steps.saturating_add(1),
            Event::Fell => self.fell_at = Some(stage),
            Event::Left(_) => self.forget_fall(),
            _ => {}
        }
    }

    pub fn forget_fall(&mut self) {
        self.fell_at = None;
    }

    /// Whether the buttons are shown round the hero.
    pub fn is_teaching_steps(&self) -> bool {
        self.steps < LESSON_STEPS
    }

    pub fn hint(&self, quest: &Quest) -> &'static str {
        match (quest.stage, quest.entry.room) {
            _ if self.is_teaching_steps() => {
                "The altar's fire is out.\nArrows walk along the tiles."
            }
            _ if self.fell_at == Some(Stage::Carrying) => {
                "You fell, and the ember flew\nback to the shrine. Fetch it!"
            }
            _ if self.fell_at.is_some() => {
                "You fell, and wake at the altar.\nThe gate is still open."
            }
            (Stage::GateShut, HALL) => "Push a block onto each plate.\nB puts them back.",
            (Stage::GateShut, _) => {
                "The last ember is past the gate.\nPlates next door will open it."
            }
            (Stage::GateOpen, HALL) => "Far off, a gate grinds open.",
            (Stage::GateOpen, SHRINE) => "Mind the spikes. Take the ember.",
            (Stage::GateOpen, _) => "The way to the shrine is open.",
            (_, ALTAR) if quest.runes_left() > 0 => "Step on the four runes!",
            (_, ALTAR) => "Now light the altar!",
            _ => "Its keeper wakes. Run!",
        }
    }
}
