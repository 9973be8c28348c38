//! Compresses frames to four bits each.

use scanbeam_format::sound::adpcm::{self, PACKET_FRAMES, PREDICTORS};

/// The sizes of correction beyond this one would leave the range of a frame in a single step.
const LARGEST_SIZE: u8 = 25;

pub struct Packed {
    pub data: Vec<u8>,
    /// What the decoder remembers on reaching the start of the loop.
    pub before_loop: [i16; 2],
    /// The sum of the squares of the errors.
    pub noise: u64,
}

/// One way to store a packet.
struct Packet {
    header: u8,
    corrections: [i8; PACKET_FRAMES],
    /// The two frames before it, and then its own, as they will be decoded.
    decoded: [i16; 2 + PACKET_FRAMES],
    noise: u64,
}

fn predict(predictor: usize, older: i16, last: i16) -> i32 {
    adpcm::predict(PREDICTORS[predictor], older.into(), last.into())
}

impl Packet {
    /// There is none if a frame would leave 16 bits, which the decoder does not check.
    fn new(frames: &[i16], history: [i16; 2], predictor: usize, size_code: u8) -> Option<Self> {
        let header = (predictor as u8) << 5 | size_code;
        let mut packet = Self { header, corrections: [0; _], decoded: [0; _], noise: 0 };
        packet.decoded[..2].copy_from_slice(&history);
        let size = adpcm::size(size_code);
        for (index, &frame) in frames.iter().enumerate() {
            let foretold = predict(predictor, packet.decoded[index], packet.decoded[index + 1]);
            let miss = i32::from(frame) - foretold;
            let correction = (miss + size / 2).div_euclid(size).clamp(-8, 7);
            let decoded = i16::try_from(foretold + correction * size).ok()?;
            (packet.corrections[index], packet.decoded[index + 2]) = (correction as i8, decoded);
            packet.noise += u64::from(decoded.abs_diff(frame)).pow(2);
        }
        Some(packet)
    }

    /// Takes the predictor whose worst miss is least, and tries the sizes near what that miss needs.
    fn best(frames: &[i16], history: [i16; 2]) -> Self {
        let worst_miss = |predictor| {
            let ([mut older, mut last], mut worst) = (history, 0);
            for &frame in frames {
                worst = worst.max((i32::from(frame) - predict(predictor, older, last)).abs());
                (older, last) = (last, frame);
            }
            (worst, predictor)
        };
        let (miss, predictor) = (1..PREDICTORS.len()).map(worst_miss).fold(worst_miss(0), Ord::min);
        let enough =
            (0..LARGEST_SIZE).find(|&code| adpcm::size(code) * 7 >= miss).unwrap_or(LARGEST_SIZE);
        let tries = (enough.saturating_sub(2)..=enough)
            .filter_map(|code| Self::new(frames, history, predictor, code));
        // With no predictor, corrections of 4,096 span the range exactly.
        let plain = || Self::new(frames, history, 0, 24).expect("stays within 16 bits");
        tries.min_by_key(|packet| packet.noise).unwrap_or_else(plain)
    }
}

pub fn encode(frames: &[i16], loop_start: usize) -> Packed {
    let mut packed = Packed { data: Vec::new(), before_loop: [0; 2], noise: 0 };
    let mut history = [0; 2];
    for (index, frames) in frames.chunks(PACKET_FRAMES).enumerate() {
        let Packet { header, corrections, decoded, noise } = Packet::best(frames, history);
        let before = |frame: usize| [decoded[frame], decoded[frame + 1]];
        if index == loop_start / PACKET_FRAMES {
            packed.before_loop = before(loop_start % PACKET_FRAMES);
        }
        history = before(frames.len());
        packed.data.push(header);
        packed.data.extend(
            corrections
                .as_chunks()
                .0
                .iter()
                .map(|&[first, second]| (first << 4 | second & 15) as u8),
        );
        packed.noise += noise;
    }
    packed
}
