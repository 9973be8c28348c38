//! A NOR flash chip that can lose its power at any byte.

use std::cell::RefCell;
use std::rc::Rc;

use scanbeam_core::math::Rng;
use scanbeam_core::save::{Flash, FlashFault, Saves};

pub const SECTOR: usize = 4096;

/// What a cut does to the write or erase that it interrupts.
#[derive(Clone, Copy, Debug)]
pub enum Tear {
    /// The bytes before the cut are done, and the byte at it is half done.
    Forwards,
    /// The same, from the far end.
    Backwards,
    /// All bits change together, each with a chance that grows as the operation goes on.
    Scattered,
}

#[derive(Clone)]
pub struct State {
    pub bytes: Vec<u8>,
    pub erases: Vec<u32>,
    /// How many bytes have been written or erased.
    pub work: usize,
    /// The amount of work at which the power goes.
    pub cut: Option<(usize, Tear)>,
    pub is_speaker_silent: bool,
    /// How many calls there have been to read, and to write.
    pub calls: (usize, usize),
}

#[derive(Clone)]
pub struct Chip(pub Rc<RefCell<State>>);

impl Chip {
    pub fn blank(sectors: usize) -> Self {
        Self::holding(vec![0xFF; sectors * SECTOR])
    }

    pub fn holding(bytes: Vec<u8>) -> Self {
        let erases = vec![0; bytes.len() / SECTOR];
        let (cut, calls) = (None, (0, 0));
        Self(Rc::new(State { bytes, erases, work: 0, cut, is_speaker_silent: false, calls }.into()))
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.borrow().bytes.clone()
    }

    pub fn work(&self) -> usize {
        self.0.borrow().work
    }

    /// What a game gets after a reset.
    pub fn saves(&self) -> Saves {
        Saves::in_flash(Box::leak(Box::new(self.clone())))
    }

    fn change(
        &self,
        start: usize,
        length: usize,
        new: impl Fn(usize, u8) -> u8,
    ) -> Result<(), FlashFault> {
        let state = &mut *self.0.borrow_mut();
        assert!(start.is_multiple_of(4) && length.is_multiple_of(4));
        assert!(start % SECTOR + length <= SECTOR);
        let bytes = &mut state.bytes[start..start + length];
        let before = state.work;
        state.work += length;
        let Some((cut, tear)) = state.cut.filter(|&(cut, _)| cut < state.work) else {
            bytes.iter_mut().enumerate().for_each(|(index, byte)| *byte = new(index, *byte));
            return Ok(());
        };
        let done = cut.checked_sub(before).ok_or(FlashFault)?;
        let mut rng = Rng::new(cut as u64);
        for (index, byte) in bytes.iter_mut().enumerate() {
            let place = if let Tear::Backwards = tear { length - 1 - index } else { index };
            let changed = match tear {
                Tear::Scattered => {
                    let chance = (256 * (2 * done + 1) / (2 * length)) as u8;
                    let dice = (u64::from(rng.bits()) << 32 | u64::from(rng.bits())).to_le_bytes();
                    dice.iter().fold(0, |mask, &die| mask << 1 | u8::from(die <= chance))
                }
                _ if place == done => rng.bits() as u8,
                _ if place < done => 0xFF,
                _ => 0,
            };
            *byte = *byte & !changed | new(index, *byte) & changed;
        }
        Err(FlashFault)
    }
}

impl Flash for Chip {
    fn sectors(&self) -> u32 {
        self.0.borrow().erases.len() as u32
    }

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), FlashFault> {
        self.0.borrow_mut().calls.0 += 1;
        let offset = offset as usize;
        assert!(offset.is_multiple_of(4) && bytes.len().is_multiple_of(4));
        assert!(offset % SECTOR + bytes.len() <= SECTOR);
        bytes.copy_from_slice(&self.0.borrow().bytes[offset..][..bytes.len()]);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), FlashFault> {
        self.0.borrow_mut().calls.1 += 1;
        self.change(offset as usize, bytes.len(), |index, old| old & bytes[index])
    }

    fn erase(&mut self, sector: u32) -> Result<(), FlashFault> {
        assert!(self.0.borrow().is_speaker_silent, "an erase would make a noise");
        self.0.borrow_mut().erases[sector as usize] += 1;
        self.change(sector as usize * SECTOR, SECTOR, |_, _| 0xFF)
    }

    fn set_writing(&mut self, is_writing: bool) {
        let was_writing = std::mem::replace(&mut self.0.borrow_mut().is_speaker_silent, is_writing);
        assert_ne!(was_writing, is_writing);
    }
}
