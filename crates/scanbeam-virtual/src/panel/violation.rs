use core::fmt;

/// Something that was sent to a panel and that real glass would garble. Bytes are command codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    /// The controller has no such command, or not in its present mode.
    UnknownCommand(u8),
    /// A command has too few or too many parameters.
    ParameterCount(u8),
    /// A command has a parameter that the controller does not take.
    BadParameter(u8),
    /// A command came while the controller was still resetting or waking.
    TooSoon {
        /// The command.
        code: u8,
        /// How much longer the wait had to be.
        millis: u64,
    },
    /// A window ends before it starts, or outside the RAM.
    BadWindow,
    /// More pixels were sent than the window holds.
    Overrun,
    /// Pixels were sent while the controller was in its 18-bit format.
    FormatNotSet,
    /// Data came that no command had asked for.
    StrayData,
    /// A panel was switched on without the setting that this command makes for its glass.
    WrongSetting(u8),
    /// An I2C transfer has a control byte that is none of `00`, `40`, `80` and `C0`.
    BadControlByte(u8),
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a real panel would garble this: ")?;
        match self {
            Self::UnknownCommand(code) => write!(f, "it does not take command {code:02X} now"),
            Self::ParameterCount(code) => {
                write!(f, "command {code:02X} has the wrong number of parameters")
            }
            Self::BadParameter(code) => write!(f, "command {code:02X} has a bad parameter"),
            Self::TooSoon { code, millis } => {
                write!(f, "command {code:02X} came {millis} ms too soon")
            }
            Self::BadWindow => f.write_str("a window is backwards or outside the RAM"),
            Self::Overrun => f.write_str("more pixels came than the window holds"),
            Self::FormatNotSet => f.write_str("pixels came before a 12- or 16-bit format was set"),
            Self::StrayData => f.write_str("data came that no command had asked for"),
            Self::WrongSetting(code) => {
                write!(f, "it is on, but command {code:02X} has not set it up for its glass")
            }
            Self::BadControlByte(byte) => write!(f, "{byte:02X} is no I2C control byte"),
        }
    }
}

impl core::error::Error for Violation {}
