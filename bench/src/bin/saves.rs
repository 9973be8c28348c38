//! Loading and storing on a board's four sectors, as they fill and are reused.

#![no_std]
#![no_main]

use core::hint::black_box;

use scanbeam_core::prelude::*;
use scanbeam_guest::{count, input, report, saves_for, stack_used};

scanbeam_guest::main!(main);

#[derive(PartialEq, Serialize, Deserialize)]
struct Value<const ROWS: usize>(u32, [[u8; 32]; ROWS])
where
    [[u8; 32]; ROWS]: Serialize + for<'a> Deserialize<'a>;

impl<const ROWS: usize> Save for Value<ROWS>
where
    [[u8; 32]; ROWS]: Serialize + for<'a> Deserialize<'a>,
{
    const NAME: &str = "bench";
}

fn main() {
    match input() {
        b"small" => measure(|number| Value(number, [])),
        _ => measure(|number| Value(number, [[number as u8; 32]; 31])),
    }
}

fn measure<T: Save + PartialEq>(value: impl Fn(u32) -> T) {
    let mut saves = black_box(saves_for(&Default::default()));
    for number in 0..500 {
        let (value, mut loaded) = (black_box(value(number)), None);
        report("store", count(|| saves.store(&value).unwrap()));
        report("load", count(|| loaded = saves.load().ok()));
        assert!(loaded == Some(value));
    }
    let values: [T; 60] = core::array::from_fn(|number| value(number as u32));
    report("stack", stack_used(|| values.iter().for_each(|value| saves.store(value).unwrap())));
}
