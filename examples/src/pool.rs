//! A pool of bubbles. A blows one, and a handle keeps track of the latest until it floats away.

use scanbeam::prelude::*;

/// The bubbles, and the one that is marked.
#[derive(Default)]
pub struct Bubbles {
    bubbles: Pool<Vec2, 8>,
    latest: Option<Handle>,
}

impl Game for Bubbles {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.pressed(Button::A) || ctx.time.is_multiple_of(90) {
            let at = Vec2::pixels(ctx.rng.range(0..ctx.screen.width), ctx.screen.height);
            match self.bubbles.insert(at) {
                Ok(handle) => self.latest = Some(handle),
                Err(_) => info!("all eight bubbles are in the air"),
            }
        }
        self.bubbles.retain(|at| {
            at.y -= fx!(1.5);
            at.y > fx!(-10)
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x104070));
        canvas.text(format_args!("A: blow. {} of 8", self.bubbles.len()), (4, 4), Color::WHITE);
        for &at in self.bubbles.values() {
            canvas.circle(at, 9, Color::CYAN);
        }
        if let Some(&at) = self.latest.and_then(|handle| self.bubbles.get(handle)) {
            canvas.fill_circle(at, 4, Color::YELLOW);
        }
    }
}
