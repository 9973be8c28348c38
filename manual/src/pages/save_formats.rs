use scanbeam::prelude::*;

use super::saves::{Lander, after_a_record};
use crate::album::Album;
use crate::plot::{INKS, LABEL, PAPER};

pub fn pictures(album: &mut Album) {
    let recording = after_a_record().restart(Lander::default()).recording().to_string();
    let line = recording.lines().find(|line| line.starts_with("save ")).expect("it has a save");
    assert!(include_str!("../../../docs/save-formats.md").contains(line), "the page lacks {line}");

    let value = [("e2", "struct"), ("a9 04 62 65 73 74", "\"best\""), ("81 b0 04", "1200")];
    let more = [("a9 05 6c 65 76 65 6c", "\"level\""), ("03", "3")];
    let digits = value.iter().chain(&more).map(|part| part.0.replace(' ', "")).collect::<String>();
    assert!(line.contains(&digits), "{line}");
    album.still("value", (220, 78), |canvas| {
        canvas.clear(PAPER);
        for (parts, mut x, y) in [(&value[..], 12, 6), (&more, 52, 42)] {
            for &(bytes, meaning) in parts {
                let ink = INKS[usize::from(meaning.starts_with('"'))];
                let part = Rect::new(x, y, (LABEL.measure(bytes).width + 8).max(30), 15);
                canvas.fill_rounded_rect(part, 2, ink);
                canvas.text(bytes, (part.center().x, y + 2), LABEL.color(PAPER).center());
                canvas.text(meaning, (part.center().x, y + 18), LABEL.color(ink).center());
                x = part.right() + 6;
            }
        }
    });

    album.still("sectors", (300, 50), |canvas| {
        canvas.clear(PAPER);
        for sector in 0..16 {
            let place = Rect::new(7 + 18 * sector, 7, 16, 22);
            canvas.fill_rounded_rect(place, 2, INKS[usize::from(sector < 4)]);
            canvas.text(sector, (place.center().x, 13), LABEL.color(PAPER).center());
        }
        canvas.text("from 0.1.0", (42, 34), LABEL.color(INKS[1]).center());
        canvas.text("the log, which uses these in turn", (186, 34), LABEL.color(INKS[0]).center());
    });
}
