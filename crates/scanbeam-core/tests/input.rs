//! From switches to ticks.

use scanbeam_core::input::{Button, Buttons, Debouncer, DpadRepeat, Input, Latch};
use scanbeam_core::math::Point;

/// Plays A through a latch: `#` and `.` are samples, and `|` is a tick. Gives what each tick saw.
fn ticks(samples: &str) -> String {
    let (mut latch, mut input) = (Latch::new(), Input::default());
    let mut seen = String::new();
    for sample in samples.chars() {
        match sample {
            '#' => latch.sample(Button::A.into()),
            '.' => latch.sample(Buttons::NONE),
            _ => {
                input.update(latch.take());
                let a = Button::A;
                let states =
                    [(input.pressed(a), 'P'), (input.held(a), 'H'), (input.released(a), 'R')];
                seen.push(states.iter().find(|state| state.0).map_or('-', |state| state.1));
            }
        }
    }
    seen
}

#[test]
fn a_hold_is_pressed_held_and_released() {
    assert_eq!(ticks(".|#|#||.||"), "-PHHR-");
}

#[test]
fn a_tap_between_ticks_counts() {
    assert_eq!(ticks(".#.|||"), "PR-");
}

#[test]
fn a_second_press_between_ticks_counts() {
    assert_eq!(ticks("#|.#|||"), "PRPH");
    assert_eq!(ticks("#.|#.|||"), "PRPR");
}

#[test]
fn bounce_is_removed_without_delaying_the_press() {
    let mut debouncer = Debouncer::new();
    let start = u32::MAX - 4000;
    let seen: String = ("..#.#.####.#.......".chars().zip(0..))
        .map(|(contact, millis)| {
            let closed = Buttons::from_bits((contact == '#').into());
            let down = debouncer.filter(closed, start.wrapping_add(millis * 1000));
            if down.contains(Button::Up) { '#' } else { '.' }
        })
        .collect();
    assert_eq!(seen, "..##############...");
}

#[test]
fn a_held_direction_steps_at_once_and_then_repeats() {
    let (mut input, mut repeat) = (Input::default(), DpadRepeat::default());
    let steps = (0..60).filter(|&tick| {
        input.update(if tick < 33 || tick == 40 { Button::Up.into() } else { Buttons::NONE });
        repeat.update(&input) == Point::new(0, -1)
    });
    assert_eq!(Vec::from_iter(steps), [0, 20, 25, 30, 40]);
}
