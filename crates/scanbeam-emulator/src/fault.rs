//! Why a run cannot go on.

use std::fmt;

use scanbeam_virtual::Violation;

use crate::riscv::Exception;

/// What ended a run, and where the program was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What went wrong.
    pub cause: Cause,
    /// The function that was running, or its address if it has no name.
    pub function: String,
}

/// What went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The game panicked, and logged this.
    Panic(String),
    /// An instruction failed, and the program could not deal with it.
    Exception(Exception),
    /// The game has stopped running. It may be reading a register of this peripheral.
    Stuck(Option<String>),
    /// The CPU sleeps, and nothing can wake it.
    NeverWakes,
    /// This watchdog was not fed in time.
    Watchdog(&'static str),
    /// The program asked for a restart.
    Restart,
    /// The program called the ROM at an address where the model has no function.
    UnknownRomFunction(u32),
    /// Flash was written or erased while an interrupt could run code from it.
    FlashWithInterrupts,
    /// The byte at this address changed after DMA was told to send it, and before it left.
    BufferChanged(u32),
    /// A DMA descriptor cannot be followed, for this reason.
    Dma(&'static str),
    /// The chip's pins do not give a part what it needs.
    Wiring(String),
    /// The panel was sent something that it would garble.
    Panel(Violation),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Panic(message) => write!(f, "the game {message}"),
            Self::Exception(exception) => write!(f, "the program crashed on {exception}"),
            Self::Stuck(None) => f.write_str("the game is stuck"),
            Self::Stuck(Some(name)) => write!(f, "the game waits for ever on {name}"),
            Self::NeverWakes => f.write_str("the CPU sleeps, and no interrupt can wake it"),
            Self::Watchdog(name) => write!(f, "the watchdog of {name} restarts the chip"),
            Self::Restart => f.write_str("the program restarts the chip"),
            Self::UnknownRomFunction(address) => {
                write!(f, "the virtual board lacks the ROM's function at {address:#x}")
            }
            Self::FlashWithInterrupts => {
                f.write_str("flash is written while interrupts are on, which crashes a chip")
            }
            Self::BufferChanged(address) => {
                write!(f, "the buffer at {address:#x} was changed before DMA had sent it")
            }
            Self::Dma(reason) => write!(f, "DMA stopped, since {reason}"),
            Self::Wiring(problem) => f.write_str(problem),
            Self::Panel(violation) => violation.fmt(f),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.cause {
            // A panic names its own place.
            Cause::Panic(_) => self.cause.fmt(f),
            _ => write!(f, "{}, in {}", self.cause, self.function),
        }
    }
}

impl std::error::Error for Fault {}
