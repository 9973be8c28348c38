//! Everything that touches QEMU, and so every `unsafe` line of this crate.

use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::ops::Range;

use crate::model::{Access, Cache, Frame};

/// A block of instructions or one of them, which only QEMU looks into.
type Handle = *mut c_void;
const NO_REGISTERS: c_int = 0;
const LOADS_AND_STORES: c_int = 3;

// QEMU only hands a `Block` back, so its layout does not matter.
#[allow(improper_ctypes)]
unsafe extern "C" {
    safe fn qemu_plugin_register_vcpu_tb_trans_cb(id: u64, call: extern "C" fn(u64, Handle));
    fn qemu_plugin_tb_n_insns(block: Handle) -> usize;
    fn qemu_plugin_tb_get_insn(block: Handle, index: usize) -> Handle;
    fn qemu_plugin_insn_vaddr(instruction: Handle) -> u64;
    fn qemu_plugin_insn_size(instruction: Handle) -> usize;
    fn qemu_plugin_insn_disas(instruction: Handle) -> *const c_char;
    fn qemu_plugin_register_vcpu_tb_exec_cb(
        block: Handle,
        call: extern "C" fn(c_uint, &Block),
        flags: c_int,
        data: &'static Block,
    );
    fn qemu_plugin_register_vcpu_mem_cb(
        instruction: Handle,
        call: extern "C" fn(c_uint, u32, u64, usize),
        flags: c_int,
        accesses: c_int,
        data: usize,
    );
}

#[unsafe(export_name = "qemu_plugin_version")]
static INTERFACE_VERSION: c_int = 1;

#[unsafe(no_mangle)]
extern "C" fn qemu_plugin_install(id: u64, _: Handle, _: c_int, _: Handle) -> c_int {
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    0
}

/// What a guest says by reading its counter into a particular register, which always ends a block.
#[derive(Clone, Copy)]
enum Signal {
    Resume,
    Pause,
    EndOfFrame,
    EndOfRun,
}

const SIGNALS: [(&str, Signal); 4] = [
    ("t0,minstret", Signal::Resume),
    ("t1,minstret", Signal::Pause),
    ("t2,minstret", Signal::EndOfFrame),
    ("t3,minstret", Signal::EndOfRun),
];

struct Block {
    bytes: Range<u64>,
    signal: Option<Signal>,
}

#[derive(Default)]
struct Guest {
    cache: Cache,
    is_counting: bool,
}

thread_local! {
    /// A guest has one core, which QEMU runs on one thread.
    static GUEST: RefCell<Guest> = RefCell::default();
}

extern "C" fn on_translation(_: u64, block: Handle) {
    // SAFETY: QEMU keeps the block, which is never empty, and its instructions for this call.
    unsafe {
        let count = qemu_plugin_tb_n_insns(block);
        let nth = |index| qemu_plugin_tb_get_insn(block, index);
        for one in (0..count).map(nth) {
            qemu_plugin_register_vcpu_mem_cb(one, on_access, NO_REGISTERS, LOADS_AND_STORES, 0);
        }
        let last = nth(count - 1);
        let end = qemu_plugin_insn_vaddr(last) + qemu_plugin_insn_size(last) as u64;
        let text = CStr::from_ptr(qemu_plugin_insn_disas(last)).to_string_lossy();
        let signal = SIGNALS.iter().find(|signal| text.contains(signal.0)).map(|signal| signal.1);
        let data = Box::new(Block { bytes: qemu_plugin_insn_vaddr(nth(0))..end, signal });
        qemu_plugin_register_vcpu_tb_exec_cb(block, on_run, NO_REGISTERS, Box::leak(data));
    }
}

/// Loads are aligned, so none spans two lines, and nothing stores to flash.
extern "C" fn on_access(_: c_uint, _: u32, address: u64, _: usize) {
    GUEST.with_borrow_mut(|guest| guest.read(address..address + 1, Access::Load));
}

extern "C" fn on_run(_: c_uint, block: &Block) {
    GUEST.with_borrow_mut(|guest| {
        guest.read(block.bytes.clone(), Access::Fetch);
        block.signal.into_iter().for_each(|signal| guest.receive(signal));
    });
}

impl Guest {
    fn read(&mut self, bytes: Range<u64>, access: Access) {
        if self.is_counting {
            self.cache.read(bytes, access);
        }
    }

    fn receive(&mut self, signal: Signal) {
        match signal {
            Signal::Resume => self.is_counting = true,
            Signal::Pause => self.is_counting = false,
            Signal::EndOfFrame => {
                let Frame { code_lines, data_lines, misses } = self.cache.end_frame();
                println!("code_lines {code_lines}\ndata_lines {data_lines}\nmisses {misses}");
            }
            Signal::EndOfRun => {
                for (address, misses) in self.cache.misses() {
                    println!("address {address}\naddress_misses {misses}");
                }
            }
        }
    }
}
