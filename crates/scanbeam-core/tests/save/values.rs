//! Versions, damage and limits.

use scanbeam_core::prelude::*;
use scanbeam_core::save::Saves;

use crate::chip::{Chip, SECTOR};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best(pub u32);

impl Save for Best {
    const NAME: &str = "best";
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Second {
    score: u32,
    lives: u8,
}

impl Save for Second {
    const NAME: &str = "best";
    const VERSION: u16 = 2;

    fn migrate(old: OldSave) -> Option<Self> {
        let Best(score) = old.read().filter(|_| old.version() == 1)?;
        Some(Self { score, lives: 3 })
    }
}

/// Any value, under a version and one of four names.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Any<T, const VERSION: u16 = 1, const NAME: usize = 0>(T);

impl<T: Serialize + for<'a> Deserialize<'a>, const V: u16, const N: usize> Save for Any<T, V, N> {
    const NAME: &str = ["best", "b", "c", "a-name-of-24-characters."][N];
    const VERSION: u16 = V;
}

fn holding(best: u32) -> (Chip, Saves) {
    let chip = Chip::blank(2);
    let mut saves = chip.saves();
    assert_eq!(saves.load::<Best>(), Err(SaveError::Empty));
    saves.store(&Best(best)).unwrap();
    (chip, saves)
}

#[test]
fn an_older_save_is_migrated_and_then_replaced() {
    let (_, mut saves) = holding(500);
    assert_eq!(saves.load(), Ok(Second { score: 500, lives: 3 }));
    assert_eq!(saves.load(), Ok(Best(500)), "loading changes nothing");
    saves.store(&Second { score: 600, lives: 1 }).unwrap();
    assert_eq!(saves.load(), Ok(Second { score: 600, lives: 1 }));
}

#[test]
fn a_save_that_does_not_load_stays_until_it_is_overwritten() {
    fn check<T: Save + PartialEq + std::fmt::Debug>(value: T, error: SaveError) {
        let (chip, mut saves) = holding(500);
        let before = chip.bytes();
        assert_eq!((saves.load::<T>(), saves.store(&value)), (Err(error), Err(error)));
        assert!(chip.bytes() == before);
        saves.overwrite(&value).unwrap();
        assert_eq!(saves.load(), Ok(value));
    }
    check(Any::<u32, 0>(1), SaveError::Newer);
    check(Any::<u32, 2>(1), SaveError::Older);
    check(Any::<(u32, u8)>((1, 2)), SaveError::Mismatched);
    check(Any::<u8>(1), SaveError::Mismatched);
}

#[test]
fn no_decayed_bit_passes_an_earlier_value_off_as_the_latest() {
    let (chip, mut saves) = holding(500);
    saves.store(&Best(600)).unwrap();
    let (sound, mut reports) = (chip.bytes(), 0);
    for bit in (0..8 * 200).chain(8 * (SECTOR - 4)..8 * (SECTOR + 16)) {
        let mut decayed = sound.clone();
        decayed[bit / 8] ^= 1 << (bit % 8);
        chip.0.borrow_mut().bytes.clone_from(&decayed);
        if saves.load() != Ok(Best(600)) {
            let damaged = SaveError::Damaged;
            assert_eq!((saves.load::<Best>(), saves.store(&Best(1))), (Err(damaged), Err(damaged)));
            assert!(chip.bytes() == decayed);
            saves.overwrite(&Best(700)).unwrap();
            assert_eq!(saves.load(), Ok(Best(700)), "bit {bit}");
            reports += 1;
        }
    }
    // The header, key, serial number, version and value of the latest save.
    assert_eq!(reports, 8 * (8 + 25 + 4 + 2 + 2));
}

#[test]
fn what_other_firmware_left_in_the_partition_is_no_save() {
    let mut rng = Rng::new(1);
    for junk in [vec![0; 4 * SECTOR], (0..4 * SECTOR).map(|_| rng.bits() as u8).collect()] {
        let mut saves = Chip::holding(junk).saves();
        assert_eq!(saves.load::<Best>(), Err(SaveError::Empty));
        for score in 0..300 {
            saves.store(&Best(score)).unwrap();
            assert_eq!(saves.load(), Ok(Best(score)));
        }
    }
}

#[test]
fn the_same_value_again_wears_nothing_and_leaves_the_speaker_on() {
    let (chip, mut saves) = holding(500);
    let work = chip.work();
    saves.store(&Best(500)).unwrap();
    assert_eq!((chip.work(), chip.0.borrow().is_speaker_silent), (work, false));
}

#[test]
fn a_value_that_would_not_load_again_is_refused() {
    #[derive(Serialize, Deserialize)]
    struct Sparse(#[serde(skip_serializing_if = "Option::is_none")] Option<u8>, u8);

    let (_, mut saves) = holding(500);
    assert_eq!(saves.overwrite(&Any::<_>(Sparse(None, 9))), Err(SaveError::Unsupported));
    assert_eq!(saves.load(), Ok(Best(500)));
}

#[test]
fn limits_are_refused_and_lose_nothing() {
    type Largest = [[[u8; 10]; 10]; 10];
    let largest = |byte| [[[byte; 10]; 10]; 10];
    let (_, mut saves) = holding(500);
    assert_eq!(saves.overwrite(&Any::<_>((largest(1), 0u8))), Err(SaveError::TooLarge));
    saves.store(&Any::<_, 1, 1>(largest(1))).unwrap();
    saves.store(&Any::<_, 1, 2>(largest(2))).unwrap();
    saves.store(&Any::<_, 1, 3>(largest(3))).unwrap();
    assert_eq!(saves.store(&Any::<_, 1, 3>(largest(4))), Err(SaveError::Full));
    assert_eq!(saves.load(), Ok(Any::<Largest, 1, 3>(largest(3))));
    assert_eq!(saves.load(), Ok(Best(500)));

    assert_eq!(Chip::blank(1).saves().store(&Best(1)), Err(SaveError::Unavailable));
    assert_eq!(Saves::default().store(&Best(1)), Err(SaveError::Unavailable));
}

#[test]
fn a_change_that_leaves_the_bytes_readable_is_noticed() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Before {
        coins: u32,
        lives: u32,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Swapped {
        lives: u32,
        coins: u32,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Renamed {
        #[serde(rename = "coins")]
        gold: u64,
        lives: u32,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Hat {
        Cap,
        Crown,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Inserted {
        Cap,
        Beret,
        Crown,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Appended {
        Cap,
        Crown,
        Beret,
    }

    fn reload<A, B>(value: A) -> Result<B, SaveError>
    where
        Any<A>: Save,
        Any<B>: Save,
    {
        let mut saves = Chip::blank(2).saves();
        saves.store(&Any::<A>(value)).unwrap();
        saves.load().map(|Any::<B>(value)| value)
    }
    let before = || Before { coins: 9, lives: 3 };
    assert_eq!(reload::<_, Swapped>(before()), Err(SaveError::Mismatched));
    assert_eq!(reload::<_, Inserted>(Hat::Crown), Err(SaveError::Mismatched));
    assert_eq!(reload::<_, i32>(6u32), Err(SaveError::Mismatched));
    assert_eq!(reload::<_, Fixed>(6i32), Err(SaveError::Mismatched));
    assert_eq!(reload(before()), Ok(Renamed { gold: 9, lives: 3 }));
    assert_eq!(reload(Hat::Crown), Ok(Appended::Crown));
}
