//! Steps from cell to cell with the arrow keys. A changes the projection, and nothing else.

use scanbeam::math::Projection;
use scanbeam::prelude::*;

const BOARD: Rect = Rect::new(-2, -2, 5, 5);
const VIEWS: [Projection; 4] = [
    Projection::isometric(32, 16),
    Projection::orthogonal(20, 20),
    Projection::new((0, 0), (20, 0), (-8, 14)),
    Projection::new((0, 0), (-12, 12), (12, 12)),
];

/// A piece on a board.
#[derive(Default)]
pub struct Board {
    piece: GridMotion,
    view: usize,
}

impl Game for Board {
    fn update(&mut self, ctx: &mut Context) {
        let direction = ctx.input.dpad();
        if BOARD.contains(self.piece.cell() + direction) {
            self.piece.step(direction, 12);
        }
        self.piece.update();
        if ctx.input.pressed(Button::A) {
            self.view = (self.view + 1) % VIEWS.len();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let view = &VIEWS[self.view];
        canvas.text("Arrows and A", (4, 4), Color::WHITE);
        canvas.look_at(view.center((0, 0)));
        for line in BOARD.x..=BOARD.right() {
            canvas.line(
                view.corner((line, BOARD.y)),
                view.corner((line, BOARD.bottom())),
                Color::GRAY,
            );
            canvas.line(
                view.corner((BOARD.x, line)),
                view.corner((BOARD.right(), line)),
                Color::GRAY,
            );
        }
        canvas.fill_circle(self.piece.position(view), 5, Color::ORANGE);
    }
}
