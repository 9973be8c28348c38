//! Power cuts and wear.

use scanbeam_core::prelude::*;

use crate::chip::{Chip, Tear};
use crate::values::Best;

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
    let mut saves = chip.saves();
    let fresh = chip.0.borrow().clone();
    for cut in 0..work {
        let case = format!("chapter {number}, {tear:?} at byte {cut} of {work}");
        chip.0.borrow_mut().clone_from(&fresh);
        chip.0.borrow_mut().cut = Some((cut, tear));
        let claims_success = saves.store(&new).is_ok();
        chip.0.borrow_mut().cut = None;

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
