//! A year of running. `docs/architecture.md` lists the counters.

use scanbeam_core::audio::{Mix, Mixer, Speaker};
use scanbeam_core::game::{Console, Pacer};
use scanbeam_core::input::Buttons;

use scanbeam_core::prelude::*;

use crate::art::{FRAME_TICKS, Level};
use crate::rig::Rig;

const YEAR: u32 = 1_971_000_000;

struct Alarms(Timer, u32);

impl Game for Alarms {
    fn update(&mut self, _: &mut Context) {
        self.1 += u32::from(self.0.update());
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn timers_and_clocks_are_right_at_a_year_and_where_the_ticks_wrap() {
    for start in [YEAR, i32::MAX as u32 - 50, u32::MAX - 50] {
        let mut console = Console::new(Alarms(Timer::every(7), 0), Size::new(8, 8), 0);
        console.ctx.time = start;
        (0..=100).for_each(|_| console.update(Buttons::NONE));
        assert_eq!((console.ctx.time, console.game.1), (start.wrapping_add(100), 14));
    }
    assert_eq!(Clock(YEAR).to_string(), "525600:00");
    assert_eq!(Angle::cycle(YEAR + 150, 600), Angle::degrees(90));
}

#[test]
fn animated_tiles_look_at_a_year_as_they_did_at_first() {
    let (rng, cycle) = (&mut Rng::new(2), 3 * FRAME_TICKS);
    let levels = [(); 6].map(|()| Level::random(rng));
    let (mut young, mut old) = (Rig::square(), Rig::square());
    let draw = |canvas: &mut Canvas| levels.iter().for_each(|level| canvas.layer(level.layer));
    let mut changes = 0;
    for time in (YEAR..YEAR + 7).chain(u32::MAX - 6..=u32::MAX).chain(0..3) {
        young.show_at(time % cycle, draw);
        changes += u32::from(old.show_at(time, draw) > 0);
        assert!(young.pixels() == old.pixels(), "{time}");
    }
    assert!(changes > 5);
}

#[test]
fn no_tick_is_gained_or_lost_over_three_wraps_of_the_clock() {
    let (mut pacer, mut rng) = (Pacer::new(0), Rng::new(1));
    let (mut micros, mut ticks) = (0u64, 0);
    while micros < 3 << 32 {
        micros += rng.range(0..100_000) as u64;
        ticks += u64::from(pacer.take_all(micros as u32));
    }
    assert_eq!(ticks, micros / 16_000 + 1);
}

#[test]
fn a_held_tone_keeps_its_tremolo_and_its_level_past_the_wrap_of_its_age() {
    // A swing of 128 blocks, which divides the 65,536 after which a note's counts end.
    const HUM: Tone = Tone::new(Wave::Sine, 1000, 0).held().tremolo(80, 256).slide_to(2000, 99);
    let (mut sound, mut mixer): (Sound, Mixer) = Default::default();
    let handle = sound.play(&HUM);
    sound.hand_over(&mut mixer);
    let peaks = Vec::from_iter((0..9000).map(|_| {
        let mut samples = [0; 512];
        sound.begin_tick();
        mixer.render(&mut samples);
        samples.into_iter().max().unwrap()
    }));
    assert!(sound.is_playing(handle));
    assert!((64..9000).all(|tick| peaks[tick].abs_diff(peaks[64 + tick % 16]) < 150));
    assert!(
        peaks[8900..].iter().any(|&peak| peak < 1500)
            && peaks[8900..].iter().any(|&peak| peak > 4500)
    );
}

#[test]
fn an_old_handle_finds_no_body_after_its_slot_has_been_used_for_an_hour() {
    let (mut world, body) = (World::<1>::new(), Body::fixed(Rect::new(0, 0, 1, 1)));
    let old = world.add(body).unwrap();
    for _ in 0..225_000 {
        world.retain(|_| false);
        world.add(body).unwrap();
        assert!(world.get(old).is_none());
    }
}
