use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use scanbeam_core::audio::sampled::Encoding;
use scanbeam_core::audio::{SAMPLE_RATE, TICK_SAMPLES};
use scanbeam_sound::{Audio, Clip, Options, Quality};
use serde_json::{Map, Value};

use super::Runner;
use super::recorded::{self, Role, Scene, Stage, StoredClip};
use crate::guest::Figures;

#[derive(clap::Args)]
pub struct Arguments {
    /// Also play these tracker modules through, with at most 16 voices
    #[arg(long, value_name = "FILE", num_args = 1..)]
    module: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, runner: &Runner) -> Result<Value> {
    let guest = runner.build("audio")?;
    let play = |name: &str| runner.run(&guest, name, name.as_bytes());

    let mut results = Map::new();
    for name in ["voices_8", "voices_4", "silent", "medley", "sines", "top_c", "hiss"] {
        let figures = play(name)?;
        results.insert(name.into(), per_sample(&figures)?.into());
        match name {
            "voices_8" => results.insert("stack_bytes".into(), figures.one("stack")?.into()),
            "medley" => results.insert("ram_bytes".into(), figures.one("ram")?.into()),
            _ => None,
        };
    }

    let sounds = crate::root().join("examples/assets/sounds");
    let mut scenes = vec![
        ("samples_8".into(), effects(&sounds, None)?),
        ("samples_8_low".into(), effects(&sounds, Some(Quality::Low))?),
        ("samples_8_high".into(), effects(&sounds, Some(Quality::High))?),
        ("stream".into(), song(&sounds.join("music_box.ogg"), None)?),
        ("module_16".into(), song(&sounds.join("lantern.xm"), None)?),
    ];
    for file in &arguments.module {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        scenes.push((name.into_owned(), song(file, Some(16))?));
    }
    for (name, scene) in scenes {
        let figures =
            runner.run(&guest, &name, &postcard::to_extend(&scene, recorded::TAG.to_vec())?)?;
        let mut hash = 0;
        Stage::new(scene).play(|samples| hash = recorded::hash(hash, samples));
        ensure!(
            figures.one("hash")? == u64::from(hash),
            "{name} differs from the desktop's samples"
        );
        results.insert(name, per_sample(&figures)?.into());
    }
    Ok(results.into())
}

/// Eight effects at pitches from a fourth down to an octave up, for two seconds.
fn effects(folder: &Path, quality: Option<Quality>) -> Result<Scene> {
    let mut clips = Vec::new();
    for name in ["boom.wav", "chime.wav", "knock.wav", "motor.wav"].repeat(2) {
        let options = Options { quality, ..Options::default() };
        let audio = Audio::import(&folder.join(name), scanbeam_sound::Role::Sample, options)?;
        clips.extend(audio.clips().iter().map(stored));
    }
    let role = Role::Effects(vec![-500, -300, -100, 200, 400, 700, 900, 1200]);
    Ok(Scene { clips, role, ticks: 125 })
}

/// A whole song.
fn song(file: &Path, voices: Option<u8>) -> Result<Scene> {
    let options = Options { voices, ..Options::default() };
    let audio = Audio::import(file, scanbeam_sound::Role::Music, options)?;
    let role = audio.score().map_or(Role::Stream, |score| {
        Role::Module(score.tables.clone(), score.loop_start, score.tracks, score.duration)
    });
    let ticks = (audio.seconds() * f64::from(SAMPLE_RATE)) as u32 / TICK_SAMPLES as u32;
    Ok(Scene { clips: audio.clips().iter().map(stored).collect(), role, ticks })
}

fn stored(clip: &Clip) -> StoredClip {
    let encoding = match clip.encoding {
        Encoding::Adpcm { before_loop } => (4, before_loop),
        Encoding::Pcm8 => (8, [0; 2]),
        Encoding::Pcm16 => (16, [0; 2]),
    };
    StoredClip(clip.data.clone(), encoding, clip.frames, clip.loop_start, clip.step(), clip.level())
}

/// To one decimal place.
fn per_sample(figures: &Figures) -> Result<f64> {
    let cost = figures.one("instructions")? as f64 / figures.one("samples")? as f64;
    Ok((cost * 10.0).round() / 10.0)
}
