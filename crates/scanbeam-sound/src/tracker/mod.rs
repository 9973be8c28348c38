//! Tracker modules. A library plays the module through, with all its effects. What each channel does
//! is written down as notes, which are then given voices and stored.

mod background;
mod channel;
mod instrument;
mod memory;
mod performance;
mod score;
mod voices;

use xmrs::prelude::{InstrumentType, Module};

use crate::file::damaged;
use crate::{Options, Outcome};
use performance::Performance;
pub use score::Score;

/// The most voices that a game can have.
const MOST_VOICES: u8 = 32;

impl Score {
    pub fn import(kind: &str, bytes: &[u8], options: Options) -> Outcome<Self> {
        if options.voices.is_some_and(|voices| !(1..=MOST_VOICES).contains(&voices)) {
            return Err(format!("can have from 1 to {MOST_VOICES} `voices`"));
        }
        let module = load(kind, bytes)?;
        let mut performance = Performance::of(&module, load(kind, bytes)?)?;
        if performance.notes.is_empty() {
            return Err("has no sound in it; check the file".into());
        }
        let tracks = voices::seat(&mut performance, options.voices);
        if tracks > MOST_VOICES.into() {
            return Err(format!(
                "sounds {tracks} notes at once, and a game has at most {MOST_VOICES} voices; \
                 add `voices = 16` or the like to leave out its quietest notes"
            ));
        }
        Self::new(&module, &performance, tracks as u8, options.quality)
    }
}

fn load(kind: &str, bytes: &[u8]) -> Outcome<Module> {
    // Modules often have the wrong extension. All but the oldest say what they are.
    let unreadable = || damaged("its patterns are cut short");
    let module = match bytes {
        _ if bytes.starts_with(b"IMPM") => Module::load_it(bytes),
        _ if bytes.get(44..48) == Some(b"SCRM") => {
            Module::load_s3m(&memory::spell_out_s3m(bytes.to_vec()).ok_or_else(unreadable)?)
        }
        _ if bytes.starts_with(b"Extended Module") => {
            Module::load_xm(&memory::spell_out_xm(bytes).ok_or_else(unreadable)?)
        }
        _ if kind == "mod" => Module::load_mod(bytes),
        _ => return Err(damaged(format!("it does not start as a .{kind} file does"))),
    };
    let module = module.map_err(damaged)?;
    if module
        .instrument
        .iter()
        .any(|instrument| matches!(instrument.instr_type, InstrumentType::Opl(_)))
    {
        return Err("has AdLib instruments, which are not samples; export it as Ogg".into());
    }
    Ok(module)
}
