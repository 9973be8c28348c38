//! Recordings, written as they happen so that a crash leaves the way to reproduce it.

use std::fs::File;
use std::io::{self, Write};

use scanbeam_virtual::{Held, Script};

pub struct Recorder {
    file: File,
    /// What is not in the file yet: at first the settings, and then the step that is going on.
    unwritten: Script,
}

impl Recorder {
    /// Starts a recording with the settings of `start`.
    pub fn new(file: File, start: Script) -> io::Result<Self> {
        let mut recorder = Self { file, unwritten: start };
        recorder.flush()?;
        Ok(recorder)
    }

    pub fn add(&mut self, held: Held) -> io::Result<()> {
        self.unwritten.push(held);
        if self.unwritten.steps.len() > 1 {
            let current = self.unwritten.steps.pop();
            self.flush()?;
            self.unwritten.steps.extend(current);
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.file.write_all(std::mem::take(&mut self.unwritten).to_string().as_bytes())
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        // Anything is left only when the game has panicked, which has its own message.
        _ = self.flush();
    }
}
