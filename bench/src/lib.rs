//! What the rendering guests share.

#![no_std]

extern crate alloc;

pub mod rig;
#[path = "../../xtask/src/bench/workload.rs"]
pub mod workload;
