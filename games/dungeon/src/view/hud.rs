use super::{DARKNESS, THEME, art};
use crate::rules::{Hero, Quest, Stage};
use core::fmt::Display;
use scanbeam::graphics::Ink;
use scanbeam::prelude::*;

const MARGIN: i32 = 4;
/// Behind text, where a small screen scrolls the room under it.
const BACKDROP: Ink = DARKNESS.alpha(190);

/// Hearts, the best time, the room's name and `hint`. After a win, the times once `best` is given.
pub fn hud(canvas: &mut Canvas, quest: &Quest, hint: &str, best: Option<u32>) {
    let title = TextStyle::new(THEME.accent).shadow(DARKNESS);
    canvas.fill_rect(Rect::new(0, 0, canvas.size().width, 15), BACKDROP);
    if quest.stage == Stage::Won {
        let zoom = if canvas.size().height >= 200 { 2 } else { 1 };
        let top = (canvas.size().width / 2, MARGIN * zoom);
        canvas.text("The altar burns!", top, title.center().zoom(zoom));
        if let Some(best) = best {
            let (time, best) = (Clock(quest.ticks), Clock(best));
            caption(canvas, format_args!("Time {time}   Best {best}\nA: play again"));
        }
        return;
    }
    for heart in 0..Hero::HEARTS {
        let image = &art::HEART[usize::from(heart < quest.hero.hearts)];
        canvas.sprite(image, (MARGIN + 11 * i32::from(heart), MARGIN + 1));
    }
    if let Some(best) = best.filter(|_| canvas.size().width >= 200) {
        canvas.text(format_args!("Best {}", Clock(best)), (52, MARGIN - 1), THEME.text);
    }
    canvas.text(quest.room().title, (canvas.size().width - MARGIN, MARGIN - 1), title.right());
    caption(canvas, hint);
}

fn caption(canvas: &mut Canvas, text: impl Display) {
    let screen = canvas.size();
    let style = TextStyle::new(THEME.text).center().wrap((screen.width - MARGIN).min(170));
    let top = screen.height - style.measure(&text).height - 2;
    canvas.fill_rect(Rect::from_edges(0, top - 1, screen.width, screen.height), BACKDROP);
    canvas.text(text, (screen.width / 2, top), style);
}
