//! Every `unsafe` line of the firmware.

use core::cell::RefCell;
use core::convert::Infallible;

use esp_hal::gpio::AnyPin;
use esp_hal::interrupt::Priority;
use esp_hal::peripherals::{Peripherals, TIMG0};
use esp_hal::sync::RawPriorityLimitedMutex;

pub mod buffers;
pub mod dma;
pub mod flash;
#[cfg(target_arch = "riscv32")]
pub mod traps;

/// The pin with this GPIO number.
pub fn pin(number: u8) -> AnyPin<'static> {
    // SAFETY: a board description gives each pin one use.
    unsafe { AnyPin::steal(number) }
}

/// The chip's peripherals, for a driver to take its own from.
pub fn peripherals() -> Peripherals {
    // SAFETY: each driver here takes different ones, which a board description keeps from the
    // user. The panic screen takes the panel's again, after their last use.
    unsafe { Peripherals::steal() }
}

/// Turns interrupts off for good.
pub fn stop_interrupts() {
    // SAFETY: a critical section that never ends is nested rightly with every other.
    unsafe { critical_section::acquire() };
}

/// Divides the period of TIMG0's first timer, which esp-hal sets in whole microseconds only.
pub fn divide_timer_period(by: u32) {
    let alarm = TIMG0::regs().t(0).alarmlo();
    // SAFETY: the register takes any count.
    alarm.modify(|now, next| unsafe { next.bits(now.bits() / by) });
}

/// Passes the [`Probe`](scanbeam_device::Probe) with this number. On a chip the words come back
/// as they are.
#[inline(always)]
pub fn probe<const NUMBER: u32>(words: [u32; 2]) -> [u32; 2] {
    cfg_select! {
        target_arch = "riscv32" => {
            let [mut first, mut second] = words;
            // SAFETY: RISC-V sets this encoding aside for hints, which do nothing.
            unsafe {
                core::arch::asm!("slti x0, x0, {}", const NUMBER,
                    inout("a0") first, inout("a1") second, options(nostack));
            }
            [first, second]
        }
        _ => words,
    }
}

/// A value that the game loop shares with an interrupt. Interrupts of higher priorities carry on
/// while it is locked.
pub struct Shared<T> {
    lock: RawPriorityLimitedMutex,
    value: RefCell<T>,
}

// SAFETY: the value is reached only under the lock.
unsafe impl<T: Send> Sync for Shared<T> {}

impl<T> Shared<T> {
    /// `priority` is the interrupt's.
    pub const fn new(priority: Priority, value: T) -> Self {
        Self { lock: RawPriorityLimitedMutex::new(priority), value: RefCell::new(value) }
    }

    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        self.lock.lock(|| work(&mut self.value.borrow_mut()))
    }
}

/// Work for an interrupt to do.
pub type Job<'a> = &'a mut (dyn FnMut() + Send + 'a);

/// Lends `job` to code that never returns, and so may keep it for good.
pub fn lend_job(job: Job<'_>, keep: impl FnOnce(Job<'static>) -> Infallible) -> ! {
    // SAFETY: `keep` cannot return and firmware does not unwind, so the borrow never ends.
    match keep(unsafe { core::mem::transmute::<Job<'_>, Job<'static>>(job) }) {}
}

/// The same for any value that borrows nothing.
pub fn lend<T: 'static>(value: &mut T, keep: impl FnOnce(&'static mut T) -> Infallible) -> ! {
    // SAFETY: as above.
    match keep(unsafe { &mut *core::ptr::from_mut(value) }) {}
}
