//! The `scanbeam` command, run as a user runs it.

mod inspect;
mod project;
