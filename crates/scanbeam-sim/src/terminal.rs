//! What games log, on standard error.

use std::io::Write;

use log::{Level, LevelFilter, Log, Metadata, Record};

struct Terminal;

impl Log for Terminal {
    fn enabled(&self, metadata: &Metadata) -> bool {
        // The window's libraries log too, and only their errors concern the user.
        let is_library = ["winit", "gilrs", "softbuffer", "calloop", "tracing"]
            .iter()
            .any(|library| metadata.target().starts_with(library));
        !is_library || metadata.level() == Level::Error
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            eprintln!("[{}] {}", record.level(), record.args());
        }
    }

    fn flush(&self) {
        _ = std::io::stderr().flush();
    }
}

/// Sends the log to the terminal, unless the program already has a logger.
pub fn start_logging() {
    if log::set_logger(&Terminal).is_ok() {
        log::set_max_level(LevelFilter::Debug);
    }
}
