//! The picture and the title of each game.

use scanbeam::prelude::*;

scanbeam::sprites!(mod bricks, "assets/bricks.png");
scanbeam::sprites!(mod platformer, "assets/platformer.png");
scanbeam::sprites!(mod dungeon, "assets/dungeon.png");
scanbeam::sprites!(mod city, "assets/city.png");
scanbeam::sprites!(mod racer, "assets/racer.png");

pub static CARDS: &[Card] = &[
    Card { name: "bricks", title: "Bricks", picture: &bricks::IMAGE },
    Card { name: "platformer", title: "Beacon", picture: &platformer::IMAGE },
    Card { name: "dungeon", title: "The Last Ember", picture: &dungeon::IMAGE },
    Card { name: "city", title: "Cinder Key", picture: &city::IMAGE },
    Card { name: "racer", title: "Turbo Tails", picture: &racer::IMAGE },
];

pub struct Card {
    /// The game's name on the command line.
    pub name: &'static str,
    title: &'static str,
    /// A screenshot, of which as much of the middle shows as fits.
    picture: &'static Image,
}

impl Card {
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, theme: &Theme, focused: bool) {
        let caption = Anchor::Bottom.place((rect.width, (rect.height / 6).max(11)), rect);
        let window = Rect { height: rect.height - caption.height + 2, ..rect }.grown(-2);
        theme.button(canvas, rect, "", focused);
        theme.button(canvas, caption, self.title, focused);
        canvas.clipped(window, |canvas| {
            canvas.tint(Tint::fade(theme.panel, if focused { 0 } else { 70 }));
            canvas
                .sprite(self.picture, Anchor::Center.place(self.picture.size(), window).top_left());
        });
    }
}
