/// A stretch of memory at an address.
pub struct Ram {
    pub start: u32,
    pub bytes: Vec<u8>,
}

impl Ram {
    /// Memory is not zero at power-on, and a program must not count on that.
    pub fn new(start: u32, bytes: usize) -> Self {
        Self { start, bytes: vec![0xa5; bytes] }
    }

    #[inline(always)]
    pub fn get(&self, address: u32, bytes: usize) -> Option<&[u8]> {
        let offset = address.wrapping_sub(self.start) as usize;
        self.bytes.get(offset..offset + bytes)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, address: u32, bytes: usize) -> Option<&mut [u8]> {
        let offset = address.wrapping_sub(self.start) as usize;
        self.bytes.get_mut(offset..offset + bytes)
    }

    /// Reads up to four bytes as a number.
    #[inline(always)]
    pub fn load(&self, address: u32, bytes: usize) -> Option<u32> {
        let mut word = [0; 4];
        word[..bytes].copy_from_slice(self.get(address, bytes)?);
        Some(u32::from_le_bytes(word))
    }

    #[inline(always)]
    pub fn store(&mut self, address: u32, bytes: usize, value: u32) -> Option<()> {
        self.get_mut(address, bytes)?.copy_from_slice(&value.to_le_bytes()[..bytes]);
        Some(())
    }
}
