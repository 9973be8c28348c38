//! What the module asks of `page/game.js`.

use alloc::vec;
use alloc::vec::Vec;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies as much of a text as fits, and returns its whole length, or -1 if it has none.
    fn read(key: *const u8, key_length: usize, buffer: *mut u8, capacity: usize) -> isize;
    /// Hands a text over, and returns whether the page could use it.
    fn write(key: *const u8, key_length: usize, text: *const u8, length: usize) -> bool;
}

pub fn read_from_page(key: &str) -> Option<Vec<u8>> {
    let mut buffer = Vec::new();
    loop {
        // SAFETY: the page touches only the two ranges that it is given.
        let length = unsafe { read(key.as_ptr(), key.len(), buffer.as_mut_ptr(), buffer.len()) };
        match usize::try_from(length).ok()? {
            length if length == buffer.len() => return Some(buffer),
            length => buffer = vec![0; length],
        }
    }
}

pub fn write_to_page(key: &str, text: &[u8]) -> bool {
    // SAFETY: the page only reads the two ranges.
    unsafe { write(key.as_ptr(), key.len(), text.as_ptr(), text.len()) }
}
