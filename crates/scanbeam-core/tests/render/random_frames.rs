//! Random sequences of frames, each compared with the naive painter.

use scanbeam_core::panel::*;
use scanbeam_core::prelude::*;
use scanbeam_core::render::Command;

use crate::art::{Picture, one_of};
use crate::naive::Naive;
use crate::rig::Rig;
use crate::steps::{self, Author, Step};

/// `SCANBEAM_CASES=5000 cargo test random_frames` searches further.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SCANBEAM_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

fn screen(rng: &mut Rng) -> Screen {
    loop {
        let panel = if rng.chance(1, 3) { Panel::ST7789_240X240 } else { one_of(rng, &Panel::ALL) };
        let longest = one_of(rng, &[100, 100, 300, Screen::MAX_LOGICAL]);
        let sizes = [
            one_of(rng, &Screen::PRESETS),
            Size::new(rng.range(8..=longest), rng.range(8..=longest)),
        ];
        let screen = Screen {
            panel,
            rotation: one_of(rng, &Rotation::ALL),
            logical: rng.chance(2, 3).then(|| one_of(rng, &sizes)),
            fit: one_of(rng, &[Fit::Aspect, Fit::Stretch, Fit::Center]),
            format: one_of(
                rng,
                &[Format::Rgb565, Format::Rgb444, Format::Threshold, Format::Dither],
            ),
        };
        if screen.check().is_ok() {
            return screen;
        }
    }
}

fn play(seed: u64, first_frame: impl Fn(&mut Author) -> Vec<Step>) {
    let mut rng = Rng::new(seed);
    let screen = screen(&mut rng);
    play_on(screen, seed, Author::new(rng, screen.logical_size()), first_frame);
}

/// Plays frames that each differ a little from the one before.
fn play_on(
    screen: Screen,
    seed: u64,
    mut author: Author,
    first_frame: impl Fn(&mut Author) -> Vec<Step>,
) {
    let commands = [Command::USUAL, Command::FEWEST, Command::USUAL, 3000][seed as usize % 7 % 4];
    let mut rig = Rig::with_list(screen, commands);
    let mut steps = first_frame(&mut author);
    for time in 0..6 {
        if author.rng.chance(1, 6) {
            // The frame that fails is the same as the next, so the engine may think that it shows.
            rig.show(|canvas| canvas.clear(Color::CYAN));
            rig.panel.fail_after(author.rng.range(0..80_000) as usize >> author.rng.range(0..14));
            rig.show_at(time, |canvas| steps::draw(&steps, canvas));
            rig.panel.fail_after(usize::MAX);
        }
        rig.show_at(time, |canvas| steps::draw(&steps, canvas));
        let expected = Naive::paint(&steps, screen.logical_size(), time);
        rig.assert_shows(&expected.pixels, &expected.doubts, &format!("seed {seed}, frame {time}"));
        if expected.doubts.contains(&true) {
            let mut fresh = Rig::new(screen);
            fresh.show_at(time, |canvas| steps::draw(&steps, canvas));
            assert!(
                rig.pixels() == fresh.pixels(),
                "seed {seed}, frame {time}: not as a full redraw"
            );
        }

        let [a, b] = [(); 2].map(|()| author.rng.range(0..steps.len() as i32) as usize);
        match author.rng.range(0..8) {
            0 => steps.swap(a, b),
            1 => steps.insert(a, author.step()),
            2 if steps.len() > 1 => drop(steps.remove(a)),
            _ => author.nudge(&mut steps[a]),
        }
    }
}

#[test]
fn every_kind_of_call_matches_the_naive_painter() {
    for seed in seeds(150) {
        play(seed, |author| {
            let count = author.rng.range(1..14);
            author.steps(count)
        });
    }
}

#[test]
fn textures_light_and_art_in_ram_match() {
    for seed in seeds(250) {
        play(seed + (3 << 32), |author| {
            vec![Step::Paint(author.screen.into(), 77, -1), author.rich_step(), author.rich_step()]
                .split_off(seed as usize % 2)
        });
    }
}

#[test]
fn scrolled_and_edited_layers_match() {
    for seed in seeds(120) {
        play(seed + (1 << 32), |author| {
            vec![Step::LookAt(author.point()), author.layer(), author.layer()]
        });
    }
}

/// Such bands are painted straight in 12 bits, which art of every kind seldom allows.
#[test]
fn pixel_art_matches_in_rgb444() {
    let screen = Screen::new(Panel::ST7789_240X240).with_format(Format::Rgb444);
    for seed in seeds(120) {
        let author = Author::with_artist(Picture::pixel_art, Rng::new(seed), screen.logical_size());
        play_on(screen, seed, author, |author| {
            let mut steps = vec![Step::LookAt(author.point()), author.layer(), author.layer()];
            steps.push(Step::Hud);
            steps.extend((0..12).map(|_| author.small_step()));
            steps.extend(author.steps(2));
            steps
        });
    }
}

#[test]
fn a_dozen_times_more_calls_than_the_list_holds_all_show() {
    for seed in seeds(120).step_by(10) {
        play(seed + (2 << 32), |author| {
            let mut steps = vec![author.layer()];
            steps.extend((0..1000).map(|_| author.small_step()));
            steps.extend(author.steps(3));
            steps
        });
    }
}

#[test]
fn extreme_arguments_give_the_same_picture_however_the_frame_is_cut() {
    for seed in seeds(100) {
        let screen = Screen::new(Panel::ST7789_240X240).with_logical(Size::new(96, 96));
        let mut author = Author::new(Rng::new(seed), screen.logical_size());
        author.far = i32::MAX;
        let steps = author.steps(30);
        let [mut whole, mut in_bands] = [(); 2].map(|()| Rig::new(screen));
        whole.show(|canvas| steps::draw(&steps, canvas));
        in_bands.show(|canvas| {
            (0..100).for_each(|_| canvas.clear(Color::BLACK.alpha(1)));
            steps::draw(&steps, canvas);
        });
        assert!(whole.pixels() == in_bands.pixels(), "seed {seed}");
    }
}
