use serde::Deserialize;

/// A supported chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chip {
    /// The original ESP32.
    Esp32,
    /// The ESP32-S2.
    Esp32s2,
    /// The ESP32-S3.
    Esp32s3,
    /// The ESP32-C3.
    Esp32c3,
    /// The ESP32-C6.
    Esp32c6,
}

impl Chip {
    /// The name that descriptions, esp-hal's features and espflash use.
    pub fn name(self) -> &'static str {
        ["esp32", "esp32s2", "esp32s3", "esp32c3", "esp32c6"][self as usize]
    }

    /// The Rust target.
    pub fn target(self) -> &'static str {
        match self {
            Self::Esp32 => "xtensa-esp32-none-elf",
            Self::Esp32s2 => "xtensa-esp32s2-none-elf",
            Self::Esp32s3 => "xtensa-esp32s3-none-elf",
            Self::Esp32c3 => "riscv32imc-unknown-none-elf",
            Self::Esp32c6 => "riscv32imac-unknown-none-elf",
        }
    }

    /// Whether it needs Espressif's compiler, which `espup install` adds as the toolchain `esp`.
    pub fn is_xtensa(self) -> bool {
        self.target().starts_with("xtensa")
    }

    /// The bytes of RAM that statics and the stack share.
    pub fn ram(self) -> u64 {
        [192, 167, 333, 313, 441][self as usize] * 1024
    }

    /// The bytes that follow those, which the boot loader leaves free for more stack.
    pub fn reclaimed_ram(self) -> u64 {
        [0, 0, 0, 0x1_0310, 0x1_0000][self as usize]
    }

    pub(crate) fn has_pin(self, pin: u8) -> bool {
        match self {
            Self::Esp32 => matches!(pin, 0..=23 | 25..=27 | 32..=39),
            Self::Esp32s2 => matches!(pin, 0..=21 | 26..=46),
            Self::Esp32s3 => matches!(pin, 0..=21 | 26..=48),
            Self::Esp32c3 => pin <= 21,
            Self::Esp32c6 => pin <= 30,
        }
    }

    /// The pins of the flash chip, with its supply.
    pub(crate) fn is_flash_pin(self, pin: u8) -> bool {
        match self {
            Self::Esp32 => matches!(pin, 6..=11),
            Self::Esp32s2 | Self::Esp32s3 => matches!(pin, 26..=32),
            Self::Esp32c3 => matches!(pin, 11..=17),
            Self::Esp32c6 => matches!(pin, 24..=30),
        }
    }

    /// The pins that modules with PSRAM keep for it. On the S3 that is only the octal kind.
    pub(crate) fn is_psram_pin(self, pin: u8) -> bool {
        matches!((self, pin), (Self::Esp32, 16 | 17) | (Self::Esp32s3, 33..=37))
    }

    /// Such pins have no pull-up either.
    pub(crate) fn is_input_only(self, pin: u8) -> bool {
        matches!((self, pin), (Self::Esp32, 34..=39) | (Self::Esp32s2, 46))
    }

    /// The pins of ADC1. ADC2 belongs to the radio.
    pub(crate) fn analog_pins(self) -> std::ops::RangeInclusive<u8> {
        match self {
            Self::Esp32 => 32..=39,
            Self::Esp32s2 | Self::Esp32s3 => 1..=10,
            Self::Esp32c3 => 0..=4,
            Self::Esp32c6 => 0..=6,
        }
    }

    pub(crate) fn dac_pins(self) -> Option<[u8; 2]> {
        match self {
            Self::Esp32 => Some([25, 26]),
            Self::Esp32s2 => Some([17, 18]),
            _ => None,
        }
    }

    /// The DMA channels of the panel and of I2S.
    pub(crate) fn dma_channels(self) -> [&'static str; 2] {
        match self {
            Self::Esp32 | Self::Esp32s2 => ["DMA_SPI2", "DMA_I2S0"],
            _ => ["DMA_CH0", "DMA_CH1"],
        }
    }

    /// The pin that selects a flash voltage that common modules cannot use if it is high at reset.
    pub(crate) fn flash_voltage_pin(self) -> Option<u8> {
        match self {
            Self::Esp32 => Some(12),
            Self::Esp32s2 | Self::Esp32s3 => Some(45),
            _ => None,
        }
    }

    /// What else the pin does, if that matters when wiring it.
    pub(crate) fn remark(self, pin: u8) -> Option<&'static str> {
        use Chip::*;
        match (self, pin) {
            _ if self.flash_voltage_pin() == Some(pin) => Some("must not be pulled up at reset"),
            (Esp32 | Esp32s2 | Esp32s3, 0) | (Esp32c3 | Esp32c6, 9) => {
                Some("low at reset starts the boot loader")
            }
            (Esp32, 2 | 5 | 15) | (Esp32s2, 46) | (Esp32s3, 3 | 46) => Some("read at reset"),
            (Esp32c3, 2 | 8) | (Esp32c6, 4 | 5 | 8 | 15) => Some("read at reset"),
            (Esp32, 1 | 3) | (Esp32s2 | Esp32s3, 43 | 44) => Some("also UART0"),
            (Esp32c3, 20 | 21) | (Esp32c6, 16 | 17) => Some("also UART0"),
            (Esp32s2 | Esp32s3, 19 | 20) | (Esp32c3, 18 | 19) | (Esp32c6, 12 | 13) => {
                Some("also native USB")
            }
            _ => None,
        }
    }
}
