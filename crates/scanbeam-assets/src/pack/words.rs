use super::Pattern;
use super::palettes::Placement;
use crate::picture::Pixel;

/// The engine's kinds of transparency, under the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transparency {
    Opaque,
    Cutout,
    Blended,
}

fn transparency(colors: &[Pixel]) -> Transparency {
    if colors.iter().any(|color| color.is_partial()) {
        Transparency::Blended
    } else if colors.contains(&Pixel::CLEAR) {
        Transparency::Cutout
    } else {
        Transparency::Opaque
    }
}

/// The words of an image whose palette has `palette_length` colours.
pub fn indexed(
    pattern: &Pattern,
    placement: &Placement,
    palette_length: usize,
) -> (Transparency, Vec<u8>) {
    let transparency = transparency(&pattern.colors);
    let slots: Vec<u16> = placement.slots.iter().map(|&slot| slot.into()).collect();
    let mut bytes = plane(pattern, placement.bits.into(), &slots);
    if transparency == Transparency::Blended {
        let mut alphas = vec![0; palette_length.next_multiple_of(4)];
        for (&slot, color) in placement.slots.iter().zip(&pattern.colors) {
            alphas[usize::from(slot)] = color.alpha();
        }
        bytes.extend(alphas);
    }
    (transparency, bytes)
}

/// The words of a 16-bit image.
pub fn direct(pattern: &Pattern) -> (Transparency, Vec<u8>) {
    let plane_of = |bits, value: fn(Pixel) -> u16| {
        plane(pattern, bits, &Vec::from_iter(pattern.colors.iter().copied().map(value)))
    };
    let transparency = transparency(&pattern.colors);
    let mut bytes = plane_of(16, Pixel::color);
    bytes.extend(match transparency {
        Transparency::Opaque => Vec::new(),
        Transparency::Cutout => plane_of(1, |color| (color.alpha() > 0).into()),
        Transparency::Blended => plane_of(8, |color| color.alpha().into()),
    });
    (transparency, bytes)
}

/// The value of each pixel's colour in `bits` bits, with each row padded to a word.
fn plane(pattern: &Pattern, bits: usize, values: &[u16]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for row in pattern.numbers.chunks(pattern.area.width.max(1) as usize) {
        for numbers in row.chunks(32 / bits) {
            let (mut word, mut shift) = (0u32, 0);
            for &number in numbers {
                word |= (values[number as usize] as u32) << shift;
                shift += bits;
            }
            bytes.extend_from_slice(&word.to_le_bytes());
        }
    }
    bytes
}
