//! Power cuts and wear.

use scanbeam_core::prelude::*;
use scanbeam_core::save::Saves;

use crate::chip::{Chip, SECTOR, Tear};
use crate::formats::released_board;
use crate::released::{LANDER, Lander};
use crate::values::{Any, Best};

/// Large enough that a sector holds few, so that they soon have to be moved and erased.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Chapter(u32, [u64; 32]);

impl Save for Chapter {
    const NAME: &str = "chapter";
}

fn chapter(number: u32) -> Chapter {
    let mut rng = Rng::new(number.into());
    Chapter(number, std::array::from_fn(|_| u64::from(rng.bits()) << 32))
}

/// Cuts the power at every byte of the save that takes `before` on to chapter `number`.
fn cut_everywhere(before: &[u8], number: u32, work: usize, tear: Tear, best: Option<Best>) {
    let (old, new) = ((number > 0).then(|| chapter(number - 1)), chapter(number));
    let chip = Chip::holding(before.to_vec());
    let fresh = chip.0.borrow().clone();
    for cut in 0..work {
        let case = format!("chapter {number}, {tear:?} at byte {cut} of {work}");
        chip.0.borrow_mut().clone_from(&fresh);
        chip.0.borrow_mut().cut = Some((cut, tear));
        let claims_success = chip.saves().store(&new).is_ok();
        chip.0.borrow_mut().cut = None;

        let mut saves = chip.saves();
        match saves.load::<Chapter>() {
            Ok(found) if found == new => {}
            Ok(found) => assert!(Some(found) == old && !claims_success, "{case}"),
            Err(error) => assert_eq!((error, &old), (SaveError::Empty, &None), "{case}"),
        }
        // What the cut left must not spoil later saves, nor another game's.
        assert_eq!(saves.store(&chapter(999)), Ok(()), "{case}");
        assert_eq!(saves.load(), Ok(chapter(999)), "{case}");
        assert_eq!(saves.load().ok(), best, "{case}");
    }
}

fn survives(tear: Tear) {
    for sectors in [2, 3] {
        let chip = Chip::blank(sectors);
        let (mut saves, mut best) = (chip.saves(), None);
        let mut kinds_of_save = Vec::new();
        for number in 0..40 {
            let (before, work) = (chip.bytes(), chip.work());
            saves.store(&chapter(number)).unwrap();
            // The first save, a plain one, one that opens a sector, moves others or erases: each
            // kind takes its own amount of work.
            let work = chip.work() - work;
            if !kinds_of_save.contains(&work) && (sectors == 2 || work < 4096) {
                cut_everywhere(&before, number, work, tear, best);
            }
            kinds_of_save.push(work);
            best = Some(Best(77));
            saves.store(&Best(77)).unwrap();
        }
        assert!(kinds_of_save.iter().any(|&work| work > 4096), "nothing was erased");
    }
}

#[test]
fn a_cut_at_any_byte_leaves_the_old_value_or_the_new() {
    survives(Tear::Forwards);
}

#[test]
fn so_does_one_in_a_chip_that_works_backwards() {
    survives(Tear::Backwards);
}

#[test]
fn so_does_one_that_leaves_all_bits_half_written() {
    survives(Tear::Scattered);
}

#[test]
fn cut_after_cut_loses_nothing() {
    let (chip, mut rng) = (Chip::blank(3), Rng::new(5));
    let (mut saves, mut last) = (chip.saves(), 0);
    saves.store(&Best(77)).and(saves.store(&chapter(0))).unwrap();
    for number in 1..3000 {
        let tear = [Tear::Forwards, Tear::Backwards, Tear::Scattered][rng.range(0..3) as usize];
        let reach = [40, 600, 6000][rng.range(0..3) as usize];
        let cut = chip.work() + rng.range(0..reach) as usize;
        chip.0.borrow_mut().cut = Some((cut, tear));
        // Now and then there is a restart, and the cut may come in the tidying of its first load.
        if number % 5 == 0 {
            saves = chip.saves();
            saves.load::<Best>().ok();
        }
        let claims_success = saves.store(&chapter(number)).is_ok();
        chip.0.borrow_mut().cut = None;
        let found: Chapter = saves.load().unwrap();
        assert!(found == chapter(number) || found == chapter(last) && !claims_success, "{number}");
        assert_eq!(saves.load(), Ok(Best(77)));
        last = found.0;
    }
    assert!(chip.0.borrow().erases.iter().all(|&erases| erases > 20));
}

#[test]
fn a_hundred_thousand_saves_wear_the_sectors_evenly() {
    let chip = Chip::blank(4);
    let mut saves = chip.saves();
    saves.store(&chapter(1)).unwrap();
    (0..100_000).for_each(|score| saves.store(&Best(score)).unwrap());
    assert_eq!((saves.load(), saves.load()), (Ok(Best(99_999)), Ok(chapter(1))));
    let erases = chip.0.borrow().erases.clone();
    let (least, most) = (erases.iter().min().unwrap(), erases.iter().max().unwrap());
    println!("erases of each sector: {erases:?}");
    assert!(*least > 0 && most - least <= 1 && *most < 600, "{erases:?}");
}

/// Cuts the power at each `step`th byte of `act`, and hands each chip that results to `check`.
fn cut_during(before: &[u8], step: usize, act: fn(&mut Saves), check: impl Fn(&mut Saves)) {
    let whole = Chip::holding(before.to_vec());
    act(&mut whole.saves());
    assert!(whole.work() > 0);
    for tear in [Tear::Forwards, Tear::Backwards, Tear::Scattered] {
        for cut in (0..whole.work()).step_by(step) {
            let chip = Chip::holding(before.to_vec());
            chip.0.borrow_mut().cut = Some((cut, tear));
            act(&mut chip.saves());
            chip.0.borrow_mut().cut = None;
            check(&mut chip.saves());
        }
    }
}

#[test]
fn a_cut_while_tidying_loses_nothing_and_brings_nothing_back() {
    let chip = Chip::blank(4);
    let mut saves = chip.saves();
    saves.store(&Best(77)).and(saves.slot(1).store(&Best(5))).unwrap();
    saves.slot(1).erase::<Best>().unwrap();
    (0..25).for_each(|number| saves.store(&chapter(number)).unwrap());
    cut_during(
        &chip.bytes(),
        7,
        |saves| _ = saves.load::<Best>(),
        |saves| {
            assert_eq!((saves.load(), saves.load()), (Ok(Best(77)), Ok(chapter(24))));
            assert_eq!(saves.slot(1).load::<Best>(), Err(SaveError::Empty));
        },
    );
}

#[test]
fn a_cut_while_setting_aside_or_erasing_loses_nothing() {
    let chip = Chip::blank(2);
    chip.saves().store(&Best(77)).unwrap();
    cut_during(
        &chip.bytes(),
        1,
        |saves| _ = saves.store(&Any::<_>(true)),
        |saves| {
            assert_eq!(saves.load().or_else(|_| saves.load_set_aside()), Ok(Best(77)));
        },
    );
    cut_during(
        &chip.bytes(),
        1,
        |saves| _ = saves.erase::<Best>(),
        |saves| {
            assert!([Ok(Best(77)), Err(SaveError::Empty)].contains(&saves.load()));
        },
    );
}

#[test]
fn a_cut_in_the_first_store_after_an_upgrade_loses_nothing() {
    const NEW: Lander = Lander { best: 9002, level: 4 };
    cut_during(
        &released_board().bytes(),
        1,
        |saves| _ = saves.store(&NEW),
        |saves| {
            assert!([Ok(LANDER), Ok(NEW)].contains(&saves.load()));
        },
    );
}

#[test]
fn stores_in_play_erase_nothing_and_use_the_chip_little() {
    let chip = Chip::holding(vec![0x55; 16 * SECTOR]);
    for _ in 0..5 {
        let mut saves = chip.saves();
        saves.load::<Lander>().ok();
        let erases = chip.0.borrow().erases.clone();
        chip.0.borrow_mut().calls = (0, 0);
        (0..600).for_each(|best| saves.store(&Lander { best, level: 1 }).unwrap());
        let (reads, writes) = chip.0.borrow().calls;
        assert_eq!(chip.0.borrow().erases, erases);
        assert!(reads < 600 * 32 && writes < 600 * 2 + 16, "{reads} reads, {writes} writes");
    }
}
