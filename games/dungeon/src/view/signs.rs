//! What is drawn over the room to show the way.

use super::{THEME, art};
use crate::catalogue::{ALTAR, GRAPH};
use crate::rules::{Quest, STEPS, Stage};
use scanbeam::prelude::*;

/// Each button where it leads the hero, while `is_teaching_steps`. Then the way to the plates.
pub fn signs(canvas: &mut Canvas, quest: &Quest, is_teaching_steps: bool) {
    let projection = quest.room().floor.projection();
    if is_teaching_steps {
        let waist = quest.hero.motion.position(projection) - Point::new(0, 5);
        for ((_, step), key) in STEPS.into_iter().zip(&art::KEYS) {
            let offset = projection.corner(step) - projection.origin();
            canvas.sprite(key, waist + Point::new(offset.x * 3 / 2, offset.y * 3 / 2));
        }
    } else if (quest.entry.room, quest.stage) == (ALTAR, Stage::GateShut) {
        for door in GRAPH.rooms()[ALTAR].doors.iter().filter(|door| !quest.is_barred(door.cell)) {
            let top = projection.center(door.cell) + Point::new(-8, -22);
            canvas.text("▼", top, TextStyle::new(THEME.accent).center());
        }
    }
}
