//! Everything that touches the machine, and so every `unsafe` line of this crate.
//!
//! A guest has one core and no interrupts, so nothing here can race.

use core::alloc::{GlobalAlloc, Layout};
use core::arch::asm;
use core::cell::Cell;
use core::ptr;

use riscv_rt as _;

// Addresses from memory.x.
unsafe extern "C" {
    static _input: u32;
    static _side_stack_top: u8;
    static _bump_start: u8;
    static _bump_end: u8;
}

struct State {
    counting: Cell<bool>,
    resumed_at: Cell<u32>,
    counted: Cell<u64>,
    allocated: Cell<usize>,
}

// SAFETY: there is one thread of execution.
unsafe impl Sync for State {}

#[global_allocator]
static STATE: State = State {
    counting: Cell::new(false),
    resumed_at: Cell::new(0),
    counted: Cell::new(0),
    allocated: Cell::new(0),
};

// The host's tracer tells the counter's reads apart by their registers.
#[inline(always)]
fn resume() {
    STATE.counting.set(true);
    let now;
    // SAFETY: only reads a counter.
    unsafe { asm!("csrr t0, minstret", out("t0") now, options(nostack)) };
    STATE.resumed_at.set(now);
}

#[inline(always)]
fn pause() {
    let now: u32;
    // SAFETY: only reads a counter.
    unsafe { asm!("csrr t1, minstret", out("t1") now, options(nostack)) };
    STATE.counting.set(false);
    STATE.counted.set(STATE.counted.get() + u64::from(now.wrapping_sub(STATE.resumed_at.get())));
}

/// Runs `work` and returns how many instructions it took, leaving out [`uncounted`] parts.
///
/// Counting adds about five. No unbroken stretch may reach 2^32 instructions.
#[inline(always)]
pub fn count(work: impl FnOnce()) -> u64 {
    assert!(!STATE.counting.get(), "counts cannot be nested");
    let before = STATE.counted.get();
    resume();
    call(work);
    pause();
    STATE.counted.get() - before
}

/// Keeps the compiler from moving any of `work` across what surrounds it.
#[inline(never)]
fn call(work: impl FnOnce()) {
    work();
}

/// Runs `work` outside any [`count`], and on a stack that [`stack_used`] does not see.
///
/// Each call adds about forty instructions to the count around it.
#[inline(always)]
pub fn uncounted<T>(work: impl FnOnce() -> T) -> T {
    let (mut work, mut result) = (Some(work), None);
    aside(&mut || result = work.take().map(|work| work()));
    result.expect("the work has run")
}

#[inline(never)]
fn aside(mut work: &mut dyn FnMut()) {
    extern "C" fn enter(work: &mut &mut dyn FnMut()) {
        work();
    }
    let was_counting = STATE.counting.get();
    if was_counting {
        pause();
    }
    let top = (&raw const _side_stack_top).addr();
    // The side stack lies above the main one.
    if stack_pointer() > top - (4 << 20) {
        work();
    } else {
        // SAFETY: the side stack is not in use, and the callee preserves s2.
        unsafe {
            asm!("mv s2, sp", "mv sp, a1", "jalr a2", "mv sp, s2",
                in("a0") &raw mut work, in("a1") top, in("a2") enter as extern "C" fn(_),
                out("s2") _, clobber_abi("C"));
        }
    }
    if was_counting {
        resume();
    }
}

#[inline(always)]
fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: only reads a register.
    unsafe { asm!("mv {}, sp", out(reg) pointer, options(nomem, nostack)) };
    pointer
}

/// Runs `work` and returns the most bytes of stack that it used, up to one mebibyte.
#[inline(never)]
pub fn stack_used(work: impl FnOnce()) -> u32 {
    const PAINT: u32 = 0x5ca9_bea3;
    let top = stack_pointer();
    let words = || (top - (1 << 20)..top).step_by(4).map(ptr::with_exposed_provenance_mut::<u32>);
    // SAFETY: these words are free stack, and the loops that touch them run on the side stack
    // and keep clear of the few words that switching to it takes.
    let clear = |word: &*mut u32| word.addr() < top - 64;
    uncounted(|| words().filter(clear).for_each(|word| unsafe { word.write_volatile(PAINT) }));
    call(work);
    let deepest = uncounted(|| words().find(|word| unsafe { word.read_volatile() } != PAINT));
    deepest.map_or(0, |word| top - word.addr()) as u32
}

/// The bytes that the host passed to this run, aligned to four.
pub fn input() -> &'static [u8] {
    let length = &raw const _input;
    let bytes = ptr::with_exposed_provenance(length.addr() + 4);
    // SAFETY: the host stores a length and that many bytes here, and nothing writes to them.
    unsafe { core::slice::from_raw_parts(bytes, length.read_volatile() as usize) }
}

// SAFETY: blocks are aligned, lie within the heap and are never handed out twice.
unsafe impl GlobalAlloc for State {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        assert!(!self.counting.get(), "counted code must not allocate");
        let heap = (&raw const _bump_start).addr();
        let start = (heap + self.allocated.get()).next_multiple_of(layout.align());
        if start.saturating_add(layout.size()) > (&raw const _bump_end).addr() {
            return ptr::null_mut();
        }
        self.allocated.set(start + layout.size() - heap);
        ptr::with_exposed_provenance_mut(start)
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[unsafe(export_name = "ExceptionHandler")]
extern "C" fn exception() -> ! {
    let (cause, address): (usize, usize);
    // SAFETY: only reads two status registers.
    unsafe { asm!("csrr {}, mcause", "csrr {}, mepc", out(reg) cause, out(reg) address) };
    panic!("CPU exception {cause} at {address:#x}");
}
