//! The shop's list.

use city_rules::shop::{Item, Refusal};
use scanbeam::prelude::*;

use super::{GOLD, GREEN, INK, PALE, RED, SLATE, TEXT};
use crate::assets::{Icon, Picture};
use crate::world::Picker;

pub fn draw(canvas: &mut Canvas, picker: Picker, cash: u16, window: Rect) {
    let panel = Rect::centered(window.center(), (148, 104));
    let (left, right) = (panel.x + 6, panel.right() - 6);
    canvas.fill_rect(panel, INK);
    canvas.rect(panel, GOLD);
    canvas.fill_rect((panel.x + 1, panel.y + 1, panel.width - 2, 14), Color::hex(0xAA2244));
    canvas.text("UNDER THE COUNTER", (panel.center().x, panel.y + 2), TEXT.center());

    let lines = [
        (Picture::Pistol, "Pistol", "10 rounds, long reach"),
        (Picture::Vest, "Vest", "Takes 50 points of harm"),
        (Picture::Shotgun, "Shotgun", "12 shells, one is enough"),
    ];
    for (line, (item, (picture, name, _))) in Item::ALL.into_iter().zip(lines).enumerate() {
        let y = panel.y + 18 + 18 * line as i32;
        if line == picker.line {
            canvas.fill_rect((panel.x + 3, y, panel.width - 6, 17), SLATE);
        }
        canvas.sprite(picture.image(), (left + 9, y + 8));
        canvas.text(name, (left + 24, y + 3), TEXT);
        let color = if item.price() <= cash { GREEN } else { RED };
        canvas.text(format_args!("${}", item.price()), (right, y + 3), TEXT.color(color).right());
    }

    let (remark, color) = match picker.sale {
        None => (lines[picker.line].2, PALE),
        Some(Ok(())) => ("Sold. You never saw me", GREEN),
        Some(Err(Refusal::TooDear)) => ("Come back with more", RED),
        Some(Err(Refusal::Owned)) => ("Yours is as good as new", GOLD),
    };
    canvas.text(remark, (panel.center().x, panel.y + 74), TEXT.color(color).center());
    for (x, icon, label) in [(24, Icon::ButtonB, "Buy"), (80, Icon::ButtonA, "Close")] {
        canvas.sprite(icon.image(), (panel.x + x, panel.y + 90));
        canvas.text(label, (panel.x + x + 12, panel.y + 89), TEXT);
    }
}
