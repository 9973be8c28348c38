//! The time, and waiting. Boards run on batteries, so the CPU sleeps whenever it waits.

use esp_hal::interrupt::wait_for_interrupt;
use esp_hal::time::Instant;

/// A clock that wraps every 71 minutes.
pub fn micros() -> u32 {
    Instant::now().duration_since_epoch().as_micros() as u32
}

/// Sleeps until the next interrupt, which is never over 2 ms away, unless the wait `is_over`.
pub fn sleep_unless(is_over: impl FnOnce() -> bool) {
    // An interrupt that came between the question and the sleep would be slept through. One that
    // is held back still wakes the CPU.
    critical_section::with(|_| {
        if !is_over() {
            wait_for_interrupt();
        }
    });
}

/// Sleeps for at least this long.
pub fn sleep_for(duration: u32) {
    let start = micros();
    while micros().wrapping_sub(start) < duration {
        wait_for_interrupt();
    }
}
