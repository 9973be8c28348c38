//! Volumes, and how they move.

/// Full volume. Gains have 15 fraction bits.
pub(super) const UNITY: i32 = 1 << 15;

/// Fraction bits that a ramp keeps beyond a gain's, so that a slow fade still moves evenly.
const EXTRA_BITS: u32 = 9;

pub(super) const fn gain_of(percent: u8) -> i32 {
    percent as i32 * UNITY / 100
}

pub(super) const fn scale(gain: i32, by: i32) -> i32 {
    (gain * by) >> 15
}

/// A gain on its way to a target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    level: i32,
    target: u16,
    blocks_left: u16,
}

impl Ramp {
    pub const fn at(percent: u8) -> Self {
        let gain = gain_of(percent);
        Self { level: gain << EXTRA_BITS, target: gain as u16, blocks_left: 0 }
    }

    pub fn set_target(&mut self, percent: u8, blocks: u16) {
        self.target = gain_of(percent) as u16;
        self.blocks_left = blocks;
    }

    pub fn gain(&self) -> i32 {
        self.level >> EXTRA_BITS
    }

    pub fn blocks_left(&self) -> u16 {
        self.blocks_left
    }

    /// Moves on a block, in a straight line.
    pub fn step(&mut self) {
        if self.blocks_left > 0 {
            self.level += self.distance() / i32::from(self.blocks_left);
            self.blocks_left -= 1;
        }
    }

    /// Moves on a block, fast at first and slowly at the end, as a struck string dies away.
    pub fn ease(&mut self) {
        if self.blocks_left > 0 {
            self.level += 2 * self.distance() / (i32::from(self.blocks_left) + 1);
            self.blocks_left -= 1;
        }
    }

    fn distance(&self) -> i32 {
        (i32::from(self.target) << EXTRA_BITS) - self.level
    }
}
