//! The band buffers and the display list. On RISC-V the linker gives them what RAM is to spare.

use scanbeam_core::panel::BandBuffer;
use scanbeam_core::render::Command;
use static_cell::ConstStaticCell;

pub struct Buffers {
    pub bands: &'static mut [BandBuffer],
    pub list: &'static mut [Command],
}

/// # Panics
/// If they have been taken before.
#[cfg(target_arch = "riscv32")]
pub fn take() -> Buffers {
    unsafe extern "C" {
        static mut _bands_start: u32;
        static mut _list_start: u32;
        static mut _list_end: u32;
    }
    static ONCE: ConstStaticCell<()> = ConstStaticCell::new(());
    ONCE.take();
    // SAFETY: the linker script sets these two stretches aside, and this line runs once.
    unsafe {
        Buffers {
            bands: fill(&raw mut _bands_start, &raw mut _list_start, || [0; _]),
            list: fill(&raw mut _list_start, &raw mut _list_end, || Command::EMPTY),
        }
    }
}

/// # Safety
/// Nothing else may ever use the memory from `start` to `end`.
#[cfg(target_arch = "riscv32")]
unsafe fn fill<T>(start: *mut u32, end: *mut u32, value: impl Fn() -> T) -> &'static mut [T] {
    const { assert!(align_of::<T>() <= 4) };
    let first = core::ptr::with_exposed_provenance_mut::<T>(start.addr());
    let count = (end.addr() - start.addr()) / size_of::<T>();
    // SAFETY: the memory is the caller's to give, and each item is written before it is lent.
    unsafe {
        (0..count).for_each(|index| first.add(index).write(value()));
        core::slice::from_raw_parts_mut(first, count)
    }
}

/// # Panics
/// If they have been taken before.
#[cfg(not(target_arch = "riscv32"))]
pub fn take() -> Buffers {
    static BANDS: ConstStaticCell<[BandBuffer; 3]> = ConstStaticCell::new([[0; _]; _]);
    static LIST: static_cell::StaticCell<[Command; 2 * Command::USUAL]> =
        static_cell::StaticCell::new();
    Buffers { bands: BANDS.take(), list: LIST.init_with(|| [Command::EMPTY; _]) }
}
