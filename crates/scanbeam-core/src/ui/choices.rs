//! The answers to a dialogue's question.

use super::controls::Controls;
use super::theme::PADDING;
use super::{Anchor, DialogueEvent, Grid, List, ListEvent, Theme};
use crate::graphics::TextStyle;
use crate::math::{Point, Rect, Size};
use crate::render::Canvas;

#[derive(Clone, Copy, Debug)]
pub(super) struct Choices {
    answers: &'static [&'static str],
    pub list: List,
    /// Whether they show. Where they would hide the question, they wait for a press.
    pub are_shown: bool,
    pub code: &'static Code,
}

/// Pointers, so that a game that asks nothing links none of this.
#[derive(Debug)]
pub(super) struct Code {
    pub control: fn(&mut Choices, &Controls, &Place) -> Option<DialogueEvent>,
    pub draw: fn(&Choices, &mut Canvas, &Place),
}

/// Where the choices may go.
pub(super) struct Place {
    pub theme: &'static Theme,
    pub screen: Size,
    /// Of the question, in its box.
    pub text_top: i32,
    pub speaker: &'static str,
}

impl Place {
    /// The inside of a panel that fills the screen.
    fn whole(&self) -> Rect {
        Rect::from(self.screen).grown(-MARGIN - self.theme.padding())
    }

    /// The inside of one that ends above the box and the speaker's name.
    fn above(&self) -> Rect {
        let name = if self.speaker.is_empty() { 0 } else { self.theme.font.line_height() - 2 };
        let bottom = self.text_top - name - GAP - 2 * self.theme.padding();
        Rect { height: bottom - self.whole().y, ..self.whole() }
    }

    /// An answer that is wider than the screen takes several lines.
    fn style(&self) -> TextStyle {
        self.theme.style(self.theme.text).center().wrap(self.whole().width - 2 * PADDING)
    }
}

/// From the edge of the screen to a dialogue's panels.
pub(super) const MARGIN: i32 = 3;
const GAP: i32 = 2;
const MIN_WIDTH: i32 = 44;

impl Choices {
    pub fn new(answers: &'static [&'static str]) -> Self {
        let code = &Code { control: Self::control, draw: Self::draw };
        Self { answers, list: List::default(), are_shown: false, code }
    }

    /// For each tick once the whole question has been typed.
    fn control(&mut self, controls: &Controls, place: &Place) -> Option<DialogueEvent> {
        let (grid, fits_above) = self.grid(place);
        if !self.are_shown {
            self.are_shown = fits_above || controls.is_press();
            return None;
        }
        match self.list.control(controls, &grid, &|_| true) {
            Some(ListEvent::Chosen(index)) => Some(DialogueEvent::Chosen(index)),
            Some(ListEvent::Moved) => Some(DialogueEvent::Moved),
            event => {
                let is_outside = controls.tap.is_some_and(|at| !grid.area.contains(at));
                self.are_shown = fits_above || !(event.is_some() || is_outside);
                None
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, place: &Place) {
        let (theme, grid) = (place.theme, self.grid(place).0);
        theme.panel(canvas, grid.area.grown(theme.padding()));
        self.list.draw(canvas, &grid, theme, |canvas, index, rect| {
            let ink = theme.face(canvas, rect, index == self.list.focus());
            let (answer, style) = (self.answers[index], place.style().color(ink));
            let words = Anchor::Center.place((0, style.measure(answer).height), rect);
            canvas.text(answer, Point::new(rect.center().x, words.y), style);
        });
    }

    /// Their buttons, and whether those all fit above the box. If not, they go over it.
    fn grid(&self, place: &Place) -> (Grid, bool) {
        let (theme, count) = (place.theme, self.answers.len());
        let sizes = self.answers.iter().map(|answer| place.style().measure(answer));
        let words = sizes.fold(Size::default(), |most, size| {
            Size::new(most.width.max(size.width), most.height.max(size.height))
        });
        let row = words.height.saturating_add(theme.row_height() - theme.font.line_height());
        let height = row.saturating_add(GAP).saturating_mul(count as i32) - GAP;

        let fits_above = height <= place.above().height;
        let room = if fits_above { place.above() } else { place.whole() };
        let width = (words.width + 2 * PADDING).max(MIN_WIDTH).min(room.width);
        let area = Anchor::BottomRight.place((width, height.min(room.height)), room);
        (Grid::column(area, count).row_height(row).gap(GAP), fits_above)
    }
}
