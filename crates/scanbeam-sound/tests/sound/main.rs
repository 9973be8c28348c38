//! Sound files, imported and then judged by what the mixer makes of them.

mod damage;
mod modules;
mod recordings;
mod rig;
