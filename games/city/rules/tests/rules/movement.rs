use city_rules::driving::{Motion, Steering};
use city_rules::space::{Heading, RUN, compass, per_tick, stride};
use city_rules::streets::*;
use scanbeam_core::prelude::*;

#[test]
fn all_eight_directions_are_equally_fast() {
    for direction in Rect::new(-1, -1, 3, 3).points().filter(|&d| d != Point::ZERO) {
        let step = stride(direction, RUN);
        assert!((step.length() - per_tick(RUN)).abs() < fx!(0.001));
        assert_eq!(compass((step * 20).round()), direction);
    }
}

#[test]
fn a_car_accelerates_brakes_reverses_and_coasts() {
    let hold = |motion: Motion, dpad: (i32, i32), ticks| {
        let way = Steering::default().read(dpad.into(), motion.heading);
        (0..ticks).fold(motion, |motion, _| motion.steered(way))
    };
    let parked = Motion::default();
    assert!(!hold(parked, (1, 0), 7).is_lethal() && hold(parked, (1, 0), 8).is_lethal());
    let fast = hold(parked, (1, 0), 100);
    assert_eq!(fast.speed, 640);
    assert_eq!(hold(fast, (-1, 0), 1).speed, 596);
    assert_eq!(hold(fast, (-1, 0), 100), Motion { heading: Heading::East, speed: -256 });
    assert_eq!(hold(fast, (0, -1), 1), Motion { heading: Heading::North, speed: 480 });
    assert_eq!(hold(fast, (0, 0), 100), parked);
    assert_eq!(hold(fast, (1, 1), 1), Motion { heading: Heading::South, speed: 480 });
}

#[test]
fn of_two_directions_the_later_one_steers() {
    use Heading::*;
    let (mut steering, mut motion) = (Steering::default(), Motion::default());
    let headings = [(1, 0), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)].map(|dpad| {
        for _ in 0..9 {
            motion = motion.steered(steering.read(dpad.into(), motion.heading));
        }
        motion.heading
    });
    assert_eq!(headings, [East, North, East, South, South, West]);
}

#[test]
fn every_turn_joins_the_right_hand_lane_and_leaves_the_junction_behind() {
    let junction = Point::new(2, 3);
    assert_eq!(lane_point(junction, Heading::East, 0), Point::new(760, 1016 + 12));
    for heading in Heading::ALL {
        assert_eq!(junction_ahead(lane_point(junction, heading, -200), heading), junction);
        for exit in [heading, heading.left(), heading.right()] {
            let turn = turning_point(junction, heading, exit);
            for lane in [heading, exit] {
                assert_eq!(lane.right().along(turn - lane_point(junction, lane, 0)), 0);
            }
            assert_eq!(junction_ahead(turn, exit), junction + exit.step());
        }
    }
}

#[test]
fn traffic_goes_straight_five_times_in_six_and_never_into_a_missing_street() {
    let east = Heading::East;
    assert_eq!((0..12).filter(|&roll| casual_exit(east, roll, |_| true) == east).count(), 10);
    assert!((0..12).all(|roll| casual_exit(east, roll, |way| way == east.left()) == east.left()));
    let south_east = Point::new(30, 200);
    assert_eq!(pursuing_exit(east, south_east, |_| true), Heading::South);
    assert_eq!(pursuing_exit(east, south_east, |way| way != Heading::South), east);
}
