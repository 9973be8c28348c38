use scanbeam::prelude::*;
use scanbeam_examples::effects::Effects;
use scanbeam_sim::Playtest;

use super::gameplay::WIDE;
use crate::album::Album;
use crate::plot::{self, INKS, LABEL, PAPER, RULE};

pub fn pictures(album: &mut Album) {
    album.wave("jump", 12, |sound| _ = sound.play(&sfx::JUMP));
    ready_sounds(album);
    waves(album);
    envelope(album);
    pitches(album);
    engine(album);
    song(album);
    fades(album);
    voices(album);
    album.screenshot("board", Playtest::with_flags(Effects::default(), WIDE).play("1 down\n60 b"));
}

#[derive(Default)]
pub struct Hop;

impl Game<Sound> for Hop {
    fn update(&mut self, ctx: &mut Context<Sound>) {
        if ctx.input.pressed(Button::A) {
            ctx.sound.play(&sfx::JUMP);
        }
    }

    fn draw(&self, _: &mut Canvas) {}
}

fn ready_sounds(album: &mut Album) {
    let sounds = [
        ("COIN", sfx::COIN),
        ("LASER", sfx::LASER),
        ("HURT", sfx::HURT),
        ("EXPLOSION", sfx::EXPLOSION),
        ("POWER_UP", sfx::POWER_UP),
        ("LOSE", sfx::LOSE),
    ];
    let sounds = sounds.map(|(name, tone)| (name, plot::record_effect(62, &tone)));
    wave_panels(album, "ready", 3, &sounds);
}

/// A picture of titled waves.
pub fn wave_panels(album: &mut Album, name: &str, columns: usize, sounds: &[(&str, Vec<i16>)]) {
    let rows = sounds.len().div_ceil(columns) as i32;
    album.still(name, (300, 4 + 58 * rows), |canvas| {
        plot::panels(canvas, columns, sounds, |canvas, area, samples, ink| {
            plot::wave(canvas, area, samples, ink);
        });
    });
}

const BEEP: Tone = Tone::new(Wave::SQUARE, 440, 200);
const GEM: Tone = sfx::COIN.transpose(500);

fn combo(ctx: &mut Context<Sound>, combo: i32) {
    ctx.sound.play(&sfx::COIN.transpose(combo * 100));
}

fn waves(album: &mut Album) {
    let waves = [
        ("SQUARE", Wave::SQUARE, 200),
        ("Pulse(fx!(0.125))", Wave::Pulse(fx!(0.125)), 200),
        ("Triangle", Wave::Triangle, 200),
        ("Saw", Wave::Saw, 200),
        ("Sine", Wave::Sine, 200),
        ("Noise", Wave::Noise, 3000),
    ];
    let three_cycles =
        |wave, hertz| plot::record_effect(16, &Tone::new(wave, hertz, 400))[6400..][..480].to_vec();
    wave_panels(album, "waves", 3, &waves.map(|(name, wave, hz)| (name, three_cycles(wave, hz))));
}

const SWELL: Tone = Tone::new(Wave::Sine, 880, 560).envelope(140, 180, 45, 240);

fn envelope(album: &mut Album) {
    let (samples, area) = (plot::record_effect(50, &SWELL), Rect::new(6, 30, 288, 70));
    let stages =
        [("attack", 0, 140), ("decay", 140, 320), ("sustain", 320, 560), ("release", 560, 800)];
    album.still("envelope", (300, 116), |canvas| {
        canvas.clear(PAPER);
        for ((name, start, end), ink) in stages.into_iter().zip(INKS) {
            let [left, right] = [start, end].map(|millis| area.x + millis * area.width / 800);
            let stage = Rect::from_edges(left, 0, right, 104);
            canvas.clipped(stage, |canvas| plot::wave(canvas, area, &samples, ink));
            canvas.text(name, (stage.center().x, 3), LABEL.color(ink).center());
            let amount =
                if name == "sustain" { "45%".into() } else { format!("{} ms", end - start) };
            canvas.text(amount, (stage.center().x, 15), LABEL.center());
        }
        plot::time_axis(canvas, area, &samples);
    });
}

const NOTE: Tone = Tone::new(Wave::Triangle, 440, 600);
const SLIDE: Tone = NOTE.slide_to(880, 400);
const WOBBLE: Tone = NOTE.vibrato(200, 150);
const CHORD: Tone = NOTE.arpeggio(&[0, 4, 7], 60);
const FANFARE: Tone = NOTE.melody(&[0, 4, 7, 12], 100);

fn pitches(album: &mut Album) {
    let tones = [("SLIDE", SLIDE), ("WOBBLE", WOBBLE), ("CHORD", CHORD), ("FANFARE", FANFARE)];
    let tones = tones.map(|(name, tone)| (name, plot::record_effect(37, &tone)));
    album.still("pitches", (300, 150), |canvas| {
        plot::panels(canvas, 2, &tones, |canvas, area, samples, ink| {
            let area = Rect { x: area.x + 22, width: area.width - 22, ..area };
            // The plot spans an octave and a half, so 440 Hz is a sixth of the way up.
            for (hertz, sixths) in [(440, 1), (880, 5)] {
                let y = area.bottom() - area.height * sixths / 6;
                canvas.fill_rect((area.x, y, area.width, 1), RULE);
                canvas.text(hertz, (area.x - 3, y - 5), LABEL.right());
            }
            plot::pitch(canvas, area, samples, (370, 1047), ink);
        });
    });
}

#[derive(Default)]
struct Car {
    speed: i32,
    engine: SoundHandle,
}

impl Car {
    fn hum(&mut self, sound: &mut Sound) {
        sound.play_while(self.speed > 0, &sfx::ENGINE, &mut self.engine);
        sound.retune(self.engine, self.speed * 24);
    }
}

fn engine(album: &mut Album) {
    let mut car = Car::default();
    let samples = plot::record(250, |sound, tick| {
        car.speed = (car.speed + if tick < 160 { 1 } else { -2 }).clamp(0, 100);
        car.hum(sound);
    });
    album.still("engine", (300, 90), |canvas| {
        let title = "Pitch, as speed goes from 0 to 100 and back";
        plot::panels(canvas, 1, &[(title, ())], |canvas, area, _, ink| {
            plot::pitch(canvas, area, &samples, (50, 260), ink);
        });
    });
}

const TUNE: &str = "e5 - g5 a5 - . g5 e5 | d5 - - - /16 c5 d5 e5 g5 /4 e5";
const BASS_LINE: &str = "[a2 a3]4 | [g2 g3]4";
const BEAT: &str = "k h s h";

const THEME: Song = song! {
    tempo: 125,
    instruments::LEAD => TUNE,
    instruments::BASS => BASS_LINE,
    drums::KIT => BEAT,
};

fn start(ctx: &mut Context<Sound>) {
    ctx.sound.play_music(&THEME);
}

fn song(album: &mut Album) {
    // Each track alone. A plain tone has a pitch that is easier to measure.
    const PLAIN: Tone = Tone::new(Wave::Sine, 440, 0).envelope(2, 2, 100, 2);
    static TRACKS: [Song; 3] = [
        song! { tempo: 125, PLAIN => TUNE },
        song! { tempo: 125, PLAIN => BASS_LINE },
        song! { tempo: 125, drums::KIT => BEAT },
    ];
    // At this tempo, two bars are 240 ticks.
    let record = |song| plot::record_from(240, |sound: &mut Sound| sound.play_music(song));
    let lanes = [
        ("TUNE", (record(&TRACKS[0]), Some((490, 930)))),
        ("BASS_LINE", (record(&TRACKS[1]), Some((92, 235)))),
        ("BEAT", (record(&TRACKS[2]), None)),
        ("All three together", (record(&THEME), None)),
    ];
    album.still("song", (296, 220), |canvas| {
        plot::panels(canvas, 1, &lanes, |canvas, area, (samples, range), ink| {
            for beat in 0..=8 {
                let color = if beat % 4 == 0 { Color::GRAY } else { RULE };
                canvas.fill_rect((area.x + area.width * beat / 8, area.y, 1, area.height), color);
            }
            match *range {
                Some(range) => plot::pitch(canvas, area, samples, range, ink),
                None => plot::wave(canvas, area, samples, ink),
            }
        });
    });
}

fn fades(album: &mut Album) {
    let samples = plot::record(480, |sound: &mut Sound, tick| match tick {
        0 => sound.fade_in_music(&THEME, 1500),
        180 => sound.fade_music(30, 200),
        280 => sound.fade_music(100, 200),
        380 => sound.fade_out_music(1500),
        _ => {}
    });
    let area = Rect::new(6, 20, 288, 60);
    album.still("fades", (300, 96), |canvas| {
        canvas.clear(PAPER);
        for (tick, call) in [(0, "fade in"), (180, "to 30%"), (280, "to 100%"), (380, "fade out")] {
            let x = area.x + area.width * tick / 480;
            canvas.fill_rect((x, 4, 1, 76), INKS[1]);
            canvas.text(call, (x + 4, 4), INKS[1]);
        }
        plot::wave(canvas, area, &samples, INKS[0]);
        plot::time_axis(canvas, area, &samples);
    });
}

const RAIN: Tone = Tone::new(Wave::Noise, 9000, 1500).ambient();
const VICTORY: Tone = sfx::WIN.essential();

fn voices(album: &mut Album) {
    const TICKS: usize = 100;
    let cues = [
        ("RAIN", RAIN, 0),
        ("SIREN", sfx::SIREN, 10),
        ("EXPLOSION", sfx::EXPLOSION, 25),
        ("VICTORY", VICTORY, 45),
    ];
    // For each effect, whether it is playing on each tick.
    let (mut handles, mut heard) = ([SoundHandle::default(); 4], [[false; TICKS]; 4]);
    plot::record(TICKS, |sound: &mut Sound<2>, tick| {
        for (handle, (_, tone, _)) in handles.iter_mut().zip(cues).filter(|(_, cue)| cue.2 == tick)
        {
            *handle = sound.play(&tone);
        }
        (0..4).for_each(|index| heard[index][tick] = sound.is_playing(handles[index]));
    });
    let lengths = heard.map(|ticks| ticks.iter().filter(|&&is_heard| is_heard).count() as i32);
    assert_eq!(lengths, [25, 90, 20, 55], "the page says who takes whose voice");
    let notes = ["ambient: gives way first", "", "gives way next", ""];
    album.still("voices", (300, 92), |canvas| {
        canvas.clear(PAPER);
        for (row, (name, _, start)) in cues.into_iter().enumerate() {
            let bar =
                Rect::new(70 + start as i32 * 9 / 4, 6 + 18 * row as i32, lengths[row] * 9 / 4, 13);
            canvas.text(name, (64, bar.y + 1), LABEL.color(INKS[row]).right());
            canvas.fill_rounded_rect(bar, 2, INKS[row]);
            canvas.text(notes[row], (bar.right() + 5, bar.y + 1), LABEL);
        }
        canvas.text("time →", (70, 78), LABEL);
    });
}
