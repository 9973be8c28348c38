//! Room on the stack for a save's bytes. A small save takes little of it.

use super::{MAX_SAVE_BYTES, SaveError};

/// Calls `use_buffer` with ever larger buffers, until it does not fail with `TooLarge`.
pub fn with_buffer(
    use_buffer: &mut dyn FnMut(&mut [u8]) -> Result<(), SaveError>,
) -> Result<(), SaveError> {
    let sizes = [lend::<256>, lend::<1024>, lend::<MAX_SAVE_BYTES>];
    let mut results = sizes.iter().map(|lend| lend(use_buffer));
    results.find(|result| *result != Err(SaveError::TooLarge)).unwrap_or(Err(SaveError::TooLarge))
}

#[inline(never)]
fn lend<const BYTES: usize>(
    use_buffer: &mut dyn FnMut(&mut [u8]) -> Result<(), SaveError>,
) -> Result<(), SaveError> {
    use_buffer(&mut [0; BYTES])
}
