//! What the rendering guests share.

#![no_std]

extern crate alloc;

pub mod rig;
pub mod workload;
