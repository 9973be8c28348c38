//! Versions, damage and limits.

use scanbeam_core::prelude::*;
use scanbeam_core::save::LongArray;
use scanbeam_core::save::{MAX_SAVE_BYTES, Saves};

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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Any<T, const VERSION: u16 = 1, const NAME: usize = 0>(pub T);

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
fn a_save_that_does_not_load_is_set_aside_by_a_store_but_not_by_an_overwrite() {
    fn check<T: Save + PartialEq + Copy + std::fmt::Debug>(value: T, error: SaveError) {
        let (_, mut saves) = holding(500);
        assert_eq!((saves.load::<T>(), saves.store(&value)), (Err(error), Ok(())));
        assert_eq!((saves.load(), saves.load_set_aside()), (Ok(value), Ok(Best(500))));

        let (_, mut saves) = holding(500);
        assert_eq!(saves.overwrite(&value).and(saves.load()), Ok(value));
        assert_eq!(saves.load_set_aside::<Best>(), Err(SaveError::Empty));
    }
    check(Any::<u32, 0>(1), SaveError::Newer);
    check(Any::<u32, 2>(1), SaveError::Older);
    check(Any::<(u32, u8)>((1, 2)), SaveError::Mismatched);
    check(Any::<u8>(1), SaveError::Mismatched);
}

#[test]
fn the_first_save_that_is_set_aside_outlasts_later_ones_and_so_does_the_latest() {
    let (_, mut saves) = holding(500);
    for number in 0..200 {
        saves.store(&Any::<_>([number; 2])).and(saves.store(&Any::<_>([number; 3]))).unwrap();
    }
    assert_eq!(saves.load_set_aside(), Ok(Best(500)));
    assert_eq!(saves.load_set_aside(), Ok(Any::<_>([199; 2])));
}

#[test]
fn no_decayed_byte_passes_an_earlier_value_off_as_the_latest_or_stops_saving() {
    let (chip, mut saves) = holding(500);
    saves.store(&Best(600)).and(saves.slot(1).store(&Best(9))).unwrap();
    let (sound, mut reports) = (chip.bytes(), 0);
    for (at, bits) in (0..160).flat_map(|at| [1, 0x10, 0xFF].map(|bits| (at, bits))) {
        chip.0.borrow_mut().bytes.clone_from(&sound);
        chip.0.borrow_mut().bytes[at] ^= bits;
        let mut saves = chip.saves();
        let found = (saves.load(), saves.slot(1).load());
        let (first, second, damaged) = (Ok(Best(600)), Ok(Best(9)), Err(SaveError::Damaged));
        assert!([(first, second), (damaged, second), (first, damaged)].contains(&found), "{at}");
        assert_eq!(saves.store(&Best(700)).and(saves.load()), Ok(Best(700)), "{at}");
        if found.0 == damaged {
            assert_eq!(saves.load_set_aside::<Best>(), damaged);
            reports += 1;
        }
    }
    // The label, the name and the value.
    assert_eq!(reports, 3 * (8 + 4 + 3));
}

#[test]
fn slots_are_kept_and_erased_apart() {
    let chip = Chip::blank(16);
    let mut saves = chip.saves();
    (0..=255).for_each(|slot| saves.slot(slot).store(&Best(slot.into())).unwrap());
    saves.slot(7).erase::<Best>().and(saves.slot(7).erase::<Best>()).unwrap();
    (0..3000).for_each(|score| saves.store(&Best(score)).unwrap());
    let mut saves = chip.saves();
    for slot in 1..=255 {
        let expected = if slot == 7 { Err(SaveError::Empty) } else { Ok(Best(slot.into())) };
        assert_eq!(saves.slot(slot).load(), expected);
    }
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
    // Four bytes say that it is a list of this length.
    let largest = |byte| Any::<_, 1, 3>(LongArray::<u8, { MAX_SAVE_BYTES - 4 }>([byte; _]));
    let chip = Chip::blank(16);
    let mut saves = chip.saves();
    assert_eq!(saves.store(&largest(64)), Err(SaveError::TooLarge));
    (0..11).for_each(|slot| saves.slot(slot).store(&largest(slot)).unwrap());
    let work = chip.work();
    assert_eq!((saves.store(&largest(20)), chip.work()), (Err(SaveError::Full), work));
    assert!((0..11).all(|slot| saves.slot(slot).load() == Ok(largest(slot))));
    saves.slot(5).erase::<Any<u8, 1, 3>>().unwrap();
    (20..50).for_each(|byte| saves.store(&largest(byte)).unwrap());
    assert!(saves.load() == Ok(largest(49)) && saves.slot(10).load() == Ok(largest(10)));

    assert_eq!(Saves::default().store(&Best(1)), Err(SaveError::Unavailable));
}

#[test]
fn a_host_can_list_the_saves_in_a_partition() {
    let (mut chip, mut saves) = holding(500);
    saves.slot(9).store(&Best(1)).and(saves.slot(9).store(&Any::<_, 2>(true))).unwrap();
    let mut found = Vec::new();
    scanbeam_core::save::read_all(&mut chip, &mut |key, record, is_set_aside| {
        found.push(format!("{key} {} {is_set_aside}", record.version));
    })
    .unwrap();
    assert_eq!(found, ["best 1 false", "best:9 1 true", "best:9 2 false"]);
}

#[test]
fn a_tile_map_loads_as_it_was_and_not_into_another_size() {
    let rng = &mut Rng::new(1);
    for kinds in [0, 1, 2, 7, 31] {
        let (mut saves, mut map) = (holding(1).1, TileMap::<64, 64>::new());
        for at in Rect::new(0, 0, 64, 64).points() {
            let tile = rng.range(0..=kinds);
            map.set(at, if tile == kinds { Cell::EMPTY } else { Cell::new(tile as u16) }).unwrap();
        }
        let saved: Any<_, 1, 1> = Any(map);
        saves.store(&saved).unwrap();
        assert!(saves.load::<Any<TileMap<32, 128>, 1, 1>>().is_err());
        assert_eq!(saves.load(), Ok(saved));
    }
}
