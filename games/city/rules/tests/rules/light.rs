use city_rules::daylight::{DAY_TICKS, TimeOfDay};

#[test]
fn a_day_is_four_minutes_of_gentle_half_hour_steps() {
    assert_eq!(DAY_TICKS * 16, 4 * 60 * 1000);
    let mut now = TimeOfDay::at(0, 0);
    for _ in 0..DAY_TICKS {
        let before = now.light();
        now.update();
        assert!(before == now.light() || now.clock().1.is_multiple_of(30), "{:?}", now.clock());
        assert!(before.iter().zip(now.light()).all(|(a, b)| a.abs_diff(b) <= 40), "{now:?}");
    }
    assert_eq!(now, TimeOfDay::at(0, 0));
    assert_eq!(TimeOfDay::at(12, 0).light(), [255; 3]);
    assert!(now.light()[0] < 128);
}

#[test]
fn lamps_burn_from_half_past_six_to_dawn() {
    let dark = |(hour, minute)| TimeOfDay::at(hour, minute).is_dark();
    assert_eq!([(18, 29), (18, 30), (5, 59), (6, 0)].map(dark), [false, true, true, false]);
}
