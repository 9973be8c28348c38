use core::fmt::{self, Display, Write};

/// Formats into a [`Text`](crate::ui::Text), as `format!` does into a `String`.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let coins = 12;
/// let price: Text = text!("{coins} coins");
/// assert_eq!(price.as_ref(), "12 coins");
/// ```
#[macro_export]
macro_rules! text {
    ($($format:tt)*) => {
        $crate::ui::Text::new(::core::format_args!($($format)*))
    };
}

/// Up to `N` bytes of text that is made while the game runs, for a [`Menu`](super::Menu) or a
/// [`Dialogue`](super::Dialogue).
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let best = 4200;
/// let line: Text = text!("Best {best}");
/// assert_eq!(line.as_ref(), "Best 4200");
///
/// let short: Text<8> = text!("Best {best}");
/// assert_eq!(short.as_ref(), "Best …");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text<const N: usize = 32>(heapless::String<N>);

impl<const N: usize> Text<N> {
    /// What `words` displays as. If that does not fit, it ends in `…` and the log says so.
    pub fn new(words: impl Display) -> Self {
        let mut text = Truncating(heapless::String::new());
        if write!(text, "{words}").is_err() {
            log::warn!("`{words}` does not fit a `Text<{N}>`: raise that number");
            while text.0.push('…').is_err() && text.0.pop().is_some() {}
        }
        Self(text.0)
    }
}

/// Fixed words, for a menu or a dialogue that also has some that are made at run time.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let best = 4200;
/// let menu: Menu<u8, 2, Text> =
///     Menu::new([Widget::title(text!("Best {best}")), Widget::button(0, "Play".into())]);
/// assert_eq!(menu.focus(), Some(0));
///
/// assert_eq!(Text::<8>::from("Play").as_ref(), "Play");
/// assert_eq!(Text::<8>::from("Play again").as_ref(), "Play …");
/// ```
impl<const N: usize> From<&str> for Text<N> {
    fn from(words: &str) -> Self {
        Self::new(words)
    }
}

/// Keeps as much of a piece as fits, where the string itself would keep none of it.
struct Truncating<const N: usize>(heapless::String<N>);

impl<const N: usize> Write for Truncating<N> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        piece.chars().try_for_each(|character| self.0.write_char(character))
    }
}

impl<const N: usize> AsRef<str> for Text<N> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl<const N: usize> Display for Text<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
