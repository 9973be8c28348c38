use scanbeam_core::input::{Button, Buttons};
use scanbeam_device::{Axis, Ladder};

fn held(readings: &[u16], mut read: impl FnMut(u16) -> Buttons) -> String {
    let letter = |held: Buttons| held.iter().next().map_or(".", |button| &button.name()[..1]);
    readings.iter().map(|&millivolts| letter(read(millivolts))).collect()
}

#[test]
fn a_stick_does_not_chatter_at_its_threshold() {
    let mut axis = Axis::new(Button::Left, Button::Right);
    let readings = [1650, 1010, 990, 1010, 990, 1300, 2290, 2450, 2290, 0, 2200, 1700];
    assert_eq!(held(&readings, |reading| axis.read(reading)), "..lll..rrl..");
}

#[test]
fn a_ladder_ignores_the_voltages_that_it_passes() {
    let mut ladder = Ladder::new(&[(0, Button::A), (800, Button::B), (1600, Button::Up)]);
    let readings = [2900, 1600, 800, 30, 10, 20, 810, 2900, 2900, 750, 860, 1200, 1200];
    assert_eq!(held(&readings, |reading| ladder.read(reading)), "....aaaa..bb.");
}

#[test]
fn a_ladder_that_rests_low_takes_any_full_scale_reading_for_its_top() {
    let mut ladder = Ladder::new(&[(1650, Button::Down), (3300, Button::Up)]).tolerance(380);
    let readings = [0, 140, 1400, 1900, 2450, 3100, 140, 0];
    assert_eq!(held(&readings, |reading| ladder.read(reading)), "...dduu.");
}
