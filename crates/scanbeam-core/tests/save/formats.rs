//! What players have stored must open in every later release: add fixtures, and change none.
//!
//! The files in `fixtures` were written by version 0.1.0, from the values in `released.rs`.

use scanbeam_core::prelude::*;
use scanbeam_core::save::Saves;
use scanbeam_virtual::{Change, SaveFile, SaveStore, Script};

use crate::chip::{Chip, SECTOR};
use crate::released::*;

const FLASH: &[u8] = include_bytes!("fixtures/0.1.0.bin");

struct File(&'static [u8]);

impl SaveFile for File {
    fn name(&self) -> String {
        "the fixture".into()
    }

    fn is_chosen(&self) -> bool {
        true
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        Ok(self.0.into())
    }

    fn update(&self, _: Change) -> Result<(), String> {
        Ok(())
    }
}

/// A board's partition, which starts with these sectors.
pub fn board(image: &[u8]) -> Chip {
    Chip::holding([image, &[0xFF; 12 * SECTOR]].concat())
}

pub fn released_board() -> Chip {
    board(FLASH)
}

fn recorded(script: &str) -> Saves {
    Saves::in_store(SaveStore::start(script.parse::<Script>().unwrap().saves, None).unwrap())
}

/// The same saves in flash, in a file, which is also what a browser keeps, and in a recording.
pub fn released_saves() -> [Saves; 3] {
    let file = Box::new(File(include_bytes!("fixtures/0.1.0.saves")));
    [
        released_board().saves(),
        Saves::in_store(SaveStore::start(None, Some(file)).unwrap()),
        recorded(include_str!("fixtures/0.1.0-recording.txt")),
    ]
}

fn assert_whole(saves: &mut Saves) {
    assert_eq!((saves.load(), saves.load(), saves.load()), (Ok(LANDER), Ok(SINGLE), Ok(HERO)));
    assert_eq!((saves.load(), saves.load()), (Ok(LARGEST), Ok(everything())));
}

#[test]
fn saves_of_the_first_release_open_whole_and_can_be_stored_again() {
    for mut saves in released_saves() {
        assert_whole(&mut saves);
        saves.store(&everything()).and(saves.store(&LARGEST)).and(saves.store(&HERO)).unwrap();
        assert_whole(&mut saves);
        assert_eq!(saves.load_set_aside::<Everything>(), Err(SaveError::Empty));
        assert_eq!(saves.slot(1).load::<Lander>(), Err(SaveError::Empty));
    }
}

#[test]
fn so_does_flash_that_it_left_after_power_cuts() {
    for (image, number) in [
        (&include_bytes!("fixtures/0.1.0-cut-in-a-value.bin")[..], 1005),
        (include_bytes!("fixtures/0.1.0-cut-in-a-move.bin"), 1049),
    ] {
        let mut saves = board(image).saves();
        assert_whole(&mut saves);
        assert_eq!(saves.load(), Ok(count(number)));
    }
}

#[test]
fn its_sectors_are_left_alone_and_a_save_that_is_erased_stays_so() {
    let chip = released_board();
    let mut saves = chip.saves();
    assert_eq!(saves.load(), Ok(count(200)));
    saves.erase::<Hero>().unwrap();
    (0..2000).for_each(|number| saves.store(&count(number)).unwrap());
    let mut saves = chip.saves();
    assert_eq!((saves.load(), saves.load()), (Ok(count(1999)), Ok(LANDER)));
    assert_eq!(saves.load::<Hero>(), Err(SaveError::Empty));
    assert!(chip.bytes().starts_with(FLASH));
}

#[test]
fn a_damaged_save_of_its_is_not_taken_for_an_earlier_one() {
    let value = [0xA9, 0x46, 3];
    let mut image = FLASH.to_vec();
    for at in 0..image.len() - value.len() {
        image[at] ^= u8::from(image[at..].starts_with(&value));
    }
    let mut saves = board(&image).saves();
    assert_eq!(saves.load::<Lander>(), Err(SaveError::Damaged));
    assert_eq!(saves.store(&LANDER).and(saves.load()), Ok(LANDER));
}

/// Worked out from docs/save-formats.md, and not by the engine.
const HERO_LINE: &str = "\
    save hero:2 1 e3a904676f6c649004a906776561706f6ea903426f77a0a903626167c3a9055374616666a0\
    a90553776f7264a042a0efae1813 named";
const HERO_SECTOR: &str = "\
    ffffffffffffffff010000009438b2ba010000009438b2ba00000000790e87903b0062c2790e87903b0062c2\
    f47cd086010000046865726fe3a904676f6c649004a906776561706f6ea903426f77a0a903626167c3a9055374616666\
    a0a90553776f7264a042a0";

#[test]
fn what_is_written_today_is_what_the_docs_define() {
    assert_eq!(recorded(HERO_LINE).slot(2).load(), Ok(HERO));
    let store = SaveStore::start(None, None).unwrap();
    Saves::in_store(store).slot(2).store(&HERO).unwrap();
    assert_eq!(store.saves().to_string().trim(), HERO_LINE);

    let chip = Chip::blank(16);
    chip.saves().slot(2).store(&HERO).unwrap();
    let digits = chip.bytes().into_iter().skip(4 * SECTOR).map(|byte| format!("{byte:02x}"));
    assert_eq!(digits.collect::<String>().trim_end_matches("ff"), HERO_SECTOR);
}
