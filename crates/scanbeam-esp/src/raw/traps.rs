//! Turns a CPU exception or a stack overflow into a panic.

use core::arch::{asm, naked_asm};

use esp_hal::assist_debug::DebugAssist;
use esp_hal::interrupt::{self, DirectBindableCpuInterrupt, Priority};
use esp_hal::peripherals::Interrupt;

/// What is left of the stack when the alarm is raised, for code that has interrupts off.
const STACK_RESERVE: u32 = 1024;

/// Has the chip watch the stack pointer. esp-hal guards one word, which a large frame steps over.
pub fn watch_stack() {
    unsafe extern "C" {
        static _stack_end: u32;
    }
    let lowest = (&raw const _stack_end).addr() as u32 + STACK_RESERVE;
    DebugAssist::new(super::peripherals().ASSIST_DEBUG).enable_sp_monitor(lowest, u32::MAX);
    let line = DirectBindableCpuInterrupt::Interrupt0;
    interrupt::enable_direct(Interrupt::ASSIST_DEBUG, Priority::max(), line, on_trap);
}

/// The panic screen needs a stack, and what was on this one will never run again.
#[unsafe(naked)]
#[unsafe(export_name = "ExceptionHandler")]
#[unsafe(link_section = ".rwtext")]
unsafe extern "C" fn on_trap() {
    naked_asm!("la sp, _stack_start", "tail {}", sym report)
}

extern "C" fn report() -> ! {
    let (cause, address): (i32, usize);
    // SAFETY: only reads two status registers.
    unsafe { asm!("csrr {}, mcause", "csrr {}, mepc", out(reg) cause, out(reg) address) };
    match cause {
        // The monitor's interrupt, the guarded word, and esp-hal's own check of the pointer.
        ..0 | 3 | 14 => panic!("stack overflow at {address:#x}"),
        _ => panic!("CPU exception {cause} at {address:#x}"),
    }
}
