use crate::picture::{Area, Picture, Pixel};

/// A trimmed picture with its colours numbered in the order that they first come, so that
/// recolourings have equal `numbers`.
pub struct Pattern {
    pub area: Area,
    pub colors: Vec<Pixel>,
    pub numbers: Vec<u32>,
}

/// Numbers colours through tables, since hashing each pixel is too slow in an unoptimised macro.
pub struct Indexer {
    by_index: bool,
    /// For each alpha that has been met, each colour's number plus one. Zero between pictures.
    tables: Vec<Vec<u32>>,
}

impl Indexer {
    /// With `by_index`, equal colours at different places in the file's palette stay apart.
    pub fn new(by_index: bool) -> Self {
        Self { by_index, tables: vec![Vec::new(); 256] }
    }

    pub fn pattern(&mut self, picture: &Picture) -> Pattern {
        let area = picture.content();
        let pixels = picture.crop(area).expect("the content lies inside the picture").pixels;
        let (mut colors, mut numbers) = (Vec::new(), Vec::with_capacity(pixels.len()));
        let mut previous = (u32::MAX, 0);
        for pixel in pixels {
            if pixel.0 != previous.0 || numbers.is_empty() {
                let color = if self.by_index { pixel } else { pixel.plain() };
                let entry = self.entry(color);
                if *entry == 0 {
                    colors.push(color);
                    *entry = colors.len() as u32;
                }
                previous = (pixel.0, *entry - 1);
            }
            numbers.push(previous.1);
        }
        colors.iter().for_each(|&color| *self.entry(color) = 0);
        Pattern { area, colors, numbers }
    }

    fn entry(&mut self, pixel: Pixel) -> &mut u32 {
        let table = &mut self.tables[pixel.alpha() as usize];
        if table.is_empty() {
            *table = vec![0; 1 << 16];
        }
        &mut table[if self.by_index { pixel.index() as usize } else { pixel.color() as usize }]
    }
}
