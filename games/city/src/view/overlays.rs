//! The shop's list and the ending.

use city_rules::shop::{Item, Kit, Refusal};
use scanbeam::prelude::*;

use super::{BAR, CYAN, GOLD, GREEN, INK, PALE, PINK, RED, TEXT, THEME, words};
use crate::Shop;
use crate::assets::{Icon, Picture};

/// The rows that the shop's menu leaves: for the bar and the clock, and for the keeper's remark.
pub const SHOP_CLEARANCE: (u8, u8) = (BAR as u8 + 13, 26);

pub fn shop(canvas: &mut Canvas, shop: &Shop, kit: &Kit, window: Rect) {
    shop.menu.draw(canvas);
    let Some(item) = shop.menu.focus() else { return };
    let panel = Anchor::Bottom.place((156, 28), window.grown(-1));
    THEME.panel(canvas, panel);
    let picture = match item {
        Item::Pistol => Picture::Pistol,
        Item::Vest => Picture::Vest,
        Item::Shotgun => Picture::Shotgun,
    };
    canvas.sprite(picture.image(), (panel.x + 12, panel.center().y));

    let (remark, color) = match shop.sale {
        None => (words::item(item).1, PALE),
        Some(Ok(())) if item != Item::Vest && kit.spare.is_some() => {
            ("Sold. You keep both guns", GREEN)
        }
        Some(Ok(())) => ("Sold. You never saw me", GREEN),
        Some(Err(Refusal::TooDear)) => ("Come back with more", RED),
        Some(Err(Refusal::Owned)) => ("Yours is as good as new", GOLD),
    };
    canvas.text(remark, (panel.x + 24, panel.y + 3), TEXT.color(color));
    button(canvas, Icon::ButtonA, "Buy", Point::new(panel.x + 24, panel.y + 15));
    button(canvas, Icon::ButtonB, "Close", Point::new(panel.x + 70, panel.y + 15));
}

pub fn ending(canvas: &mut Canvas, hold: Timer, window: Rect) {
    canvas.clipped(window, |canvas| fireworks(canvas, window));
    let card = Anchor::Bottom.place((window.width, 50), window);
    let (x, centered) = (card.center().x, TEXT.center());
    canvas.fill_rect(card, INK);
    canvas.fill_rect(Rect { height: 1, ..card }, GOLD);
    canvas.text("THE END", (x, card.y + 2), centered.color(GOLD).zoom(2));
    canvas.text("Cinder Key is yours", (x, card.y + 24), centered);
    if !hold.is_running() {
        button(canvas, Icon::ButtonA, "Play on", Point::new(x - 24, card.y + 37));
    }
}

/// Three bursts at a time, each a function of the time alone.
fn fireworks(canvas: &mut Canvas, window: Rect) {
    const TICKS: u32 = 48;
    for (color, delay) in [(GOLD, 0), (PINK, 16), (CYAN, 32)] {
        let time = canvas.time().wrapping_add(delay);
        let (age, mut rng) = ((time % TICKS) as i32, Rng::new((time / TICKS + delay).into()));
        let center = Point::new(rng.range(20..window.width - 20), rng.range(30..window.height / 2));
        let (radius, fall) = (age * (96 - age) / 80, Point::new(0, age * age / 250));
        let spark = if age < 34 { Picture::Flash } else { Picture::FadingFlash };
        canvas.tint(Tint::multiply(color));
        for degrees in (0..10).map(|ray| ray * 36) {
            let way = Angle::degrees(degrees).direction() * radius;
            canvas.sprite(spark.image(), center + way.round() + fall);
        }
    }
}

fn button(canvas: &mut Canvas, icon: Icon, label: &str, at: Point) {
    canvas.sprite(icon.image(), at + Point::new(0, 1));
    canvas.text(label, at + Point::new(12, 0), TEXT);
}
