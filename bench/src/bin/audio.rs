//! The mixer: steady voices from their first sample, a medley of music and effects, and recordings.

#![no_std]
#![no_main]

#[path = "../../../crates/scanbeam-core/tests/audio/medley.rs"]
mod medley;
#[path = "../../../xtask/src/bench/recorded.rs"]
mod recorded;

use core::hint::black_box;

use scanbeam_core::audio::{Mix, Mixer, Speaker, TICK_SAMPLES};
use scanbeam_core::prelude::*;
use scanbeam_guest::{count, input, report, stack_used, uncounted};

scanbeam_guest::main!(main);

const BLOCKS: usize = 172;
const BLOCK_SAMPLES: usize = 128;

const fn voice(wave: Wave, hertz: u32) -> Tone {
    Tone::new(wave, hertz, 0).held().volume(50).envelope(10, 200, 60, 0)
}

const VOICES: &[Tone] = &[
    voice(Wave::Pulse(fx!(0.5)), 440),
    voice(Wave::Pulse(fx!(0.25)), 554),
    voice(Wave::Triangle, 110),
    voice(Wave::Noise, 4410),
    voice(Wave::Pulse(fx!(0.125)), 659),
    voice(Wave::Triangle, 220),
    voice(Wave::Saw, 330),
    voice(Wave::Noise, 11_025),
];

/// Eight of each kind of voice that costs most.
const SINES: &[Tone] = &[voice(Wave::Sine, 440).volume(30); 8];
const TOP_C: &[Tone] = &[voice(Wave::SQUARE, 2093).volume(30); 8];
const HISS: &[Tone] = &[voice(Wave::Noise, 31_000).volume(30); 8];

/// The input is the name of the work, or a scene of recordings.
fn main() {
    match input() {
        b"voices_8" => steady(VOICES),
        b"voices_4" => steady(&VOICES[..4]),
        b"silent" => steady(&[]),
        b"sines" => steady(SINES),
        b"top_c" => steady(TOP_C),
        b"hiss" => steady(HISS),
        input => input.strip_prefix(recorded::TAG).map_or_else(medley, recordings),
    }
}

fn steady(voices: &'static [Tone]) {
    let (mut sound, mut mixer): (Sound, Mixer) = black_box(Default::default());
    let mut block = [0; BLOCK_SAMPLES];
    let instructions = count(|| {
        black_box(voices).iter().for_each(|tone| _ = sound.play(tone));
        for index in 0..BLOCKS {
            if index % (TICK_SAMPLES / BLOCK_SAMPLES) == 0 {
                sound.begin_tick();
                sound.hand_over(&mut mixer);
            }
            black_box(&mut mixer).render(black_box(&mut block));
        }
    });
    assert_eq!(block.iter().any(|&sample| sample != 0), !voices.is_empty());
    report("instructions", instructions);
    report("samples", (BLOCKS * BLOCK_SAMPLES) as u64);
    report("stack", stack_used(|| black_box(&mut mixer).render(black_box(&mut block))));
}

fn recordings(scene: &[u8]) {
    let mut stage = recorded::Stage::new(postcard::from_bytes(scene).expect("a scene"));
    let mut hash = 0;
    let instructions =
        count(|| stage.play(|samples| uncounted(|| hash = recorded::hash(hash, samples))));
    report("instructions", instructions);
    report("samples", u64::from(stage.ticks) * TICK_SAMPLES as u64);
    report("hash", hash);
}

fn medley() {
    let mut hash = 0;
    let instructions = count(|| {
        let hear = |samples: &[i16]| uncounted(|| hash = medley::hash(hash, samples));
        medley::play(black_box(BLOCK_SAMPLES), hear);
    });
    assert_eq!(hash, medley::HASH, "the samples differ from the desktop's");
    report("instructions", instructions);
    report("samples", u64::from(medley::TICKS) * TICK_SAMPLES as u64);
    report("ram", (size_of::<Sound>() + size_of::<Mixer>()) as u64);
}
