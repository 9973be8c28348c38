//! Paints darkness and lights, and lays anything over a band by adding or multiplying.

use bytemuck::must_cast_slice_mut;

use super::{Band, Encoding};
use crate::graphics::{BlendMode, Color, Light, Tint};
use crate::math::Area;

/// Hands each light, on the screen, to a visitor.
pub(crate) type Lights<'a> = &'a dyn Fn(&mut dyn FnMut(&Light));

/// Light is worked out once for each block of 2x2 pixels of the screen, this many blocks at a time.
const BLOCKS: usize = 60;

/// The red, green and blue that fall on a block. 256 is full light.
type Level = [u16; 3];

/// Multiplies `area` by the sum of `ambient` and the lights.
pub(crate) fn paint(ambient: Color, lights: Lights, area: Area, band: &mut Band) {
    let dark = Tint::multiply(ambient).scale().map(|part| part as u16);
    let mut levels = [[0; 3]; BLOCKS];
    for top in (area.top & !1..area.bottom).step_by(2) {
        for left in (area.left & !1..area.right).step_by(2 * BLOCKS) {
            let blocks = Area::new(left, top, area.right.min(left + 2 * BLOCKS as i32), top + 2);
            let (levels, mut is_lit) =
                (&mut levels[..(blocks.width() as usize).div_ceil(2)], false);
            levels.fill(dark);
            lights(&mut |light| is_lit |= shine(light, blocks, levels));
            match (blocks.intersection(area), band.encoding) {
                (part, _) if !is_lit && ambient == Color::BLACK => band.fill(&part, ambient.into()),
                (part, _) => dim(levels, part, band),
            }
        }
    }
}

/// Adds a light to the levels of a row of blocks. Returns whether it may have reached any.
fn shine(light: &Light, blocks: Area, levels: &mut [Level]) -> bool {
    let &Light { center, radius, color, is_soft } = light;
    let down = blocks.top + 1 - center.y;
    let (left, right) = (blocks.left.max(center.x - radius), blocks.right.min(center.x + radius));
    if down.abs() >= radius || left >= right {
        return false;
    }
    let (room, color) = (radius * radius - down * down, Tint::multiply(color).scale());
    let reciprocal = (1 << 31) / (radius * radius) as u32;
    let reached = (left - blocks.left) as usize / 2..((right - blocks.left) as usize).div_ceil(2);
    let mut across = (left | 1) - center.x;
    for level in &mut levels[reached] {
        let inside = room - across * across;
        if inside > 0 {
            // From 0 at the edge to 256 at the centre. Its square fades out with no visible rim.
            let nearness = (inside as u32 * reciprocal) >> 23;
            let strength = if is_soft { (nearness * nearness) >> 8 } else { 256 };
            let sum =
                [0, 1, 2].map(|part| u32::from(level[part]) + ((color[part] * strength) >> 8));
            *level = sum.map(|part| part as u16);
            if sum[0] | sum[1] | sum[2] >= 256 {
                core::hint::cold_path();
                *level = sum.map(|part| part.min(256) as u16);
            }
        }
        across += 2;
    }
    true
}

/// Multiplies `part`, which is one row of blocks, by their levels.
fn dim(levels: &[Level], part: Area, band: &mut Band) {
    let (start, stride, encoding) = (band.index(part.left, part.top), band.stride(), band.encoding);
    if (part.left | part.right | (start | stride) as i32) & 1 == 0 {
        let words = &mut band.words[start / 2..];
        let (upper, lower) =
            if part.height() == 2 { words.split_at_mut(stride / 2) } else { (words, &mut [][..]) };
        return match encoding {
            Encoding::BigEndian => {
                dim_blocks(levels, upper, lower, |pair, level| Encoding::BigEndian.dim(pair, level))
            }
            Encoding::Nibbles => {
                dim_blocks(levels, upper, lower, |pair, level| Encoding::Nibbles.dim(pair, level))
            }
        };
    }
    let rows = band.pixels()[start..].chunks_mut(stride).take(part.height() as usize);
    for row in rows {
        for (x, pixel) in (part.left as usize & 1..).zip(&mut row[..part.width() as usize]) {
            *pixel = encoding.dim((*pixel).into(), levels[x / 2]) as u16;
        }
    }
}

/// The hot loop. As a function of its own, it has registers for all its masks. `lower` is empty
/// where a band's edge cuts the blocks.
#[inline(never)]
fn dim_blocks(
    levels: &[Level],
    upper: &mut [u32],
    lower: &mut [u32],
    dim: impl Fn(u32, Level) -> u32,
) {
    if lower.is_empty() {
        return levels.iter().zip(upper).for_each(|(&level, pair)| *pair = dim(*pair, level));
    }
    for ((&level, upper), lower) in levels.iter().zip(upper).zip(lower) {
        let dimmed = dim(*upper, level);
        // In pixel art, the two rows of a block are often alike.
        (*upper, *lower) = (dimmed, if *lower == *upper { dimmed } else { dim(*lower, level) });
    }
}

/// Lays what a painter paints in an area over the band.
pub(crate) type Blender = fn(Area, &mut Band, &dyn Fn(Area, &mut Band));

pub(crate) fn blender(blend: BlendMode) -> Blender {
    match blend {
        BlendMode::Add => |area, band, paint| combine(area, band, paint, Color::BLACK, add),
        BlendMode::Multiply => |area, band, paint| {
            combine(area, band, paint, Color::WHITE, |under, over| {
                Tint::multiply(over).apply(under)
            });
        },
    }
}

fn add(under: Color, over: Color) -> Color {
    let (under, over) = (under.channels(), over.channels());
    Color::from_channels(
        [(0, 31), (1, 63), (2, 31)].map(|(n, full)| (under[n] + over[n]).min(full)),
    )
}

/// Has `paint` paint on a small band of its own, filled with the colour that changes nothing. So every
/// painter can be blended, and none needs to know.
fn combine(
    area: Area,
    band: &mut Band,
    paint: &dyn Fn(Area, &mut Band),
    neutral: Color,
    mix: impl Fn(Color, Color) -> Color,
) {
    const PIXELS: i32 = 256;
    let encoding = band.encoding;
    let mut words = [0u32; PIXELS as usize / 2];
    let width = area.width().min(PIXELS / area.height().min(8));
    let (blank, height) = (encoding.encode(neutral), PIXELS / width);
    // Glows and shadows mostly fall on flat colours, so the last result is kept.
    let mut last = ((0, blank), 0);
    for top in (area.top..area.bottom).step_by(height as usize) {
        for left in (area.left..area.right).step_by(width as usize) {
            let part = Area::new(left, top, left + width, top + height).intersection(area);
            let mut own = Band { words: &mut words, area: part, palettes: band.palettes, ..*band };
            own.fill(&part, neutral.into());
            paint(part, &mut own);
            let (start, stride) = (band.index(left, top), band.stride());
            let painted = must_cast_slice_mut::<_, u16>(&mut words).chunks(part.width() as usize);
            let rows = band.pixels()[start..].chunks_mut(stride).take(part.height() as usize);
            for (row, painted) in rows.zip(painted) {
                for (under, &over) in
                    row.iter_mut().zip(painted).filter(|(_, over)| **over != blank)
                {
                    if (*under, over) != last.0 {
                        let both = encoding.decode_pair(u32::from(*under) | u32::from(over) << 16);
                        let color = mix(
                            Color::from_rgb565(both as u16),
                            Color::from_rgb565((both >> 16) as u16),
                        );
                        last = ((*under, over), encoding.encode(color));
                    }
                    *under = last.1;
                }
            }
        }
    }
}
