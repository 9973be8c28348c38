use crate::audio::song::BEAT_PULSES;
pub use crate::message::Message;

impl Message {
    /// Adds a length, as in "3.5 beats".
    pub const fn beats(mut self, pulses: u32) -> Self {
        let hundredths = (pulses * 100 / BEAT_PULSES) as usize;
        self = self.number(hundredths / 100);
        if !hundredths.is_multiple_of(100) {
            self = self.text(".").number(hundredths / 10 % 10);
        }
        if !hundredths.is_multiple_of(10) {
            self = self.number(hundredths % 10);
        }
        self.text(if pulses == BEAT_PULSES { " beat" } else { " beats" })
    }
}
