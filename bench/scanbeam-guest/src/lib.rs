//! The runtime of RV32 programs whose instructions Scanbeam counts under QEMU.
//!
//! A guest reads its [`input`], does some work inside [`count`], and hands figures to the host
//! with [`report`]. `alloc` is there for set-up and checking: allocating in counted code panics.
//! `bench/src/bin/calibrate.rs` is a whole guest.

#![no_std]

extern crate alloc;

#[allow(unsafe_code)]
mod machine;
mod saves;

pub use machine::{count, input, stack_used, uncounted};
pub use saves::of as saves_for;
/// Prints a line on the host's terminal, for debugging.
pub use semihosting::eprintln;

/// Hands the host a figure. Reporting a name again makes a list. A name holds no line break.
pub fn report(name: &str, value: impl Into<u64>) {
    uncounted(|| semihosting::println!("{name} {}", value.into()));
}

/// Makes `$main` the guest's entry point. The run ends when it returns.
#[macro_export]
macro_rules! main {
    ($main:path) => {
        #[unsafe(export_name = "main")]
        extern "C" fn guest_entry() -> ! {
            $main();
            $crate::exit()
        }
    };
}

#[doc(hidden)]
pub fn exit() -> ! {
    semihosting::process::exit(0)
}
