//! A state machine: a crossing light, with time in state and actions on enter and exit.

use scanbeam::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
enum Light {
    #[default]
    Green,
    Amber,
    Red,
}

/// Press A to stop the traffic.
#[derive(Default)]
pub struct States {
    light: StateMachine<Light>,
    stops: u32,
    last_green: u32,
}

impl Game for States {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn update(&mut self, ctx: &mut Context) {
        let next = match self.light.state() {
            Light::Green if ctx.input.pressed(Button::A) => Light::Amber,
            Light::Amber if self.light.ticks() >= ticks_in(700) => Light::Red,
            Light::Red if self.light.ticks() >= ticks_in(2000) => Light::Green,
            same => same,
        };
        if let Some(change) = self.light.update(next) {
            if change.exited == Light::Green {
                self.last_green = change.lasted;
            }
            if change.entered == Light::Red {
                self.stops += 1;
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x141a2e));
        let lamps =
            [(Light::Red, Color::RED), (Light::Amber, Color::ORANGE), (Light::Green, Color::GREEN)];
        for (row, (light, color)) in (0..).zip(lamps) {
            let opacity = if light == self.light.state() { 255 } else { 40 };
            canvas.fill_circle((24, 28 + 34 * row), 14, color.alpha(opacity));
        }
        let (ticks, stops, green) = (self.light.ticks(), self.stops, self.last_green);
        let text = format_args!("Press A\n\nIn state {ticks}\nStops {stops}\nLast green {green}");
        canvas.text(text, (50, 24), Color::WHITE);
    }
}
