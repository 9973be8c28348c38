/// The longest line, past which a program that prints no line breaks gets one.
const LINE_BYTES: usize = 4096;

/// What the program prints, and what the virtual board has to say itself.
#[derive(Default)]
pub struct Log {
    line: Vec<u8>,
    pub lines: Vec<String>,
}

impl Log {
    pub fn put(&mut self, byte: u8) {
        if byte != b'\n' && byte != b'\r' {
            self.line.push(byte);
        }
        if (byte == b'\n' && !self.line.is_empty()) || self.line.len() == LINE_BYTES {
            self.lines.push(String::from_utf8_lossy(&self.line).into());
            self.line.clear();
        }
    }
}
