//! Scenes that are switched behind each kind of curtain, and a map that is stacked on top.

use scanbeam::prelude::*;

scanbeam::sprites!(mod art, "assets/rocket.art");

/// Each planet's name, sky and ground.
const PLANETS: [(&str, Color, Color); 3] = [
    ("Verdia", Color::hex(0x58a8e8), Color::hex(0x48a050)),
    ("Rust", Color::hex(0xe89860), Color::hex(0xa84830)),
    ("Frost", Color::hex(0x6858b0), Color::hex(0xb8d8f0)),
];

const TEXT: TextStyle = TextStyle::new(Color::WHITE).shadow(Color::BLACK).center();

#[derive(Clone, Copy, Default)]
enum Scene {
    #[default]
    Title,
    Planet(usize),
    Map,
}

/// A tour of three planets.
#[derive(Default)]
pub struct Tour {
    scenes: Scenes<Scene>,
}

impl Game for Tour {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn update(&mut self, ctx: &mut Context) {
        self.scenes.update();
        if self.scenes.is_changing() {
            return;
        }
        let pressed = |button| ctx.input.pressed(button);
        let scenes = &mut self.scenes;
        match *scenes.current() {
            Scene::Title if pressed(Button::A) => scenes.switch(Scene::Planet(0), Curtain::IRIS),
            Scene::Planet(number) if pressed(Button::Right) => {
                scenes.switch(Scene::Planet((number + 1) % 3), Curtain::WIPE_LEFT);
            }
            Scene::Planet(_) if pressed(Button::B) => scenes.reset(Scene::Title, Curtain::FADE),
            Scene::Planet(_) if pressed(Button::A) => _ = scenes.push(Scene::Map, Curtain::CUT),
            Scene::Map if pressed(Button::A) => _ = scenes.pop(Curtain::CUT),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenes.draw(canvas, |canvas, scene| match *scene {
            Scene::Title => draw_title(canvas),
            Scene::Planet(number) => draw_planet(canvas, number),
            Scene::Map => draw_map(canvas),
        });
    }
}

fn draw_title(canvas: &mut Canvas) {
    let Size { width, height } = canvas.size();
    canvas.clear(Color::hex(0x141a2e));
    let mut stars = Rng::new(3);
    for _ in 0..40 {
        canvas.pixel((stars.range(0..width), stars.range(0..height)), Color::hex(0x9098c8));
    }
    canvas.look_at((0, 0));
    canvas.text("Planet Tour", (0, -52), TEXT.color(Color::hex(0xffc840)).zoom(2));
    canvas.sprite(art::FLAME.frame_at(canvas.time()).zoom(3), (0, 16));
    canvas.sprite(art::ROCKET.zoom(3), (0, 16));
    canvas.text("Press A", (0, 42), TEXT);
}

fn draw_planet(canvas: &mut Canvas, number: usize) {
    let (name, sky, ground) = PLANETS[number];
    canvas.clear(sky);
    canvas.look_at((0, 0));
    canvas.fill_circle((52, -24), 9, sky.mix(Color::WHITE, 180));
    for (x, radius) in [(-130, 60), (-56, 44), (60, 36), (130, 56)] {
        canvas.fill_circle((x, 44), radius, ground.mix(sky, 120));
    }
    canvas.fill_rect(Rect { y: 30, ..canvas.view() }, ground);
    canvas.sprite(art::ROCKET.zoom(3), (0, 32));
    canvas.text(name, (0, -56), TEXT.zoom(2));
    canvas.text("Right: next planet\nA: map   B: title", (0, 38), TEXT);
}

/// It does not clear the screen, so the planet shows round it.
fn draw_map(canvas: &mut Canvas) {
    canvas.look_at((0, 0));
    Theme::DEFAULT.panel(canvas, Rect::new(-66, -28, 132, 60));
    for ((name, _, ground), x) in PLANETS.into_iter().zip([-42, 0, 42]) {
        canvas.fill_circle((x, -13), 9, ground);
        canvas.text(name, (x, 0), TEXT);
    }
    canvas.text("A closes the map", (0, 17), TEXT.color(Color::hex(0xffc840)));
}
