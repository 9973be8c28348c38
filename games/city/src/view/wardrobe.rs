//! Clothes and paint: one set of pictures, in many palettes.

use scanbeam::graphics::recolor;
use scanbeam::prelude::*;

use crate::assets::{cars, people};
use crate::world::{Paint, Role};

/// `colors` with each of `old` replaced. Both lists have one hex digit a channel.
const fn swap<const N: usize, const M: usize>(
    colors: [Color; N],
    old: [u32; M],
    new: [u32; M],
) -> [Color; N] {
    const fn color(rgb: u32) -> Color {
        Color::hex(((rgb & 0xF00) << 8 | (rgb & 0xF0) << 4 | rgb & 0xF) * 0x11)
    }
    let (mut swaps, mut i) = ([(Color::BLACK, Color::BLACK); M], 0);
    while i < M {
        swaps[i] = (color(old[i]), color(new[i]));
        i += 1;
    }
    recolor(colors, &swaps)
}

/// Hair, its shine, fringe, skin, its shade, top, its shade, collar, trousers and shoes.
const fn outfit(colors: [u32; 10]) -> [Color; people::COLORS.len()] {
    swap(
        people::COLORS,
        [0x532, 0x854, 0x543, 0xFCA, 0xD97, 0xE34, 0xA24, 0xFFF, 0x348, 0xEEE],
        colors,
    )
}

/// Paint, its shade and its shine.
const fn respray(colors: [u32; 3]) -> [Color; cars::COLORS.len()] {
    swap(cars::COLORS, [0xE34, 0xA24, 0xF77], colors)
}

#[rustfmt::skip]
static OUTFITS: [Palette; 7] = [
    Palette::new(&outfit([0x348, 0x58D, 0x235, 0xFCA, 0xD97, 0x37E, 0x25B, 0xFD4, 0x346, 0x556])),
    Palette::new(&outfit([0xDDE, 0xFFF, 0x235, 0xD97, 0xB75, 0xEEF, 0xAAC, 0xFD4, 0x346, 0x556])),
    Palette::new(&outfit([0xDA3, 0xFE7, 0xEB5, 0xFDB, 0xEA8, 0x3BA, 0x287, 0xDFF, 0xEEC, 0x754])),
    Palette::new(&outfit([0x543, 0x765, 0x654, 0xA64, 0x853, 0xFC3, 0xD82, 0xFFD, 0x565, 0xEEE])),
    Palette::new(&outfit([0xA32, 0xE63, 0xC42, 0xFDB, 0xEA8, 0xA6D, 0x74A, 0xFDF, 0x556, 0xCCD])),
    Palette::new(&outfit([0x99A, 0xDDE, 0xCCB, 0xEA8, 0xC86, 0x7B4, 0x483, 0xEFC, 0x754, 0x543])),
    Palette::new(&outfit([0x546, 0x768, 0x657, 0xC85, 0xA64, 0xF9B, 0xD68, 0xFFF, 0x58C, 0xFEE])),
];

static PAINTS: [Palette; 8] = [
    Palette::new(&respray([0xE34, 0xA24, 0xF77])),
    Palette::new(&respray([0xFC3, 0xD82, 0xFE8])),
    Palette::new(&respray([0x48D, 0x35A, 0x8BF])),
    Palette::new(&respray([0x4A6, 0x275, 0x8D8])),
    Palette::new(&respray([0xEEE, 0xAAB, 0xFFF])),
    Palette::new(&respray([0xF8B, 0xC58, 0xFCD])),
    Palette::new(&respray([0xF83, 0xC52, 0xFB7])),
    Palette::new(&respray([0x45A, 0x347, 0x68C])),
];

/// Makes someone flash.
pub static FLASH: Palette = Palette::new(&[Color::WHITE; people::COLORS.len()]);

pub fn clothes(role: Role) -> &'static Palette {
    match role {
        Role::Officer => &OUTFITS[0],
        Role::Captain => &OUTFITS[1],
        Role::Civilian(number) => &OUTFITS[2 + usize::from(number) % (OUTFITS.len() - 2)],
    }
}

/// A car pointing east and south-east, and its palette.
pub fn model(paint: Paint) -> (&'static [Image; 2], &'static Palette) {
    use cars::*;
    let models = [&SPORT, &TAXI, &SALOON, &PICKUP, &VAN, &OPEN, &HATCH, &POLICE];
    (models[paint as usize], &PAINTS[paint as usize])
}
