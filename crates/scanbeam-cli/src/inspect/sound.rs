//! `scanbeam inspect`, for sounds.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use scanbeam_sound::{Audio, EXTENSIONS, Options, Quality, Role, is_module};

/// A recording that is longer than this is taken for music.
const LONGEST_EFFECT_SECONDS: f64 = 10.0;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Sounds")]
#[group(id = "sound")]
pub struct Arguments {
    /// Plays it once through the mixer, into a WAV file.
    #[arg(long, value_name = "OUT")]
    wav: Option<PathBuf>,
    /// Imports it as `sample!` does. This is usual for up to ten seconds.
    #[arg(long, conflicts_with = "music")]
    sample: bool,
    /// Imports it as `music!` does. This is usual for modules and longer recordings.
    #[arg(long)]
    music: bool,
    /// The frames a second of a recording.
    #[arg(long, value_name = "HZ")]
    rate: Option<u32>,
    /// low, medium or high: 4, 8 or 16 bits a frame.
    #[arg(long)]
    quality: Option<Quality>,
    /// Whether a sample goes on until it is stopped.
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", conflicts_with = "music")]
    looped: Option<bool>,
    /// The most voices that a module may take.
    #[arg(long, value_name = "N")]
    voices: Option<u8>,
}

pub fn is_sound(file: &Path) -> bool {
    let kind = file.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| kind.eq_ignore_ascii_case(known))
}

pub fn run(file: &Path, arguments: &Arguments) -> Result<()> {
    let audio = import(file, arguments)?;
    if let Some(path) = &arguments.wav {
        let is_input = path.canonicalize().is_ok_and(|path| file.canonicalize().ok() == Some(path));
        ensure!(!is_input, "--wav would overwrite {}", path.display());
        write_wav(path, &audio.play_once())
            .with_context(|| format!("cannot write {}", path.display()))?;
    }

    let (name, kind) = audio.item();
    let flash = audio.flash();
    let parts = Vec::from_iter(flash.iter().map(|(kind, bytes)| format!("{kind} {bytes}")));
    let total: usize = flash.iter().map(|cost| cost.1).sum();
    let mut out = std::io::stdout().lock();
    writeln!(out, "{name}  {kind}  {}\n", audio.description())?;
    writeln!(out, "length: {:.2} s\nvoices: {}", audio.seconds(), audio.voices())?;
    Ok(writeln!(out, "flash: {total} bytes ({})", parts.join(", "))?)
}

fn import(file: &Path, arguments: &Arguments) -> Result<Audio> {
    let Arguments { sample, music, rate, quality, looped, voices, .. } = *arguments;
    let import = |role| Audio::import(file, role, Options { rate, quality, looped, voices });
    if sample || looped.is_some() {
        return Ok(import(Role::Sample)?);
    }
    let song = import(Role::Music)?;
    let is_music = music || is_module(file) || song.seconds() > LONGEST_EFFECT_SECONDS;
    Ok(if is_music { song } else { import(Role::Sample)? })
}

fn write_wav(path: &Path, samples: &[i16]) -> hound::Result<()> {
    let (sample_rate, sample_format) = (scanbeam_sound::MIXER_RATE, hound::SampleFormat::Int);
    let format = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
    let mut writer = hound::WavWriter::create(path, format)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()
}
