//! The interrupt that reads the buttons and mixes sound, however long a frame takes.

use esp_hal::Blocking;
use esp_hal::interrupt::InterruptHandler;
use esp_hal::time::Duration;
use esp_hal::timer::PeriodicTimer;
use esp_hal::timer::timg::TimerGroup;

use crate::raw::{self, Job, Shared};

pub const PERIOD_MICROS: u32 = 2000;

pub type Timer = PeriodicTimer<'static, Blocking>;

static WORK: Shared<Option<(Timer, Job<'static>)>> = Shared::new(None);

/// Runs `job` every period from now on.
#[inline(never)]
pub fn start(job: Job<'static>) {
    let mut timer = Timer::new(TimerGroup::new(raw::peripherals().TIMG1).timer0);
    timer.set_interrupt_handler(InterruptHandler::new(on_period, Shared::<()>::PRIORITY));
    WORK.with(|work| {
        let period = Duration::from_micros(PERIOD_MICROS.into());
        assert!(timer.start(period).is_ok(), "the background timer did not start");
        timer.listen();
        *work = Some((timer, job));
    });
}

extern "C" fn on_period() {
    WORK.with(|work| {
        if let Some((timer, job)) = work {
            timer.clear_interrupt();
            job();
        }
    });
}
