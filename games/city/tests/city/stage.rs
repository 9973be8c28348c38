//! Setting scenes.

use city::world::{Car, Driver, Notice, Site, World};
use city::{City, Overlay};
use city_rules::story::Chapter;
use scanbeam::prelude::*;
use scanbeam_sim::{Buttons, Playtest};

pub type Test = Playtest<City, Sound>;

pub fn new_game() -> Test {
    new_game_with("")
}

pub fn new_game_with(flags: &str) -> Test {
    let mut test = Playtest::with_flags(City::default(), flags);
    test.tick(Buttons::NONE);
    test
}

pub fn world(test: &mut Test) -> &mut World {
    &mut test.game_mut().world
}

pub fn banner(test: &Test) -> Option<Notice> {
    test.game().guide.banner.map(|(notice, _)| notice)
}

/// Waits until `is_done`, and returns how long that took.
pub fn wait(test: &mut Test, is_done: impl Fn(&World) -> bool) -> u32 {
    (1..10_000)
        .find(|_| is_done(&test.tick(Buttons::NONE).game().world))
        .expect("it never happened")
}

pub fn go_to(test: &mut Test, site: Site) {
    world(test).player.at = site.pixel().into();
    test.game_mut().guide.has_found_player = true;
    test.tick(Buttons::NONE);
}

/// Picks up a chapter's phone, and hurries through the call.
pub fn answer(test: &mut Test, chapter: Chapter) {
    go_to(test, Site::Phone(chapter));
    test.tick(Button::A);
    while let Some(Overlay::Call(_)) = test.game().overlay {
        test.tick(Buttons::NONE).tick(Button::A);
    }
}

/// Goes into the shop, and opens its list.
pub fn browse(test: &mut Test) {
    go_to(test, Site::ShopDoor);
    test.play("1 a\n20");
    go_to(test, Site::Till);
    test.play("1 a\n1");
    assert!(matches!(test.game().overlay, Some(Overlay::Shop(_))));
}

/// Steps in front of cars with one point of health, and returns on the tick of the fall.
pub fn run_down(test: &mut Test) {
    for _ in 0..1000 {
        let world = world(test);
        let is_moving = |car: &&Car| car.driver == Driver::Traffic && car.motion.speed > 200;
        if let Some(car) = world.traffic.cars.iter().find(is_moving) {
            let step = car.motion.heading.step();
            world.player.at = (car.at.round() + step * if step.x == 0 { 14 } else { 16 }).into();
        }
        world.player.kit.health.points = 1;
        if !test.tick(Buttons::NONE).game().world.player.is_up() {
            return;
        }
    }
    panic!("nobody hit the player");
}

/// Where `words` are on the screen in this colour, on one line and in the built-in font.
pub fn find(test: &mut Test, words: &'static str, color: Color) -> Option<Point> {
    struct Sample(&'static str);

    impl Game for Sample {
        fn update(&mut self, _: &mut Context) {}

        fn draw(&self, canvas: &mut Canvas) {
            canvas.text(self.0, (0, 0), Color::WHITE);
        }
    }

    let size = TextStyle::new(color).measure(words);
    let mut sample = Playtest::new(Sample(words));
    let (sample, shown) = (sample.picture(), test.picture());
    let pixel = |picture: &scanbeam_sim::Picture, at: Point| {
        Color::from_rgb565(picture.pixels()[(at.y * picture.size().width + at.x) as usize])
    };
    let (across, down) = (shown.size().width - size.width, shown.size().height - size.height);
    let inked =
        Vec::from_iter(Rect::from(size).points().filter(|&at| pixel(sample, at) == Color::WHITE));
    Rect::new(0, 0, across + 1, down + 1).points().find(|&origin| {
        inked.iter().all(|&at| pixel(shown, origin + at) == color)
            && Rect::from(size).points().filter(|&at| pixel(shown, origin + at) == color).count()
                == inked.len()
    })
}
