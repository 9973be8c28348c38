//! The firmware's logic, against mocks of the hardware.

mod analog;
mod chips;
mod interop;
mod levels;
mod panels;
mod panic;
mod queue;
mod soft_spi;
mod stream;
mod test_card;
mod touch;
