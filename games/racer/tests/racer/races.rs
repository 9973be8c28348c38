//! Whole races, with no game round them.

use racer::rules::*;
use racer::{TRACKS, Track};
use scanbeam::prelude::*;

/// Runs a race until all have finished, and returns what happened to the player.
fn run(track: &'static Track, mut player: impl FnMut(&Race) -> Controls) -> (Race, Vec<Event>) {
    let (mut race, mut all) = (Race::new(track), Vec::new());
    while race.entrants.iter().any(|entrant| entrant.time.is_none()) {
        let mut events = Events::new();
        race.update(player(&race), &mut events);
        all.extend(events.iter());
        assert!(race.clock < 20_000, "someone is stuck on {}", track.title);
    }
    (race, all)
}

fn driven_by(mut driver: Driver) -> impl FnMut(&Race) -> Controls {
    move |race| driver.drive(race.player(), &race.entrants, race.track)
}

#[test]
fn each_line_is_evenly_spaced_and_runs_along_the_road() {
    for track in &TRACKS {
        let at =
            |leg, right: i32| track.line.at(Place { leg, part: Fixed::ZERO, right: right.into() });
        for leg in 0..track.line.legs() {
            assert!((28..36).contains(&at(leg, 0).distance(at(leg + 1, 0)).round()));
            for side in [-1, 1] {
                assert_ne!(track.ground_at(at(leg, 46 * side)), Ground::Rough, "{leg}");
                assert_eq!(track.ground_at(at(leg, 78 * side)), Ground::Rough, "{leg}");
            }
        }
    }
}

#[test]
fn rivals_keep_to_the_road_drift_and_finish_close_together() {
    for track in &TRACKS {
        let (mut off_road, mut drifting) = ([0; ENTRANTS], [0; ENTRANTS]);
        let mut player = driven_by(Driver::new(0, 20));
        let (race, _) = run(track, |race| {
            for (number, Entrant { kart, .. }) in race.entrants.iter().enumerate() {
                off_road[number] += u32::from(kart.ground == Ground::Rough);
                drifting[number] += u32::from(kart.drift.is_some());
            }
            player(race)
        });
        let times = race.entrants.map(|entrant| entrant.time.unwrap());
        let (first, last) = (times.iter().min().unwrap(), times.iter().max().unwrap());
        println!("{}: {times:?}, off the road {off_road:?}, drifting {drifting:?}", track.title);
        assert!(off_road.iter().all(|&ticks| ticks < first / 50));
        assert!(drifting.iter().all(|&ticks| ticks > first / 20));
        assert!(last - first < ticks_in(6000));

        let mut order = [0, 1, 2, 3, 4, 5];
        order.sort_by_key(|&number| times[number]);
        assert_eq!(order.map(|number| race.rank(number)), [1, 2, 3, 4, 5, 6]);
    }
}

#[test]
fn drifting_is_quicker_than_steering_alone_and_takes_a_cup() {
    for track in &TRACKS {
        let [drifted, steered] =
            [20, 360].map(|nerve| run(track, driven_by(Driver::new(0, nerve))).0);
        let [quick, slow] = [&drifted, &steered].map(|race| race.player().time.unwrap());
        println!(
            "{}: {quick} {slow}, places {} {}",
            track.title,
            drifted.rank(PLAYER),
            steered.rank(PLAYER)
        );
        assert!(quick + ticks_in(2000) < slow && drifted.rank(PLAYER) <= 3);
    }
}

#[test]
fn a_player_who_touches_nothing_is_led_round_three_laps_and_comes_last() {
    for track in &TRACKS {
        let (_, mut events) = run(track, |_| Controls::default());
        assert!(events.contains(&Event::Bumped));
        events.retain(|it| {
            matches!(it, Event::Counted | Event::Started | Event::BeganLap(_) | Event::Finished(_))
        });
        assert_eq!(events[..3], [Event::Counted; 3]);
        assert_eq!(
            events[3..],
            [Event::Started, Event::BeganLap(2), Event::BeganLap(3), Event::Finished(6)]
        );
    }
}

#[test]
fn no_buttons_take_a_kart_through_the_barrier() {
    for seed in 0..12 {
        let (track, mut rng) = (&TRACKS[seed % 3], Rng::new(seed as u64));
        let (mut race, mut controls) = (Race::new(track), Controls::default());
        for _ in 0..3000 {
            if rng.chance(1, 30) {
                controls = Controls {
                    steer: rng.range(-1..=1),
                    drift: rng.chance(1, 2),
                    brake: rng.chance(1, 8),
                };
            }
            race.update(controls, &mut Events::new());
            let Entrant { kart, place, .. } = race.player();
            let middle = track.line.at(Place { right: Fixed::ZERO, ..*place });
            assert!(kart.at.is_within(BARRIER + fx!(4), middle), "seed {seed}");
        }
    }
}

#[test]
fn circling_over_the_line_is_no_lap() {
    let mut race = Race::new(&TRACKS[0]);
    race.clock = 1;
    for leg in [-1, 1].repeat(5) {
        race.entrants[PLAYER].kart.at =
            race.track.line.at(Place { leg, part: Fixed::HALF, right: fx!(50) });
        race.update(Controls::default(), &mut Events::new());
        assert_eq!((race.player().place.leg, race.player().lap), (leg, 1));
    }
}

#[test]
fn only_a_well_timed_press_gives_a_flying_start() {
    let boosts = [-INTRO_TICKS, -COUNT_TICKS, -5, 5].map(|from| {
        let mut race = Race::new(&TRACKS[0]);
        while race.clock < 0 {
            race.update(
                Controls { drift: race.clock >= from, ..Controls::default() },
                &mut Events::new(),
            );
        }
        race.player().kart.boost > 0
    });
    assert_eq!(boosts, [false, true, true, false]);
}

#[test]
fn records_keep_the_best_of_each_figure() {
    let mut records = Records::default();
    assert!(records.enter(1, Best { lap: 900, race: 3000, rank: 4 }));
    assert!(!records.enter(1, Best { lap: 900, race: 3100, rank: 2 }));
    assert!(records.enter(1, Best { lap: 880, race: 3050, rank: 5 }));
    assert_eq!(records.tracks, [None, Some(Best { lap: 880, race: 3000, rank: 2 }), None]);
    assert_eq!(Time(3816).to_string(), "1:01.05");
}
