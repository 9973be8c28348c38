//! Paints upright, opaque images without a table of colours: they are copied in RGB565, and then
//! tinted and encoded where they lie.

use bytemuck::must_cast_slice;

use super::{Band, Blit, blended, unrolled};
use crate::graphics::{Image, Orientation};

/// For 16 bits a pixel.
pub(super) fn paint(image: &Image, blit: &Blit, band: &mut Band) {
    if image.is_opaque() && blit.is_one_to_one() && blit.orientation == Orientation::UPRIGHT {
        import(image, blit, band, |color: u16| color);
    } else {
        blended::paint_direct(image, blit, band);
    }
}

/// For 8 bits a pixel. With many large palettes on the screen, this is cheaper than making their
/// tables again and again.
pub(super) fn paint_uncached(image: &Image, blit: &Blit, band: &mut Band) {
    if let Some(colors) = blit.colors.0.first_chunk::<256>() {
        import(image, blit, band, |index: u8| colors[usize::from(index)].to_rgb565());
    } else {
        let colors = blit.colors;
        import(image, blit, band, |index: u8| colors.color(index.into()).to_rgb565());
    }
}

fn import<T: bytemuck::Pod>(image: &Image, blit: &Blit, band: &mut Band, color: impl Fn(T) -> u16) {
    let source: &[T] = must_cast_slice(image.words);
    let pitch = usize::from(image.layout.words_per_row) * 4 / size_of::<T>();
    let mut from = blit.skip.y as usize * pitch + blit.skip.x as usize;
    let (mut to, stride) = (band.index(blit.area.left, blit.area.top), band.stride());
    let (width, pixels) = (blit.area.width() as usize, band.pixels());
    for _ in 0..blit.area.height() {
        let (blocks, rest) = pixels[to..to + width].as_chunks_mut::<8>();
        let (source_blocks, source_rest) = source[from..from + width].as_chunks::<8>();
        for (block, source) in blocks.iter_mut().zip(source_blocks) {
            unrolled!(x in 8 => block[x] = color(source[x]));
        }
        rest.iter_mut().zip(source_rest).for_each(|(pixel, &value)| *pixel = color(value));
        (from, to) = (from + pitch, to + stride);
    }
    band.import(&blit.area, blit.tint);
}
