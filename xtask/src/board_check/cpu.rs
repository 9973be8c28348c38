//! The virtual board's CPU, with QEMU as the oracle.

use std::time::Duration;

use anyhow::{Result, ensure};
use scanbeam_core::math::Rng;

use crate::guest::Guest;

const SEEDS: u64 = 8;
const INSTRUCTIONS: usize = 20_000;

/// `a0` holds the address of the memory, and `s11` a sum of every result on the way.
const BASE: u32 = 10;
const SUM: u32 = 27;

pub fn check() -> Result<String> {
    let (bench, timeout) = (crate::root().join("bench"), Duration::from_secs(600));
    let guest = Guest::build(&bench, "instructions")?;
    for seed in 0..SEEDS {
        let code = random_program(&mut Rng::new(seed));
        let expected = guest.run(&code, timeout)?;
        ensure!(expected.all("word").iter().filter(|&&word| word != 0).count() > 512, "little ran");
        ensure!(guest.run_on_model(&code)? == expected, "seed {seed} ends otherwise on QEMU");
    }
    // These report their counts of instructions with their results.
    for (name, input) in [("physics", "bodies_32"), ("audio", "voices_8")] {
        let guest = Guest::build(&bench, name)?;
        let (expected, found) =
            (guest.run(input.as_bytes(), timeout)?, guest.run_on_model(input.as_bytes())?);
        ensure!(found == expected, "`bench {name}` gives {found:?}, and on QEMU {expected:?}");
    }
    Ok(format!("{} random instructions and two benchmarks", SEEDS as usize * INSTRUCTIONS))
}

/// Instructions put together from random bits by the specification's formats, with no decoder.
fn random_program(rng: &mut Rng) -> Vec<u8> {
    let mut code = Vec::new();
    let mut emit =
        |word: u32| code.extend(&word.to_le_bytes()[..if word & 3 == 3 { 4 } else { 2 }]);
    let writable = Vec::from_iter((5..32).filter(|register| ![BASE, SUM].contains(register)));
    // Every register, and the stack that compressed loads reach, starts with a known value.
    for &register in writable.iter().chain(&[SUM]) {
        emit(rng.bits() & !0xfff | register << 7 | 0x37);
    }
    (0..64).for_each(|word| emit(store(2, 2, 5, 4 * word)));
    for _ in 0..INSTRUCTIONS {
        let bits = rng.bits();
        let mut pick = |choices: &[u32]| choices[rng.bits() as usize % choices.len()];
        let (rd, rs1, rs2) = (pick(&writable), pick(&writable), pick(&writable));
        let (short, other) = (pick(&[0, 1, 3, 4, 5, 6, 7]), pick(&[0, 1, 3, 4, 5, 6, 7]));
        let with = |funct3: u32, high: u32, opcode| {
            high << 20 | rs1 << 15 | funct3 << 12 | rd << 7 | opcode
        };
        let width = pick(&[0, 1, 2]);
        let offset = bits & 0xfff & !((1 << width) - 1);
        let word = match pick(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]) {
            0 => bits & !0xfff | rd << 7 | pick(&[0x37, 0x17]),
            1 => with(pick(&[0, 2, 3, 4, 6, 7]), bits >> 20, 0x13),
            2 => with(5, pick(&[0, 0x400]) | bits & 31, 0x13),
            3 => with(1, bits & 31, 0x13),
            4 | 5 => with(bits & 7, pick(&[0, 0x20]) | rs2, 0x33),
            6 => with(pick(&[0, 5]), 0x400 | rs2, 0x33),
            // Zero and minus one, the edges of division, and with a shift the least number.
            7 => pick(&[0, 0xfff]) << 20 | rd << 7 | 0x13,
            8 => {
                offset << 20
                    | BASE << 15
                    | (width | if width < 2 { bits >> 12 & 4 } else { 0 }) << 12
                    | rd << 7
                    | 3
            }
            9 | 10 => store(width, BASE, pick(&[rs2, SUM]), offset),
            11 => {
                pick(&[0, 1, 4, 8, 12, 16, 20, 24, 28]) << 27
                    | rs2 << 20
                    | BASE << 15
                    | 2 << 12
                    | rd << 7
                    | 0x2f
            }
            // A branch over the addition to the sum that follows.
            12 => rs2 << 20 | rs1 << 15 | pick(&[0, 1, 4, 5, 6, 7]) << 12 | 8 << 7 | 0x63,
            // c.addi, c.li and c.lui; c.slli; c.mv and c.add.
            13 => pick(&[0, 2, 3]) << 13 | bits & 0x1078 | 4 | rd << 7 | 1,
            14 => pick(&[bits & 0x78 | 4, 0x8000 | bits & 0x1000 | rs2 << 2]) | rd << 7 | 2,
            // c.srli, c.srai and c.andi; c.sub, c.xor, c.or and c.and.
            15 => {
                0x8001
                    | short << 7
                    | pick(&[
                        bits & 0x478 | 4,
                        0x800 | bits & 0x107c,
                        0xc00 | bits & 0x60 | other << 2,
                    ])
            }
            // c.lw and c.sw; c.lwsp and c.swsp; c.beqz and c.bnez over the addition.
            16 => pick(&[0x4000, 0xc000]) | bits & 0x1c60 | (BASE - 8) << 7 | short << 2,
            17 => pick(&[0x4002 | bits & 0x107c | rd << 7, 0xc002 | bits & 0x1f80 | rs2 << 2]),
            _ => pick(&[0xc019, 0xe019]) | short << 7,
        };
        emit(word);
        emit(pick(&[rd, short + 8]) << 20 | SUM << 15 | SUM << 7 | 0x33);
    }
    (5..32)
        .filter(|&register| register != BASE)
        .for_each(|register| emit(store(2, BASE, register, 4 * register)));
    emit(0x8082);
    code
}

fn store(width: u32, base: u32, source: u32, offset: u32) -> u32 {
    offset >> 5 << 25 | source << 20 | base << 15 | width << 12 | (offset & 31) << 7 | 0x23
}
