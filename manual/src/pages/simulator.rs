use bricks::Bricks;
use platformer::Platformer;
use scanbeam::panel::{Panel, Screen};
use scanbeam::prelude::*;
use scanbeam::save::Saves;
use scanbeam_sim::{Playtest, Script};
use scanbeam_virtual::{SaveStore, VirtualBoard};

use super::panels::paste;
use crate::album::Album;

scanbeam::map!(mod park, "assets/park.tmx");
scanbeam::sprites!(mod fox, "assets/fox.png", cell = (24, 24), anchor = (12, 22));
scanbeam::sprites!(mod coin, "../examples/assets/coin.png", cell = (16, 16), anchor = (8, 12));

const SMALL: &str = "--panel st7735-128x160 --rotation 90";

pub fn pictures(album: &mut Album) {
    let run = include_str!("../../../games/platformer/recordings/playthrough.txt");
    for (name, flags) in [("round", "--panel gc9a01-240x240"), ("small", SMALL)] {
        let mut test = Playtest::with_flags(Platformer::default(), flags);
        run.parse::<Script>().unwrap().play().take(150).for_each(|held| _ = test.tick(held));
        album.screenshot(name, &mut test);
    }
    repainted(album, Bricks::default(), "40\n1 a\n68\n9 left\n24\n4 left\n84\n12 right");
    let script = "30\n60 right\n20 down\n30 right\n40";
    album.film("script", &mut Playtest::with_flags(MyGame::default(), SMALL), script);
}

/// The outlines that the O key shows on the last tick of `script`.
pub fn repainted(album: &mut Album, game: impl Game<Sound>, script: &str) {
    let mut board = VirtualBoard::new(game, Screen::new(Panel::ST7789_240X240), 1);
    board.console.ctx.saves = Saves::in_store(SaveStore::start(None, None).unwrap());
    for held in script.parse::<Script>().unwrap().play() {
        held.tick(&mut board.console);
        board.present();
    }
    let picture = board.panel.picture().unwrap().clone();
    album.still("repainted", (240, 240), |canvas| {
        paste(canvas, &picture, Point::ZERO);
        board.panel.windows().for_each(|window| canvas.rect(window, Color::hex(0xFF30C0)));
    });
}

/// A fox in the park, with a coin on the path.
#[derive(Default)]
struct MyGame {
    walked: Point,
    coins: u32,
}

impl MyGame {
    const COIN: Point = Point::new(76, 74);

    fn at(&self) -> Point {
        Point::new(20, 74) + self.walked
    }
}

impl Game for MyGame {
    fn update(&mut self, ctx: &mut Context) {
        self.walked += ctx.input.dpad();
        if self.at().manhattan(Self::COIN) < 10 {
            self.coins = 1;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&park::MAP);
        if self.coins == 0 {
            canvas.sprite(coin::FRAMES[0], Self::COIN);
        }
        let frame = (self.walked.x + self.walked.y).rem_euclid(30) / 5;
        canvas.sprite(fox::FRAMES[frame as usize], self.at());
        let style = TextStyle::new(Color::WHITE).shadow(Color::BLACK);
        canvas.text(format_args!("Coins {}", self.coins), (4, 20), style);
    }
}

#[test]
fn walking_right_finds_a_coin() {
    let mut test = Playtest::with_flags(MyGame::default(), "--panel st7735-128x160 --rotation 90");
    test.play("60 right");
    assert_eq!(test.game().coins, 1);
    test.assert_picture("tests/pictures/coin.png");
}
