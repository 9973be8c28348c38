//! The firmware's logic, against mocks of the hardware.

mod analog;
mod interop;
mod levels;
mod panels;
mod queue;
mod soft_spi;
mod test_card;
mod touch;
