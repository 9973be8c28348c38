use crate::audio::song::BEAT_PULSES;

/// A build error's text. Constants cannot use `format_args!`, so it is put together by hand.
pub struct Message {
    bytes: [u8; 512],
    len: usize,
}

impl Message {
    pub const fn new() -> Self {
        Self { bytes: [0; 512], len: 0 }
    }

    pub const fn text(self, text: &str) -> Self {
        self.excerpt(text, 160)
    }

    /// Adds the first line of `text`, or about `limit` bytes of it.
    pub const fn excerpt(mut self, text: &str, limit: usize) -> Self {
        let mut i = 0;
        while i < text.len() && (i < limit || !text.is_char_boundary(i)) {
            if matches!(text.as_bytes()[i], b'\r' | b'\n') {
                break;
            }
            self = self.byte(text.as_bytes()[i]);
            i += 1;
        }
        self
    }

    pub const fn number(self, number: usize) -> Self {
        let tens = if number >= 10 { self.number(number / 10) } else { self };
        tens.byte(b'0' + (number % 10) as u8)
    }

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

    pub const fn fail(self) -> ! {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => panic!("{}", text),
            Err(_) => unreachable!(),
        }
    }

    const fn byte(mut self, byte: u8) -> Self {
        self.bytes[self.len] = byte;
        self.len += 1;
        self
    }
}
