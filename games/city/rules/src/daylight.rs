//! The time of day, and the colour of its light.

/// A day lasts four minutes.
pub const DAY_TICKS: u32 = 15_000;
/// The light changes this often in a day. Each change repaints the whole screen.
pub const STEPS: u32 = 48;

const DAY_MINUTES: u32 = 24 * 60;

/// The light at these half hours. The steps between them blend.
const KEYS: [(u32, [i32; 3]); 11] = [
    (0, [112, 120, 184]),
    (8, [112, 120, 184]),
    (11, [184, 152, 200]),
    (13, [240, 200, 200]),
    (16, [255, 255, 255]),
    (32, [255, 255, 255]),
    (35, [255, 212, 168]),
    (36, [240, 180, 160]),
    (37, [204, 152, 176]),
    (40, [112, 120, 184]),
    (STEPS, [112, 120, 184]),
];

/// A moment of the day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeOfDay(u32);

impl TimeOfDay {
    /// The first tick of this minute.
    pub const fn at(hour: u32, minute: u32) -> Self {
        Self(((hour * 60 + minute) * DAY_TICKS).div_ceil(DAY_MINUTES) % DAY_TICKS)
    }

    /// Moves on by a tick.
    pub fn update(&mut self) {
        self.0 = (self.0 + 1) % DAY_TICKS;
    }

    /// The hour and the minute.
    pub const fn clock(self) -> (u32, u32) {
        let minutes = self.0 * DAY_MINUTES / DAY_TICKS;
        (minutes / 60, minutes % 60)
    }

    /// Whether windows, lamps and headlights are lit.
    pub fn is_dark(self) -> bool {
        !((6, 0)..(18, 30)).contains(&self.clock())
    }

    /// What the red, green and blue of the world are multiplied by, in 255ths.
    pub fn light(self) -> [u8; 3] {
        let step = self.0 * STEPS / DAY_TICKS;
        let next = KEYS.partition_point(|&(at, _)| at <= step);
        let ((from, before), (to, after)) = (KEYS[next - 1], KEYS[next]);
        let (done, span) = ((step - from) as i32, (to - from) as i32);
        core::array::from_fn(|i| (before[i] + (after[i] - before[i]) * done / span) as u8)
    }
}
