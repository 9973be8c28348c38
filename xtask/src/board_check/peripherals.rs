//! The virtual board's peripherals, under the esp-hal programs of `xtask/plain`. What must happen is
//! worked out from the settings that each program asks for.

use std::ops::RangeInclusive;
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use object::{Object, ObjectSection};
use scanbeam_boards::{Board, Chip};
use scanbeam_build::{Firmware, artifact};
use scanbeam_core::input::Buttons;
use scanbeam_emulator::{
    Cause, Emulator, Fault, MICROSECOND, MILLISECOND, Player, SECOND, Symbol, Symbols,
};

use crate::programs::program;

const SHARED: &str = "buttons = { up = 1, down = 3, left = 4, right = 5 }\n\
                      ladder = [{ pin = 0, a = 1234 }]\n";
const ST7789: &str = "panel = { model = 'st7789-240x240' }\n\
                      spi = { sck = 6, mosi = 7, dc = 8, reset = 10 }\n\
                      sound = { i2s = { bclk = 20, lrck = 21, dout = 2 } }";
const OLED: &str = "panel = { model = 'ssd1306-128x64' }\ni2c = { sda = 6, scl = 7 }\n\
                    sound = { pwm = 2 }";

pub fn check() -> Result<String> {
    thread::scope(|scope| {
        let mut runs = Vec::new();
        for chip in [Chip::Esp32c3, Chip::Esp32c6] {
            let programs = Programs::build(chip)?;
            runs.push(scope.spawn(move || programs.check().context(chip.name())));
        }
        runs.into_iter().try_for_each(|run| run.join().expect("a check has panicked"))
    })?;
    Ok("eleven esp-hal programs and a damaged image, on both chips".into())
}

struct Programs {
    chip: Chip,
    image: Vec<u8>,
    symbols: Symbols,
    /// The code of one function, to damage.
    function: Vec<u8>,
}

/// A program that has printed "done", or has failed.
struct Run {
    emulator: Emulator,
    log: Vec<String>,
    fault: Option<Fault>,
}

impl Programs {
    fn build(chip: Chip) -> Result<Self> {
        let mut cargo = program("cargo", &crate::root().join("xtask/plain"));
        cargo.args(["rustc", "--release", "--features", chip.name(), "--target", chip.target()]);
        cargo.arg("--target-dir").arg(crate::root().join("target/plain"));
        let elf = artifact(&mut cargo, &["--", "-Clink-arg=-Tlinkall.x"])?;
        let bytes = fs::read(&elf)?;
        let symbols = Symbols::read(&bytes)?;
        let function = symbols.all().iter().find(|it| it.name == "plain::missing_peripheral");
        let Symbol { address, bytes: length, .. } = *function.context("a function is missing")?;
        let file = object::File::parse(&bytes[..])?;
        let text = file.section_by_name(".text").context("there is no code")?;
        let function = text.data_range(address.into(), length.into())?.unwrap_or_default().into();
        let image = fs::read(Firmware::of_elf(elf, &board(chip, ST7789)?).image()?)?;
        Ok(Self { chip, image, symbols, function })
    }

    fn start(&self, image: &[u8], number: u8, wiring: &str) -> Result<Player> {
        let mut emulator = Emulator::new(&board(self.chip, wiring)?, image, self.symbols.clone())?;
        // The four directions are the number's bits, and A is the ladder's button.
        emulator.hold(Buttons::from_bits(number | 1 << 4), None);
        Ok(Player::new(emulator, 0))
    }

    fn run(&self, number: u8, wiring: &str) -> Result<Run> {
        finish(self.start(&self.image, number, wiring)?)
    }

    fn check(&self) -> Result<()> {
        let timers = self.run(0, ST7789)?;
        // 400,000 rounds of an addition and a taken branch.
        timers.expect("loop", 10_000..=10_030)?;
        timers.expect("interrupts", 100..=100)?;

        let mut panel = self.run(1, ST7789)?;
        // 115,200 bytes at 20 MHz.
        panel.expect("sending", 46_080..=47_000)?;
        let pixels = (0..240).flat_map(|row| (0..240).map(move |column| row << 8 | column));
        ensure!(pixels.eq(panel.emulator.panel().picture()?.pixels().iter().copied()), "SPI");

        let mut sound = self.run(3, ST7789)?;
        // The model looks at I2S once in 16 frames.
        sound.expect("playing", 62_400..=63_600)?;
        let heard = sound.emulator.take_samples().into_iter().filter(|&sample| sample != 0);
        ensure!(heard.eq((1..=1000).flat_map(|sample| [sample; 2])), "I2S");

        self.run(4, ST7789)?.expect("millivolts", 1230..=1238)?;

        let flash = self.run(5, ST7789)?;
        flash.expect("erase", 45_000..=45_300)?;
        flash.expect("write", 400..=600)?;
        flash.expect("sum", 0x3300..=0x3300)?;

        let mut oled = self.run(7, OLED)?;
        oled.expect("refused", 1..=1)?;
        // 130 bytes of nine bits at 100 kHz.
        oled.expect("page", 11_600..=12_400)?;
        let lit = oled.emulator.panel().picture()?.pixels();
        ensure!(lit[..128] == [0xffff; 128] && lit[128..1024] == [0; 896], "I2C");

        let heard = self.run(10, OLED)?.emulator.take_samples();
        let rises =
            heard.windows(2).filter(|pair| i32::from(pair[1]) - i32::from(pair[0]) > 20_000);
        ensure!(rises.count() == 50, "sigma-delta");
        self.check_faults()
    }

    /// The board must be able to fail.
    fn check_faults(&self) -> Result<()> {
        self.run(2, ST7789)?.expect_fault("was changed before DMA had sent it")?;
        let wrong_pin = ST7789.replace("dc = 8", "dc = 9");
        self.run(1, &wrong_pin)?
            .expect_fault("nothing drives the panel's D/C, which is on GPIO9")?;
        self.run(6, ST7789)?
            .expect_fault("interrupts are on, which crashes a chip, in `plain::careless_flash`")?;

        let watchdog = self.run(8, ST7789)?;
        watchdog.expect_fault("the watchdog of TIMG1")?;
        let now = watchdog.emulator.now() / MICROSECOND;
        watchdog.expect("fed", now - 50_100..=now - 49_900)?;

        let missing = self.run(9, ST7789)?;
        missing
            .expect_fault("LEDC, which the virtual board lacks, in `plain::missing_peripheral`")?;
        ensure!(missing.log.len() == 1 && missing.log[0].contains("LEDC"), "{:?}", missing.log);

        // Two zero bytes are an illegal instruction.
        let mut damaged = self.image.clone();
        let code = damaged.windows(self.function.len()).position(|bytes| bytes == self.function);
        let code = code.context("the image lacks the function")?;
        let flipped = damaged[code] ^ damaged[code + 1];
        damaged[code..code + 2].fill(0);
        ensure!(self.start(&damaged, 9, ST7789).is_err(), "a wrong checksum was accepted");
        damaged[code + 2] ^= flipped;
        let run = finish(self.start(&damaged, 9, ST7789)?)?;
        run.expect_fault("an illegal instruction, in `plain::missing_peripheral`")
    }
}

fn board(chip: Chip, wiring: &str) -> Result<Board> {
    Board::parse("plain", &format!("chip = {:?}\n{SHARED}{wiring}", chip.name()))
}

fn finish(mut player: Player) -> Result<Run> {
    let mut log = Vec::new();
    for end in (0..10 * SECOND).step_by(10 * MILLISECOND as usize) {
        let is_done = log.last().is_some_and(|line| line == "done");
        let fault = player.run(end).err();
        log.extend(player.emulator.take_log());
        if is_done || fault.is_some() {
            return Ok(Run { emulator: player.emulator, log, fault });
        }
    }
    bail!("the program neither ended nor failed: {log:?}")
}

impl Run {
    /// Checks a figure that the program printed.
    fn expect(&self, name: &str, range: RangeInclusive<u64>) -> Result<()> {
        let value = self.log.iter().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
        let is_clean = self.fault.as_ref().is_none_or(|it| matches!(it.cause, Cause::Watchdog(_)));
        ensure!(
            is_clean && value.is_some_and(|value| range.contains(&value)),
            "`{name}` is not in {range:?}: {:?}, {:?}",
            self.log,
            self.fault
        );
        Ok(())
    }

    fn expect_fault(&self, words: &str) -> Result<()> {
        let message = self.fault.as_ref().map(Fault::to_string).unwrap_or_default();
        ensure!(message.contains(words), "expected {words:?}, not {message:?}: {:?}", self.log);
        Ok(())
    }
}
