use core::fmt::Display;

use super::{Anchor, NineSlice};
use crate::graphics::{Color, Font, TextStyle};
use crate::math::{Fixed, Point, Rect};
use crate::render::Canvas;

/// The look of the UI. Its methods draw one widget each, for a HUD or the cells of a
/// [`List`](super::List).
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// const FOREST: Theme =
///     Theme { accent: Color::GREEN, border: Color::WHITE, panel: Color::BLUE, ..Theme::DEFAULT };
/// let health = Fixed::ratio(75, 100);
/// assert_draws(|canvas| FOREST.bar(canvas, (0, 0, 10, 3), health), "
///     .WWWWWWWW.
///     WGGGGGGBBW
///     .WWWWWWWW.
/// ");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Of all text.
    pub font: &'static Font,
    /// Text.
    pub text: Color,
    /// The inside of a panel, and text on the accent.
    pub panel: Color,
    /// The face of a button.
    pub button: Color,
    /// Outlines, and text that cannot be chosen.
    pub border: Color,
    /// The focus, titles and the filled part of a bar.
    pub accent: Color,
    /// A picture for panels, menus and dialogue boxes, in place of `panel` and `border`.
    pub panel_frame: Option<&'static NineSlice>,
    /// A picture for buttons, checkboxes and sliders, in place of `button`. Its edges should be no
    /// more than 4 pixels wide, to leave room for the text.
    pub button_frame: Option<&'static NineSlice>,
    /// A picture for the one of those that has the focus, in place of `accent`.
    pub focus_frame: Option<&'static NineSlice>,
}

/// From the side of a widget to what is in it.
pub(super) const PADDING: i32 = 5;
const CHECKBOX: (i32, i32) = (9, 9);

impl Theme {
    /// White and amber on dark blue.
    pub const DEFAULT: Self = Self {
        font: Font::BUILTIN,
        text: Color::hex(0xF0F0F8),
        panel: Color::hex(0x141830),
        button: Color::hex(0x283058),
        border: Color::hex(0x6070A8),
        accent: Color::hex(0xFFC840),
        panel_frame: None,
        button_frame: None,
        focus_frame: None,
    };

    /// A box with a border, to put things on.
    pub fn panel(&self, canvas: &mut Canvas, rect: impl Into<Rect>) {
        match self.panel_frame {
            Some(frame) => frame.draw(canvas, rect),
            None => self.plain_panel(canvas, rect.into()),
        }
    }

    /// A line of text in the middle of `rect`.
    pub fn label(&self, canvas: &mut Canvas, rect: impl Into<Rect>, text: impl Display) {
        self.centered(canvas, rect.into(), &text, self.text);
    }

    /// A button.
    pub fn button(
        &self,
        canvas: &mut Canvas,
        rect: impl Into<Rect>,
        text: impl Display,
        focused: bool,
    ) {
        let rect = rect.into();
        let ink = self.face(canvas, rect, focused);
        self.centered(canvas, rect, &text, ink);
    }

    /// Text, and a box that is filled if `checked`.
    pub fn checkbox(
        &self,
        canvas: &mut Canvas,
        rect: impl Into<Rect>,
        text: impl Display,
        checked: bool,
        focused: bool,
    ) {
        let rect = rect.into();
        let ink = self.face(canvas, rect, focused);
        self.caption(canvas, rect, &text, ink);
        let square = Anchor::Right.place(CHECKBOX, rect.grown(-PADDING));
        canvas.rect(square, ink);
        if checked {
            canvas.fill_rect(square.grown(-2), ink);
        }
    }

    /// Text, and a knob that is `amount` of the way along a track.
    pub fn slider(
        &self,
        canvas: &mut Canvas,
        rect: impl Into<Rect>,
        text: impl Display,
        amount: Fixed,
        focused: bool,
    ) {
        let rect = rect.into();
        let (ink, track) = (self.face(canvas, rect, focused), track(rect, 3));
        self.caption(canvas, rect, &text, ink);
        let filled = part(track, amount);
        canvas.fill_rect(track, if focused { self.accent.mix(ink, 80) } else { self.panel });
        canvas.fill_rect(filled, if focused { ink } else { self.accent });
        canvas.fill_rect(Rect::centered((filled.right(), track.center().y), (3, 9)), ink);
    }

    /// A bar that is `amount` full, from 0 to 1.
    pub fn bar(&self, canvas: &mut Canvas, rect: impl Into<Rect>, amount: Fixed) {
        let rect = rect.into();
        self.plain_panel(canvas, rect);
        canvas.fill_rect(part(rect.grown(-1), amount), self.accent);
    }

    /// The height that suits a widget.
    pub const fn row_height(&self) -> i32 {
        self.font.line_height() + 6
    }

    /// The pixels from the outside of a panel to what is on it.
    pub const fn padding(&self) -> i32 {
        match self.panel_frame {
            Some(frame) => frame.padding,
            None => PADDING,
        }
    }

    pub(super) const fn style(&self, color: Color) -> TextStyle {
        TextStyle::new(color).font(self.font)
    }

    pub(super) fn centered(&self, canvas: &mut Canvas, rect: Rect, text: &dyn Display, ink: Color) {
        let line = Anchor::Center.place((0, self.font.line_height()), rect);
        canvas.text(text, line.top_left(), self.style(ink).center());
    }

    pub(super) fn caption(&self, canvas: &mut Canvas, rect: Rect, text: &dyn Display, ink: Color) {
        let line = Anchor::Left.place((0, self.font.line_height()), rect);
        canvas.text(text, line.top_left() + Point::new(PADDING, 0), self.style(ink));
    }

    /// Draws a widget's background, and returns the colour that shows on it.
    #[inline(never)]
    pub(super) fn face(&self, canvas: &mut Canvas, rect: Rect, focused: bool) -> Color {
        match if focused { self.focus_frame } else { self.button_frame } {
            Some(frame) => frame.draw(canvas, rect),
            None => rounded(canvas, rect, if focused { self.accent } else { self.button }),
        }
        if focused { self.panel } else { self.text }
    }

    #[inline(never)]
    fn plain_panel(&self, canvas: &mut Canvas, rect: Rect) {
        rounded(canvas, rect, self.border);
        canvas.fill_rect(rect.grown(-1), self.panel);
    }
}

/// Where a widget in `rect` has its slider or bar: the right half.
#[inline(never)]
pub(super) fn track(rect: Rect, height: i32) -> Rect {
    Anchor::Right.place((rect.width / 2 - PADDING, height), rect.grown(-PADDING))
}

fn part(rect: Rect, amount: Fixed) -> Rect {
    Rect { width: amount.clamp(Fixed::ZERO, Fixed::ONE).saturating_mul(rect.width).ceil(), ..rect }
}

/// A rectangle without its four corner pixels.
#[inline(never)]
fn rounded(canvas: &mut Canvas, rect: Rect, color: Color) {
    let inner = rect.grown(-1);
    canvas.fill_rect(Rect { x: inner.x, width: inner.width, ..rect }, color);
    canvas.fill_rect(Rect { y: inner.y, height: inner.height, ..rect }, color);
}
