extern crate std;

use std::collections::BTreeSet;

use city_rules::daylight::TimeOfDay;
use city_rules::shop::Item;
use scanbeam::prelude::*;

use super::{light, light_on_actors, wardrobe, words};
use crate::assets::maps::{self, flags};
use crate::assets::people;
use crate::world::{Paint, Role};

/// Each pair of an image's outline, its darkest colour, and a colour that touches it.
fn outline_pairs(image: &Image, palette: &Palette, pairs: &mut BTreeSet<(u16, u16)>) {
    let own = image.data().palette.colors();
    let color = |at: Point| {
        let ink = Some(image.pixel(at)).filter(|ink| ink.opacity == 255)?;
        Some(palette.colors()[own.iter().position(|&color| color == ink.color)?])
    };
    let pixels = || Rect::from(image.size()).points();
    let brightness = |color: &Color| color.to_rgb().map(u32::from).iter().sum::<u32>();
    let Some(outline) = pixels().filter_map(color).min_by_key(brightness) else { return };
    // Nothing this bright is an outline: the tile is from the middle of a roof or a tree.
    if brightness(&outline) > 280 {
        return;
    }
    for at in pixels().filter(|&at| color(at) == Some(outline)) {
        let beside = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|step| color(at + step.into()));
        let fills = beside.into_iter().flatten().filter(|&fill| fill != outline);
        pairs.extend(fills.map(|fill| (outline.to_rgb565(), fill.to_rgb565())));
    }
}

#[test]
fn no_tint_merges_an_outline_with_its_fill_in_rgb444() {
    let (mut scenery, mut actors) = (BTreeSet::new(), BTreeSet::new());
    for layer in [&maps::island::GROUND, &maps::island::PROPS] {
        for tile in layer.data().legend.iter().map(|&cell| maps::TILESET.tile(cell)) {
            let is_ground =
                core::ptr::eq(layer, &maps::island::GROUND) && tile.kind.flags & flags::WALL == 0;
            if let Some(image) = tile.image_at(0).filter(|_| !is_ground) {
                outline_pairs(image, image.data().palette, &mut scenery);
            }
        }
    }
    let roles = [Role::Officer, Role::Captain].into_iter().chain((0..5).map(Role::Civilian));
    for palette in roles.map(wardrobe::clothes).chain([&people::PALETTE]) {
        people::FRAMES.iter().for_each(|image| outline_pairs(image, palette, &mut actors));
    }
    for (images, palette) in Paint::PRIVATE.into_iter().chain([Paint::Police]).map(wardrobe::model)
    {
        images.iter().for_each(|image| outline_pairs(image, palette, &mut actors));
    }
    assert!(scenery.len() > 80 && actors.len() > 50);

    let mut merged = BTreeSet::new();
    for day in (0..48).map(|step| TimeOfDay::at(step / 2, step % 2 * 30 + 1)) {
        for (pairs, light) in [(&scenery, light(day)), (&actors, light_on_actors(light(day)))] {
            let shown = |color| {
                Tint::multiply(light).apply(Color::from_rgb565(color)).to_rgb().map(|c| c >> 4)
            };
            let same = pairs.iter().filter(|&&(outline, fill)| shown(outline) == shown(fill));
            merged
                .extend(same.map(|&(a, b)| [a, b].map(|color| Color::from_rgb565(color).to_rgb())));
        }
    }
    assert!(merged.is_empty(), "{merged:02x?}");
}

#[test]
fn the_shop_shows_the_prices_that_it_charges() {
    for item in Item::ALL {
        assert!(words::item(item).0.ends_with(&std::format!(" ${}", item.price())));
    }
}
