use super::controls::{Controls, Repeat};
use super::theme::PADDING;
use super::{Anchor, Theme};
use crate::game::Context;
use crate::graphics::TextStyle;
use crate::math::{Point, Rect, Size};
use crate::render::Canvas;

/// What happened in a [`Dialogue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogueEvent {
    /// This character appeared: the moment for a blip.
    Typed(char),
    /// The last page was dismissed.
    Closed,
}

/// A box at the foot of the screen that types its text, three lines to a page. An empty line in the
/// text starts a new page. A, B or a tap finishes the page, and then turns it.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let mut talk = Dialogue::default();
/// talk.say("Ferryman", "The river is high today.\n\nCome back at dawn.");
/// assert!(talk.is_open());
///
/// let (mut shop, price) = (Dialogue::<Text<64>>::default(), 12);
/// shop.say("Ferryman", text!("That will be {price} coins."));
/// ```
#[derive(Clone, Debug)]
pub struct Dialogue<T = &'static str> {
    theme: &'static Theme,
    speaker: &'static str,
    text: Option<T>,
    /// The byte at the top of this page.
    top: usize,
    /// How many bytes of the page show.
    typed: usize,
}

const LINES: usize = 3;
const MARGIN: i32 = 3;

impl<T: AsRef<str>> Dialogue<T> {
    /// A closed one, in `theme`.
    pub const fn new(theme: &'static Theme) -> Self {
        Self { theme, speaker: "", text: None, top: 0, typed: 0 }
    }

    /// Opens it with `text`, in place of any other. `speaker` may be empty.
    pub fn say(&mut self, speaker: &'static str, text: T) {
        (self.speaker, self.text, self.top) = (speaker, Some(text), 0);
        self.turn_to(0);
    }

    /// Whether it shows.
    pub const fn is_open(&self) -> bool {
        self.text.is_some()
    }

    /// Types a character, and reads the buttons and the touch screen. While it is open, it uses up
    /// each press of A or B and each tap.
    pub fn update<S>(&mut self, ctx: &mut Context<S>) -> Option<DialogueEvent> {
        if !self.is_open() {
            return None;
        }
        let controls =
            Controls { step: Point::ZERO, ..Controls::read(ctx, &mut Repeat::default()) };
        controls.consume(ctx);
        self.advance(controls.confirm || controls.back || controls.tap.is_some(), ctx.screen)
    }

    /// Draws it on the screen, wherever the camera is.
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.is_open() {
            canvas.scoped(|canvas| {
                canvas.hud();
                self.draw_page(canvas);
            });
        }
    }

    fn advance(&mut self, is_pressed: bool, screen: Size) -> Option<DialogueEvent> {
        let page = split(self.rest(), self.page_end(screen)).0;
        match page.get(self.typed..).and_then(|untyped| untyped.chars().next()) {
            // The press that opened the box does not hurry it.
            Some(_) if is_pressed && self.typed > 0 => self.typed = page.len(),
            Some(character) => {
                self.typed += character.len_utf8();
                return Some(DialogueEvent::Typed(character));
            }
            None if is_pressed => self.turn_to(page.len()),
            None => {}
        }
        (!self.is_open()).then_some(DialogueEvent::Closed)
    }

    /// From the top of this page to the end.
    fn rest(&self) -> &str {
        self.text.as_ref().map_or("", |text| split(text.as_ref(), self.top).1.trim_ascii_end())
    }

    /// Starts a page at the first word from this byte of the present one, or closes the box.
    fn turn_to(&mut self, byte: usize) {
        let rest = self.rest();
        let (all, left) = (rest.len(), split(rest, byte).1.trim_ascii_start().len());
        (self.top, self.typed) = (self.top + all - left, 0);
        self.text.take_if(|_| left == 0);
    }

    fn draw_page(&self, canvas: &mut Canvas) {
        let (theme, screen) = (self.theme, canvas.size());
        let (area, style) = (self.text_area(screen), self.theme.style(self.theme.text));
        let frame = area.grown(PADDING);
        theme.panel(canvas, frame);
        if !self.speaker.is_empty() {
            let size = style.measure(self.speaker);
            let tab = Rect::new(area.x, frame.y - size.height + 2, size.width + 8, size.height + 1);
            theme.button(canvas, tab, self.speaker, true);
        }
        // Lines are broken before they are cut short, so that no word jumps as it is typed.
        for (row, (start, line)) in (0..).zip(self.lines(screen)) {
            let shown = split(line, self.typed.saturating_sub(start)).0;
            canvas.text(shown, area.top_left() + Point::new(0, row * style.line_height()), style);
        }
        if self.typed >= self.page_end(screen) {
            let bob = i32::from(canvas.time() % 32 < 16);
            let corner = Point::new(area.right(), area.bottom() - 4 + bob);
            canvas.text('▼', corner, TextStyle::new(theme.accent).shadow(theme.panel).right());
        }
    }

    fn text_area(&self, screen: Size) -> Rect {
        let room = Rect::from(screen).grown(-MARGIN - PADDING);
        Anchor::Bottom.place((room.width, LINES as i32 * self.theme.font.line_height()), room)
    }

    /// The lines of this page, each with the byte that it starts at.
    fn lines(&self, screen: Size) -> impl Iterator<Item = (usize, &str)> {
        let text = self.rest();
        let lines =
            self.theme.style(self.theme.text).wrap(self.text_area(screen).width).lines(text);
        let lines = lines.take(LINES).take_while(|line| !line.trim_ascii().is_empty());
        lines.map(move |line| (line.as_ptr().addr() - text.as_ptr().addr(), line))
    }

    fn page_end(&self, screen: Size) -> usize {
        self.lines(screen).last().map_or(self.rest().len(), |(start, line)| start + line.len())
    }
}

/// `text` before and after a byte. Indexing would link the message of its panic, which is large.
fn split(text: &str, byte: usize) -> (&str, &str) {
    text.split_at_checked(text.floor_char_boundary(byte)).unwrap_or((text, ""))
}

impl<T: AsRef<str>> Default for Dialogue<T> {
    fn default() -> Self {
        Self::new(&Theme::DEFAULT)
    }
}
