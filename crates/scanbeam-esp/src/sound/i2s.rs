use esp_hal::Blocking;
use esp_hal::dma::DmaTxStreamBuf;
use esp_hal::i2s::master::{Channels, DataFormat, I2s, I2sTx, I2sTxDmaTransfer, TdmConfig};
use esp_hal::time::Rate;
use scanbeam_core::audio::SAMPLE_RATE;
use scanbeam_device::{BLOCK_SAMPLES, Output, Stream, StreamOutput};

use super::{BUFFERED_SAMPLES, SoundWiring};
use crate::raw;

/// The older controller plays mono samples in swapped pairs, so it is given each sample twice.
const STEREO: bool = cfg!(any(feature = "esp32", feature = "esp32s2"));
const FRAME_BYTES: usize = if STEREO { 4 } else { 2 };
const BLOCK_BYTES: usize = BLOCK_SAMPLES * FRAME_BYTES;

struct Playing(I2sTxDmaTransfer<'static, Blocking, DmaTxStreamBuf>);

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
    fn open(self) -> impl Output + Send {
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
        StreamOutput::<Playing>::start((sender, ring))
    }
}

impl Stream for Playing {
    type Parts = (I2sTx<'static, Blocking>, DmaTxStreamBuf);

    const STEREO: bool = STEREO;

    fn start(
        (sender, ring): Self::Parts,
        fill: impl FnOnce(&mut [u8]),
    ) -> Result<Self, Self::Parts> {
        let (descriptors, mut memory) = ring.split();
        fill(&mut memory);
        let Ok(ring) = DmaTxStreamBuf::new(descriptors, memory) else { unreachable!() };
        sender.write(ring).map(Self).map_err(|(_, sender, ring)| (sender, ring))
    }

    fn has_ended(&self) -> bool {
        self.0.is_done()
    }

    fn stop(self) -> Self::Parts {
        self.0.stop()
    }

    fn room(&mut self) -> usize {
        self.0.available_bytes()
    }

    fn push(&mut self, write: impl FnOnce(&mut [u8]) -> usize) -> usize {
        self.0.push_with(write)
    }
}
