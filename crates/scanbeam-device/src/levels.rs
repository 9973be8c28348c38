use heapless::Deque;

/// Up to `N` samples on their way to an 8-bit output, on which silence is the middle level.
#[derive(Debug, Default)]
pub struct Levels<const N: usize> {
    waiting: Deque<u8, N>,
    /// What rounding has left over. It goes into the next sample, which keeps quiet sounds.
    remainder: u8,
    /// The last level played, which starts at zero as the pin does.
    level: u8,
    /// Rises to 128 after power-on, so that the speaker does not thump. It counts in 1/16 levels.
    bias: u16,
}

impl<const N: usize> Levels<N> {
    const MIDDLE: u8 = 128;

    /// An empty buffer.
    pub const fn new() -> Self {
        Self { waiting: Deque::new(), remainder: 0, level: 0, bias: 0 }
    }

    /// How many more samples fit.
    pub fn room(&self) -> usize {
        N - self.waiting.len()
    }

    /// Adds samples, for which there must be [`room`](Self::room).
    pub fn extend(&mut self, samples: &[i16]) {
        self.waiting.extend(samples.iter().map(|&sample| {
            self.bias = (self.bias + 1).min(u16::from(Self::MIDDLE) * 16);
            let wanted = i32::from(sample) + i32::from(self.bias) * 16 + i32::from(self.remainder);
            let [remainder, level] = (wanted.clamp(0, 0xffff) as u16).to_le_bytes();
            self.remainder = remainder;
            level
        }));
    }

    /// The level to play now. With nothing waiting it stays where it is, which is silent.
    pub fn pop(&mut self) -> u8 {
        self.level = self.waiting.pop_front().unwrap_or(self.level);
        self.level
    }
}
