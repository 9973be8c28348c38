/// One of the eight buttons. Many boards have only the first six.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// # let mut ctx = context();
/// press(&mut ctx, Button::A); // In a game, the player does this.
/// assert!(ctx.input.pressed(Button::A) && !ctx.input.held(Button::B));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    /// The up arrow on a keyboard.
    Up,
    /// The down arrow on a keyboard.
    Down,
    /// The left arrow on a keyboard.
    Left,
    /// The right arrow on a keyboard.
    Right,
    /// A, Space or X on a keyboard.
    A,
    /// B, S or Z on a keyboard.
    B,
    /// Enter on a keyboard.
    Start,
    /// Backspace on a keyboard.
    Select,
}

impl Button {
    /// Every button, in the order of its bit in [`Buttons`].
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::A,
        Self::B,
        Self::Start,
        Self::Select,
    ];

    /// The button's name in an input script.
    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right", "a", "b", "start", "select"][self as usize]
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u8);

impl Buttons {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The set with one bit for each of [`Button::ALL`], lowest first.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// One bit for each of [`Button::ALL`], lowest first.
    pub const fn to_bits(self) -> u8 {
        self.0
    }

    /// The set with `button` added.
    pub const fn with(self, button: Button) -> Self {
        Self(self.0 | 1 << button as u8)
    }

    /// The set with none of `others`.
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Whether `button` is in the set.
    #[inline]
    pub const fn contains(self, button: Button) -> bool {
        self.0 & 1 << button as u8 != 0
    }

    /// The buttons in the set.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.contains(button))
    }
}

impl From<Button> for Buttons {
    fn from(button: Button) -> Self {
        Self::NONE.with(button)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::NONE, Self::with)
    }
}

impl core::ops::BitAnd for Buttons {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl core::ops::BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
