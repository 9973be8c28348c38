//! Where things are on each chip, by its PAC, esp-hal's linker scripts and ESP-IDF's headers.

use scanbeam_boards::Chip;

/// A page of registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Spi,
    Dma,
    SysTimer,
    InterruptMatrix,
    /// The C6's is a page of its own. The C3's follows the matrix.
    InterruptController,
    Gpio,
    IoMux,
    Timers(usize),
    I2s,
    I2c,
    Adc,
    /// Clocks, gates and resets.
    System,
    /// The page that has the real-time clock's watchdog.
    Rtc,
    StackMonitor,
    UsbSerial,
    FlashController,
    /// Registers that hold what is written, and change nothing that a game can see.
    Settings,
    /// A peripheral that is not modelled.
    Missing(&'static str),
}

/// What a peripheral can put on a pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    SpiClock,
    SpiData,
    SpiSelect,
    I2sClock,
    I2sWord,
    I2sData,
    I2cClock,
    I2cData,
    SigmaDelta(u32),
    Other,
}

/// The numbers of the peripherals' interrupts.
pub struct Sources {
    pub gpio: u32,
    pub spi: u32,
    pub i2c: u32,
    pub timers: [u32; 2],
    pub systimer: u32,
    pub dma: u32,
    pub software: u32,
    pub stack_monitor: u32,
}

pub struct Layout {
    pub chip: Chip,
    /// In an image's header.
    pub id: u16,
    /// Where RAM is seen as data, and as code.
    pub data_ram: u32,
    pub code_ram: u32,
    pub ram_bytes: usize,
    /// Where flash is seen as data. As code it is at [`CODE_FLASH`](Self::CODE_FLASH).
    pub data_flash: u32,
    pub cache_sets: usize,
    pub cache_ways: usize,
    /// The busiest come first.
    blocks: &'static [(u32, Block)],
    /// What the factory and the boot loader leave in registers.
    pub presets: &'static [(u32, u32)],
    /// Bits that report the end of an analogue calibration, which takes no time here.
    pub always_set: (u32, u32),
    pub random: u32,
    /// The first of the four registers that raise an interrupt by software.
    pub software_interrupts: u32,
    /// The offset of the watchdog in [`Block::Rtc`].
    pub rtc_watchdog: u32,
    pub sources: Sources,
    /// The GPIO matrix's numbers for I2C's clock, and for the first sigma-delta channel.
    i2c_signal: u32,
    sigma_delta_signal: u32,
    /// The pin that can be SPI2's chip select without the matrix.
    spi_select_pin: u8,
    /// What the ADC reads for 1,370 mV at 11 dB, as the eFuses in `presets` say.
    pub adc_reference: u32,
}

impl Layout {
    pub const CODE_FLASH: u32 = 0x4200_0000;
    /// How much flash can be mapped.
    pub const FLASH_WINDOW: u32 = 0x80_0000;
    pub const RTC_RAM: u32 = 0x5000_0000;

    pub fn of(chip: Chip) -> Option<&'static Self> {
        [&C3, &C6].into_iter().find(|layout| layout.chip == chip)
    }

    pub fn is_c6(&self) -> bool {
        self.chip == Chip::Esp32c6
    }

    #[inline]
    pub fn block(&self, address: u32) -> Option<Block> {
        let known = self.blocks.iter().find(|(page, _)| *page == address & !0xfff);
        let is_peripheral = (0x6000_0000..0x6010_0000).contains(&address);
        known.map(|known| known.1).or(is_peripheral.then_some(Block::Missing("a peripheral")))
    }

    /// The signal with this number in the GPIO matrix.
    pub fn signal(&self, number: u32) -> Signal {
        match number {
            13 => Signal::I2sClock,
            14 => Signal::I2sWord,
            15 => Signal::I2sData,
            63 => Signal::SpiClock,
            65 => Signal::SpiData,
            68 => Signal::SpiSelect,
            _ if number == self.i2c_signal => Signal::I2cClock,
            _ if number == self.i2c_signal + 1 => Signal::I2cData,
            _ => match number.wrapping_sub(self.sigma_delta_signal) {
                channel @ 0..4 => Signal::SigmaDelta(channel),
                _ => Signal::Other,
            },
        }
    }

    /// The signal of a pin whose IO_MUX function bypasses the matrix.
    pub fn direct_signal(&self, pin: u8, function: u32) -> Signal {
        match (pin, function) {
            (6, 2) => Signal::SpiClock,
            (7, 2) => Signal::SpiData,
            (_, 2) if pin == self.spi_select_pin => Signal::SpiSelect,
            _ => Signal::Other,
        }
    }
}

static C3: Layout = Layout {
    chip: Chip::Esp32c3,
    id: 5,
    data_ram: 0x3fc8_0000,
    code_ram: 0x4038_0000,
    ram_bytes: 384 << 10,
    data_flash: 0x3c00_0000,
    cache_sets: 64,
    cache_ways: 8,
    blocks: &[
        (0x600c_2000, Block::InterruptMatrix),
        (0x6002_4000, Block::Spi),
        (0x6003_f000, Block::Dma),
        (0x6002_3000, Block::SysTimer),
        (0x6000_4000, Block::Gpio),
        (0x6001_f000, Block::Timers(0)),
        (0x6002_0000, Block::Timers(1)),
        (0x6001_3000, Block::I2c),
        (0x6002_d000, Block::I2s),
        (0x600c_0000, Block::System),
        (0x600c_e000, Block::StackMonitor),
        (0x6004_0000, Block::Adc),
        (0x6004_3000, Block::UsbSerial),
        (0x6000_9000, Block::IoMux),
        (0x6000_8000, Block::Rtc),
        (0x6000_2000, Block::FlashController),
        // SPI0, the radio's power, analogue I2C, APB_CTRL, permissions and the cache.
        (0x6000_3000, Block::Settings),
        (0x6000_5000, Block::Settings),
        (0x6000_6000, Block::Settings),
        (0x6001_c000, Block::Settings),
        (0x6001_d000, Block::Settings),
        (0x6000_e000, Block::Settings),
        (0x6002_6000, Block::Settings),
        (0x600c_1000, Block::Settings),
        (0x600c_4000, Block::Settings),
        (0x6000_0000, Block::Missing("UART0")),
        (0x6001_0000, Block::Missing("UART1")),
        (0x6001_4000, Block::Missing("UHCI0")),
        (0x6001_6000, Block::Missing("RMT")),
        (0x6001_9000, Block::Missing("LEDC")),
        (0x6002_b000, Block::Missing("TWAI0")),
        (0x6003_a000, Block::Missing("AES")),
        (0x6003_b000, Block::Missing("SHA")),
        (0x6003_c000, Block::Missing("RSA")),
    ],
    // The crystal's frequency, and the eFuse that says that the ADC is calibrated.
    presets: &[(0x6000_80b8, 0x0028_0028), (0x6000_886c, 1)],
    always_set: (0x6000_e040, 1 << 24),
    random: 0x6002_60b0,
    software_interrupts: 0x600c_0028,
    rtc_watchdog: 0x90,
    sources: Sources {
        gpio: 16,
        spi: 19,
        i2c: 29,
        timers: [32, 34],
        systimer: 37,
        dma: 44,
        software: 50,
        stack_monitor: 54,
    },
    i2c_signal: 53,
    sigma_delta_signal: 55,
    spi_select_pin: 10,
    adc_reference: 2000,
};

static C6: Layout = Layout {
    chip: Chip::Esp32c6,
    id: 13,
    data_ram: 0x4080_0000,
    code_ram: 0x4080_0000,
    ram_bytes: 512 << 10,
    data_flash: Layout::CODE_FLASH,
    cache_sets: 256,
    cache_ways: 4,
    blocks: &[
        (0x2000_1000, Block::InterruptController),
        (0x6008_1000, Block::Spi),
        (0x6008_0000, Block::Dma),
        (0x6001_0000, Block::InterruptMatrix),
        (0x6000_a000, Block::SysTimer),
        (0x6009_1000, Block::Gpio),
        (0x6000_8000, Block::Timers(0)),
        (0x6000_9000, Block::Timers(1)),
        (0x6000_4000, Block::I2c),
        (0x6000_c000, Block::I2s),
        (0x6009_6000, Block::System),
        (0x600c_2000, Block::StackMonitor),
        (0x6000_e000, Block::Adc),
        (0x6000_f000, Block::UsbSerial),
        (0x6009_0000, Block::IoMux),
        (0x600b_1000, Block::Rtc),
        (0x6000_3000, Block::FlashController),
        // SPI0, HP_SYS, permissions, the radio's power, analogue I2C, the low-power side with the
        // eFuses, software interrupts and the cache.
        (0x6000_2000, Block::Settings),
        (0x6009_5000, Block::Settings),
        (0x6009_8000, Block::Settings),
        (0x6009_9000, Block::Settings),
        (0x600a_9000, Block::Settings),
        (0x600a_f000, Block::Settings),
        (0x600b_0000, Block::Settings),
        (0x600b_2000, Block::Settings),
        (0x600b_3000, Block::Settings),
        (0x600c_5000, Block::Settings),
        (0x600c_8000, Block::Settings),
        (0x6000_0000, Block::Missing("UART0")),
        (0x6000_1000, Block::Missing("UART1")),
        (0x6000_6000, Block::Missing("RMT")),
        (0x6000_7000, Block::Missing("LEDC")),
        (0x6000_b000, Block::Missing("TWAI0")),
        (0x6001_2000, Block::Missing("PCNT")),
        (0x6001_4000, Block::Missing("MCPWM0")),
    ],
    presets: &[(0x600b_1010, 0x0028_0028), (0x600b_0850, 1 << 27)],
    always_set: (0x600a_f818, 1 << 24),
    random: 0x600b_2808,
    software_interrupts: 0x600c_5090,
    rtc_watchdog: 0xc00,
    sources: Sources {
        gpio: 30,
        spi: 72,
        i2c: 50,
        timers: [51, 54],
        systimer: 57,
        dma: 69,
        software: 22,
        stack_monitor: 26,
    },
    i2c_signal: 45,
    sigma_delta_signal: 83,
    spi_select_pin: 16,
    adc_reference: 1500,
};
