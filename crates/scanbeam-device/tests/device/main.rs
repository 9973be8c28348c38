//! The firmware's logic, against mocks of the hardware.

mod analog;
mod levels;
mod panels;
mod queue;
