//! The pixels that follow a colour controller's memory write.

use scanbeam_core::math::Rect;

use super::Violation;
use super::glass::Ram;

const MIRROR_ROWS: u8 = 0x80;
const MIRROR_COLUMNS: u8 = 0x40;
const SWAP_AXES: u8 = 0x20;

/// The write pointer, and the bits of a pixel that has not all arrived.
#[derive(Default)]
pub(super) struct Stream {
    /// The RAM index at which the current row of the window starts.
    row_start: isize,
    column_step: isize,
    row_step: isize,
    column: usize,
    width: usize,
    pixels_left: usize,
    bits: u32,
    bit_count: u32,
}

impl Stream {
    /// Starts at the origin of a window with inclusive ends, under the address mode `madctl`.
    pub fn open(
        ram: &mut Ram,
        columns: [u16; 2],
        rows: [u16; 2],
        madctl: u8,
    ) -> Result<Self, Violation> {
        let swapped = madctl & SWAP_AXES != 0;
        let (xs, ys) = if swapped { (rows, columns) } else { (columns, rows) };
        // The first RAM coordinate that is written, the lowest, their number, and the direction.
        let axis = |ends: [u16; 2], length: i32, mirror: u8| {
            let [start, end] = ends.map(i32::from);
            if start > end || end >= length {
                Err(Violation::BadWindow)
            } else if madctl & mirror != 0 {
                Ok((length - 1 - start, length - 1 - end, end - start + 1, -1))
            } else {
                Ok((start, start, end - start + 1, 1))
            }
        };
        let (x, left, width, x_step) = axis(xs, ram.size.width, MIRROR_COLUMNS)?;
        let (y, top, height, y_direction) = axis(ys, ram.size.height, MIRROR_ROWS)?;
        let y_step = y_direction * ram.size.width as isize;
        ram.windows.push(Rect::new(left, top, width, height));
        Ok(Self {
            row_start: (y * ram.size.width + x) as isize,
            column_step: if swapped { y_step } else { x_step },
            row_step: if swapped { x_step } else { y_step },
            width: if swapped { height } else { width } as usize,
            pixels_left: (width * height) as usize,
            ..Self::default()
        })
    }

    /// Any command ends the stream, and only whole pixels are stored.
    pub fn drop_partial_pixel(&mut self) {
        self.bit_count = 0;
    }

    /// Stores `bytes` as pixels of `depth` bits, which is 12 or 16.
    pub fn write(&mut self, ram: &mut Ram, depth: u32, mut bytes: &[u8]) -> Result<(), Violation> {
        while let Some((&byte, rest)) = bytes.split_first() {
            if self.bit_count == 0 {
                let used = self.write_run(ram, depth, bytes)?;
                if used > 0 {
                    bytes = &bytes[used..];
                    continue;
                }
            }
            bytes = rest;
            self.bits = self.bits << 8 | u32::from(byte);
            self.bit_count += 8;
            if self.bit_count >= depth {
                self.bit_count -= depth;
                let bits = (self.bits >> self.bit_count) as u16;
                self.store(ram, &[if depth == 12 { widen(bits) } else { bits }], |&p| [p])?;
            }
        }
        Ok(())
    }

    /// Stores the whole bytes' worth of pixels that fit in this row. Returns the bytes used.
    fn write_run(&mut self, ram: &mut Ram, depth: u32, bytes: &[u8]) -> Result<usize, Violation> {
        let room = self.width - self.column;
        if depth == 16 {
            let pixels = bytes[..bytes.len().min(room * 2)].as_chunks().0;
            self.store(ram, pixels, |&pair| [u16::from_be_bytes(pair)])?;
            Ok(pixels.len() * 2)
        } else {
            let pairs = bytes[..bytes.len().min(room / 2 * 3)].as_chunks().0;
            self.store(ram, pairs, |&[a, b, c]| {
                [u16::from_be_bytes([a, b]) >> 4, u16::from_be_bytes([b, c])].map(widen)
            })?;
            Ok(pairs.len() * 3)
        }
    }

    /// Stores groups of `N` pixels, which must fit in the current row.
    fn store<T, const N: usize>(
        &mut self,
        ram: &mut Ram,
        groups: &[T],
        decode: impl Fn(&T) -> [u16; N],
    ) -> Result<(), Violation> {
        let count = groups.len() * N;
        self.pixels_left = self.pixels_left.checked_sub(count).ok_or(Violation::Overrun)?;
        let mut index = self.row_start + self.column as isize * self.column_step;
        if self.column_step == 1 && count > 0 {
            let targets = ram.pixels[index as usize..][..count].as_chunks_mut().0;
            targets.iter_mut().zip(groups).for_each(|(target, group)| *target = decode(group));
        } else {
            for group in groups {
                for pixel in decode(group) {
                    ram.pixels[index as usize] = pixel;
                    index += self.column_step;
                }
            }
        }
        self.column += count;
        if self.column == self.width {
            self.column = 0;
            self.row_start += self.row_step;
        }
        Ok(())
    }
}

/// The RGB565 of the low twelve bits.
fn widen(rgb444: u16) -> u16 {
    let (red, green, blue) = (rgb444 >> 8 & 15, rgb444 >> 4 & 15, rgb444 & 15);
    (red << 1 | red >> 3) << 11 | (green << 2 | green >> 2) << 5 | blue << 1 | blue >> 3
}
