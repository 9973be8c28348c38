use scanbeam_format::Strips;

/// For each cell of a layer, row by row, its place in the layer's legend.
#[derive(Clone, Copy, Debug)]
pub enum Keys {
    /// For a legend of up to 256 entries.
    Narrow(&'static [u8]),
    /// For a longer one.
    Wide(&'static [u16]),
    /// For a large layer that repeats itself.
    Shared(&'static Strips),
}

impl Keys {
    #[inline]
    pub(crate) const fn get(&self, index: usize) -> usize {
        match *self {
            Self::Narrow(keys) => keys[index] as usize,
            Self::Wide(keys) => keys[index] as usize,
            Self::Shared(strips) => strips.get(index),
        }
    }

    pub(super) const fn len(&self) -> usize {
        match self {
            Self::Narrow(keys) => keys.len(),
            Self::Wide(keys) => keys.len(),
            Self::Shared(strips) => strips.count(),
        }
    }
}
