//! Scenes that are switched behind each kind of curtain, and a map that is stacked on top.

use scanbeam::prelude::*;

#[derive(Clone, Copy, Default)]
enum Scene {
    #[default]
    Title,
    Room(u32),
    Map,
}

/// The stack of scenes.
#[derive(Default)]
pub struct Tour {
    scenes: Scenes<Scene>,
}

impl Game for Tour {
    const MIN_SIZE: Size = Size::new(128, 64);

    fn update(&mut self, ctx: &mut Context) {
        self.scenes.update();
        if self.scenes.is_changing() {
            return;
        }
        let pressed = |button| ctx.input.pressed(button);
        match *self.scenes.current() {
            Scene::Title if pressed(Button::A) => self.scenes.switch(Scene::Room(1), Curtain::IRIS),
            Scene::Room(number) if pressed(Button::Right) => {
                self.scenes.switch(Scene::Room(number % 9 + 1), Curtain::WIPE_LEFT);
            }
            Scene::Room(_) if pressed(Button::B) => self.scenes.reset(Scene::Title, Curtain::FADE),
            Scene::Room(_) if pressed(Button::A) => _ = self.scenes.push(Scene::Map, Curtain::CUT),
            Scene::Map if pressed(Button::A) => _ = self.scenes.pop(Curtain::CUT),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (theme, screen) = (Theme::DEFAULT, canvas.view());
        self.scenes.draw(canvas, |canvas, scene| match *scene {
            Scene::Title => {
                canvas.clear(Color::hex(0x603080));
                theme.label(canvas, screen, "A: enter");
            }
            Scene::Room(number) => {
                canvas.clear(Color::rgb(24 * number as u8, 110, 120));
                let keys = "Right: next room\nA: map\nB: leave";
                canvas.text(format_args!("Room {number}\n{keys}"), (6, 6), Color::WHITE);
            }
            Scene::Map => {
                let sheet = Anchor::Center.place((100, 40), screen);
                theme.panel(canvas, sheet);
                theme.label(canvas, sheet, "You are here");
            }
        });
    }
}
