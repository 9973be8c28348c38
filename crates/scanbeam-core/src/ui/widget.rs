use core::ops::RangeInclusive;

use super::Theme;
use super::theme::{PADDING, track};
use crate::gameplay::Blend;
use crate::math::{Fixed, Rect};
use crate::render::Canvas;

/// One row of a [`Menu`](super::Menu). Its `Id` tells you which row an event is about, and is usually
/// an enum of your own.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// #[derive(Clone, Copy, PartialEq)]
/// enum Item { Hints, Speed }
///
/// let menu = Menu::new([
///     Widget::title("Options"),
///     Widget::checkbox(Item::Hints, "Hints", true),
///     Widget::slider(Item::Speed, "Speed", 50, 0..=100).step(10),
/// ]);
/// assert_eq!((menu.value(Item::Hints), menu.value(Item::Speed)), (1, 50));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Widget<Id, T = &'static str> {
    pub(super) id: Option<Id>,
    /// What it says.
    pub text: T,
    /// If not, it is greyed out and the focus passes it by.
    pub enabled: bool,
    pub(super) kind: Kind,
    value: i32,
    min: i32,
    max: i32,
    step: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Title,
    Label,
    Button,
    Checkbox,
    Slider,
    Bar,
}

/// The least width of a slider's or a bar's track.
const TRACK: i32 = 50;

impl<Id: Copy, T: AsRef<str>> Widget<Id, T> {
    /// A line of text.
    pub const fn label(text: T) -> Self {
        Self::new(Kind::Label, None, text, 0, 0..=1)
    }

    /// A label in the accent colour.
    pub const fn title(text: T) -> Self {
        Self::new(Kind::Title, None, text, 0, 0..=1)
    }

    /// A button.
    pub const fn button(id: Id, text: T) -> Self {
        Self::new(Kind::Button, Some(id), text, 0, 0..=1)
    }

    /// A checkbox. Its value is 1 when it is checked, and otherwise 0.
    pub const fn checkbox(id: Id, text: T, checked: bool) -> Self {
        Self::new(Kind::Checkbox, Some(id), text, checked as i32, 0..=1)
    }

    /// A number that the player sets with left and right, or a finger.
    pub const fn slider(id: Id, text: T, value: i32, range: RangeInclusive<i32>) -> Self {
        Self::new(Kind::Slider, Some(id), text, value, range)
    }

    /// A number that the game sets.
    pub const fn bar(id: Id, text: T, value: i32, range: RangeInclusive<i32>) -> Self {
        Self::new(Kind::Bar, Some(id), text, value, range)
    }

    /// A slider that moves by `step` at a time, and not by 1.
    pub const fn step(mut self, step: u16) -> Self {
        self.step = if step == 0 { 1 } else { step };
        self
    }

    /// A title or a label with a name, so that its text can be [changed](super::Menu::set_text).
    pub const fn named(mut self, id: Id) -> Self {
        self.id = Some(id);
        self
    }

    /// The value of a checkbox, a slider or a bar.
    pub const fn value(&self) -> i32 {
        self.value
    }

    /// Sets the value, or the nearest one in its range.
    pub const fn set_value(&mut self, value: i32) {
        let value = if value > self.max { self.max } else { value };
        self.value = if value < self.min { self.min } else { value };
    }

    const fn new(
        kind: Kind,
        id: Option<Id>,
        text: T,
        value: i32,
        range: RangeInclusive<i32>,
    ) -> Self {
        let (min, max) = (*range.start(), *range.end());
        let mut widget = Self { id, text, enabled: true, kind, value, min, max, step: 1 };
        widget.set_value(value);
        widget
    }

    pub(super) fn takes_focus(&self) -> bool {
        self.enabled && matches!(self.kind, Kind::Button | Kind::Checkbox | Kind::Slider)
    }

    pub(super) fn nudge(&mut self, steps: i32) {
        self.set_value(self.value.saturating_add(steps * i32::from(self.step)));
    }

    /// Moves the knob of a slider in `rect` to the step nearest column `x`.
    pub(super) fn slide_to(&mut self, rect: Rect, x: i32) {
        let track = track(rect, 0);
        let amount = Fixed::saturating_ratio(x.saturating_sub(track.x), track.width.max(1));
        let way = self.min.blend(self.max, amount.max(Fixed::ZERO)).abs_diff(self.min);
        let step = u32::from(self.step);
        let way = way.saturating_add(step / 2) / step * step;
        self.set_value(self.min.saturating_add_unsigned(way));
    }

    /// The width that it needs.
    pub(super) fn width(&self, theme: &Theme) -> i32 {
        self.face().measure(theme)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect, theme: &Theme, focused: bool) {
        self.face().paint(canvas, rect, theme, focused);
    }

    /// The same widget with no types of the game's, so that all menus share the code that shows it.
    fn face(&self) -> Widget<(), &str> {
        let Self { enabled, kind, value, min, max, step, .. } = *self;
        Widget { id: None, text: self.text.as_ref(), enabled, kind, value, min, max, step }
    }
}

impl Widget<(), &str> {
    #[inline(never)]
    fn measure(&self, theme: &Theme) -> i32 {
        let text = theme.style(theme.text).measure(self.text).width.min(1 << 16);
        match self.kind {
            Kind::Slider | Kind::Bar => 2 * (text.max(TRACK) + 2 * PADDING),
            Kind::Checkbox => text + 5 * PADDING,
            _ => text + 2 * PADDING,
        }
    }

    #[inline(never)]
    fn paint(&self, canvas: &mut Canvas, rect: Rect, theme: &Theme, focused: bool) {
        let theme = if self.enabled { *theme } else { Theme { text: theme.border, ..*theme } };
        let amount = Fixed::ratio(
            self.value.saturating_sub(self.min),
            self.max.saturating_sub(self.min).max(1),
        );
        let text = self.text;
        match self.kind {
            Kind::Title => theme.centered(canvas, rect, &text, theme.accent),
            Kind::Label => theme.label(canvas, rect, text),
            Kind::Button => theme.button(canvas, rect, text, focused),
            Kind::Checkbox => theme.checkbox(canvas, rect, text, self.value != 0, focused),
            Kind::Slider => theme.slider(canvas, rect, text, amount, focused),
            Kind::Bar => {
                theme.caption(canvas, rect, &text, theme.text);
                theme.bar(canvas, track(rect, 7), amount);
            }
        }
    }
}
