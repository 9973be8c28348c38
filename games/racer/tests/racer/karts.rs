//! One kart on an endless ground.

use racer::rules::{Charge, Controls, Event, Ground, Kart, TOP_SPEED};
use scanbeam::prelude::*;

const COAST: Controls = Controls { steer: 0, drift: false, brake: false };
const STEER: Controls = Controls { steer: 1, ..COAST };
const DRIFT: Controls = Controls { drift: true, ..STEER };

fn drive(kart: &mut Kart, ticks: u32, controls: Controls, ground: Ground) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        kart.drive(controls, ground, Fixed::ONE, &mut |event| events.push(event));
    }
    events
}

fn at_speed() -> Kart {
    let mut kart = Kart::default();
    drive(&mut kart, 100, COAST, Ground::Road);
    kart
}

#[test]
fn it_speeds_up_by_itself_and_sand_and_the_brake_slow_it() {
    let mut kart = at_speed();
    assert_eq!((kart.speed, kart.at.y), (TOP_SPEED, Fixed::ZERO));
    drive(&mut kart, 40, COAST, Ground::Rough);
    assert!(kart.speed > 1 && kart.speed <= TOP_SPEED / 2);
    drive(&mut kart, 30, Controls { brake: true, ..COAST }, Ground::Road);
    assert_eq!(kart.speed, 0);
}

#[test]
fn a_drift_turns_tighter_and_keeps_its_speed() {
    let (mut steered, mut drifted) = (at_speed(), at_speed());
    drive(&mut steered, 40, STEER, Ground::Road);
    drive(&mut drifted, 40, DRIFT, Ground::Road);
    assert!(drifted.course.to_degrees() > steered.course.to_degrees() + 10);
    assert!(drifted.speed == TOP_SPEED && steered.speed < TOP_SPEED);
}

#[test]
fn a_longer_drift_gives_a_longer_boost() {
    let [tap, short, long] = [10, 40, 80].map(|ticks| {
        let mut kart = at_speed();
        let mut events = drive(&mut kart, ticks, DRIFT, Ground::Road);
        events.extend(drive(&mut kart, 1, COAST, Ground::Road));
        (kart.boost, events)
    });
    let [blue, gold] = [Charge::Blue, Charge::Gold].map(Event::Charged);
    assert_eq!(tap, (0, vec![Event::Hopped]));
    assert_eq!(short.1, [Event::Hopped, blue, Event::DriftBoosted]);
    assert_eq!(long.1, [Event::Hopped, blue, gold, Event::DriftBoosted]);
    assert!(0 < short.0 && short.0 < long.0);
}

#[test]
fn a_pad_boosts_once_and_carries_it_over_sand() {
    let mut kart = at_speed();
    assert_eq!(drive(&mut kart, 10, COAST, Ground::Boost), [Event::Boosted]);
    drive(&mut kart, 20, COAST, Ground::Rough);
    assert!(kart.speed > TOP_SPEED);
}

#[test]
fn a_ramp_throws_it_and_it_lands_with_a_boost() {
    let mut kart = at_speed();
    assert_eq!(drive(&mut kart, 5, COAST, Ground::Ramp), [Event::Jumped]);
    drive(&mut kart, 12, COAST, Ground::Rough);
    assert!(kart.height > 10 && kart.speed == TOP_SPEED);
    assert_eq!(drive(&mut kart, 20, COAST, Ground::Road), [Event::Landed]);
    assert!(kart.boost > 0);
}
