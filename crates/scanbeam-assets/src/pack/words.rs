/// What `encode` returns, and the words that it stores as little-endian bytes.
pub fn bytes_of<T>(encode: impl FnOnce(&mut dyn FnMut(u32)) -> T) -> (T, Vec<u8>) {
    let mut bytes = Vec::new();
    (encode(&mut |word| bytes.extend_from_slice(&word.to_le_bytes())), bytes)
}
