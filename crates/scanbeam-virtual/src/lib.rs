//! Hardware made of software: a [`VirtualPanel`] that decodes the bytes a board would send, and
//! the input [`Script`] that stands in for a player.
//!
//! The simulator, the browser, the tests and the programs under emulation all use it. It needs an
//! allocator to start, and none from frame to frame.
#![no_std]

extern crate alloc;

mod board;
mod held;
mod panel;
mod pointer;
mod saves;
mod script;

pub use board::VirtualBoard;
pub use held::Held;
pub use panel::{Module, Picture, Traffic, Violation, VirtualPanel};
pub use pointer::Pointer;
pub use saves::{Change, SaveFile, SaveSet, SaveStore, import_saves};
pub use script::{Script, ScriptError, Step, parse_size};
