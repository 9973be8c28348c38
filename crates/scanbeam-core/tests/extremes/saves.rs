//! Flash that has been changed in any way. A load never gives a value that was not stored.

use scanbeam_core::prelude::*;

use crate::chip::{Chip, SECTOR};
use crate::dice::Dice;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Count([[u32; 32]; 2]);

impl Save for Count {
    const NAME: &str = "count";
}

pub fn run(dice: &mut Dice) {
    let chip = Chip::blank(2 + dice.below(3));
    let (mut saves, mut stored) = (chip.saves(), vec![]);
    while dice.has_more() {
        if dice.flag() {
            for _ in 0..dice.below(16) {
                stored.push(Count(
                    [[dice.unsigned(), stored.len() as u32].repeat(16).try_into().unwrap(); 2],
                ));
                saves.overwrite(&stored[stored.len() - 1]).ok();
            }
        } else {
            let bytes = &mut chip.0.borrow_mut().bytes;
            let sector = dice.below(bytes.len() / SECTOR) * SECTOR;
            let at = sector
                + if dice.flag() { dice.index() % SECTOR } else { SECTOR - 1 - dice.below(8) };
            let (length, byte) = (dice.pick(&[1, 1, 4, 300]), dice.byte());
            bytes[at..].iter_mut().take(length).for_each(|it| *it = byte);
        }
        assert!(saves.load().ok().is_none_or(|value| stored.contains(&value)));
    }
}
