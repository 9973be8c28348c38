//! Programs of a few instructions, whose times can be worked out on paper. Those that need a
//! compiler for the chip are in `cargo xtask check-board`.

use scanbeam_boards::Board;
use scanbeam_core::math::Rng;
use scanbeam_core::save::{Encoding, Key, Record, Replaced, Store};
use scanbeam_device::Probe;
use scanbeam_emulator::{Cause, Emulator, Event, MILLISECOND, SECOND, Split, Symbols, saves};
use scanbeam_virtual::SaveStore;

const FLASH: u32 = 0x4200_0000;
const RAM: u32 = 0x4038_0000;
const NOP: u32 = 0x13;
const WFI: u32 = 0x1050_0073;
const PROBE: u32 = (Probe::Frame as u32) << 20 | 0x2013;

/// A C3's flash with `code` at `address`, where it also starts.
fn image(address: u32, code: &[u32], is_quad: bool) -> Vec<u8> {
    let mut flash = vec![0xff; 0x1_0000];
    flash[0x8000..0x8008].copy_from_slice(&[0xaa, 0x50, 0, 0, 0, 0, 1, 0]);
    let code = Vec::from_iter(code.iter().flat_map(|word| word.to_le_bytes()));
    flash.extend([0xe9, 1, if is_quad { 0 } else { 2 }, 0x2f]);
    for word in [address, 0, 5, 0, 0, address, code.len() as u32] {
        flash.extend(word.to_le_bytes());
    }
    flash.extend(&code);
    flash.resize(flash.len() | 15, 0);
    flash.push(code.iter().fold(0xef, |sum, byte| sum ^ byte));
    flash
}

fn start(image: &[u8]) -> anyhow::Result<Emulator> {
    Emulator::new(&Board::find("c3-st7789")?, image, Symbols::default())
}

/// The third and fourth rounds of a loop of this many bytes, in all.
fn two_rounds(address: u32, bytes: usize, is_quad: bool) -> Split {
    let mut code = vec![NOP; bytes / 4 - 3];
    // `lui t0` and `jr t0`.
    code.extend([PROBE, address | 0x2b7, 0x2_8067]);
    let mut emulator = start(&image(address, &code, is_quad)).unwrap();
    let [_, second, _, fourth] = [(); 4].map(|()| {
        assert_eq!(emulator.run(SECOND), Ok(Event::Probe(Probe::Frame)));
        emulator.split()
    });
    fourth - second
}

#[test]
fn sixteen_kilobytes_stay_in_the_cache_and_ram_never_stalls() {
    for (address, bytes) in [(FLASH, 16 << 10), (RAM, 64 << 10)] {
        let split = two_rounds(address, bytes, false);
        // A cycle each, and one more for the jump, at the 80 MHz that the boot loader leaves.
        assert_eq!((split.stalled, split.running()), (0, 2 * 2 * (bytes as u64 / 4 + 1)));
    }
}

#[test]
fn a_loop_that_outgrows_the_cache_runs_at_the_speed_of_the_flash() {
    for (is_quad, line_cycles) in [(false, 312), (true, 176)] {
        // The next line is asked for once the last word has run, and the jump takes a cycle more.
        let round = 1024 * (line_cycles + 2) + 2;
        assert_eq!(two_rounds(FLASH, 32 << 10, is_quad).total(), 2 * round);
    }
}

#[test]
fn the_boot_loaders_watchdog_ends_a_program_that_only_sleeps() {
    let mut emulator = start(&image(RAM, &[WFI], false)).unwrap();
    let fault = emulator.run(20 * SECOND).unwrap_err();
    assert_eq!((fault.cause, emulator.now()), (Cause::Watchdog("the real-time clock"), 9 * SECOND));
}

#[test]
fn a_broken_image_is_refused_with_the_cause() {
    let good = image(FLASH, &[NOP; 8], false);
    let changed = |at: usize, byte| [&good[..at], &[byte], &good[at + 1..]].concat();
    for (image, cause) in [
        (Vec::new(), "no partition table"),
        (changed(0x1_0000, 0), "holds no program"),
        (changed(0x1_000c, 13), "not built for the esp32c3"),
        (changed(0x1_0021, 1), "checksum is wrong"),
        (good[..0x1_0030].into(), "cut short"),
        (image(0x1000, &[NOP], false), "goes to 0x1000"),
    ] {
        let message = format!("{:#}", start(&image).err().unwrap());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn noise_in_the_peripherals_registers_ends_in_time_or_in_a_fault() {
    const PAGES: [u32; 12] = [0x2, 0x4, 0x8, 0x9, 0x13, 0x1f, 0x23, 0x24, 0x2d, 0x3f, 0x40, 0xc2];
    let mut outcomes = [0; 2];
    for seed in 0..40 {
        let rng = &mut Rng::new(seed);
        // Opens the DMA's gate: `lui t0, SYSTEM`, `li t1, 64`, and two stores.
        let mut code = vec![0x600c_02b7, 0x0400_0313, 0x0062_aa23, 0x0002_ae23];
        for _ in 0..400 {
            let page = 0x6000_0000 | PAGES[rng.range(0..12) as usize] << 12;
            let offset = 4 * rng.range(0..64) as u32;
            // The page in `t0` and noise in `t1`, and then a store and a load.
            code.extend([page | 0x2b7, rng.bits() & !0xfff | 0x337, rng.bits() << 20 | 0x3_0313]);
            code.extend([
                offset >> 5 << 25 | (offset & 31) << 7 | 0x62_a023,
                offset << 20 | 0x2_a383,
            ]);
        }
        code.push(0x6f);
        let outcome = start(&image(RAM, &code, false)).unwrap().run(2 * MILLISECOND);
        outcomes[usize::from(outcome.is_err())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 0), "{outcomes:?}");
}

#[test]
fn saves_of_either_release_go_into_the_flash_and_come_out_the_same() {
    let [before, after] = [(); 2].map(|()| SaveStore::start(None, None).unwrap());
    let put = |store: &SaveStore, name, slot, encoding, bytes: &[u8]| {
        let record = Record { version: 3, encoding, bytes };
        store.write(Key { name, slot }, Some(record), Replaced::Discard).unwrap();
    };
    put(before, "a-name-of-all-24-letters", 255, Encoding::Named, &[7; 4000]);
    put(before, "old", 0, Encoding::Postcard { shape: Some(0xfeed_f00d) }, &[1, 2, 3]);
    put(before, "older", 0, Encoding::Postcard { shape: None }, &[]);
    put(after, "old", 0, Encoding::Named, &[9]);
    put(after, "erased", 1, Encoding::Named, &[9]);

    let mut emulator = start(&image(RAM, &[WFI], false)).unwrap();
    saves::fill(&mut emulator, &before.saves()).unwrap();
    saves::copy_out(&mut emulator, after).unwrap();
    assert_eq!(after.saves(), before.saves());
}
