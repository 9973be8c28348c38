//! Sound files, imported and then judged by what the mixer makes of them.

mod damage;
#[path = "../../../scanbeam-core/tests/audio/listening.rs"]
mod listening;
mod modules;
mod recordings;
mod rig;
