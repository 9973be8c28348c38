//! Loading and storing on a board's partition, as it fills.

#![no_std]
#![no_main]

use core::hint::black_box;

use scanbeam_core::prelude::*;
use scanbeam_core::save::LongArray;
use scanbeam_guest::{count, input, report, saves_for, stack_used};

scanbeam_guest::main!(main);

#[derive(PartialEq, Serialize, Deserialize)]
struct Progress {
    chapters_finished: u8,
    cash: u32,
}

impl Save for Progress {
    const NAME: &str = "small";
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Farm {
    day: u32,
    crops: LongArray<u8, 990>,
}

impl Save for Farm {
    const NAME: &str = "large";
}

fn main() {
    match input() {
        b"small" => measure(|cash| Progress { chapters_finished: 2, cash }),
        _ => measure(|day| Farm { day, crops: LongArray([day as u8 % 64; _]) }),
    }
}

fn measure<T: Save + PartialEq>(value: impl Fn(u32) -> T) {
    let mut saves = black_box(saves_for(&Default::default()));
    // A game loads as it starts, which erases ahead.
    report("first_load", count(|| _ = saves.load::<T>()));
    for number in 0..500 {
        let (value, mut loaded) = (black_box(value(number)), None);
        report("store", count(|| saves.store(&value).unwrap()));
        report("load", count(|| loaded = saves.load().ok()));
        assert!(loaded == Some(value));
    }
    let values: [T; 60] = core::array::from_fn(|number| value(number as u32));
    report("stack", stack_used(|| values.iter().for_each(|value| saves.store(value).unwrap())));
}
