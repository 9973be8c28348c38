//! Sound, judged by the samples that come out.

mod effects;
mod listening;
mod medley;
mod music;
mod notation;
mod pool;
mod rig;
mod signal;
mod stream;
