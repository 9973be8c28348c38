use scanbeam_core::gameplay::EventsLost;
use scanbeam_core::prelude::*;

#[test]
fn every_tick_belongs_to_exactly_one_state() {
    let mut rng = Rng::new(1);
    let mut machine = StateMachine::new(0);
    let (mut history, mut accounted) = (vec![0], 0);
    for tick in 1..2000 {
        let before = machine.state();
        let next = if rng.chance(1, 3) { rng.range(0..3) } else { before };
        let change = machine.update(next);
        history.push(next);

        let ends = change.map(|change| (change.exited, change.entered));
        assert_eq!(ends, (next != before).then_some((before, next)));
        let run = history.iter().rev().take_while(|&&state| state == next).count();
        assert_eq!(machine.ticks() as usize, run - 1);
        accounted += change.map_or(0, |change| change.lasted);
        assert_eq!(accounted + machine.ticks(), tick);
    }
}

#[test]
fn every_reader_sees_every_event_and_overflow_is_an_error() {
    let mut events = EventQueue::<i32, 3>::new();
    (1..=5).for_each(|event| events.push(event));
    for _reader in 0..2 {
        assert!(events.iter().eq(&[1, 2, 3]));
    }
    assert_eq!(events.clear(), Err(EventsLost { count: 2 }));
    events.push(6);
    assert!(events.iter().eq(&[6]));
    assert_eq!(events.clear(), Ok(()));
}
