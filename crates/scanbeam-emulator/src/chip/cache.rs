//! The cache that code and constants in flash share.
//!
//! One line is read from flash at a time, from its first word to its last, and the CPU goes on
//! when its own word has arrived. A set gives up its oldest line.

use std::collections::VecDeque;

use super::Image;
use crate::layout::Layout;
use crate::time::Cycles;

const LINE_BYTES: u32 = 32;

pub struct Cache {
    /// For each line of the mapped flash.
    is_held: Vec<bool>,
    sets: Vec<VecDeque<u32>>,
    ways: usize,
    /// How long a read's command and address take, and then each word.
    lead: Cycles,
    word: Cycles,
    last_read: u32,
    last_read_start: Cycles,
}

impl Cache {
    pub fn new(layout: &Layout, image: &Image) -> Self {
        let (lead, word) = if image.is_quad { (24, 8) } else { (28, 16) };
        Self {
            is_held: vec![false; (Layout::FLASH_WINDOW / LINE_BYTES) as usize],
            sets: vec![VecDeque::new(); layout.cache_sets],
            ways: layout.cache_ways,
            lead: lead * image.flash_clock,
            word: word * image.flash_clock,
            last_read: u32::MAX,
            last_read_start: 0,
        }
    }

    /// How long the CPU waits for the word at this offset of the mapped flash.
    #[inline(always)]
    pub fn wait(&mut self, offset: u32, now: Cycles) -> Cycles {
        let line = offset / LINE_BYTES;
        if !self.is_held[line as usize] {
            self.read(line, now);
        }
        if line == self.last_read { self.arrival(offset).saturating_sub(now) } else { 0 }
    }

    /// When a word of the last line read is there.
    fn arrival(&self, offset: u32) -> Cycles {
        self.last_read_start + self.lead + self.word * Cycles::from(offset % LINE_BYTES / 4 + 1)
    }

    #[cold]
    fn read(&mut self, line: u32, now: Cycles) {
        (self.last_read, self.last_read_start) = (line, now.max(self.arrival(LINE_BYTES - 1)));
        let count = self.sets.len();
        let set = &mut self.sets[line as usize % count];
        if set.len() == self.ways
            && let Some(oldest) = set.pop_front()
        {
            self.is_held[oldest as usize] = false;
        }
        set.push_back(line);
        self.is_held[line as usize] = true;
    }
}
