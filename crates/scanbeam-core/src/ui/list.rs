use super::controls::Controls;
use super::{Anchor, Grid, Theme};
use crate::game::Context;
use crate::input::DpadRepeat;
use crate::math::{Point, Rect};
use crate::render::Canvas;

/// What happened in a [`List`].
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// # let mut ctx = context();
/// let (mut list, rows) = (List::default(), Grid::column(Rect::from(ctx.screen), 5));
/// press(&mut ctx, Button::Down);
/// assert_eq!(list.update(&mut ctx, &rows), Some(ListEvent::Moved));
/// press(&mut ctx, Button::A);
/// assert_eq!(list.update(&mut ctx, &rows), Some(ListEvent::Chosen(1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListEvent {
    /// The focus moved.
    Moved,
    /// This cell was tapped, or had the focus when A was pressed.
    Chosen(usize),
    /// B was pressed.
    Back,
}

/// A scrolling list or grid for the player to choose from. It holds only the focus, which moves over
/// the cells of a [`Grid`]. The game keeps the items and draws each one, so there can be any number.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// # let mut ctx = context();
/// let mut levels = List::default();
/// let rows = Grid::column(Rect::new(0, 0, 6, 3), 3);
///
/// // In `update`:
/// press(&mut ctx, Button::Down);
/// levels.update(&mut ctx, &rows);
///
/// // In `draw`:
/// assert_draws(|canvas| {
///     levels.draw(canvas, &rows, &Theme::DEFAULT, |canvas, index, rect| {
///         canvas.fill_rect(rect, if index == levels.focus() { Color::YELLOW } else { Color::BLUE });
///     });
/// }, "
///     BBBBBB
///     YYYYYY
///     BBBBBB
/// ");
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    focus: usize,
    scroll: i32,
    pub(super) repeat: DpadRepeat,
    /// A finger has scrolled it, so the focus may be out of sight.
    is_dragged: bool,
}

impl List {
    /// The cell that has the focus.
    pub const fn focus(&self) -> usize {
        self.focus
    }

    /// Moves the focus, which then scrolls into view.
    pub fn set_focus(&mut self, index: usize) {
        (self.focus, self.is_dragged) = (index, false);
    }

    /// Reads the buttons and the touch screen. The D-pad wraps round at the ends. A press that
    /// gives an event is used up.
    pub fn update<S>(&mut self, ctx: &mut Context<S>, grid: &Grid) -> Option<ListEvent> {
        let controls = Controls::read(ctx, &mut self.repeat);
        self.control(&controls, grid, &|_| true).inspect(|_| controls.consume(ctx))
    }

    /// Calls `cell` with the index and the place of each cell in view. If they do not all fit, it
    /// draws a scroll bar in the three pixels to the right of the grid.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        grid: &Grid,
        theme: &Theme,
        cell: impl Fn(&mut Canvas, usize, Rect),
    ) {
        let area = grid.area;
        canvas.scoped(|canvas| {
            canvas.hud();
            let view = area.intersection(canvas.view());
            canvas.clipped(area, |canvas| {
                let row_at = |y: i32| grid.first_at(y.saturating_add(self.scroll));
                let last = row_at(view.bottom().saturating_sub(1)).min(grid.count);
                let columns = grid.columns_in(view);
                for row in (row_at(view.y)..=last).step_by(grid.columns) {
                    for index in row + columns.start..grid.count.min(row + columns.end) {
                        cell(canvas, index, self.place(grid, index));
                    }
                }
            });
            self.draw_scroll_bar(canvas, grid, theme);
        });
    }

    /// Where a cell is on the screen.
    pub(super) fn place(&self, grid: &Grid, index: usize) -> Rect {
        grid.cell(index).moved((0, -self.scroll))
    }

    pub(super) fn index_at(&self, grid: &Grid, point: Point) -> Option<usize> {
        grid.index_at(point + Point::new(0, self.scroll)).filter(|_| grid.area.contains(point))
    }

    pub(super) fn control(
        &mut self,
        controls: &Controls,
        grid: &Grid,
        takes_focus: &dyn Fn(usize) -> bool,
    ) -> Option<ListEvent> {
        let usable = |index: &usize| *index < grid.count && takes_focus(*index);
        self.focus = self.focus.min(grid.count.saturating_sub(1));
        if !usable(&self.focus) {
            self.focus = walk(grid, self.focus, Point::new(1, 0)).find(usable).unwrap_or(0);
        }
        let before = self.focus;
        let touched = controls.tap.or(controls.press).and_then(|at| self.index_at(grid, at));
        let touched = touched.filter(usable);
        if let Some(index) = touched {
            self.set_focus(index);
        } else if controls.step.y != 0 || controls.step.x != 0 && grid.columns > 1 {
            self.set_focus(walk(grid, before, controls.step).find(usable).unwrap_or(before));
        }
        if let Some(drag) = controls.drag.filter(|drag| grid.area.contains(drag.start)) {
            (self.scroll, self.is_dragged) = (self.scroll.saturating_sub(drag.step.y), true);
        }
        self.follow_focus(grid, takes_focus);

        let is_tapped = controls.tap.is_some() && touched.is_some();
        if is_tapped || controls.confirm && usable(&self.focus) {
            Some(ListEvent::Chosen(self.focus))
        } else if controls.back {
            Some(ListEvent::Back)
        } else {
            (self.focus != before).then_some(ListEvent::Moved)
        }
    }

    fn follow_focus(&mut self, grid: &Grid, takes_focus: &dyn Fn(usize) -> bool) {
        if !self.is_dragged {
            let (cell, area) = (grid.cell(self.focus), grid.area);
            // Labels at either end can be read only if the nearest button brings them into view.
            let wish = match self.focus {
                focus if !(0..focus).rev().any(takes_focus) => 0,
                focus if !(focus + 1..grid.count).any(takes_focus) => i32::MAX,
                _ => self.scroll,
            };
            let least = cell.bottom().saturating_sub(area.bottom());
            let target = wish.min(grid.overflow()).max(least).min(cell.y.saturating_sub(area.y));
            let way = target.saturating_sub(self.scroll);
            self.scroll = self.scroll.saturating_add(way / 3 + way.signum());
        }
        self.scroll = self.scroll.clamp(0, grid.overflow());
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas, grid: &Grid, theme: &Theme) {
        let (area, overflow) = (grid.area, i64::from(grid.overflow()));
        if overflow > 0 && !area.is_empty() {
            let track = Anchor::Right.place((2, area.height), area.moved((3, 0)));
            let whole = i64::from(area.height);
            let thumb = (whole * whole / (whole + overflow)).max(6);
            let down = (whole - thumb) * i64::from(self.scroll) / overflow;
            canvas.fill_rect(track, theme.button);
            let thumb = Rect { height: thumb as i32, ..track }.moved((0, down as i32));
            canvas.fill_rect(thumb, theme.accent);
        }
    }
}

/// The cells met by going on from `from` in one direction, round the ends, until all are seen.
fn walk(grid: &Grid, from: usize, step: Point) -> impl Iterator<Item = usize> {
    let Grid { columns, count, .. } = *grid;
    let rows = count.div_ceil(columns);
    (1..=count).map(move |steps| {
        let go = |at: usize, sign: i32, length: usize| {
            (at as i32 + sign * steps as i32).rem_euclid(length as i32) as usize
        };
        if step.y == 0 {
            go(from, step.x, count)
        } else {
            // The last row may be short.
            (go(from / columns, step.y, rows) * columns + from % columns).min(count - 1)
        }
    })
}
