use scanbeam_core::input::Buttons;
use scanbeam_core::math::Point;

/// A moment that firmware marks with an instruction that does nothing on a chip. The virtual board
/// sees the mark, and may change the two words that go with it. That is how a recording stays in
/// step with the game's ticks, in the very image that is flashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Probe {
    /// The game is about to start. The words are its random seed, the low one first.
    Seed = 1,
    /// The words are the logical width and height of the screen.
    Screen,
    /// A tick starts. The words are its input, from [`pack_input`](Self::pack_input).
    Tick,
    /// The game's `update` has returned.
    TickEnd,
    /// A frame is about to be drawn.
    Frame,
    /// All of a frame is queued for the panel. The first word is its number of bytes.
    FrameEnd,
    /// The game has panicked.
    Panic,
    /// The panic has been shown, and nothing more will happen.
    Halt,
}

impl Probe {
    const TOUCHED: u32 = 1 << 8;

    /// The probe with this number.
    pub fn numbered(number: u32) -> Option<Self> {
        use Probe::*;
        let all = [Seed, Screen, Tick, TickEnd, Frame, FrameEnd, Panic, Halt];
        all.into_iter().find(|&probe| probe as u32 == number)
    }

    /// A tick's buttons and finger, as two words.
    pub fn pack_input(buttons: Buttons, finger: Option<Point>) -> [u32; 2] {
        let buttons = u32::from(buttons.to_bits());
        finger.map_or([buttons, 0], |Point { x, y }| {
            [buttons | Self::TOUCHED, u32::from(x as u16) | (y as u32) << 16]
        })
    }

    /// The reverse of [`pack_input`](Self::pack_input).
    pub fn unpack_input([first, second]: [u32; 2]) -> (Buttons, Option<Point>) {
        let finger = Point::new((second & 0xffff) as i32, (second >> 16) as i32);
        (Buttons::from_bits(first as u8), (first & Self::TOUCHED != 0).then_some(finger))
    }
}
