use platformer::{Event, Move};
use scanbeam::prelude::Button::{A, Down, Right, Up};
use scanbeam::prelude::*;

use crate::Fox;

const GROUND: i32 = 288;
const LADDER: i32 = 392;
const LADDER_TOP: i32 = 192;

#[test]
fn it_gets_on_a_ladder_at_the_bottom_and_off_at_the_top() {
    for off_center in [-7, 0, 7] {
        let mut fox = Fox::standing_at((LADDER + off_center, GROUND));
        fox.hold(5, &[Down]);
        assert_eq!(fox.doing(), Move::Idle);
        fox.hold(40, &[Up]);
        fox.hold(20, &[]);
        assert_eq!((fox.doing(), fox.feet()), (Move::Climb, GROUND - 40));
        for _ in 0..80 {
            fox.hold(1, &[Up]);
            assert!(fox.feet() >= LADDER_TOP && fox.doing() != Move::Jump, "it hopped off the top");
        }
        assert_eq!((fox.doing(), fox.feet()), (Move::Idle, LADDER_TOP));
    }
}

#[test]
fn it_gets_on_a_ladder_at_the_top_and_off_at_the_bottom() {
    for off_center in [-7, 0, 7] {
        let mut fox = Fox::standing_at((LADDER + off_center, LADDER_TOP));
        fox.hold(30, &[Down]);
        assert_eq!((fox.doing(), fox.body().position.x), (Move::Climb, LADDER.into()));
        fox.hold(90, &[Down]);
        assert_eq!((fox.doing(), fox.feet()), (Move::Idle, GROUND));
    }
}

#[test]
fn it_walks_over_the_top_of_a_ladder_and_jumps_off_its_middle() {
    let mut fox = Fox::standing_at((LADDER - 20, LADDER_TOP));
    fox.hold(28, &[Right]);
    assert_eq!(fox.feet(), LADDER_TOP);

    let mut fox = Fox::standing_at((LADDER, GROUND));
    fox.hold(20, &[Up]);
    assert_eq!(fox.hold(15, &[Up, Right, A]), [Event::Jumped]);
    assert!(fox.doing() == Move::Jump && fox.body().bounds().x > LADDER + 8);
}

#[test]
fn a_jump_works_for_six_ticks_after_a_ledge() {
    for late in 0..10 {
        let mut fox = Fox::standing_at((240, GROUND));
        while fox.body().touching().floor() {
            fox.hold(1, &[Right]);
        }
        fox.hold(late, &[Right]);
        assert_eq!(fox.hold(1, &[A]).contains(&Event::Jumped), late < 6, "{late}");
    }
}

#[test]
fn a_press_just_before_landing_is_kept() {
    let drop = || Fox::at((88, GROUND - 40));
    let mut fox = drop();
    let landing = (1..).find(|_| !fox.hold(1, &[]).is_empty()).unwrap();
    for early in 1..12 {
        let mut fox = drop();
        fox.hold(landing - early, &[]);
        assert_eq!(fox.hold(20, &[A]).contains(&Event::Jumped), early < 7, "{early}");
    }
}

#[test]
fn a_jump_is_as_high_as_the_button_is_held() {
    let heights = [1, 6, 12, 40].map(|held| {
        let mut fox = Fox::standing_at((88, GROUND));
        let heights = (0..40).map(|tick| {
            fox.hold(1, if tick < held { &[A] } else { &[] });
            GROUND - fox.feet()
        });
        heights.max().unwrap()
    });
    assert!(heights.is_sorted_by(|low, high| low < high), "{heights:?}");
    assert!(heights[0] <= 16 && (33..48).contains(&heights[3]), "{heights:?}");
}

#[test]
fn only_the_feather_gives_a_second_jump_and_only_one() {
    for has_feather in [false, true] {
        let mut fox = Fox::standing_at((88, GROUND));
        fox.0.game_mut().level.hero.has_feather = has_feather;
        let events: Vec<_> =
            (0..3).flat_map(|_| [fox.hold(8, &[A]), fox.hold(1, &[])].concat()).collect();
        let flutters = events.iter().filter(|event| matches!(event, Event::Fluttered(_)));
        assert_eq!(flutters.count(), usize::from(has_feather));
    }
}

#[test]
fn no_jump_from_the_lift_reaches_the_aqueduct_without_the_feather() {
    for wait in (100..220).step_by(2) {
        let mut fox = Fox::standing_at((1198, GROUND));
        fox.hold(wait, &[]);
        for _ in 0..45 {
            fox.hold(1, &[Right, A]);
            assert!(fox.feet() > 96 + 16, "{wait}");
        }
        assert!(fox.body().position.x > fx!(1198));
    }
}

#[test]
fn it_runs_over_a_hill_with_its_feet_on_the_ground() {
    let mut fox = Fox::standing_at((995, 160));
    let heights = Vec::from_iter((0..65).map(|_| {
        fox.hold(1, &[Right]);
        assert_eq!(fox.doing(), Move::Run);
        160 - fox.feet()
    }));
    assert!(heights.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1), "{heights:?}");
    assert_eq!((heights.iter().max(), heights.last()), (Some(&16), Some(&0)));
}
