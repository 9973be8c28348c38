//! The sound of a run, as a WAV file.

use std::fs::File;
use std::io::BufWriter;

use anyhow::{Result, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};
use scanbeam_core::audio::SAMPLE_RATE;

/// The format counts its bytes in 32 bits.
const MOST_HOURS: u32 = 18;

pub struct Wav(WavWriter<BufWriter<File>>);

impl Wav {
    pub fn new(file: File) -> Result<Self> {
        let spec = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        Ok(Self(WavWriter::new(BufWriter::new(file), spec)?))
    }

    pub fn add(&mut self, samples: &[i16]) -> Result<()> {
        let seconds = self.0.len() / SAMPLE_RATE;
        ensure!(seconds < MOST_HOURS * 3600, "a WAV file holds at most {MOST_HOURS} hours");
        let mut writer = self.0.get_i16_writer(samples.len() as u32);
        samples.iter().for_each(|&sample| writer.write_sample(sample));
        writer.flush()?;
        // The header is kept up to date, so that a run that is killed leaves a file that plays.
        if self.0.len() / SAMPLE_RATE > seconds {
            self.0.flush()?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        Ok(self.0.finalize()?)
    }
}
