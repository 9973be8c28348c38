//! A plugin for QEMU 7 or 8 that passes a guest's fetches and loads through a model of the
//! ESP32-C3's flash cache. `cargo xtask bench cache` builds it as a shared library.
//!
//! It prints figures as a guest does: `code_lines`, `data_lines` and `misses` for each frame, and
//! at the end the `address` of each line that was read, with its `address_misses`.

mod model;
#[allow(unsafe_code)]
mod qemu;
