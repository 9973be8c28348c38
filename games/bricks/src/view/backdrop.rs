//! The valley behind the field. Each level sees it under another sky.

use scanbeam::prelude::*;

use crate::layout::{Art, Layout, RAIL};

scanbeam::sprites!(mod valley, "assets/valley.png", keep_indices = true);
scanbeam::sprites!(mod low_valley, "assets/valley-low.png", keep_indices = true);

static SKIES: [Palette; 5] = [
    Palette::new(&sky(0x0C0828, 0x883464, 0xD86868)),
    Palette::new(&sky(0x041028, 0x187080, 0x48A8A0)),
    Palette::new(&sky(0x140830, 0x5C40B0, 0xA868D0)),
    Palette::new(&sky(0x04141C, 0x387048, 0x90A048)),
    Palette::new(&sky(0x180410, 0x983020, 0xD87028)),
];
const HORIZON: usize = 8;
const SUN: usize = 12;

/// The pictures' colours: nine bands of sky, three of land, two of sun and two of stars.
const fn sky(top: u32, horizon: u32, sun: u32) -> [Color; 16] {
    let (top, horizon, sun) = (Color::hex(top), Color::hex(horizon), Color::hex(sun));
    let (mut colors, mut band) = ([horizon; 16], 0);
    while band < HORIZON {
        colors[band] = top.mix(horizon, 32 * band as u8);
        band += 1;
    }
    colors[9] = top.mix(Color::BLACK, 80);
    colors[10] = top.mix(horizon, 50);
    colors[11] = top.mix(horizon, 108);
    colors[SUN] = sun;
    colors[13] = horizon.mix(sun, 140);
    colors[14] = top.mix(Color::WHITE, 70);
    colors[15] = top.mix(Color::WHITE, 140);
    colors
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, level: u16) {
    let palette = &SKIES[usize::from(level.saturating_sub(1)) % SKIES.len()];
    let (field, colors) = (layout.field, palette.colors());
    let image = if layout.art == Art::Low { &low_valley::IMAGE } else { &valley::IMAGE };
    let place = Anchor::Bottom.place(image.size(), field);
    canvas.fill_rect(Rect::from_edges(field.x, field.y, field.right(), place.y), colors[0]);
    canvas.clipped(field, |canvas| canvas.sprite(image.palette(palette), place.top_left()));

    // The rails are open at the bottom, which is off the screen.
    let outline = Rect { height: field.height + RAIL, ..field };
    for (margin, color) in (1..=RAIL).zip([colors[3], colors[SUN], colors[HORIZON]]) {
        canvas.rect(outline.grown(margin), color);
    }
}
