//! Every `unsafe` line of the firmware.

use core::cell::{RefCell, UnsafeCell};

use esp_hal::dma::{BurstConfig, DmaDescriptor, DmaTxBuffer, Preparation};
use esp_hal::gpio::AnyPin;
use esp_hal::interrupt::Priority;
use esp_hal::peripherals::{Peripherals, TIMG0};
use esp_hal::sync::RawPriorityLimitedMutex;
use scanbeam_core::panel::{BandBuffer, Rows};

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

/// Turns a CPU exception into a panic, in 2 KB less flash than esp-hal's own handler.
#[cfg(target_arch = "riscv32")]
#[unsafe(export_name = "ExceptionHandler")]
extern "C" fn on_exception() -> ! {
    let (cause, address): (u8, usize);
    // SAFETY: only reads two status registers.
    unsafe {
        core::arch::asm!("csrr {}, mcause", "csrr {}, mepc", out(reg) cause, out(reg) address)
    };
    match cause {
        // The watchpoint on the stack's guard word, and esp-hal's own check of the stack pointer.
        3 | 14 => panic!("stack overflow at {address:#x}"),
        _ => panic!("CPU exception {cause} at {address:#x}"),
    }
}

/// A value that the game loop shares with the background interrupt. The panel's and the speaker's
/// interrupts have higher priorities, and carry on while it is locked.
pub struct Shared<T> {
    lock: RawPriorityLimitedMutex,
    value: RefCell<T>,
}

// SAFETY: the value is reached only under the lock.
unsafe impl<T: Send> Sync for Shared<T> {}

impl<T> Shared<T> {
    pub const PRIORITY: Priority = Priority::Priority1;

    pub const fn new(value: T) -> Self {
        Self { lock: RawPriorityLimitedMutex::new(Self::PRIORITY), value: RefCell::new(value) }
    }

    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        self.lock.lock(|| work(&mut self.value.borrow_mut()))
    }
}

/// Work for an interrupt to do.
pub type Job<'a> = &'a mut (dyn FnMut() + Send + 'a);

/// Lends `job` to code that never returns, and so may keep it for good.
pub fn lend(job: Job<'_>, keep: impl FnOnce(Job<'static>) -> core::convert::Infallible) -> ! {
    // SAFETY: `keep` cannot return and firmware does not unwind, so the borrow never ends.
    match keep(unsafe { core::mem::transmute::<Job<'_>, Job<'static>>(job) }) {}
}

/// Memory that DMA sends from.
pub struct DmaMemory<const WORDS: usize> {
    words: UnsafeCell<[u32; WORDS]>,
}

// SAFETY: the panel's bus is the only user, and its queue keeps the painter and DMA apart.
unsafe impl<const WORDS: usize> Sync for DmaMemory<WORDS> {}

/// The memory of one band.
pub type BandMemory = DmaMemory<{ size_of::<BandBuffer>() / 4 }>;

impl<const WORDS: usize> DmaMemory<WORDS> {
    pub const fn new() -> Self {
        const { assert!(WORDS * 4 <= 4092, "one descriptor holds 4,092 bytes") };
        Self { words: UnsafeCell::new([0; WORDS]) }
    }

    /// The memory, which must not be borrowed already, or written where a transfer is reading.
    #[expect(clippy::mut_from_ref, reason = "the bus's queue decides who owns the memory")]
    pub fn words(&'static self) -> &'static mut [u32; WORDS] {
        // SAFETY: a bus lends a band only through `&mut self`, and only a part that is not queued.
        unsafe { &mut *self.words.get() }
    }

    /// Where the memory lies, from word `start` on.
    pub fn source(&'static self, start: usize) -> Source {
        let first = self.words.get().cast::<u32>().wrapping_add(start).cast();
        Source { first, bytes: WORDS.saturating_sub(start) * 4 }
    }
}

/// The end of a [`DmaMemory`].
pub struct Source {
    first: *mut u8,
    bytes: usize,
}

/// The descriptors of the one transfer that runs.
struct Chain(UnsafeCell<[DmaDescriptor; Rows::MOST]>);

// SAFETY: only the panel's controller uses it, under its lock.
unsafe impl Sync for Chain {}

impl Source {
    /// Chains a descriptor for each row. A repeated row has two with the same address.
    pub fn transfer(self, rows: Rows) -> Outgoing {
        static CHAIN: Chain = Chain(UnsafeCell::new([DmaDescriptor::EMPTY; _]));
        let (first, count) = (CHAIN.0.get().cast::<DmaDescriptor>(), usize::from(rows.count));
        for (index, row) in (0..Rows::MOST).zip(rows.ranges()) {
            // The ESP32's DMA moves whole words. The SPI controller stops at its own count.
            let end = if cfg!(feature = "esp32") { row.end.next_multiple_of(4) } else { row.end };
            let bytes = end.min(self.bytes).saturating_sub(row.start);
            let is_last = index + 1 == count.min(Rows::MOST);
            let mut descriptor = DmaDescriptor::EMPTY;
            descriptor.buffer = self.first.wrapping_add(row.start);
            if !is_last {
                descriptor.next = first.wrapping_add(index + 1);
            }
            descriptor.set_size(bytes);
            descriptor.set_length(bytes);
            descriptor.reset_for_tx(is_last);
            // SAFETY: it is in the chain. Transfers start one at a time, so DMA is not reading that.
            unsafe { first.add(index).write_volatile(descriptor) };
        }
        Outgoing(first)
    }
}

/// Filled-in descriptors.
pub struct Outgoing(*mut DmaDescriptor);

// SAFETY: it points at a static.
unsafe impl Send for Outgoing {}

// SAFETY: the descriptors and their memory are statics in internal RAM, which none of the supported
// chips caches.
unsafe impl DmaTxBuffer for Outgoing {
    type View = Self;
    type Final = Self;

    fn prepare(&mut self) -> Preparation {
        Preparation {
            start: self.0,
            #[cfg(any(feature = "esp32s2", feature = "esp32s3"))]
            accesses_psram: false,
            burst_transfer: BurstConfig::default(),
            check_owner: None,
            auto_write_back: false,
        }
    }

    fn into_view(self) -> Self {
        self
    }

    fn from_view(view: Self) -> Self {
        view
    }
}
