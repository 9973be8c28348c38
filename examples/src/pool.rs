//! A pool of bubbles. A blows one, and a handle keeps track of the latest so that B can pop it.

use scanbeam::prelude::*;

/// The bubbles, and the one that is marked.
#[derive(Default)]
pub struct Bubbles {
    bubbles: Pool<Vec2, 8>,
    latest: Option<Handle>,
}

impl Game for Bubbles {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.pressed(Button::A) || ctx.time.is_multiple_of(90) {
            let at = Vec2::pixels(ctx.rng.range(12..ctx.screen.width - 12), ctx.screen.height - 20);
            match self.bubbles.insert(at) {
                Ok(handle) => self.latest = Some(handle),
                Err(_) => info!("all eight bubbles are in use"),
            }
        }
        if let Some(handle) = self.latest.filter(|_| ctx.input.pressed(Button::B)) {
            self.bubbles.remove(handle);
        }
        self.bubbles.retain(|at| {
            at.y -= fx!(1);
            at.y > fx!(-10)
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Size { width, height } = canvas.size();
        for band in 0..8 {
            let water = Color::hex(0x2888c8).mix(Color::hex(0x103868), band as u8 * 32);
            canvas.fill_rect((0, band * height / 8, width, height / 8 + 1), water);
        }
        for &at in self.bubbles.values() {
            draw_bubble(canvas, at, Color::hex(0xb0f0ff));
        }
        if let Some(&at) = self.latest.and_then(|handle| self.bubbles.get(handle)) {
            draw_bubble(canvas, at, Color::YELLOW);
        }
        let sand = Rect::new(0, height - 17, width, 17);
        canvas.fill_rect(sand, Color::hex(0xe0c890));
        let keys = TextStyle::new(Color::hex(0x503820)).center();
        canvas.text("A: blow   B: pop the yellow", (width / 2, sand.y + 3), keys);
        canvas.text(format_args!("{} of 8", self.bubbles.len()), (4, 4), Color::WHITE);
    }
}

fn draw_bubble(canvas: &mut Canvas, at: Vec2, color: Color) {
    canvas.fill_circle(at, 9, color.alpha(70));
    canvas.circle(at, 9, color);
    canvas.fill_circle(at - Vec2::pixels(3, 3), 2, Color::WHITE);
}
