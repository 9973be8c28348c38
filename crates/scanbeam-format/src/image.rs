/// How many bits an image stores for a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Depth {
    /// An index into a palette of up to 2 colours.
    One = 1,
    /// An index into a palette of up to 4 colours.
    Two = 2,
    /// An index into a palette of up to 16 colours.
    Four = 4,
    /// An index into a palette of up to 256 colours.
    Eight = 8,
    /// An RGB565 colour.
    Sixteen = 16,
}

/// How the stored pixels of an image let the background through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transparency {
    /// They don't.
    Opaque,
    /// Index 0 is transparent. At 16 bits, a 1-bit plane says which pixels show.
    Cutout,
    /// Each index has an alpha. At 16 bits, an 8-bit plane gives one to each pixel.
    Blended,
}

/// How an image's pixels lie in its words.
///
/// The stored rows come from the top. Each starts on a new word, with its leftmost pixel in the
/// lowest bits, and ends in zeros. A 16-bit image's transparency plane follows, laid out the same
/// way. A blended indexed image ends with an alpha byte for each colour of its palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImageFormat {
    /// The width and height of the whole picture.
    pub size: [u16; 2],
    /// The x, y, width and height of the part that has pixels stored. The rest is transparent.
    pub stored: [u16; 4],
    /// The point that is placed at a sprite's position, or [`NO_ANCHOR`](Self::NO_ANCHOR).
    pub anchor: [i16; 2],
    /// The words of one stored row.
    pub words_per_row: u16,
    /// The bits per pixel.
    pub depth: Depth,
    /// The kind of transparency.
    pub transparency: Transparency,
}

impl ImageFormat {
    /// The longest side of an image, in pixels.
    pub const MAX_SIDE: u16 = 4096;
    /// The anchor of an image that is placed by its top left.
    pub const NO_ANCHOR: [i16; 2] = [i16::MIN; 2];

    /// A format with no anchor.
    pub const fn new(
        size: [u16; 2],
        stored: [u16; 4],
        depth: Depth,
        transparency: Transparency,
    ) -> Self {
        let words_per_row = words_for(stored[2] as usize, depth as usize) as u16;
        Self { size, stored, anchor: Self::NO_ANCHOR, words_per_row, depth, transparency }
    }

    /// How many words an image has, with a palette of this many colours.
    pub const fn words(&self, colors: usize) -> usize {
        let (width, height) = (self.stored[2] as usize, self.stored[3] as usize);
        let alpha_words = match (self.depth, self.transparency) {
            (Depth::Sixteen, Transparency::Cutout) => words_for(width, 1) * height,
            (Depth::Sixteen, Transparency::Blended) => words_for(width, 8) * height,
            (_, Transparency::Blended) => words_for(colors, 8),
            _ => 0,
        };
        self.words_per_row as usize * height + alpha_words
    }

    /// The index or colour of a stored pixel. Painters pass the depth as a constant.
    #[inline(always)]
    pub fn value(&self, words: &[u32], bits: usize, x: usize, y: usize) -> usize {
        field(words, y * usize::from(self.words_per_row), bits, x)
    }

    /// The alpha of the stored pixel that has `value`. Painters pass the depth and the
    /// transparency as constants.
    #[inline(always)]
    pub fn alpha(
        &self,
        words: &[u32],
        (bits, transparency): (usize, Transparency),
        value: usize,
        x: usize,
        y: usize,
    ) -> u8 {
        let end = usize::from(self.words_per_row) * usize::from(self.stored[3]);
        let plane = |bits| field(words, end + y * words_for(self.stored[2].into(), bits), bits, x);
        match (bits, transparency) {
            (_, Transparency::Opaque) => 255,
            (16, Transparency::Cutout) => 255 * plane(1) as u8,
            (16, Transparency::Blended) => plane(8) as u8,
            (_, Transparency::Cutout) => 255 * u8::from(value != 0),
            (_, Transparency::Blended) => field(words, end, 8, value) as u8,
        }
    }

    /// Hands each of an image's words to `store`. Every stored pixel is a place in `values` and
    /// `alphas`, which give its index or colour, and its alpha. The palette has `colors`.
    pub fn encode(
        &self,
        pixels: &[u32],
        (values, alphas): (&[u16], &[u8]),
        colors: usize,
        store: &mut dyn FnMut(u32),
    ) {
        let rows = || pixels.chunks(usize::from(self.stored[2]).max(1));
        let mut plane = |bits: usize, fields: &dyn Fn(usize) -> u32| {
            for pixels in rows().flat_map(|row| row.chunks(32 / bits)) {
                let (mut word, mut left) = (0, pixels);
                while let [rest @ .., pixel] = left {
                    (word, left) = (word << bits | fields(*pixel as usize), rest);
                }
                store(word);
            }
        };
        plane(self.depth as usize, &|n| values[n] as u32);
        match (self.depth, self.transparency) {
            (Depth::Sixteen, Transparency::Cutout) => plane(1, &|n| (alphas[n] > 0) as u32),
            (Depth::Sixteen, Transparency::Blended) => plane(8, &|n| alphas[n] as u32),
            (_, Transparency::Blended) => {
                let mut table = [[0; 4]; 64];
                for (&index, &alpha) in values.iter().zip(alphas) {
                    table.as_flattened_mut()[usize::from(index)] = alpha;
                }
                table[..words_for(colors, 8)]
                    .iter()
                    .for_each(|&four| store(u32::from_le_bytes(four)));
            }
            _ => {}
        }
    }
}

#[inline(always)]
const fn words_for(count: usize, bits: usize) -> usize {
    (count * bits).div_ceil(32)
}

/// Entry `index` of the fields, `bits` wide, that start at word `start`.
#[inline(always)]
fn field(words: &[u32], start: usize, bits: usize, index: usize) -> usize {
    let word = words.get(start + index * bits / 32).copied().unwrap_or(0);
    (word >> (index * bits % 32)) as usize & ((1 << bits) - 1)
}
