//! Decodes ADPCM, the compression to four bits a frame.

use scanbeam_format::sound::adpcm::{self, PACKET_FRAMES, PREDICTORS};

const PACKET_BYTES: usize = 1 + PACKET_FRAMES / 2;

/// Fills `out` from `frame` on. `history` holds the two frames before, and is moved along.
pub(super) fn decode(data: &[u8], mut frame: usize, history: &mut [i16; 2], mut out: &mut [i16]) {
    let [mut older, mut last] = history.map(i32::from);
    while !out.is_empty() {
        let packet = &data[frame / PACKET_FRAMES * PACKET_BYTES..][..PACKET_BYTES];
        let (weights, size) =
            (PREDICTORS[usize::from(packet[0] >> 5)], adpcm::size(packet[0] % 32));
        let mut next = |correction: i8| {
            let foretold = adpcm::predict(weights, older, last);
            (older, last) = (last, foretold + i32::from(correction) * size);
            last as i16
        };

        let place = frame % PACKET_FRAMES;
        let (mut run, rest) = out.split_at_mut(out.len().min(PACKET_FRAMES - place));
        (frame, out) = (frame + run.len(), rest);
        let bytes = &packet[1 + place.div_ceil(2)..];
        if place % 2 == 1
            && let Some(first) = run.split_off_first_mut()
        {
            *first = next((packet[1 + place / 2] as i8) << 4 >> 4);
        }
        let (pairs, odd) = run.as_chunks_mut();
        for (pair, &byte) in pairs.iter_mut().zip(bytes) {
            *pair = [next(byte as i8 >> 4), next((byte as i8) << 4 >> 4)];
        }
        if let [odd] = odd {
            *odd = next(bytes[pairs.len()] as i8 >> 4);
        }
    }
    *history = [older as i16, last as i16];
}
