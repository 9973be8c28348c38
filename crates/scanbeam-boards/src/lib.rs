//! A board is a short TOML description. This crate checks one, and lists its wiring.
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
pub mod parts;
mod pins;
mod stand_in;

pub use board::{Board, READY};
pub use chip::Chip;
pub use pins::Wire;
