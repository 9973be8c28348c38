//! How long a module's headers say that its file is. The library plays what there is of one that is
//! cut short, and leaves out the instruments that are missing.

use super::rewrite::{long_at, number_at};

/// Some old trackers lose a few bytes of the last sample.
const SLACK: usize = 8;

/// Whether a file reaches `end`, which is nothing if its headers are not all there.
pub fn reaches(bytes: &[u8], end: Option<usize>) -> bool {
    end.is_some_and(|end| end <= bytes.len() + SLACK)
}

pub fn of_mod(bytes: &[u8]) -> Option<usize> {
    // Kinds with any other mark are too rare or too loosely made to be checked.
    let channels = match *bytes.get(1080..1084)? {
        [b'M', _, b'K', _] | [b'F', b'L', b'T', b'4'] => 4,
        [digit @ b'1'..=b'9', b'C', b'H', b'N'] => digit - b'0',
        [tens @ b'1'..=b'3', digit @ b'0'..=b'9', b'C', b'H'] => 10 * (tens - b'0') + digit - b'0',
        _ => return Some(0),
    };
    let last_pattern = bytes[952..][..bytes[950].min(128).into()].iter().max()?;
    let words =
        |sample: usize| u16::from_be_bytes([bytes[42 + 30 * sample], bytes[43 + 30 * sample]]);
    let samples = (0..31).map(words).filter(|&words| words > 1).map(|words| 2 * usize::from(words));
    Some(
        1084 + (usize::from(*last_pattern) + 1) * 256 * usize::from(channels)
            + samples.sum::<usize>(),
    )
}

pub fn of_xm(bytes: &[u8]) -> Option<usize> {
    let mut at = 60 + long_at(bytes, 60)?;
    for _ in 0..number_at(bytes, 70)? {
        at += long_at(bytes, at)? + number_at(bytes, at + 7)?;
    }
    for _ in 0..number_at(bytes, 72)? {
        let samples = number_at(bytes, at + 27)?;
        let headers = at + long_at(bytes, at)?;
        at = headers + 40 * samples;
        for header in (headers..at).step_by(40) {
            let is_compressed = *bytes.get(header + 17)? == 0xad;
            at += long_at(bytes, header)? / if is_compressed { 2 } else { 1 };
        }
    }
    Some(at)
}

pub fn of_s3m(bytes: &[u8]) -> Option<usize> {
    let pointers = 96 + number_at(bytes, 32)?;
    (0..number_at(bytes, 34)?).try_fold(0, |end, sample| {
        let at = 16 * number_at(bytes, pointers + 2 * sample)?;
        let header = bytes.get(at..at + 32)?;
        let start = 16 * (usize::from(header[13]) << 16 | number_at(header, 14)?);
        let length = long_at(header, 16)? << (header[31] & 0b110).count_ones();
        let is_plain_sample = header[0] == 1 && header[30] == 0 && length > 0;
        Some(if is_plain_sample { end.max(start + length) } else { end })
    })
}

pub fn of_it(bytes: &[u8]) -> Option<usize> {
    let pointers = 192 + number_at(bytes, 32)? + 4 * number_at(bytes, 34)?;
    (0..number_at(bytes, 36)?).try_fold(0, |end, sample| {
        let header = long_at(bytes, pointers + 4 * sample)?;
        let (flags, mut at) = (*bytes.get(header + 18)?, long_at(bytes, header + 72)?);
        let length = long_at(bytes, header + 48)? << (flags >> 1 & 1);
        if flags & 1 == 0 || length == 0 {
            return Some(end);
        } else if flags & 8 == 0 {
            return Some(end.max(at + length));
        }
        // A compressed sample is in blocks, each of which starts with its length.
        for _ in 0..length.div_ceil(0x8000) {
            at += 2 + number_at(bytes, at)?;
        }
        Some(end.max(at))
    })
}
