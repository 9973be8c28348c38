//! Text styles, and the breaking of text into lines.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use super::{Color, Font, Ink, Sprite};
use crate::math::Size;

/// Which part of each line is put at the text's position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

/// How text looks. A plain [`Color`] converts to one.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// const TITLE: TextStyle = TextStyle::new(Color::YELLOW).center().zoom(2).shadow(Color::BLACK);
/// assert_eq!(TITLE.measure(format_args!("LEVEL\n{}", 3)).height, 44);
///
/// let lines: Vec<_> = TextStyle::new(Color::WHITE).wrap(50).lines("Mind the gap, hero").collect();
/// assert_eq!(lines, ["Mind the", "gap, hero"]);
///
/// const GHOSTLY: TextStyle = TITLE.opacity(96);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub(crate) font: &'static Font,
    pub(crate) ink: Ink,
    pub(crate) shadow: Option<Color>,
    pub(crate) align: Align,
    pub(crate) zoom: u8,
    wrap: i32,
}

impl TextStyle {
    /// The built-in font in `color`, aligned left and not wrapped.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.text(1, (0, 0), TextStyle::new(Color::GREEN)), "
    ///     .....
    ///     .....
    ///     ..G..
    ///     .GG..
    ///     G.G..
    ///     ..G..
    ///     ..G..
    ///     ..G..
    ///     GGGGG
    /// ");
    /// ```
    pub const fn new(color: Color) -> Self {
        let (ink, align) = (color.alpha(255), Align::Left);
        Self { font: Font::BUILTIN, ink, shadow: None, align, zoom: 1, wrap: i32::MAX }
    }

    /// In another font.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.text("HI", (0, 0), TextStyle::new(Color::WHITE).font(&TINY)), "
    ///     W.W.W
    ///     WWW.W
    ///     W.W.W
    /// ");
    /// ```
    pub const fn font(self, font: &'static Font) -> Self {
        Self { font, ..self }
    }

    /// In another colour.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let style = TextStyle::new(Color::WHITE).font(&TINY);
    /// assert_draws(|canvas| canvas.text("HI", (0, 0), style.color(Color::RED)), "
    ///     R.R.R
    ///     RRR.R
    ///     R.R.R
    /// ");
    /// ```
    pub const fn color(self, color: Color) -> Self {
        Self { ink: color.alpha(self.ink.opacity), ..self }
    }

    /// Translucent: 0 is invisible and 255 is opaque.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let style = TextStyle::new(Color::WHITE).font(&TINY);
    /// assert_draws(|canvas| canvas.text("HI", (0, 0), style.opacity(128)), "
    ///     w.w.w
    ///     www.w
    ///     w.w.w
    /// ");
    /// ```
    pub const fn opacity(self, opacity: u8) -> Self {
        Self { ink: self.ink.color.alpha(opacity), ..self }
    }

    /// With a shadow one font pixel down and to the right, to stand out over a busy picture.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let style = TextStyle::new(Color::WHITE).font(&TINY);
    /// assert_draws(|canvas| canvas.text("HI", (0, 0), style.shadow(Color::BLUE)), "
    ///     W.W.W.
    ///     WWWBWB
    ///     WBWBWB
    ///     .B.B.B
    /// ");
    /// ```
    pub const fn shadow(self, color: Color) -> Self {
        Self { shadow: Some(color), ..self }
    }

    /// Aligned as given.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, graphics::Align, prelude::*};
    /// let style = TextStyle::new(Color::WHITE).font(&TINY);
    /// assert_draws(|canvas| canvas.text("H", (8, 0), style.align(Align::Right)), "
    ///     ....W.W.
    ///     ....WWW.
    ///     ....W.W.
    /// ");
    /// ```
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// With the middle of each line at its position.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let style = TextStyle::new(Color::WHITE).font(&TINY);
    /// assert_draws(|canvas| canvas.text("HI", (5, 0), style.center()), "
    ///     ..W.W.W...
    ///     ..WWW.W...
    ///     ..W.W.W...
    /// ");
    /// ```
    pub const fn center(self) -> Self {
        self.align(Align::Center)
    }

    /// With the right end of each line at its position.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let style = TextStyle::new(Color::WHITE).font(&TINY);
    /// assert_draws(|canvas| canvas.text("HI", (10, 0), style.right()), "
    ///     ....W.W.W.
    ///     ....WWW.W.
    ///     ....W.W.W.
    /// ");
    /// ```
    pub const fn right(self) -> Self {
        self.align(Align::Right)
    }

    /// Enlarged by a whole number, from 1 to [`Sprite::MAX_ZOOM`].
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let style = TextStyle::new(Color::WHITE).font(&TINY);
    /// assert_draws(|canvas| canvas.text("H", (0, 0), style.zoom(2)), "
    ///     WW..WW
    ///     WW..WW
    ///     WWWWWW
    ///     WWWWWW
    ///     WW..WW
    ///     WW..WW
    /// ");
    /// ```
    pub const fn zoom(self, factor: i32) -> Self {
        let factor = if factor > Sprite::MAX_ZOOM { Sprite::MAX_ZOOM } else { factor };
        Self { zoom: if factor < 1 { 1 } else { factor as u8 }, ..self }
    }

    /// Broken at spaces into lines at most `width` pixels wide. A longer word is broken too.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let style = TextStyle::new(Color::WHITE).font(&TINY);
    /// assert_draws(|canvas| canvas.text("HI HI", (0, 0), style.wrap(8)), "
    ///     W.W.W...
    ///     WWW.W...
    ///     W.W.W...
    ///     ........
    ///     W.W.W...
    ///     WWW.W...
    ///     W.W.W...
    /// ");
    /// ```
    pub const fn wrap(self, width: i32) -> Self {
        Self { wrap: width, ..self }
    }

    /// From the top of one line to the top of the next.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// assert_eq!(TextStyle::new(Color::WHITE).zoom(2).line_height(), 22);
    /// ```
    pub const fn line_height(&self) -> i32 {
        self.font.line_height() * self.zoom as i32
    }

    /// The size of `text`, without its shadow.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// assert_eq!(TextStyle::new(Color::WHITE).measure(2048), Size::new(24, 11));
    /// ```
    pub fn measure(&self, text: impl Display) -> Size {
        self.measure_dyn(&text)
    }

    #[inline(never)]
    fn measure_dyn(&self, text: &dyn Display) -> Size {
        let (mut reader, mut size, mut next) = (Reader::new(text), Size::default(), Some(0));
        while let Some(start) = next {
            let line = self.line(&mut reader, start);
            size = Size::new(
                size.width.max(line.width),
                size.height.saturating_add(self.line_height()),
            );
            next = line.next;
        }
        size
    }

    /// The lines that `text` is drawn as.
    ///
    /// ```
    /// # use scanbeam_core::prelude::*;
    /// let style = TextStyle::new(Color::WHITE).wrap(50);
    /// assert!(style.lines("Mind the gap, hero").eq(["Mind the", "gap, hero"]));
    /// ```
    pub fn lines<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let (style, mut next) = (*self, Some(0));
        core::iter::from_fn(move || {
            let rest = text.get(next?..)?;
            let line = style.line(&mut Reader::new(&rest), 0);
            next = line.next.map(|next| text.len() - rest.len() + next);
            rest.get(line.bytes)
        })
    }

    /// The line that begins at byte `start`.
    pub(crate) fn line(&self, text: &mut Reader, start: usize) -> Line {
        let (mut at, mut indent, mut width) = (start, start, 0i32);
        // The line as it would be if it were broken at the latest run of spaces.
        let mut broken: Option<Line> = None;
        while let Some(character) = text.char_at(at) {
            let after = at + character.len_utf8();
            if character == '\n' {
                return Line { bytes: start..at, width, next: Some(after) };
            }
            let wider =
                width.saturating_add(self.glyph(character).map_or(0, |(_, advance)| advance));
            if matches!(character, ' ' | '\t') {
                match &mut broken {
                    Some(line) if line.next == Some(at) => line.next = Some(after),
                    _ if at > indent => {
                        broken = Some(Line { bytes: start..at, width, next: Some(after) })
                    }
                    _ => indent = after,
                }
            } else if wider > self.wrap && wider > width && at > start {
                return broken.unwrap_or(Line { bytes: start..at, width, next: Some(at) });
            }
            (at, width) = (after, wider);
        }
        Line { bytes: start..at, width, next: None }
    }

    /// The index and the advance of the glyph for `character`, unless it is one that never shows.
    #[inline]
    pub(crate) fn glyph(&self, character: char) -> Option<(u16, i32)> {
        let index = match character {
            '\r' | '\u{FEFF}' => return None,
            '\t' => self.font.index(' '),
            _ => self.font.index(character),
        };
        Some((
            index,
            i32::from(self.font.glyphs[usize::from(index)].advance) * i32::from(self.zoom),
        ))
    }
}

impl From<Color> for TextStyle {
    fn from(color: Color) -> Self {
        Self::new(color)
    }
}

pub(crate) struct Line {
    pub bytes: Range<usize>,
    pub width: i32,
    /// Where the next line begins, if there is one.
    pub next: Option<usize>,
}

/// Reads formatted text of any length without storing it: it keeps a small window, and formats the
/// text again to move that.
pub(crate) struct Reader<'a> {
    text: &'a dyn Display,
    window: heapless::String<96, u8>,
    start: usize,
    /// While formatting, the bytes still to pass over.
    skip: usize,
    reaches_end: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a dyn Display) -> Self {
        Self { text, window: heapless::String::new(), start: 0, skip: 0, reaches_end: false }
    }

    #[inline]
    pub fn char_at(&mut self, at: usize) -> Option<char> {
        match self.window.as_bytes().get(at.wrapping_sub(self.start)) {
            Some(byte) if byte.is_ascii() => Some(char::from(*byte)),
            _ => self.other_char_at(at),
        }
    }

    #[inline(never)]
    fn other_char_at(&mut self, at: usize) -> Option<char> {
        if at < self.start || (at >= self.start + self.window.len() && !self.reaches_end) {
            self.window.clear();
            (self.start, self.skip) = (at, at);
            let text = self.text;
            self.reaches_end = write!(self, "{text}").is_ok();
        }
        self.window.get(at - self.start..)?.chars().next()
    }
}

impl Write for Reader<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let skipped = self.skip.min(piece.len());
        self.skip -= skipped;
        let piece = piece.get(skipped..).ok_or(fmt::Error)?;
        let fits = piece.floor_char_boundary(self.window.capacity() - self.window.len());
        self.window.push_str(piece.get(..fits).unwrap_or("")).map_err(|_| fmt::Error)?;
        if fits == piece.len() { Ok(()) } else { Err(fmt::Error) }
    }
}
