use super::{Event, Message, Player, Source};
use crate::audio::Kit;
use crate::audio::song::BEAT_PULSES;

const WHOLE_NOTE: u32 = 4 * BEAT_PULSES;
const DEEPEST: usize = 8;

/// A `[` that has yet to be closed.
#[derive(Clone, Copy)]
struct Repeat {
    place: usize,
    count: usize,
    pulses: u32,
}

pub struct Parser<'a> {
    source: &'a Source<'a>,
    /// Where the events go. It is empty when they are only being counted.
    events: &'a mut [Event],
    count: usize,
    /// The next byte to read, and the first of the sign that is being read.
    next: usize,
    place: usize,
    /// The length so far, and the length at the last bar line.
    pulses: u32,
    bar_line: Option<u32>,
    step: u32,
    volume: u8,
    /// The key of the event that a `-` would lengthen.
    last_key: Option<u8>,
    repeats: [Repeat; DEEPEST],
    depth: usize,
}

impl<'a> Parser<'a> {
    pub const fn new(source: &'a Source<'a>, events: &'a mut [Event]) -> Self {
        assert!(source.text.len() <= 256 << 10, "a track's text is at most 256 KiB");
        assert!(source.bar_beats > 0, "a song's bars have at least one beat");
        Self {
            source,
            events,
            count: 0,
            next: 0,
            place: 0,
            pulses: 0,
            bar_line: None,
            step: WHOLE_NOTE / 8,
            volume: 100,
            last_key: None,
            repeats: [Repeat { place: 0, count: 0, pulses: 0 }; DEEPEST],
            depth: 0,
        }
    }

    /// Reads the whole text, and gives the number of events.
    pub const fn run(mut self) -> usize {
        while let Some((_, rest)) = self.source.text.as_bytes().split_at_checked(self.next) {
            self.next += match rest {
                [] => break,
                [b' ' | b'\t' | b'\r' | b'\n', ..] => 1,
                // A no-break space, as in text from a web page, and a byte order mark.
                [0xc2, 0xa0, ..] => 2,
                [0xef, 0xbb, 0xbf, ..] => 3,
                [b'/', b'/', ..] => {
                    while !matches!(self.peek(), None | Some(b'\n')) {
                        self.next += 1;
                    }
                    0
                }
                [sign, ..] => {
                    (self.place, self.next) = (self.next, self.next + 1);
                    self.read(*sign);
                    0
                }
            };
        }
        if self.depth > 0 {
            self.place = self.repeats[self.depth - 1].place;
            self.fail("this `[` has no `]`");
        }
        if self.count == 0 {
            self.fail("the track has no notes");
        }
        if self.bar_line.is_some() {
            self.end_bar();
        }
        self.count
    }

    const fn read(&mut self, sign: u8) {
        match sign {
            b'|' => self.end_bar(),
            b'[' => self.open_repeat(),
            b']' => self.close_repeat(),
            b'.' if matches!(self.last_key, Some(Event::REST)) => self.lengthen(),
            b'.' => self.push(Event::REST),
            b'-' if self.last_key.is_some() => self.lengthen(),
            b'-' => self.fail("`-` holds a note, so it cannot start a track or a repeat"),
            b'/' => match self.number() {
                Some(part @ 1..) if WHOLE_NOTE.is_multiple_of(part) => {
                    self.step = WHOLE_NOTE / part
                }
                _ => self.fail("a step is /1, /2, /4, /8, /16 or /32, or /3, /6, /12, /24 or /48"),
            },
            b'@' => match self.number() {
                Some(volume @ ..=100) => self.volume = volume as u8,
                _ => self.fail("a volume is from @0 to @100"),
            },
            _ => {
                let key = match &self.source.player {
                    Player::Instrument(_) => self.note(sign),
                    Player::Drums(kit) => self.drum(kit, sign),
                };
                self.push(key);
            }
        }
    }

    const fn note(&mut self, letter: u8) -> u8 {
        let mut semitone = match letter.to_ascii_lowercase() {
            letter @ b'a'..=b'g' => [9, 11, 0, 2, 4, 5, 7][(letter - b'a') as usize] + 12,
            _ => self.fail("expected a note from a to g, such as c4, f#3 or bb5"),
        };
        if let Some(accidental @ (b'#' | b'b')) = self.peek() {
            semitone = if accidental == b'#' { semitone + 1 } else { semitone - 1 };
            self.next += 1;
        }
        match self.number() {
            Some(octave @ ..=8) => semitone + 12 * octave as u8,
            _ => self.fail("a note ends in its octave, from 0 to 8, as in c4, f#3 or bb5"),
        }
    }

    const fn drum(&self, kit: &Kit, letter: u8) -> u8 {
        let mut key = 0;
        while letter.is_ascii_alphabetic() && key < kit.drums.len() && key < Event::REST as usize {
            if kit.drums[key].0 == letter as char {
                return key as u8;
            }
            key += 1;
        }
        self.fail("the kit has no drum with this letter")
    }

    const fn push(&mut self, key: u8) {
        if self.count < self.events.len() {
            self.events[self.count] = Event { key, volume: self.volume, pulses: 0 };
        }
        self.count += 1;
        self.last_key = Some(key);
        self.lengthen();
    }

    const fn lengthen(&mut self) {
        self.pass(self.step);
        if self.count <= self.events.len() {
            self.events[self.count - 1].pulses += self.step as u16;
        }
    }

    const fn pass(&mut self, pulses: u32) {
        if pulses > u16::MAX as u32 - self.pulses {
            self.fail("a track can last at most 2,730 beats");
        }
        self.pulses += pulses;
    }

    const fn end_bar(&mut self) {
        let bar = self.source.bar_beats as u32 * BEAT_PULSES;
        if !self.pulses.is_multiple_of(bar) {
            let since = self.pulses - if let Some(line) = self.bar_line { line } else { 0 };
            let message = self.message().text("the bar that ends here has ").beats(since);
            message.text(", and a bar of this song has ").beats(bar).fail();
        }
        self.bar_line = Some(self.pulses);
    }

    const fn open_repeat(&mut self) {
        if self.depth == DEEPEST {
            self.fail("repeats can be nested at most 8 deep");
        }
        self.repeats[self.depth] =
            Repeat { place: self.place, count: self.count, pulses: self.pulses };
        self.depth += 1;
        self.last_key = None;
    }

    const fn close_repeat(&mut self) {
        if self.depth == 0 {
            self.fail("this `]` has no `[`");
        }
        self.depth -= 1;
        let start = self.repeats[self.depth];
        let copies = match self.number() {
            _ if start.count == self.count => self.fail("the repeat has no notes"),
            Some(0) => self.fail("a repeat plays at least once"),
            Some(times) => times - 1,
            None => 1,
        };
        self.pass((self.pulses - start.pulses).saturating_mul(copies));
        let length = self.count - start.count;
        let mut copy = self.count;
        self.count += length * copies as usize;
        while copy < self.count && copy < self.events.len() {
            self.events[copy] = self.events[copy - length];
            copy += 1;
        }
    }

    const fn peek(&self) -> Option<u8> {
        let text = self.source.text.as_bytes();
        if self.next < text.len() { Some(text[self.next]) } else { None }
    }

    const fn number(&mut self) -> Option<u32> {
        let (start, mut number) = (self.next, 0u32);
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            number = number.saturating_mul(10).saturating_add((digit - b'0') as u32);
            self.next += 1;
        }
        if self.next > start { Some(number) } else { None }
    }

    const fn fail(&self, problem: &str) -> ! {
        self.message().text(problem).fail()
    }

    /// The start of a message about the sign that is being read, which says where that is.
    const fn message(&self) -> Message {
        let (before, from_here) = self.source.text.split_at(self.place);
        let (mut line, mut column, mut i) = (1, 1, 0);
        while i < before.len() {
            if before.as_bytes()[i] == b'\n' {
                (line, column) = (line + 1, 1);
            } else if before.is_char_boundary(i) {
                column += 1;
            }
            i += 1;
        }
        let track = Message::new().text("in the track for `").excerpt(self.source.name, 60);
        let place = track.text("`, line ").number(line).text(", column ").number(column);
        place.text(", at \"").excerpt(from_here, 20).text("\": ")
    }
}
