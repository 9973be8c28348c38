use super::DialogueEvent;
use super::Theme;
use super::choices::{Choices, MARGIN, Place};
use super::controls::Controls;
use super::portrait::Portrait;
use crate::game::Context;
use crate::graphics::{Image, TextStyle};
use crate::input::DpadRepeat;
use crate::math::{Point, Rect, Size};
use crate::render::Canvas;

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
    portrait: Option<Portrait>,
    choices: Option<Choices>,
}

const LINES: usize = 3;

impl<T: AsRef<str>> Dialogue<T> {
    /// A closed one, in `theme`.
    pub const fn new(theme: &'static Theme) -> Self {
        Self { theme, speaker: "", text: None, top: 0, typed: 0, portrait: None, choices: None }
    }

    /// Opens it with `text`, in place of any other. `speaker` may be empty.
    pub fn say(&mut self, speaker: &'static str, text: T) {
        self.open(speaker, text, None);
    }

    /// Like [`say`](Self::say), and after the last page the player chooses one of `answers`, with
    /// the D-pad and A or with a tap.
    ///
    /// They show above the box. On a screen with no room there, a press brings them up over it, and
    /// B goes back to the question. Long answers are wrapped, and a long list scrolls.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// # let mut ctx = context();
    /// let mut talk = Dialogue::default();
    /// talk.ask("Ferryman", "Will you cross today?", &["Yes", "Not yet"]);
    /// for _ in 0..60 {
    ///     talk.update(&mut ctx); // The question is typed.
    /// }
    /// press(&mut ctx, Button::A);
    /// assert_eq!(talk.update(&mut ctx), Some(DialogueEvent::Chosen(0)));
    /// ```
    pub fn ask(&mut self, speaker: &'static str, text: T, answers: &'static [&'static str]) {
        self.open(speaker, text, (!answers.is_empty()).then(|| Choices::new(answers)));
    }

    /// Shows a picture beside the text, until the next [`say`](Self::say) or [`ask`](Self::ask).
    /// The box grows to its height. Of one that is too large for the screen, the middle shows.
    pub fn set_portrait(&mut self, image: &'static Image) {
        self.portrait = Some(Portrait::new(image));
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
        let controls = match &mut self.choices {
            Some(choices) if choices.are_shown => Controls::read(ctx, &mut choices.list.repeat),
            _ => Controls { step: Point::ZERO, ..Controls::read(ctx, &mut DpadRepeat::default()) },
        };
        controls.consume(ctx);
        self.control(&controls, ctx.screen)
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

    fn open(&mut self, speaker: &'static str, text: T, choices: Option<Choices>) {
        (self.speaker, self.text, self.top) = (speaker, Some(text), 0);
        (self.portrait, self.choices) = (None, choices);
        self.turn_to(0);
    }

    fn control(&mut self, controls: &Controls, screen: Size) -> Option<DialogueEvent> {
        let (page, later) = split(self.rest(), self.page_end(screen));
        let next = page.get(self.typed..).and_then(|untyped| untyped.chars().next());
        let (length, is_last, place) = (page.len(), later.is_empty(), self.place(screen));
        match (next, &mut self.choices) {
            // The press that opened the box does not hurry it.
            (Some(_), _) if controls.is_press() && self.typed > 0 => self.typed = length,
            (Some(character), _) => {
                self.typed += character.len_utf8();
                return Some(DialogueEvent::Typed(character));
            }
            (None, Some(choices)) if is_last => {
                let event = (choices.code.control)(choices, controls, &place);
                self.text.take_if(|_| matches!(event, Some(DialogueEvent::Chosen(_))));
                return event;
            }
            (None, _) if controls.is_press() => self.turn_to(length),
            (None, _) => {}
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
        self.text.take_if(|_| left == 0 && self.choices.is_none());
    }

    fn draw_page(&self, canvas: &mut Canvas) {
        let (theme, screen) = (self.theme, canvas.size());
        let (area, style) = (self.text_area(screen), theme.style(theme.text));
        let left = MARGIN + theme.padding();
        let inside = Rect { x: left, width: screen.width - 2 * left, ..area };
        let frame = inside.grown(theme.padding());
        theme.panel(canvas, frame);
        if let Some(Portrait { image, code }) = self.portrait {
            (code.draw)(image, canvas, &inside);
        }
        if !self.speaker.is_empty() {
            let size = style.measure(self.speaker);
            let tab =
                Rect::new(inside.x, frame.y - size.height + 2, size.width + 8, size.height + 1);
            theme.button(canvas, tab, self.speaker, true);
        }
        // Lines are broken before they are cut short, so that no word jumps as it is typed.
        for (row, (start, line)) in (0..).zip(self.lines(screen)) {
            let shown = split(line, self.typed.saturating_sub(start)).0;
            canvas.text(shown, area.top_left() + Point::new(0, row * style.line_height()), style);
        }
        if let Some(choices) = self.choices.as_ref().filter(|choices| choices.are_shown) {
            (choices.code.draw)(choices, canvas, &self.place(screen));
        } else if self.typed >= self.page_end(screen) {
            let bob = i32::from(canvas.time() % 32 < 16);
            let corner = Point::new(area.right(), area.bottom() - 4 + bob);
            canvas.text('▼', corner, TextStyle::new(theme.accent).shadow(theme.panel).right());
        }
    }

    #[inline(never)]
    fn text_area(&self, screen: Size) -> Rect {
        let (margin, line) = (MARGIN + self.theme.padding(), self.theme.font.line_height());
        let height = LINES as i32 * line;
        let mut area =
            Rect::new(margin, screen.height - margin - height, screen.width - 2 * margin, height);
        if let Some(Portrait { image, code }) = self.portrait {
            // The speaker's name sticks out of the top of the box.
            (code.make_room)(image, &mut area, margin + line - 2);
        }
        area
    }

    fn place(&self, screen: Size) -> Place {
        let text_top = self.text_area(screen).y;
        Place { theme: self.theme, screen, text_top, speaker: self.speaker }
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
