//! Corrections that have to be made to a module's bytes, before the library reads them. Each function
//! gives nothing if the file is damaged.
//!
//! In a tracker, an effect with a value of zero often means "as last time". The library forgets
//! that for some effects of an XM, and in an S3M it takes the last time from any channel. So those
//! values are written out in full. A pattern that is played twice keeps those of its first time.

use std::ops::Range;

pub fn number_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

pub fn long_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

/// Gives `value`, or the one before if it is zero.
fn or_previous(last: &mut u8, value: u8) -> u8 {
    if value != 0 {
        *last = value;
    }
    *last
}

/// The library drops the dividers from a list of orders, which moves the places that jumps name. A
/// pattern that does not exist is passed over too, and keeps its place.
fn keep_dividers(bytes: &mut [u8], first_order: usize) -> Option<()> {
    let orders = first_order..first_order + number_at(bytes, 32)?;
    bytes.get_mut(orders)?.iter_mut().filter(|order| **order == 254).for_each(|order| *order = 253);
    Some(())
}

/// Also gives the frames a second at which each sample plays middle C.
pub fn it(mut bytes: Vec<u8>) -> Option<(Vec<u8>, Vec<usize>)> {
    keep_dividers(&mut bytes, 192)?;
    let pointers = 192 + number_at(&bytes, 32)? + 4 * number_at(&bytes, 34)?;
    let rate_of = |sample| long_at(&bytes, long_at(&bytes, pointers + 4 * sample)? + 60);
    let rates = (0..number_at(&bytes, 36)?).map(rate_of).collect::<Option<_>>()?;
    Some((bytes, rates))
}

/// Also gives the frames a second at which each sample plays middle C.
pub fn s3m(mut bytes: Vec<u8>) -> Option<(Vec<u8>, Vec<usize>)> {
    keep_dividers(&mut bytes, 96)?;
    let (orders, instruments) = (number_at(&bytes, 32)?, number_at(&bytes, 34)?);
    let patterns = number_at(&bytes, 36)?;
    let mut rates = Vec::new();
    for instrument in 0..instruments {
        let at = 16 * number_at(&bytes, 96 + orders + 2 * instrument)?;
        let ([header_start @ .., length, _, _, flags, rate], _) =
            bytes.get_mut(at..at + 36)?.as_chunks_mut::<4>()
        else {
            return None;
        };
        // The library takes the length of a stereo sample for that of both its sides together.
        if header_start[0][0] == 1 && flags[3] & 2 != 0 {
            *length = u32::from_le_bytes(*length).checked_mul(2)?.to_le_bytes();
        }
        rates.push(u32::from_le_bytes(*rate) as usize);
    }

    let mut lasts = [0; 32];
    for order in 0..orders {
        let pattern = usize::from(*bytes.get(96 + order)?);
        let pointer = number_at(&bytes, 96 + orders + 2 * (instruments + pattern));
        let Some(pointer) = pointer.filter(|&pointer| pattern < patterns && pointer > 0) else {
            continue;
        };
        let (mut at, mut rows) = (16 * pointer + 2, 0);
        while let Some(&parts) = bytes.get(at).filter(|_| rows < 64) {
            rows += u8::from(parts == 0);
            at += 1 + usize::from(parts >> 5 & 1) * 2 + usize::from(parts >> 6 & 1);
            if parts & 0x80 != 0 {
                let [effect, value] = bytes.get_mut(at..)?.first_chunk_mut()?;
                // These all share one memory in each channel.
                if b"DEFIJKLQRS".contains(&effect.wrapping_add(b'A' - 1)) {
                    *value = or_previous(&mut lasts[usize::from(parts & 31)], *value);
                }
                at += 2;
            }
        }
    }
    Some((bytes, rates))
}

/// A note, an instrument, a volume, an effect and its value.
type XmCell = [u8; 5];

pub fn xm(bytes: &[u8]) -> Option<Vec<u8>> {
    let channels = number_at(bytes, 68).filter(|&channels| channels > 0)?;
    let first = 60 + number_at(bytes, 60)?;
    let mut patterns: Vec<(Range<usize>, Vec<XmCell>)> = Vec::new();
    let mut at = first;
    for _ in 0..number_at(bytes, 70)? {
        let header = at..at + number_at(bytes, at).filter(|&length| length >= 9)?;
        at = header.end + number_at(bytes, at + 7)?;
        patterns.push((header.clone(), unpack(bytes.get(header.end..at)?)));
    }

    let mut lasts = vec![[0; 4]; channels];
    for &order in bytes.get(80..80 + number_at(bytes, 64)?.min(256))? {
        let Some((_, cells)) = patterns.get_mut(usize::from(order)) else { continue };
        for (index, [.., effect, value]) in cells.iter_mut().enumerate() {
            let [volume, up, down, global] = &mut lasts[index % channels];
            match (*effect, *value >> 4) {
                (0x5 | 0x6 | 0xa, _) => *value = or_previous(volume, *value),
                (0xe, 1) => *value |= or_previous(up, *value & 15),
                (0xe, 2) => *value |= or_previous(down, *value & 15),
                (0x11, _) => *value = or_previous(global, *value),
                _ => {}
            }
        }
    }

    let mut out = bytes.get(..first)?.to_vec();
    for (header, cells) in patterns {
        let (start, packed) = (out.len(), pack(&cells));
        out.extend(&bytes[header]);
        out[start + 7..start + 9].copy_from_slice(&u16::try_from(packed.len()).ok()?.to_le_bytes());
        out.extend(packed);
    }
    out.extend(bytes.get(at..)?);
    Some(out)
}

/// A cell is all five of its parts, or a byte with its top bit set that says which of them follow.
fn unpack(packed: &[u8]) -> Vec<XmCell> {
    let (mut bytes, mut cells) = (packed.iter().copied().peekable(), Vec::new());
    while bytes.peek().is_some() {
        let parts = bytes.next_if(|byte| byte & 0x80 != 0).unwrap_or(0x1f);
        cells.push(
            [1, 2, 4, 8, 16]
                .map(|part| if parts & part != 0 { bytes.next().unwrap_or(0) } else { 0 }),
        );
    }
    cells
}

fn pack(cells: &[XmCell]) -> Vec<u8> {
    let mut packed = Vec::new();
    for cell in cells {
        packed.push(cell.iter().rev().fold(4, |parts, &part| parts << 1 | u8::from(part != 0)));
        packed.extend(cell.iter().filter(|&&part| part != 0));
    }
    packed
}
