//! Each program uses one peripheral, as its own documentation shows. The buttons that are held at
//! power-on choose one. `xtask/src/board_check/peripherals.rs` has the wiring and what must happen.

#![no_std]
#![no_main]

use core::cell::RefCell;

use critical_section::Mutex;
use esp_hal::analog::adc::{Adc, AdcCalLine, AdcConfig, Attenuation};
use esp_hal::clock::CpuClock;
use esp_hal::delay::Delay;
use esp_hal::gpio::{Input, InputConfig, Level, Output, OutputConfig, Pin, Pull};
use esp_hal::i2s::master::{Channels, DataFormat, I2s, TdmConfig};
use esp_hal::peripherals::{LEDC, Peripherals};
use esp_hal::spi::master::{Config, Spi};
use esp_hal::time::{Duration, Instant, Rate};
use esp_hal::timer::PeriodicTimer;
use esp_hal::timer::timg::{MwdtStage, TimerGroup};
use esp_hal::{Blocking, handler, i2c, sdm};
use esp_println::println;

esp_bootloader_esp_idf::esp_app_desc!();

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    println!("{info}");
    loop {
        core::hint::spin_loop();
    }
}

#[esp_hal::main]
fn main() -> ! {
    let chip = esp_hal::init(esp_hal::Config::default().with_cpu_clock(CpuClock::max()));
    let pins =
        [chip.GPIO1.degrade(), chip.GPIO3.degrade(), chip.GPIO4.degrade(), chip.GPIO5.degrade()];
    let held = pins.map(|pin| Input::new(pin, InputConfig::default().with_pull(Pull::Up)).is_low());
    // SAFETY: the programs use none of those four pins.
    let chip = unsafe { Peripherals::steal() };
    match held.iter().rev().fold(0, |number, &is_held| number << 1 | u8::from(is_held)) {
        0 => timers(chip),
        1 => panel(chip, false),
        2 => panel(chip, true),
        3 => sound(chip),
        4 => voltage(chip),
        5 => flash(chip),
        6 => careless_flash(),
        7 => oled(chip),
        8 => watchdog(chip),
        9 => missing_peripheral(),
        _ => pulses(chip),
    }
    println!("done");
    loop {
        core::hint::spin_loop();
    }
}

fn report_time(name: &str, work: impl FnOnce()) {
    let start = Instant::now();
    work();
    println!("{name} {}", start.elapsed().as_micros());
}

fn timers(chip: Peripherals) {
    type Counting = (PeriodicTimer<'static, Blocking>, u32);
    static TIMER: Mutex<RefCell<Option<Counting>>> = Mutex::new(RefCell::new(None));

    #[handler]
    fn on_alarm() {
        critical_section::with(|section| {
            if let Some((timer, count)) = &mut *TIMER.borrow_ref_mut(section) {
                timer.clear_interrupt();
                *count += 1;
            }
        });
    }
    // SAFETY: touches one register.
    report_time("loop", || unsafe {
        core::arch::asm!("2: addi {0}, {0}, -1", "bnez {0}, 2b", inout(reg) 400_000 => _);
    });
    let mut timer = PeriodicTimer::new(TimerGroup::new(chip.TIMG0).timer0);
    timer.set_interrupt_handler(on_alarm);
    timer.start(Duration::from_micros(300)).unwrap();
    timer.listen();
    critical_section::with(|section| TIMER.replace(section, Some((timer, 0))));
    Delay::new().delay_micros(30_150);
    let count = critical_section::with(|section| TIMER.borrow_ref(section).as_ref().unwrap().1);
    println!("interrupts {count}");
}

/// Fills an ST7789 so that a pixel's two bytes are its row and its column.
fn panel(chip: Peripherals, is_hasty: bool) {
    let config =
        Config::default().with_frequency(Rate::from_mhz(20)).with_mode(esp_hal::spi::Mode::_3);
    let mut spi = Spi::new(chip.SPI2, config).unwrap().with_sck(chip.GPIO6).with_mosi(chip.GPIO7);
    let _reset = Output::new(chip.GPIO10, Level::High, OutputConfig::default());
    let mut dc = Output::new(chip.GPIO8, Level::Low, OutputConfig::default());
    let window = &[0, 0, 0, 239][..];
    for (code, parameters) in [
        (0x11, &[][..]),
        (0x3a, &[0x55]),
        (0x21, &[]),
        (0x29, &[]),
        (0x2a, window),
        (0x2b, window),
        (0x2c, &[]),
    ] {
        dc.set_low();
        spi.write(&[code]).unwrap();
        dc.set_high();
        spi.write(parameters).unwrap();
        Delay::new().delay_millis(6);
    }
    let (mut spi, mut buffer) =
        (spi.with_dma(chip.DMA_CH0), esp_hal::dma_tx_buffer!(28_800).unwrap());
    let mut sending = Duration::ZERO;
    for quarter in 0..4 {
        for (index, pixel) in buffer.as_mut_slice().chunks_mut(2).enumerate() {
            pixel.copy_from_slice(&[(60 * quarter + index / 240) as u8, (index % 240) as u8]);
        }
        let (last, start) = (&raw mut buffer.as_mut_slice()[28_799], Instant::now());
        let Ok(transfer) = spi.write_buffer(28_800, buffer) else { panic!("SPI refused") };
        if is_hasty {
            // SAFETY: none. This is the mistake that must be caught.
            unsafe { last.write_volatile(0) };
        }
        (spi, buffer) = transfer.wait();
        sending += start.elapsed();
    }
    println!("sending {}", sending.as_micros());
}

/// Plays the samples 1 to 1,000 at 16 kHz, in stereo with a silent right.
fn sound(chip: Peripherals) {
    let config = TdmConfig::new_tdm_philips()
        .with_sample_rate(Rate::from_hz(16_000))
        .with_data_format(DataFormat::Data16Channel16)
        .with_channels(Channels::STEREO);
    let i2s = I2s::new(chip.I2S0, chip.DMA_CH1, config).unwrap().i2s_tx;
    let sender = i2s.with_bclk(chip.GPIO20).with_ws(chip.GPIO21).with_dout(chip.GPIO2).build();
    let mut buffer = esp_hal::dma_tx_buffer!(4000).unwrap();
    for (frame, sample) in buffer.as_mut_slice().chunks_mut(4).zip(1u32..) {
        frame.copy_from_slice(&sample.to_le_bytes());
    }
    let Ok(transfer) = sender.write(buffer) else { panic!("I2S refused") };
    report_time("playing", || while !transfer.is_done() {});
}

fn voltage(chip: Peripherals) {
    let mut config = AdcConfig::new();
    let mut pin = config.enable_pin_with_cal::<_, AdcCalLine<_>>(chip.GPIO0, Attenuation::_11dB);
    let mut adc = Adc::new(chip.ADC1, config);
    let millivolts = core::iter::repeat_with(|| adc.read_oneshot(&mut pin)).flatten().next();
    println!("millivolts {}", millivolts.unwrap());
}

fn flash(chip: Peripherals) {
    const AT: u32 = 0x1f_0000;
    let (mut flash, mut page) = (esp_storage::FlashStorage::new(chip.FLASH), [0; 256]);
    flash.write_nor(AT, &[0; 256]).unwrap();
    report_time("erase", || flash.erase(AT, AT + 4096).unwrap());
    report_time("write", || flash.write_nor(AT, &[0xf3; 256]).unwrap());
    // Writing only ever clears bits.
    flash.write_nor(AT, &[0x3f; 256]).unwrap();
    flash.read_nor(AT, &mut page).unwrap();
    println!("sum {}", page.iter().map(|&byte| u32::from(byte)).sum::<u32>());
}

#[inline(never)]
fn careless_flash() {
    unsafe extern "C" {
        fn esp_rom_spiflash_write(address: u32, words: *const u32, bytes: u32) -> i32;
    }
    // SAFETY: none. Interrupts are on, and that must be caught.
    println!("result {}", unsafe { esp_rom_spiflash_write(0x1f_0000, &0, 4) });
}

/// Lights the top row of an SSD1306's first page, and calls on an address where nothing is.
fn oled(chip: Peripherals) {
    let config = i2c::master::Config::default().with_frequency(Rate::from_khz(100));
    let mut i2c =
        i2c::master::I2c::new(chip.I2C0, config).unwrap().with_sda(chip.GPIO6).with_scl(chip.GPIO7);
    println!("refused {}", u8::from(i2c.write(0x3d, &[0, 0xae]).is_err()));
    i2c.write(0x3c, &[0, 0x8d, 0x14, 0xa1, 0xc8, 0xaf, 0xb0]).unwrap();
    let mut page = [1; 129];
    page[0] = 0x40;
    report_time("page", || i2c.write(0x3c, &page).unwrap());
}

fn watchdog(chip: Peripherals) {
    let mut watchdog = TimerGroup::new(chip.TIMG1).wdt;
    watchdog.set_timeout(MwdtStage::Stage0, Duration::from_millis(50));
    watchdog.enable();
    for _ in 0..3 {
        Delay::new().delay_millis(40);
        watchdog.feed();
    }
    println!("fed {}", Instant::now().duration_since_epoch().as_micros());
    Delay::new().delay_millis(100);
}

#[inline(never)]
fn missing_peripheral() {
    for _ in 0..2 {
        LEDC::regs().int_clr().reset();
    }
    while LEDC::regs().int_raw().read().bits() == 0 {}
}

/// A square wave of 500 Hz, for a tenth of a second.
fn pulses(chip: Peripherals) {
    let mut channel = sdm::Channel::new(chip.SDM_CH0, chip.GPIO2, sdm::ChannelConfig::new());
    for half in 0..100 {
        channel.set_duty(if half % 2 == 0 { 128 } else { 0 });
        Delay::new().delay_millis(1);
    }
}
