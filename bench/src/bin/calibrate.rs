//! Work of a known size, to check the counter and the stack gauge against.

#![no_std]
#![no_main]

use core::arch::asm;
use core::hint::black_box;

use scanbeam_guest::{count, input, report, stack_used, uncounted};

scanbeam_guest::main!(main);

fn main() {
    let rounds = u32::from_le_bytes(input().try_into().expect("the input is a number of rounds"));
    let instructions = count(|| {
        spin(rounds);
        uncounted(|| spin(rounds));
    });
    report("instructions", instructions);
    report("stack", stack_used(fill_stack::<1000>));
    report("stack_aside", stack_used(|| uncounted(fill_stack::<1000>)));
}

/// Takes two instructions a round.
fn spin(rounds: u32) {
    // SAFETY: touches one register.
    unsafe { asm!("2: addi {0}, {0}, -1", "bnez {0}, 2b", inout(reg) rounds => _) };
}

fn fill_stack<const BYTES: usize>() {
    black_box(&mut [0u8; BYTES]);
}
