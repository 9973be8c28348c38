//! A state machine: a crossing light, with time in state and actions on enter and exit.

use scanbeam::prelude::*;

const CAR_GAP: i32 = 72;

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
    /// How far the traffic has driven, in pixels.
    traffic: i32,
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
        self.traffic += match self.light.state() {
            Light::Green => 2,
            Light::Amber => 1,
            Light::Red => 0,
        };
        self.traffic %= CAR_GAP;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x283058));
        canvas.look_at((0, 0));
        let view = canvas.view();
        canvas.fill_rect((-56, 0, 4, 44), Color::hex(0x7888c0));
        canvas.fill_rounded_rect((-68, -60, 28, 72), 6, Color::hex(0x101420));
        let lamps = [(Light::Red, 0xff4040), (Light::Amber, 0xffb020), (Light::Green, 0x40e060)];
        for (y, (light, color)) in [-46, -24, -2].into_iter().zip(lamps) {
            let opacity = if light == self.light.state() { 255 } else { 40 };
            canvas.fill_circle((-54, y), 9, Color::hex(color).alpha(opacity));
        }
        canvas.fill_rect(Rect { y: 44, ..view }, Color::hex(0x585868));
        for x in (view.x - CAR_GAP..view.right()).step_by(CAR_GAP as usize) {
            draw_car(canvas, x + self.traffic);
        }
        canvas.text("A stops the traffic", (-32, -56), Color::hex(0xffc840));
        let (ticks, stops, green) = (self.light.ticks(), self.stops, self.last_green);
        let text = format_args!("In this state: {ticks}\nLast green: {green}\nStops: {stops}");
        canvas.text(text, (-32, -34), Color::WHITE);
    }
}

fn draw_car(canvas: &mut Canvas, x: i32) {
    canvas.fill_rounded_rect((x + 6, 32, 20, 14), 4, Color::hex(0xe85050));
    canvas.fill_rect((x + 10, 35, 13, 5), Color::hex(0xb0e0f8));
    canvas.fill_rounded_rect((x, 40, 36, 10), 3, Color::hex(0xe85050));
    for wheel in [8, 27] {
        canvas.fill_circle((x + wheel, 50), 4, Color::hex(0x101420));
    }
}
