//! Lines, rectangles and circles, with translucency and a clip.

use scanbeam::prelude::*;

const SKY: Color = Color::hex(0x203060);
const GOLD: Color = Color::hex(0xF8C848);

/// A clock face behind a pane of glass. It needs no state: the canvas knows the time.
#[derive(Default)]
pub struct Shapes;

impl Game for Shapes {
    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(SKY);
        canvas.look_at((0, 0));
        canvas.fill_circle((0, 0), 56, Color::hex(0xF0E8D8));
        canvas.circle((0, 0), 60, GOLD);
        for hour in 0..12 {
            let mark = Angle::degrees(30 * hour).direction() * 48;
            canvas.fill_rect(Rect::centered(mark, (3, 3)), SKY);
        }
        let hand = Angle::cycle(canvas.time(), 375).direction() * 42;
        canvas.line((0, 0), hand, Color::RED);

        let pane = Rect::new(8, 8, 68, 52);
        canvas.fill_rect(pane, Color::CYAN.alpha(90));
        canvas.rect(pane, Color::WHITE);
        canvas.clipped(pane.grown(-1), |canvas| canvas.fill_circle(hand, 14, GOLD.alpha(160)));
    }
}
