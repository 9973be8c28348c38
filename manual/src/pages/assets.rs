use scanbeam::prelude::*;

use crate::album::Album;

const NIGHT: Color = Color::hex(0x282848);
const SAND: Color = Color::hex(0xE8D0A0);
const LABEL: TextStyle = TextStyle::new(Color::hex(0xA8B0D0));

pub fn pictures(album: &mut Album) {
    album.animation("first", (176, 128), 50, first::draw);
    album.animation("sheet", (176, 72), 30, sheet::figure);
    album.still("anchor", (176, 88), anchor::figure);
    album.still("regions", (208, 80), regions::figure);
    album.animation("aseprite", (176, 72), 92, aseprite::draw);
    album.animation("text-art", (176, 72), 45, text_art::draw);
    album.still("fonts", (204, 64), fonts::draw);
    album.still("picture-font", (176, 64), picture_font::figure);
}

mod first {
    use super::*;

    scanbeam::sprites!(mod slime, "../examples/assets/slime.aseprite");
    scanbeam::map!(mod park, "assets/park.tmx");

    pub fn draw(canvas: &mut Canvas) {
        canvas.map(&park::MAP);
        canvas.sprite(slime::IDLE.frame_at(canvas.time()), park::named::START.at);
    }
}

mod sheet {
    use super::*;

    scanbeam::sprites!(mod fox, "assets/fox.png", cell = (24, 24), animations = [run(0..6, 80)]);

    fn draw(canvas: &mut Canvas) {
        canvas.sprite(fox::RUN.frame_at(canvas.time()).zoom(2), (116, 12));
    }

    /// The sheet beside the animation, with the frame that shows picked out.
    pub fn figure(canvas: &mut Canvas) {
        canvas.clear(NIGHT);
        for (number, frame) in (0..).zip(fox::FRAMES) {
            let cell = Rect::new(6 + number % 3 * 33, 7 + number / 3 * 30, 32, 29);
            let is_shown = std::ptr::eq(frame, fox::RUN.frame_at(canvas.time()));
            canvas.fill_rect(cell, Color::hex(if is_shown { 0x6068A8 } else { 0x383860 }));
            canvas.text(number, (cell.x + 2, cell.y + 1), LABEL);
            canvas.sprite(frame, (cell.x + 7, cell.y + 3));
        }
        draw(canvas);
    }
}

mod anchor {
    use super::*;

    scanbeam::sprites!(mod plain, "assets/fox.png", cell = (24, 24));
    scanbeam::sprites!(mod standing, "assets/fox.png", cell = (24, 24), anchor = (12, 23));

    pub fn figure(canvas: &mut Canvas) {
        canvas.clear(NIGHT);
        for (frame, x, label) in
            [(plain::FRAMES[0], 44, "no anchor"), (standing::FRAMES[0], 128, "at its feet")]
        {
            let at = Point::new(x, 38);
            canvas.fill_rect(frame.bounds(at), Color::hex(0x484878));
            canvas.sprite(frame, at);
            canvas.line((x - 30, at.y), (x + 30, at.y), Color::CYAN.alpha(110));
            canvas.line((x, 8), (x, 68), Color::CYAN.alpha(110));
            canvas.fill_circle(at, 1, Color::CYAN);
            canvas.text(label, (x, 74), LABEL.center());
        }
    }
}

mod regions {
    use super::*;

    scanbeam::sprites!(mod seaside, "assets/seaside.png", regions = [
        lighthouse(0, 0, 32, 64),
        palm(64, 0, 32, 32),
    ]);

    fn draw(canvas: &mut Canvas) {
        canvas.sprite(&seaside::LIGHTHOUSE, (122, 8));
        canvas.sprite(&seaside::PALM, (146, 40));
        canvas.sprite(&seaside::PALM, (172, 30));
    }

    scanbeam::sprites!(mod whole, "assets/seaside.png");

    pub fn figure(canvas: &mut Canvas) {
        canvas.clear(SAND);
        canvas.fill_rect((0, 0, 112, 80), NIGHT);
        canvas.sprite(&whole::IMAGE, (8, 8));
        for (region, x) in [(&seaside::LIGHTHOUSE, 8), (&seaside::PALM, 72)] {
            canvas.rect(Rect::at((x, 8), region.size()), Color::YELLOW);
        }
        draw(canvas);
    }
}

mod aseprite {
    use super::*;

    scanbeam::sprites!(mod slime, "../examples/assets/slime.aseprite");

    pub fn draw(canvas: &mut Canvas) {
        canvas.clear(NIGHT);
        canvas.sprite(slime::IDLE.frame_at(canvas.time()).zoom(2), (52, 58));
        canvas.sprite(slime::HOP.frame_at(canvas.time()).zoom(2), (124, 58));
        canvas.text("IDLE", (52, 61), LABEL.center());
        canvas.text("HOP", (124, 61), LABEL.center());
    }
}

mod text_art {
    use super::*;

    scanbeam::sprites!(mod art, "../examples/assets/rocket.art");

    pub fn draw(canvas: &mut Canvas) {
        canvas.clear(NIGHT);
        canvas.sprite(art::FLAME.frame_at(canvas.time()).zoom(4), (88, 48));
        canvas.sprite(art::ROCKET.zoom(4), (88, 48));
    }
}

mod fonts {
    use super::*;

    scanbeam::font!(mod small, "../examples/assets/pebble.bdf");
    scanbeam::font!(mod big, "../examples/assets/pebble.ttf", size = 32, chars = ['A'..='Z']);

    pub fn draw(canvas: &mut Canvas) {
        canvas.clear(NIGHT);
        canvas.text("GAME OVER", (12, 10), TextStyle::new(Color::ORANGE).font(&big::FONT));
        canvas.text("PRESS A TO PLAY", (12, 46), TextStyle::new(Color::WHITE).font(&small::FONT));
    }
}

mod picture_font {
    use super::*;

    scanbeam::font!(mod digits, "assets/digits.png", cell = (8, 10), order = ['0'..='9']);

    fn draw(canvas: &mut Canvas) {
        canvas.text(2750, (48, 28), TextStyle::new(Color::YELLOW).font(&digits::FONT).zoom(3));
    }

    scanbeam::sprites!(mod cells, "assets/digits.png", cell = (8, 10));

    pub fn figure(canvas: &mut Canvas) {
        canvas.clear(NIGHT);
        for (x, cell) in (44..).step_by(9).zip(cells::FRAMES) {
            canvas.fill_rect(cell.bounds((x, 8)), Color::hex(0x484878));
            canvas.sprite(cell, (x, 8));
        }
        draw(canvas);
    }
}
