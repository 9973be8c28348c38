//! Runs the machine code in its input, and reports the registers and memory that it leaves.
//! `cargo xtask check-board cpu` gives the same code to QEMU and to the virtual board's CPU.

#![no_std]
#![no_main]

use core::arch::asm;

use scanbeam_guest::{input, report};

scanbeam_guest::main!(main);

/// The input is code that ends with `ret`. It may use every register but `ra`, `sp`, `gp` and `tp`,
/// and the memory that `a0` points to the middle of. It leaves its results there.
fn main() {
    let mut memory = [0u32; 1024];
    // SAFETY: the code keeps to the above, and the registers that a call must keep are saved.
    unsafe {
        asm!(
            "addi sp, sp, -272", "sw s0, 256(sp)", "sw s1, 260(sp)",
            "jalr a1",
            "lw s0, 256(sp)", "lw s1, 260(sp)", "addi sp, sp, 272",
            in("a0") memory.as_mut_ptr().add(512), in("a1") input().as_ptr(), clobber_abi("C"),
            out("s2") _, out("s3") _, out("s4") _, out("s5") _, out("s6") _,
            out("s7") _, out("s8") _, out("s9") _, out("s10") _, out("s11") _,
        );
    }
    memory.iter().for_each(|&word| report("word", word));
}
