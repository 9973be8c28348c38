//! The computer's sound card.

use std::sync::{Arc, Mutex};

use maudio::MaResult;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use scanbeam_core::audio::SAMPLE_RATE;

use super::{LiveMixer, lock};

/// How much the card asks for at a time. Under a tick, so that each tick's orders are heard apart.
const PERIOD_MILLIS: u32 = 10;

#[derive(Default)]
pub struct SoundCard {
    playing: Arc<Mutex<Option<LiveMixer>>>,
    /// It is opened, or fails to be, when a game first has sound.
    device: Option<MaResult<Device<i16>>>,
}

impl SoundCard {
    /// Plays `mixer` from now on, or nothing.
    pub fn play(&mut self, mixer: Option<LiveMixer>) {
        if mixer.is_some() && self.device.is_none() {
            let device = self.open();
            if let Err(error) = &device {
                eprintln!("warning: no sound card could be opened, so there is no sound ({error})");
            }
            self.device = Some(device);
        }
        *lock(&self.playing) = mixer;
    }

    /// Fades to silence until the next [`play`](Self::play).
    pub fn mute(&self) {
        if let Some(mixer) = &*lock(&self.playing) {
            lock(mixer).set_suspended(true);
        }
    }

    fn open(&self) -> MaResult<Device<i16>> {
        // ALSA prints dozens of lines as it looks for a card that is not there.
        let _quiet = gag::Gag::stderr();
        let is_real = |backend: &Backend| !matches!(backend, Backend::Null | Backend::Custom);
        let backends = Backend::ALL.iter().copied().filter(is_real);
        let context = ContextBuilder::new().preferred_backends(backends).build()?;
        let playing = self.playing.clone();
        let mut device = DeviceBuilder::playback()
            .i16()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SAMPLE_RATE.try_into()?)
            .period_size_millis(PERIOD_MILLIS)
            .with_callback(move |_, out| match &*lock(&playing) {
                Some(mixer) => lock(mixer).render(out),
                None => out.fill(0),
            })?;
        device.device_start()?;
        Ok(device)
    }
}
