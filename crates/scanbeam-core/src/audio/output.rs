//! From summed voices to samples: takes out any offset, and rounds off peaks that would clip.

use super::block::Block;

/// Sums pass unchanged up to here, which is two and a half voices at full volume.
const KNEE: i32 = 20_480;

/// Louder sums are squeezed into what is left, and never reach the end of it.
const HEADROOM: i32 = i16::MAX as i32 - KNEE - 1;

/// The offset follows the mean of about 2¹⁰ samples, which cuts below 5 Hz.
const OFFSET_BITS: u32 = 10;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Output {
    offset: i32,
}

impl Output {
    pub fn convert(&mut self, block: &mut Block, out: &mut [i16]) {
        let mut offset = self.offset;
        block.read(out, |sum| {
            let mut level = sum - (offset >> OFFSET_BITS);
            if !(-KNEE..=KNEE).contains(&level) {
                let room_left = HEADROOM * HEADROOM / (level.abs() - KNEE + HEADROOM);
                level = level.signum() * (KNEE + HEADROOM - room_left);
            }
            // Measured last, as squeezing a lopsided wave makes an offset of its own.
            offset += level;
            level as i16
        });
        self.offset = offset;
    }

    /// Gives the samples for a time when no voice sounds, in which the offset drains quickly.
    pub fn rest(&mut self, mut out: &mut [i16]) {
        while self.offset >> OFFSET_BITS != 0 {
            let Some(sample) = out.split_off_first_mut() else { return };
            let level = (-(self.offset >> OFFSET_BITS)).clamp(-KNEE, KNEE);
            self.offset += 8 * level;
            *sample = level as i16;
        }
        out.fill(0);
    }
}
