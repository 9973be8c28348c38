use scanbeam::prelude::*;

use crate::album::Album;

scanbeam::map!(mod park, "assets/park.tmx");

const TEXT: TextStyle = TextStyle::new(Color::WHITE).shadow(Color::BLACK).zoom(2);

pub fn pictures(album: &mut Album) {
    album.still("without-hud", (144, 80), |canvas| {
        night(canvas);
        canvas.text("Score 120", (4, 4), TEXT);
    });
    album.still("with-hud", (144, 80), |canvas| {
        night(canvas);
        canvas.hud();
        canvas.text("Score 120", (4, 4), TEXT);
    });
}

fn night(canvas: &mut Canvas) {
    canvas.scroll_to((28, 8));
    canvas.tint(Tint::multiply(Color::hex(0x6070C0)));
    canvas.map(&park::MAP);
}
