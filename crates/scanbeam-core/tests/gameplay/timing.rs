use scanbeam_core::prelude::*;

const EASES: [Ease; 6] =
    [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Overshoot, Ease::Bounce];

fn alarms(mut timer: Timer) -> Vec<u32> {
    (1..=10).filter(|_| timer.update()).collect()
}

#[test]
fn timers_go_off_on_the_tick() {
    assert_eq!(alarms(Timer::after(4)), [4]);
    assert_eq!(alarms(Timer::after(0)), [1]);
    assert_eq!(alarms(Timer::every(3)), [3, 6, 9]);
    let mut stopped = Timer::every(1);
    stopped.stop();
    assert_eq!((alarms(stopped), stopped.left()), (vec![], 0));
    assert_eq!(Timer::after(u32::MAX).progress(), Fixed::ZERO);
}

#[test]
fn every_pace_runs_without_a_jump_from_start_to_end() {
    for ease in EASES {
        let mut tween = Tween::new(-500, 500, 200).ease(ease);
        let mut path = vec![tween.value()];
        for tick in 1..=210 {
            assert_eq!(tween.update(), tick == 200);
            path.push(tween.value());
        }
        assert_eq!((path[0], path[200], path[210]), (-500, 500, 500));
        assert!(path.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 30), "{ease:?}");
        assert_eq!(path.iter().any(|&value| value > 590), ease == Ease::Overshoot);
        assert_eq!(path.is_sorted(), !matches!(ease, Ease::Overshoot | Ease::Bounce));
    }
}

#[test]
fn a_tween_turns_from_where_it_is() {
    let mut tween = Tween::new(Point::ZERO, Point::new(100, -40), 2);
    tween.update();
    tween.head_for(Point::new(0, 20), 2);
    assert_eq!(tween.value(), Point::new(50, -20));
    tween.update();
    assert_eq!(tween.value(), Point::new(25, 0));

    let mut widest = Tween::new(i32::MIN, i32::MAX, 2).ease(Ease::Overshoot);
    widest.update();
    assert_eq!(widest.value(), i32::MAX);
}
