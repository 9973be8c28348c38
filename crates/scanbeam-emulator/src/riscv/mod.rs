//! An RV32IMAC core in machine mode, with the ESP32-C3's cycle costs. It knows nothing of the chip
//! around it, so it can be checked against other emulators on a plain [`Bus`].

mod compressed;
mod cpu;
mod csr;
mod decode;

pub use cpu::{Bus, Cpu, Exception, Stop};
pub use decode::{Instruction, Op};

/// The register that holds the return address.
pub const RA: usize = 1;
/// The stack pointer.
pub const SP: usize = 2;
/// The first register that a call need not keep.
pub const T0: usize = 5;
/// The first register for arguments and results. Seven more follow it.
pub const A0: usize = 10;

/// `width` bits of `word`, from bit `low` up.
pub(crate) const fn bits(word: u32, low: u32, width: u32) -> u32 {
    word >> low & ((1 << width) - 1)
}

/// The number whose two's complement is the low `width` bits of `value`.
const fn sign_extend(value: u32, width: u32) -> i32 {
    (value << (32 - width)) as i32 >> (32 - width)
}
