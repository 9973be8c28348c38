//! The sound of each cue. What the player does, or is about to be hurt by, is essential and never
//! refused. The life of the street is ambient, and gives way.

use scanbeam::prelude::*;

use crate::world::Cue;

const THIN: Wave = Wave::Pulse(fx!(0.125));
const REEDY: Wave = Wave::Pulse(fx!(0.25));

const fn burst(from: u32, to: u32, millis: u32, volume: i32) -> Tone {
    Tone::new(Wave::Noise, from, millis).slide_to(to, millis).plucked().volume(volume)
}

const fn thud(from: u32, to: u32, millis: u32) -> Tone {
    Tone::new(Wave::Triangle, from, millis).slide_to(to, millis).plucked().volume(100)
}

const fn tune(wave: Wave, hertz: u32, notes: &'static [i8], millis: u32) -> Tone {
    let length = notes.len() as u32 * millis;
    Tone::new(wave, hertz, length).melody(notes, millis).envelope(2, 2, 100, 2 * millis).volume(42)
}

const HORN: Tone = Tone::new(Wave::Saw, 392, 240).arpeggio(&[0, 4], 8).volume(55);

/// In order of importance, since ambient cues compete for one voice.
pub static CUES: [(Cue, Tone); 23] = [
    (Cue::Pistol, burst(16_000, 1500, 150, 100).essential()),
    (Cue::Shotgun, burst(7000, 300, 420, 100).tremolo(30, 30).essential()),
    (Cue::DryFire, Tone::new(THIN, 1900, 18).volume(40).essential()),
    (Cue::PoliceShot, burst(9000, 2600, 110, 70).essential()),
    (Cue::Pickup, tune(REEDY, 784, &[0, 5, 9, 12], 44).essential()),
    (Cue::WantedUp, tune(Wave::SQUARE, 622, &[0, 6, 0, 6], 64).essential()),
    (Cue::CarIn, thud(130, 330, 130).essential()),
    (Cue::CarOut, thud(330, 110, 130).essential()),
    (
        Cue::Arrest,
        tune(Wave::Saw, 440, &[0, -1, -2, -3, -8, -8, -12], 150).vibrato(30, 110).essential(),
    ),
    (Cue::Crash, burst(3000, 260, 340, 100).tremolo(60, 44).essential()),
    (Cue::Doorway, tune(Wave::Sine, 1175, &[0, -4], 150).volume(60).essential()),
    (
        Cue::PlayerHit,
        Tone::new(Wave::Saw, 360, 170).slide_to(100, 170).plucked().volume(100).essential(),
    ),
    (Cue::Delivered, tune(REEDY, 587, &[0, 4, 7, 12, 9, 12, 16], 66).essential()),
    (Cue::Failed, tune(Wave::SQUARE, 294, &[0, -1, -6], 130).essential()),
    (Cue::RunOver, thud(240, 60, 190).vibrato(400, 40).essential()),
    (Cue::Horn, HORN.essential()),
    (
        Cue::Panic,
        Tone::new(REEDY, 1150, 380).slide_to(760, 380).vibrato(90, 70).volume(24).ambient(),
    ),
    (
        Cue::Screech,
        Tone::new(THIN, 1700, 240).slide_to(1350, 240).vibrato(70, 22).volume(26).ambient(),
    ),
    (
        Cue::Rev,
        Tone::new(Wave::Saw, 62, 420).slide_to(170, 420).tremolo(45, 26).volume(50).ambient(),
    ),
    (Cue::District, tune(Wave::Triangle, 659, &[0, 7, 14], 90).ambient()),
    (Cue::TrafficHorn, HORN.transpose(-300).volume(30).ambient()),
    (Cue::PassingTraffic, burst(1500, 500, 260, 26).envelope(180, 2, 100, 260).ambient()),
    (Cue::Footstep, burst(2000, 800, 40, 24).ambient()),
];

/// Wails while the police are after the player.
pub static SIREN: Tone = sfx::SIREN.volume(34);

/// A word on the phone.
pub static VOICE: Tone = Tone::new(REEDY, 196, 30).volume(30);
