//! What `std` would give a desktop program: memory, a log, panics and a file.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use log::{LevelFilter, Log, Metadata, Record};
use scanbeam_virtual::{Change, SaveFile};

use crate::imports::{read_from_page, write_to_page};

#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

#[panic_handler]
fn show_panic(info: &core::panic::PanicInfo) -> ! {
    write_to_page("panic", info.to_string().as_bytes());
    core::arch::wasm32::unreachable()
}

struct Console;

impl Log for Console {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        write_to_page("log", format!("[{}] {}", record.level(), record.args()).as_bytes());
    }

    fn flush(&self) {}
}

pub fn start_logging() {
    _ = log::set_logger(&Console);
    log::set_max_level(LevelFilter::Debug);
}

pub struct LocalStorage;

impl SaveFile for LocalStorage {
    fn name(&self) -> String {
        "the browser's local storage".into()
    }

    fn is_chosen(&self) -> bool {
        false
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        read_from_page("saves").ok_or_else(|| format!("cannot read {}", self.name()))
    }

    fn update(&self, change: Change) -> Result<(), String> {
        let written = change(&self.read()?).is_none_or(|text| write_to_page("saves", &text));
        written.then_some(()).ok_or_else(|| format!("cannot write {}", self.name()))
    }
}
