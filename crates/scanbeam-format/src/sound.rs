//! How recorded sound is stored.

/// How a clip's frames are stored. Its `Debug` form is written into source code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Four bits a frame, as [`adpcm`] says. It can only be read from the start.
    Adpcm {
        /// The two frames before the start of the loop, the earlier one first.
        before_loop: [i16; 2],
    },
    /// A byte a frame. It is mixed where it lies, so [`TAIL`] more frames follow its end: silence,
    /// or the loop again.
    Pcm8,
    /// Two bytes a frame, the low one first.
    Pcm16,
}

/// How far the mixer may read past the end of an 8-bit clip.
pub const TAIL: usize = 256;

/// Four bits a frame. Each frame is foretold from the two before it, and its bits correct that.
///
/// Frames come in packets. A packet's first byte chooses a predictor with its top three bits, and
/// the size of a correction with the rest. Each byte after it holds two frames, the earlier one in
/// its top half. The importer keeps every frame within 16 bits, so the mixer clamps nothing.
pub mod adpcm {
    /// The frames in a packet.
    pub const PACKET_FRAMES: usize = 64;

    /// The weights, in 64ths, of the frame before last and of the last.
    pub const PREDICTORS: [[i8; 2]; 8] =
        [[0, 0], [0, 30], [0, 58], [-24, 70], [-44, 88], [-46, 104], [-56, 116], [-62, 125]];

    /// What a predictor expects after these two frames.
    #[inline]
    pub const fn predict(weights: [i8; 2], older: i32, last: i32) -> i32 {
        (older * weights[0] as i32 + last * weights[1] as i32) >> 6
    }

    /// The size of a correction of one. Sizes go up by half octaves.
    #[inline]
    pub const fn size(code: u8) -> i32 {
        (2 + code as i32 % 2) << (code / 2) >> 1
    }
}

/// A row of a module's first table: what happens next.
#[derive(Clone, Copy, Debug)]
pub struct Command {
    /// The track to start a note on, or [`Command::TEMPO`].
    pub track: u8,
    /// The ticks until the next command.
    pub ticks: u8,
    /// The number of the note, or the beats a minute. A beat has 24 ticks.
    pub value: u16,
}

impl Command {
    /// The track of a command that sets the tempo.
    pub const TEMPO: u8 = u8::MAX;

    /// As it is stored.
    pub const fn to_bytes(self) -> [u8; 4] {
        let [low, high] = self.value.to_le_bytes();
        [self.track, self.ticks, low, high]
    }

    /// From how it is stored.
    #[inline]
    pub const fn from_bytes([track, ticks, value @ ..]: [u8; 4]) -> Self {
        Self { track, ticks, value: u16::from_le_bytes(value) }
    }
}

/// A row of a module's second table: a note, which may be played many times.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub struct Note {
    /// The number of its clip.
    pub clip: u16,
    /// How far it is above the clip's own pitch.
    pub cents: i16,
    /// Where in the clip it starts.
    pub first_frame: u32,
    /// The number of its first [`Step`].
    pub first_step: u32,
}

impl Note {
    /// As it is stored.
    pub const fn to_bytes(self) -> [u8; 12] {
        let ([a, b], [c, d]) = (self.clip.to_le_bytes(), self.cents.to_le_bytes());
        let ([e, f, g, h], [i, j, k, l]) =
            (self.first_frame.to_le_bytes(), self.first_step.to_le_bytes());
        [a, b, c, d, e, f, g, h, i, j, k, l]
    }

    /// From how it is stored.
    #[inline]
    pub const fn from_bytes([a, b, c, d, e, f, g, h, step @ ..]: [u8; 12]) -> Self {
        Self {
            clip: u16::from_le_bytes([a, b]),
            cents: i16::from_le_bytes([c, d]),
            first_frame: u32::from_le_bytes([e, f, g, h]),
            first_step: u32::from_le_bytes(step),
        }
    }
}

/// A row of a module's third table: a time for which a note stays the same.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Eq)]
pub struct Step {
    /// How long it lasts. A step of no ticks ends its note.
    pub ticks: u8,
    /// The square root of its gain, so that quiet steps are finer.
    pub root: u8,
    /// How far it is above the note's own pitch.
    pub cents: i16,
}

impl Step {
    /// As it is stored.
    pub const fn to_bytes(self) -> [u8; 4] {
        let [low, high] = self.cents.to_le_bytes();
        [self.ticks, self.root, low, high]
    }

    /// From how it is stored.
    #[inline]
    pub const fn from_bytes([ticks, root, cents @ ..]: [u8; 4]) -> Self {
        Self { ticks, root, cents: i16::from_le_bytes(cents) }
    }
}
