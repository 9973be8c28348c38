//! Counts the instructions of RV32IMC programs under QEMU.
//!
//! A *guest* is a program on the `scanbeam-guest` runtime, built as firmware is.
//!
//! ```no_run
//! # use std::{path::Path, time::Duration};
//! let guest = scanbeam_profile::Guest::build(Path::new("bench"), "calibrate")?;
//! let figures = guest.run(&1000u32.to_le_bytes(), Duration::from_secs(10))?;
//! println!("{} instructions", figures.one("instructions")?);
//! # anyhow::Ok(())
//! ```

mod cargo;
mod figures;
mod guest;
mod trace;

pub use figures::Figures;
pub use guest::Guest;
pub use trace::{Instruction, Trace};
