//! What DMA sends to the panel from.

use core::cell::UnsafeCell;

use esp_hal::dma::{BurstConfig, DmaDescriptor, DmaTxBuffer, Preparation};
use scanbeam_core::panel::Rows;
use scanbeam_device::Transfer;

/// The descriptors of the one transfer that runs, and its bytes if it is a short one.
struct Chain(UnsafeCell<[DmaDescriptor; Rows::MOST]>, UnsafeCell<[u32; 2]>);

// SAFETY: only the panel's controller uses it, under its lock.
unsafe impl Sync for Chain {}

static CHAIN: Chain = Chain(UnsafeCell::new([DmaDescriptor::EMPTY; _]), UnsafeCell::new([0; _]));

/// Filled-in descriptors.
pub struct Outgoing(());

impl Outgoing {
    /// Chains a descriptor for each row of the transfers, and counts their bytes. A repeated row has
    /// two with the same address.
    ///
    /// Only [`Wire::start`](scanbeam_device::Wire::start) may call this: the controller is idle
    /// then, and the queue keeps the bands until it is idle again.
    #[inline]
    pub fn of<'a>(
        first: &'a Transfer,
        mut more: impl Iterator<Item = &'a Transfer>,
    ) -> (Self, usize) {
        let chain = CHAIN.0.get().cast::<DmaDescriptor>();
        let (mut index, mut total, mut next) = (0, 0, Some(first));
        while let Some(transfer) = core::mem::replace(&mut next, more.next()) {
            let (source, rows) = source_of(transfer);
            let end = (index + usize::from(rows.count)).min(Rows::MOST);
            for (place, row) in (index..end).zip(rows.ranges()) {
                // The ESP32's DMA moves whole words. The SPI controller stops at its own count.
                let row_end =
                    if cfg!(feature = "esp32") { row.end.next_multiple_of(4) } else { row.end };
                let bytes = row_end.min(4 * source.len()).saturating_sub(row.start);
                let is_last = place + 1 == end && (next.is_none() || end == Rows::MOST);
                let mut descriptor = DmaDescriptor::EMPTY;
                descriptor.buffer = source.cast::<u8>().cast_mut().wrapping_add(row.start);
                if !is_last {
                    descriptor.next = chain.wrapping_add(place + 1);
                }
                descriptor.set_size(bytes);
                descriptor.set_length(bytes);
                descriptor.reset_for_tx(is_last);
                // SAFETY: it is in the chain, which is never borrowed.
                unsafe { chain.add(place).write_volatile(descriptor) };
            }
            (index, total) = (end, total + rows.total());
        }
        (Self(()), total)
    }
}

/// Where DMA finds a transfer's bytes.
fn source_of(transfer: &Transfer) -> (*const [u32], Rows) {
    match transfer {
        Transfer::Command(short) | Transfer::Parameters(short) => {
            let mut words = [0; 2];
            let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut words);
            bytes.iter_mut().zip(short).for_each(|(byte, short)| *byte = *short);
            // SAFETY: it is never borrowed, and transfers start one at a time.
            unsafe { CHAIN.1.get().write_volatile(words) };
            (CHAIN.1.get(), Rows::single(short.len() as u16))
        }
        Transfer::Band(band, rows) => (&raw const **band, *rows),
    }
}

// SAFETY: the descriptors and their memory last for ever, in internal RAM, which none of the
// supported chips caches. DMA only reads them.
unsafe impl DmaTxBuffer for Outgoing {
    type View = Self;
    type Final = Self;

    fn prepare(&mut self) -> Preparation {
        Preparation {
            start: CHAIN.0.get().cast(),
            #[cfg(any(feature = "esp32s2", feature = "esp32s3"))]
            accesses_psram: false,
            burst_transfer: BurstConfig::default(),
            check_owner: None,
            auto_write_back: false,
        }
    }

    fn into_view(self) -> Self {
        self
    }

    fn from_view(view: Self) -> Self {
        view
    }
}
