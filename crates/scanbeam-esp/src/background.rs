//! The interrupt that reads the buttons and keeps sound playing, however long a frame takes. It
//! also ends every sleep.

use esp_hal::Blocking;
use esp_hal::interrupt::{InterruptHandler, Priority};
use esp_hal::time::Duration;
use esp_hal::timer::PeriodicTimer;
use esp_hal::timer::timg::TimerGroup;

use crate::raw::{self, Job, Shared};

const PERIOD_MICROS: u64 = 2000;

/// The panel's and the speaker's interrupts have higher ones.
pub const PRIORITY: Priority = Priority::Priority1;

pub type Timer = PeriodicTimer<'static, Blocking>;

static WORK: Shared<(Option<Timer>, Option<Job<'static>>)> = Shared::new(PRIORITY, (None, None));

/// Starts the interrupt, with nothing to do yet.
#[inline(never)]
pub fn start() {
    let mut timer = Timer::new(TimerGroup::new(raw::peripherals().TIMG1).timer0);
    timer.set_interrupt_handler(InterruptHandler::new(on_period, PRIORITY));
    WORK.with(|work| {
        let period = Duration::from_micros(PERIOD_MICROS);
        assert!(timer.start(period).is_ok(), "the background timer did not start");
        timer.listen();
        work.0 = Some(timer);
    });
}

/// Runs `job` every period from now on.
pub fn set_job(job: Job<'static>) {
    WORK.with(|work| work.1 = Some(job));
}

extern "C" fn on_period() {
    WORK.with(|(timer, job)| {
        timer.iter_mut().for_each(Timer::clear_interrupt);
        job.iter_mut().for_each(|job| job());
    });
}
