use heapless::Deque;

/// The middle of the range, in the units of a sample.
const MIDDLE: i32 = 1 << 15;
/// How long the bias stays after it was last needed: longer than a wave of the lowest note.
const HOLD_SAMPLES: u16 = 1600;

/// Up to `N` samples on their way to an 8-bit output, on which they swing about a bias.
#[derive(Debug, Default)]
pub struct Levels<const N: usize> {
    waiting: Deque<u8, N>,
    /// What rounding has left over. It goes into the next sample, which keeps quiet sounds.
    remainder: u8,
    /// The last level played, which starts at zero as the pin does.
    level: u8,
    /// It moves slowly, so that the speaker does not thump.
    bias: i32,
    /// The samples until the bias starts to fall, if it does.
    hold: Option<u16>,
}

impl<const N: usize> Levels<N> {
    /// An empty buffer, whose silence is the middle level, as an amplifier wants it.
    pub const fn new() -> Self {
        Self { waiting: Deque::new(), remainder: 0, level: 0, bias: 0, hold: None }
    }

    /// Makes the bias only as high as the sound needs, and silence zero. Any other level sends a
    /// current through a speaker behind a transistor.
    pub fn rest_at_zero(&mut self) {
        self.hold = Some(0);
    }

    /// How many more samples fit.
    pub fn room(&self) -> usize {
        N - self.waiting.len()
    }

    /// Adds samples, for which there must be [`room`](Self::room).
    pub fn extend(&mut self, samples: &[i16]) {
        self.waiting.extend(samples.iter().map(|&sample| {
            let depth = -i32::from(sample);
            (self.bias, self.hold) = match self.hold {
                None => ((self.bias + 16).min(MIDDLE), None),
                Some(_) if 2 * depth > self.bias => (self.bias.max(depth), Some(HOLD_SAMPLES)),
                Some(0) => ((self.bias - 4).max(0), Some(0)),
                Some(left) => (self.bias, Some(left - 1)),
            };
            let wanted = self.bias - depth + i32::from(self.remainder);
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
