//! Gestures: tap to place the ball, drag to move it, swipe to fling it, and hold to recolour it.

use scanbeam::prelude::*;

const COLORS: [Color; 3] = [Color::ORANGE, Color::CYAN, Color::GREEN];

/// The game's whole state.
#[derive(Default)]
pub struct Ball {
    at: Point,
    speed: Point,
    color: usize,
    gesture: &'static str,
}

impl Game for Ball {
    fn start(&mut self, ctx: &mut Context) {
        (self.at, self.gesture) = (ctx.screen.center(), "Tap, hold, drag or swipe");
    }

    fn update(&mut self, ctx: &mut Context) {
        if let Some(at) = ctx.touch.tap() {
            (self.at, self.gesture) = (at, "Tap");
        }
        if ctx.touch.long_press().is_some() {
            (self.color, self.gesture) = ((self.color + 1) % COLORS.len(), "Long press");
        }
        if let Some(drag) = ctx.touch.drag() {
            (self.at, self.gesture) = (self.at + drag.step, "Drag");
        }
        if let Some(swipe) = ctx.touch.swipe() {
            self.gesture = "Swipe";
            self.speed = match swipe {
                Swipe::Up => Point::new(0, -12),
                Swipe::Down => Point::new(0, 12),
                Swipe::Left => Point::new(-12, 0),
                Swipe::Right => Point::new(12, 0),
            };
        }
        let Point { x, y } = self.at + self.speed;
        self.at = Point::new(x.clamp(0, ctx.screen.width), y.clamp(0, ctx.screen.height));
        self.speed -= Point::new(self.speed.x.signum(), self.speed.y.signum());
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x203050));
        canvas.fill_circle(self.at, 14, COLORS[self.color]);
        canvas.text(self.gesture, (4, 4), Color::WHITE);
    }
}
