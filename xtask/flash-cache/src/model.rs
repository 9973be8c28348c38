//! The cache: 16 KB for code and constants together, in lines of 32 bytes and sets of eight.

use std::ops::Range;

/// Where a guest's `memory.x` puts code and constants.
const FLASH: Range<u64> = 0x8000_0000..0x8200_0000;
const LINE_BYTES: u64 = 32;
const WAYS: usize = 8;
const SETS: usize = (16 << 10) / LINE_BYTES as usize / WAYS;

#[derive(Clone, Copy)]
pub enum Access {
    Fetch,
    Load,
}

/// What one frame asked of the cache. A line counts once, as whatever it was first read for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub code_lines: u64,
    pub data_lines: u64,
    pub misses: u64,
}

#[derive(Clone, Copy, Default)]
struct Line {
    last_frame: Option<u32>,
    misses: u64,
}

/// The datasheet does not say which line of a set makes way. Here it is the least recently used.
pub struct Cache {
    /// The lines that each set holds, the most recently used first.
    sets: [[Option<usize>; WAYS]; SETS],
    lines: Vec<Line>,
    frames: u32,
    frame: Frame,
}

impl Default for Cache {
    fn default() -> Self {
        Self { sets: [[None; WAYS]; SETS], lines: Vec::new(), frames: 0, frame: Frame::default() }
    }
}

impl Cache {
    /// Reads `bytes`, if they are in flash.
    pub fn read(&mut self, bytes: Range<u64>, access: Access) {
        if FLASH.contains(&bytes.start) {
            let line = |address| ((address - FLASH.start) / LINE_BYTES) as usize;
            (line(bytes.start)..=line(bytes.end - 1)).for_each(|line| self.touch(line, access));
        }
    }

    fn touch(&mut self, number: usize, access: Access) {
        if number >= self.lines.len() {
            self.lines.resize(number + 1, Line::default());
        }
        let (line, set) = (&mut self.lines[number], &mut self.sets[number % SETS]);
        if line.last_frame.replace(self.frames) != Some(self.frames) {
            match access {
                Access::Fetch => self.frame.code_lines += 1,
                Access::Load => self.frame.data_lines += 1,
            }
        }
        let way = set.iter().position(|&held| held == Some(number));
        line.misses += u64::from(way.is_none());
        self.frame.misses += u64::from(way.is_none());
        set[..=way.unwrap_or(WAYS - 1)].rotate_right(1);
        set[0] = Some(number);
    }

    pub fn end_frame(&mut self) -> Frame {
        self.frames += 1;
        std::mem::take(&mut self.frame)
    }

    /// The address of each line that was read, and how often it was missed.
    pub fn misses(&self) -> impl Iterator<Item = (u64, u64)> {
        let lines = FLASH.step_by(LINE_BYTES as usize).zip(&self.lines);
        lines.map(|(address, line)| (address, line.misses)).filter(|&(_, misses)| misses > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second of two frames that each run through this much code twice.
    fn steady_frame(bytes: u64) -> Frame {
        let mut cache = Cache::default();
        let mut frame = || {
            (0..2).for_each(|_| cache.read(FLASH.start..FLASH.start + bytes, Access::Fetch));
            cache.read(FLASH.end..FLASH.end + 4, Access::Load);
            cache.end_frame()
        };
        frame();
        frame()
    }

    #[test]
    fn sixteen_kilobytes_stay_in_the_cache() {
        assert_eq!(steady_frame(16_384), Frame { code_lines: 512, data_lines: 0, misses: 0 });
    }

    #[test]
    fn one_byte_more_thrashes_one_set() {
        assert_eq!(steady_frame(16_385), Frame { code_lines: 513, data_lines: 0, misses: 2 * 9 });
    }
}
