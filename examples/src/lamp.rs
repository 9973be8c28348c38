//! A board's free pins: A lights an LED, and the screen shows the battery's voltage.
//!
//! The game knows nothing of pins. `examples/boards/lamp.rs` joins its public fields to them.

use scanbeam::prelude::*;

/// A switch and a gauge.
#[derive(Default)]
pub struct Lamp {
    /// Whether the LED is to be on.
    pub is_lit: bool,
    /// The battery's voltage, on a board that measures it.
    pub battery_millivolts: Option<u16>,
}

impl Game for Lamp {
    const MIN_SIZE: Size = Size::new(128, 64);

    fn update(&mut self, ctx: &mut Context) {
        self.is_lit ^= ctx.input.pressed(Button::A);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text("A: lamp", (4, 4), Color::WHITE);
        let bottom = (4, canvas.size().height - 14);
        match self.battery_millivolts {
            Some(level) => canvas.text(format_args!("Battery: {level} mV"), bottom, Color::WHITE),
            None => canvas.text("No battery", bottom, Color::WHITE),
        }
        canvas.look_at((0, 0));
        canvas.circle((0, 0), 14, Color::WHITE);
        if self.is_lit {
            canvas.fill_circle((0, 0), 11, Color::YELLOW);
        }
    }
}
