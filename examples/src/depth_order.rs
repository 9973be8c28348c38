//! The arrow keys walk behind and in front of a ring of posts.

use scanbeam::prelude::*;

const POSTS: [(i32, i32); 6] = [(-24, -20), (24, -20), (-48, 0), (48, 0), (-24, 20), (24, 20)];

/// Where the walker's feet are.
#[derive(Default)]
pub struct DepthOrder {
    feet: Point,
}

impl Game for DepthOrder {
    fn update(&mut self, ctx: &mut Context) {
        self.feet += ctx.input.dpad();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x408050));
        canvas.look_at((0, -16));
        let posts = POSTS.into_iter().map(|feet| (Point::from(feet), Color::GRAY));
        let things = posts.chain([(self.feet, Color::ORANGE)]);
        in_depth_order(
            things,
            |(feet, _)| feet.y,
            |(feet, color)| {
                let body = Rect::new(-8, -32, 16, 32).moved(feet);
                canvas.fill_rect(body, color);
                canvas.rect(body, Color::BLACK);
            },
        );
    }
}
