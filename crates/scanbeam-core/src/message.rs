//! Telling a game's author of a mistake.

/// A mistake such as an overflow stops a game where its author is watching: in the simulator and in
/// tests, in any build profile. On a board and on a web page the player carries on.
pub const STOPS_AT_MISTAKES: bool = cfg!(any(unix, windows));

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

    pub const fn signed(self, number: i32) -> Self {
        self.text(if number < 0 { "-" } else { "" }).number(number.unsigned_abs() as usize)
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
