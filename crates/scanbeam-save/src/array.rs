use core::fmt;
use core::marker::PhantomData;
use core::ops::{Deref, DerefMut};

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An array for a save that is longer than 32, or that may grow. It is used like any other array.
/// If a later version of the game makes it longer, the new items load as their default.
///
/// ```
/// use scanbeam_core::prelude::*;
/// use scanbeam_core::save::LongArray;
/// # use scanbeam_core as scanbeam;
///
/// #[derive(Default, Serialize, Deserialize)]
/// #[serde(crate = "scanbeam::serde", default)]
/// struct Progress {
///     stars: LongArray<u8, 100>,
/// }
///
/// # fn main() {
/// let mut progress = Progress::default();
/// progress.stars[99] = 3;
/// assert_eq!(progress.stars.iter().sum::<u8>(), 3);
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LongArray<T, const N: usize>(pub [T; N]);

impl<T: Default, const N: usize> Default for LongArray<T, N> {
    fn default() -> Self {
        Self(core::array::from_fn(|_| T::default()))
    }
}

impl<T, const N: usize> Deref for LongArray<T, N> {
    type Target = [T; N];

    fn deref(&self) -> &[T; N] {
        &self.0
    }
}

impl<T, const N: usize> DerefMut for LongArray<T, N> {
    fn deref_mut(&mut self) -> &mut [T; N] {
        &mut self.0
    }
}

impl<T: Serialize, const N: usize> Serialize for LongArray<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0[..].serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Default, const N: usize> Deserialize<'de> for LongArray<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Items(PhantomData))
    }
}

struct Items<T, const N: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + Default, const N: usize> Visitor<'de> for Items<T, N> {
    type Value = LongArray<T, N>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "up to {N} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut array = LongArray::default();
        for place in &mut array.0 {
            let Some(item) = items.next_element()? else { break };
            *place = item;
        }
        Ok(array)
    }
}
