use esp_hal::Blocking;
use esp_hal::dma::DmaTxStreamBuf;
use esp_hal::i2s::master::{Channels, DataFormat, I2s, I2sTx, I2sTxDmaTransfer, TdmConfig};
use esp_hal::time::Rate;
use scanbeam_core::audio::{Mix, SAMPLE_RATE};

use super::{BLOCK_SAMPLES, BUFFERED_SAMPLES, SoundWiring};
use crate::raw;

/// The older controller plays mono samples in swapped pairs, so it is given each sample twice.
const STEREO: bool = cfg!(any(feature = "esp32", feature = "esp32s2"));
const FRAME_BYTES: usize = if STEREO { 4 } else { 2 };
const BLOCK_BYTES: usize = BLOCK_SAMPLES * FRAME_BYTES;

type Stream = I2sTxDmaTransfer<'static, Blocking, DmaTxStreamBuf>;
/// A stream, or the parts of one that failed to start.
type Started = Result<Stream, (I2sTx<'static, Blocking>, DmaTxStreamBuf)>;

/// An I2S amplifier such as the MAX98357A, on I2S0. Pins are GPIO numbers.
#[derive(Clone, Copy, Debug)]
pub struct I2sWiring {
    /// The bit clock.
    pub bclk: u8,
    /// The word clock.
    pub lrck: u8,
    /// The data.
    pub dout: u8,
}

impl SoundWiring for I2sWiring {
    #[inline(never)]
    fn open(self) -> impl FnMut(&mut dyn Mix) + Send {
        let config = TdmConfig::new_tdm_philips()
            .with_sample_rate(Rate::from_hz(SAMPLE_RATE))
            .with_data_format(DataFormat::Data16Channel16)
            .with_channels(if STEREO { Channels::STEREO } else { Channels::MONO });
        let chip = raw::peripherals();
        let dma = cfg_select! {
            any(feature = "esp32", feature = "esp32s2") => chip.DMA_I2S0,
            _ => chip.DMA_CH1,
        };
        let Ok(i2s) = I2s::new(chip.I2S0, dma, config) else { panic!("I2S refused its settings") };
        let sender = i2s.i2s_tx.with_bclk(raw::pin(self.bclk)).with_ws(raw::pin(self.lrck));
        let sender = sender.with_dout(raw::pin(self.dout)).build();
        let ring = esp_hal::dma_tx_stream_buffer!(BUFFERED_SAMPLES * FRAME_BYTES, BLOCK_BYTES);
        let mut state = Some(start(sender, ring));
        move |mixer| refill(&mut state, mixer)
    }
}

#[inline(never)]
fn refill(state: &mut Option<Started>, mixer: &mut dyn Mix) {
    if let Some(Ok(stream)) = state
        && !stream.is_done()
    {
        while stream.push_with(|free| mix_block(mixer, free)) > 0 {}
    } else if let Some(stopped) = state.take() {
        // The stream stops when it runs dry.
        let (sender, ring) = stopped.map_or_else(|parts| parts, Stream::stop);
        *state = Some(start(sender, ring));
    }
}

/// Starts with a ring full of silence.
#[inline(never)]
fn start(sender: I2sTx<'static, Blocking>, ring: DmaTxStreamBuf) -> Started {
    // A used ring still counts as filled, and would play its old samples again.
    let (descriptors, mut memory) = ring.split();
    memory.fill(0);
    let Ok(ring) = DmaTxStreamBuf::new(descriptors, memory) else { unreachable!() };
    sender.write(ring).map_err(|(_, sender, ring)| (sender, ring))
}

/// Fills one block at the start of `free` if it fits, and returns the bytes written.
fn mix_block(mixer: &mut dyn Mix, free: &mut [u8]) -> usize {
    let Some(block) = free.get_mut(..BLOCK_BYTES) else { return 0 };
    let block: &mut [i16] = bytemuck::cast_slice_mut(block);
    mixer.render(&mut block[..BLOCK_SAMPLES]);
    if STEREO {
        for index in (0..block.len()).rev() {
            block[index] = block[index / 2];
        }
    }
    BLOCK_BYTES
}
