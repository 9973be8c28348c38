use super::controls::Controls;
use super::theme::{PADDING, track};
use super::widget::Kind;
use super::{Anchor, Grid, List, ListEvent, Theme, Widget};
use crate::game::Context;
use crate::math::{Point, Rect, Size};
use crate::message::STOPS_AT_MISTAKES;
use crate::render::Canvas;

/// What happened in a [`Menu`].
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// # let mut ctx = context();
/// let mut menu = Menu::new([Widget::slider("lives", "Lives", 3, 1..=9)]);
/// press(&mut ctx, Button::Right);
/// assert_eq!(menu.update(&mut ctx), Some(MenuEvent::Changed("lives", 4)));
/// press(&mut ctx, Button::B);
/// assert_eq!(menu.update(&mut ctx), Some(MenuEvent::Back));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEvent<Id> {
    /// The focus moved.
    Moved,
    /// A button was pressed.
    Pressed(Id),
    /// The player gave a checkbox or a slider this value.
    Changed(Id, i32),
    /// B was pressed.
    Back,
}

/// A panel with a column of `N` widgets. It fits itself to them, and scrolls if the screen is too
/// small. For words that are made while the game runs, let `T` be [`Text`](super::Text).
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// # let mut ctx = context();
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Item { Play, Lives }
///
/// let mut menu = Menu::new([
///     Widget::title("Moon Hop"),
///     Widget::label("Mind the craters"),
///     Widget::button(Item::Play, "Play"),
///     Widget::slider(Item::Lives, "Lives", 3, 1..=9),
/// ]);
/// press(&mut ctx, Button::A);
/// assert_eq!(menu.update(&mut ctx), Some(MenuEvent::Pressed(Item::Play)));
/// assert_eq!(menu.value(Item::Lives), 3);
/// ```
///
/// The default menu is empty and shows nothing. So a game that holds one can derive `Default`, and
/// make the real menu in `start`.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// #[derive(Default)]
/// struct Title { menu: Menu<char, 1> }
///
/// impl Game for Title {
///     fn start(&mut self, _: &mut Context) {
///         self.menu = Menu::new([Widget::button('p', "Play")]);
///     }
/// #   fn update(&mut self, _: &mut Context) {}
/// #   fn draw(&self, _: &mut Canvas) {}
///     // ...
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Menu<Id, const N: usize, T = &'static str> {
    widgets: [Widget<Id, T>; N],
    /// How many at the end of those have been taken out.
    removed: u8,
    list: List,
    theme: &'static Theme,
    anchor: Anchor,
    /// The rows of pixels that it keeps off, at the top and the bottom of the screen.
    pub(super) clearance: (u8, u8),
}

const GAP: i32 = 2;
const MARGIN: i32 = 4;
const MIN_WIDTH: i32 = 90;

impl<Id: Copy + PartialEq, const N: usize, T: AsRef<str>> Menu<Id, N, T> {
    /// These widgets, in the middle of the screen.
    pub fn new(widgets: [Widget<Id, T>; N]) -> Self {
        let mut list = List::default();
        list.set_focus(widgets.iter().position(Widget::takes_focus).unwrap_or(0));
        Self {
            widgets,
            removed: 0,
            list,
            theme: &Theme::DEFAULT,
            anchor: Anchor::Center,
            clearance: (0, 0),
        }
    }

    /// In another theme.
    pub fn theme(self, theme: &'static Theme) -> Self {
        Self { theme, ..self }
    }

    /// At another place on the screen.
    pub fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Keeping off this many rows of pixels at the top and the bottom of the screen, as for a HUD.
    pub fn clear_of(self, top: u8, bottom: u8) -> Self {
        Self { clearance: (top, bottom), ..self }
    }

    /// The value of a checkbox, a slider or a bar.
    ///
    /// An `id` that no widget has stops the simulator and the tests, here and in the setters. A
    /// board and a web page carry on, with a value of 0.
    #[track_caller]
    pub fn value(&self, id: Id) -> i32 {
        self.known_index(id).map_or(0, |index| self.widgets[index].value())
    }

    /// A widget, to change its text or value or to disable it.
    pub fn widget(&mut self, id: Id) -> Option<&mut Widget<Id, T>> {
        self.index_of(id).map(|index| &mut self.widgets[index])
    }

    /// Changes what a widget says.
    #[track_caller]
    pub fn set_text(&mut self, id: Id, text: T) {
        if let Some(index) = self.known_index(id) {
            self.widgets[index].text = text;
        }
    }

    /// Moves the focus to a widget.
    #[track_caller]
    pub fn set_focus(&mut self, id: Id) {
        self.list.set_focus(self.known_index(id).unwrap_or(self.list.focus()));
    }

    /// The widget that has the focus, for a line that describes it.
    pub fn focus(&self) -> Option<Id> {
        self.widgets.get(self.list.focus()).filter(|widget| widget.takes_focus())?.id
    }

    /// Reads the buttons and the touch screen. Call it on each tick while the menu shows. A press
    /// that gives an event is used up.
    pub fn update<S>(&mut self, ctx: &mut Context<S>) -> Option<MenuEvent<Id>> {
        let controls = Controls::read(ctx, &mut self.list.repeat);
        self.control(controls, ctx.screen).inspect(|_| controls.consume(ctx))
    }

    /// Draws it on the screen, wherever the camera is.
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.rows() == 0 {
            return;
        }
        let grid = self.grid(canvas.size());
        canvas.scoped(|canvas| {
            canvas.hud();
            self.theme.panel(canvas, grid.area.grown(self.theme.padding()));
        });
        self.list.draw(canvas, &grid, self.theme, |canvas, index, rect| {
            let widget = &self.widgets[index];
            let focused = index == self.list.focus() && widget.takes_focus();
            widget.draw(canvas, rect, self.theme, focused);
        });
    }

    /// Takes a widget out, if it is still in.
    pub(super) fn remove(&mut self, id: Id) {
        if let Some(index) = self.index_of(id).filter(|&index| index < self.rows()) {
            self.widgets[index..].rotate_left(1);
            self.removed += 1;
        }
    }

    fn rows(&self) -> usize {
        N - usize::from(self.removed)
    }

    fn control(&mut self, mut controls: Controls, screen: Size) -> Option<MenuEvent<Id>> {
        let grid = self.grid(screen);
        let slide = self.slide(&controls, &grid);
        if slide.is_some() {
            controls.drag = None;
        }
        let event = self.list.control(&controls, &grid, &|index| self.widgets[index].takes_focus());
        let rect = self.list.place(&grid, self.list.focus());
        let focused = self.widgets.get_mut(self.list.focus()).filter(|it| it.takes_focus());
        let (widget, id) = match (event, focused) {
            (Some(ListEvent::Back), _) => return Some(MenuEvent::Back),
            (Some(ListEvent::Moved), _) => return Some(MenuEvent::Moved),
            (_, focused) => focused.and_then(|widget| widget.id.map(|id| (widget, id)))?,
        };
        let (before, is_chosen) = (widget.value(), event.is_some());
        match (widget.kind, slide) {
            (Kind::Button, _) if is_chosen => return Some(MenuEvent::Pressed(id)),
            (Kind::Checkbox, _) if is_chosen => widget.set_value(1 - before),
            (Kind::Slider, Some(finger)) => widget.slide_to(rect, finger.x),
            (Kind::Slider, None) => widget.nudge(controls.step.x),
            _ => {}
        }
        (widget.value() != before).then_some(MenuEvent::Changed(id, widget.value()))
    }

    /// Where the finger is, if it came down on the track of the slider that has the focus.
    fn slide(&self, controls: &Controls, grid: &Grid) -> Option<Point> {
        let drag = controls.drag.map(|drag| (drag.start, drag.at));
        let (start, at) = drag.or(controls.tap.map(|at| (at, at)))?;
        let index = self.list.index_at(grid, start).filter(|&index| index == self.list.focus())?;
        let is_on_track = start.x >= track(self.list.place(grid, index), 0).x - PADDING;
        (self.widgets[index].kind == Kind::Slider && is_on_track).then_some(at)
    }

    fn index_of(&self, id: Id) -> Option<usize> {
        self.widgets.iter().position(|widget| widget.id == Some(id))
    }

    #[track_caller]
    fn known_index(&self, id: Id) -> Option<usize> {
        let index = self.index_of(id);
        assert!(
            index.is_some() || !STOPS_AT_MISTAKES,
            "no widget of this menu has that id. Add one, or ask with `menu.widget(id)`"
        );
        index
    }

    #[inline(never)]
    fn grid(&self, screen: Size) -> Grid {
        let (top, bottom) = (self.clearance.0.into(), i32::from(self.clearance.1));
        let room = Rect::from_edges(0, top, screen.width, screen.height - bottom)
            .grown(-MARGIN - self.theme.padding());
        let widest = self.widgets.iter().map(|it| it.width(self.theme)).fold(MIN_WIDTH, i32::max);
        let (rows, row) = (self.rows(), self.theme.row_height());
        let size = (widest.min(room.width), (rows as i32 * (row + GAP) - GAP).min(room.height));
        Grid::column(self.anchor.place(size, room), rows).row_height(row).gap(GAP)
    }
}

impl<Id: Copy + PartialEq, const N: usize, T: AsRef<str> + Default> Default for Menu<Id, N, T> {
    /// A menu with no widgets, which shows nothing.
    fn default() -> Self {
        const { assert!(N < 256, "a default menu has at most 255 widgets") };
        let blanks = core::array::from_fn(|_| Widget::label(T::default()));
        Self { removed: N as u8, ..Self::new(blanks) }
    }
}
