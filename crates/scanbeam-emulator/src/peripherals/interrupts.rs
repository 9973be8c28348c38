//! The matrix that maps each peripheral's interrupt to one of the CPU's, and the controller that
//! ranks those. Interrupts are level-triggered, as esp-hal sets them.

use crate::registers::{Registers, is_set};

pub struct Interrupts {
    matrix: Registers,
    controller: Registers,
    /// The offsets of the matrix's status, and of the controller's enable, priority and threshold.
    status: u32,
    enable: u32,
    priorities: u32,
    threshold: u32,
    is_one_page: bool,
    /// A bit for each source that asks.
    pub sources: u128,
}

impl Interrupts {
    pub fn new(is_c6: bool) -> Self {
        let (status, enable, priorities, threshold) =
            if is_c6 { (0x134, 0, 0x10, 0x90) } else { (0xf8, 0x104, 0x114, 0x194) };
        let (matrix, controller) = Default::default();
        let is_one_page = !is_c6;
        Self { matrix, controller, status, enable, priorities, threshold, is_one_page, sources: 0 }
    }

    pub fn read(&mut self, offset: u32, in_matrix: bool) -> u32 {
        match offset.wrapping_sub(self.status) {
            word @ 0..12 if in_matrix => (self.sources >> (8 * word)) as u32,
            _ => *self.register(offset, in_matrix),
        }
    }

    pub fn register(&mut self, offset: u32, in_matrix: bool) -> &mut u32 {
        let in_matrix = in_matrix && !(self.is_one_page && offset >= self.enable);
        if in_matrix { &mut self.matrix[offset] } else { &mut self.controller[offset] }
    }

    /// The CPU's interrupt that should be taken now.
    pub fn pending(&self) -> Option<u32> {
        let (mut sources, mut best) = (self.sources, None);
        while sources != 0 {
            let line = self.matrix[4 * sources.trailing_zeros()] & 31;
            sources &= sources - 1;
            let priority = self.controller[self.priorities + 4 * line] & 15;
            let is_enabled = line != 0 && is_set(self.controller[self.enable], line);
            if is_enabled && priority >= self.controller[self.threshold].max(1) {
                best = best.max(Some((priority, std::cmp::Reverse(line))));
            }
        }
        best.map(|(_, line)| line.0)
    }
}
