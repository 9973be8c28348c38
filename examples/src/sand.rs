//! A picture in RAM, whose pixels are the game's state: falling sand and water. The D-pad moves the
//! spout, and A changes what it pours.

use scanbeam::prelude::*;

const SIDE: i32 = 120;
/// The colour of nothing.
pub const AIR: Color = Color::hex(0x181c38);
/// It flows sideways too, and sand sinks in it.
pub const WATER: Color = Color::hex(0x3890f0);
/// It stays where it is put.
pub const STONE: Color = Color::hex(0x787898);
/// Any other colour is sand, and these take turns.
const SANDS: [u32; 5] = [0xf8d060, 0xf89048, 0xf05878, 0xb868e0, 0x58d8a0];
const POURS: [(&str, Option<Color>); 4] =
    [("sand", None), ("water", Some(WATER)), ("stone", Some(STONE)), ("eraser", Some(AIR))];

/// The game's whole state.
pub struct Sand {
    /// Each pixel is a grain.
    pub grains: Bitmap<120, 120>,
    /// The rows in which something may be able to move.
    awake: [bool; SIDE as usize],
    spout: Point,
    pour: usize,
}

impl Default for Sand {
    fn default() -> Self {
        Self { grains: Bitmap::new(AIR), awake: [true; _], spout: Point::new(60, 16), pour: 0 }
    }
}

/// Stripes, with a little grain.
fn sand(time: u32, rng: &mut Rng) -> Color {
    Color::hex(SANDS[time as usize / 90 % SANDS.len()]).mix(Color::BLACK, rng.range(0..50) as u8)
}

impl Sand {
    /// Scatters grains round a point. Sand and water go only where there is room.
    fn sprinkle(&mut self, around: Point, color: Color, rng: &mut Rng) {
        let is_brush = color == STONE || color == AIR;
        for _ in 0..if is_brush { 30 } else { 4 } {
            let at = around + Point::new(rng.range(-2..=2), rng.range(-2..=2));
            if is_brush || self.grains.get(at) == Some(AIR) {
                self.grains.set(at, color);
                self.wake(at.y);
            }
        }
    }

    fn wake(&mut self, y: i32) {
        self.awake[(y - 1).max(0) as usize..(y + 2).min(SIDE) as usize].fill(true);
    }

    /// Moves each grain of a row towards `side` or down, and returns whether any could move.
    fn settle(&mut self, y: i32, side: i32, may_sink: bool) -> bool {
        let mut is_restless = false;
        // Against the flow, so that no drop moves twice.
        let mut x = if side > 0 { SIDE - 1 } else { 0 };
        while let Some(grain) = self.grains.get((x, y)) {
            if grain != AIR && grain != STONE {
                let gives_way = |at| match self.grains.get(at) {
                    Some(other) => other == AIR || (other == WATER && grain != WATER),
                    None => false,
                };
                let is_water = grain == WATER;
                let to = match () {
                    () if gives_way((x, y + 1)) => Some((x, y + 1)),
                    () if gives_way((x + side, y + 1)) => Some((x + side, y + 1)),
                    () if gives_way((x - side, y + 1)) => Some((x - side, y + 1)),
                    () if is_water && gives_way((x + side, y)) => Some((x + side, y)),
                    () => None,
                };
                is_restless |= to.is_some() || (is_water && gives_way((x - side, y)));
                if let Some(to) = to.filter(|&to| may_sink || self.grains.get(to) == Some(AIR)) {
                    self.grains.swap((x, y), to);
                }
            }
            x -= side;
        }
        is_restless
    }
}

impl Game for Sand {
    const MIN_SIZE: Size = Size::new(240, 240);

    fn start(&mut self, _: &mut Context) {
        // Any call of a canvas draws into a bitmap.
        self.grains.draw(|canvas| {
            canvas.text("SAND", (60, 22), TextStyle::new(Color::hex(SANDS[0])).center().zoom(3));
            for (from, to) in [
                ((8, 50), (44, 66)),
                ((112, 50), (76, 66)),
                ((46, 86), (60, 80)),
                ((60, 80), (74, 86)),
            ] {
                canvas.thick_line(from, to, 3, STONE);
            }
            canvas.fill_rect((0, 108, SIDE, 12), WATER);
        });
    }

    fn update(&mut self, ctx: &mut Context) {
        let spout = self.spout + ctx.input.dpad();
        self.spout = Point::new(spout.x.clamp(2, SIDE - 3), spout.y.clamp(2, SIDE - 3));
        if ctx.input.pressed(Button::A) {
            self.pour = (self.pour + 1) % POURS.len();
        }
        let color = POURS[self.pour].1.unwrap_or_else(|| sand(ctx.time, &mut ctx.rng));
        self.sprinkle(self.spout, color, &mut ctx.rng);

        // From the bottom up, so that no grain falls twice.
        let sides = ctx.rng.bits();
        for y in (0..SIDE).rev() {
            let side = if sides.rotate_left(y as u32) & 1 == 0 { -1 } else { 1 };
            // Rows take turns to sink, or water would climb a whole stream of sand in one tick.
            let may_sink = (ctx.time ^ y as u32) & 1 == 0;
            if core::mem::take(&mut self.awake[y as usize]) && self.settle(y, side, may_sink) {
                self.wake(y);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.look_at((SIDE, SIDE));
        canvas.sprite(self.grains.zoom(2), (0, 0));
        canvas.circle(self.spout * 2, 7, Color::WHITE);
        canvas.text(format_args!("A: {}", POURS[self.pour].0), (4, 2), Color::WHITE);
    }
}
