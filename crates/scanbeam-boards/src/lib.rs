//! A board is a short TOML description. This crate checks one, lists its wiring, and turns it into
//! the source of a game's firmware.
//!
//! ```
//! use scanbeam_boards::Board;
//!
//! let text = r#"
//!     chip = "esp32c3"
//!     panel = { model = "ssd1306-128x64" }
//!     i2c = { sda = 5, scl = 6 }
//!     buttons = { a = 5 }
//! "#;
//! let error = Board::parse("mine", text).unwrap_err();
//! assert_eq!(error.to_string(), "buttons.a: GPIO5 is used twice; it is i2c.sda already");
//!
//! assert!(Board::find("c3-oled")?.wiring().contains("panel SDA"));
//! # anyhow::Ok(())
//! ```

mod board;
mod check;
mod chip;
mod panel;
mod parts;
mod pins;
mod source;

pub use board::{Board, READY};
pub use chip::Chip;
use scanbeam_device::SAVES_PARTITION;
pub use source::TEST_CARD;

/// Where the boot loader expects the program.
const PROGRAM_START: u32 = 0x1_0000;

/// The most bytes of flash that a firmware may take.
pub const PROGRAM_FLASH: u32 = SAVES_PARTITION.start - PROGRAM_START;

/// The layout of flash, as espflash reads it.
pub fn partition_table() -> String {
    let (saves, saves_size) = (SAVES_PARTITION.start, SAVES_PARTITION.len());
    format!(
        "nvs, data, nvs, 0x9000, 0x6000,\n\
         game, app, factory, {PROGRAM_START:#x}, {PROGRAM_FLASH:#x},\n\
         saves, data, undefined, {saves:#x}, {saves_size:#x},\n"
    )
}
