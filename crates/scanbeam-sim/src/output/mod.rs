//! The files that a run writes.

mod gif;
mod recorder;
mod still;
mod wav;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use scanbeam_virtual::{Held, Picture, Script, VirtualPanel};

use crate::options::Options;
pub use gif::Gif;
use recorder::Recorder;
pub use still::{read_png, write_png};
use wav::Wav;

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// An open file's writer, which names the file in its errors.
struct Output<T> {
    path: PathBuf,
    writer: T,
}

impl<T> Output<T> {
    fn create(path: Option<&Path>, start: impl FnOnce(File) -> Result<T>) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        let writer = File::create(path).map_err(Into::into).and_then(start);
        Ok(Some(Self { path: path.into(), writer: writer.with_context(|| cannot_write(path))? }))
    }

    fn write(output: &mut Option<Self>, write: impl FnOnce(&mut T) -> Result<()>) -> Result<()> {
        let Some(Self { path, writer }) = output else { return Ok(()) };
        write(writer).with_context(|| cannot_write(path))
    }

    fn close(output: Option<Self>, close: impl FnOnce(T) -> Result<()>) -> Result<()> {
        let Some(Self { path, writer }) = output else { return Ok(()) };
        close(writer).with_context(|| cannot_write(&path))
    }
}

/// Whichever files the flags ask for.
pub struct Outputs {
    recording: Option<Output<Recorder>>,
    animation: Option<Output<Gif<BufWriter<File>>>>,
    report: Option<Output<BufWriter<File>>>,
    wav: Option<Output<Wav>>,
    screenshot: Option<PathBuf>,
    frames: u64,
    /// The last frame's CRC, which an idle frame shares.
    crc32: Option<u32>,
}

impl Outputs {
    /// Opens the files. A recording begins with the settings of `start`.
    pub fn create(options: &Options, start: Script, blank: &Picture) -> Result<Self> {
        Ok(Self {
            animation: Output::create(options.gif.as_deref(), |file| {
                Gif::new(BufWriter::new(file), blank)
            })?,
            report: Output::create(options.report.as_deref(), |mut file| {
                file.write_all(b"{\"frames\": [")?;
                Ok(BufWriter::new(file))
            })?,
            recording: Output::create(options.record.as_deref(), |file| {
                Ok(Recorder::new(file, start)?)
            })?,
            wav: Output::create(options.wav.as_deref(), Wav::new)?,
            screenshot: options.screenshot.clone(),
            frames: 0,
            crc32: None,
        })
    }

    pub fn add_tick(&mut self, held: Held) -> Result<()> {
        Output::write(&mut self.recording, |recorder| Ok(recorder.add(held)?))
    }

    pub fn add_sound(&mut self, samples: &[i16]) -> Result<()> {
        Output::write(&mut self.wav, |wav| wav.add(samples))
    }

    /// Adds the frame that was just sent to `panel`, after `ticks` ticks. One from a board has the
    /// `micros` on the board's clock, and need not follow every tick.
    pub fn add_frame(
        &mut self,
        panel: &mut VirtualPanel,
        ticks: u64,
        micros: Option<u64>,
    ) -> Result<()> {
        let bus_bytes = panel.traffic().bytes;
        let picture = panel.picture()?;
        Output::write(&mut self.animation, |animation| animation.add(picture, ticks))?;
        Output::write(&mut self.report, |report| {
            let crc32 = self.crc32.filter(|_| bus_bytes == 0).unwrap_or_else(|| picture.crc32());
            self.crc32 = Some(crc32);
            let comma = if self.frames == 0 { "" } else { "," };
            let time = micros.map(|micros| format!(", \"ticks\": {ticks}, \"micros\": {micros}"));
            let time = time.unwrap_or_default();
            Ok(write!(report, "{comma}\n{{\"crc32\": {crc32}, \"bus_bytes\": {bus_bytes}{time}}}")?)
        })?;
        self.frames += 1;
        Ok(())
    }

    /// Completes every file, even if one of them fails.
    pub fn finish(self, last: &Picture, ticks: u64) -> Result<()> {
        [
            Output::close(self.recording, |mut recorder| Ok(recorder.flush()?)),
            Output::close(self.animation, |animation| animation.finish(last, ticks)),
            Output::close(self.report, |mut report| {
                report.write_all(b"\n]}\n")?;
                Ok(report.flush()?)
            }),
            Output::close(self.wav, Wav::finish),
            self.screenshot.map_or(Ok(()), |path| write_png(&path, last.size(), last.rgb())),
        ]
        .into_iter()
        .collect()
    }
}
