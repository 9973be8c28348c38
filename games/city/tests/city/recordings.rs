//! The recorded play-throughs. If a change puts them out of step, make them again with
//! `cargo run -p city --example record-city`.

use city::world::{Cue, Event, Notice, Site, World};
use city::{City, Overlay};
use city_rules::shop::Kit;
use city_rules::story::Goal;
use city_rules::weapons::PISTOL;
use scanbeam::prelude::*;
use scanbeam_sim::{Playtest, Script};

pub const ERRANDS: &str = include_str!("../../recordings/errands.txt");
pub const STORY: &str = include_str!("../../recordings/story.txt");
const NEWCOMER: &str = include_str!("newcomer.txt");
pub const CHASE: &str = include_str!("../../recordings/chase.txt");

/// Plays a recording from a new game, and calls `watch` after each tick.
pub fn replay(
    recording: &str,
    flags: &str,
    watch: impl FnMut(&mut Playtest<City, Sound>),
) -> World {
    let script: Script = recording.parse().unwrap();
    for extra in [Button::Start, Button::Select] {
        assert!(!script.play().any(|held| held.buttons.contains(extra)));
    }
    Playtest::watch(City::default(), recording, flags, watch).game().world.clone()
}

#[test]
fn courier_pay_buys_a_pistol() {
    let mut cash = vec![];
    let end = replay(ERRANDS, "", |test| cash.push(test.game().world.player.kit.cash));
    cash.dedup();
    assert_eq!(cash, [0, 30, 70, 10]);
    assert_eq!(end.player.kit.gun.map(|gun| gun.weapon), Some(&PISTOL));
}

#[test]
fn the_story_pays_three_times_and_ends_with_no_stars() {
    let (mut pay, mut ending) = (vec![], 0);
    let end = replay(STORY, "", |test| {
        for event in test.game().events.iter() {
            if let Event::Notice(Notice::JobDone(dollars)) = *event {
                pay.push(dollars);
            }
        }
        if let Some(Overlay::Ending(_)) = test.game().overlay {
            ending += 1;
            assert_eq!(test.game().world.police.wanted.stars(), 0);
        }
    });
    assert_eq!((end.jobs.story.chapter(), pay), (None, vec![100, 125, 200]));
    assert!(ending >= 200 && end.player.is_up() && end.player.kit.cash >= 200);
}

#[test]
fn a_newcomer_who_walks_and_takes_wrong_turns_finishes_each_chapter_in_time() {
    let script: Script = NEWCOMER.parse().unwrap();
    let presses_a = Vec::from_iter(script.play().map(|held| held.buttons.contains(Button::A)));
    assert!(!presses_a.windows(2).any(|pair| pair == [true; 2]), "a newcomer never runs");

    let (mut clocks, mut detours) = ([const { Vec::new() }; 3], [0; 3]);
    let mut nearest: Option<(Goal, u32)> = None;
    let end = replay(NEWCOMER, "", |test| {
        let World { jobs, player, traffic, .. } = &test.game().world;
        let Some(job) = jobs.story.job.filter(|job| job.clock.is_some()) else { return };
        let chapter = usize::from(jobs.story.finished);
        clocks[chapter].extend(job.clock);
        if let Some(site) = jobs.site(player, traffic) {
            let distance = player.street_position().manhattan(site);
            let least =
                nearest.filter(|it| it.0 == job.goal).map_or(distance, |it| it.1.min(distance));
            nearest = Some((job.goal, least));
            detours[chapter] = detours[chapter].max(distance - least);
        }
    });
    assert_eq!(end.jobs.story.finished, 3);
    assert!(detours.iter().all(|&pixels| pixels > 200), "{detours:?}");
    let percent_left = clocks.map(|clock| 100 * clock[clock.len() - 1] / clock[0]);
    assert!(percent_left.iter().all(|left| (10..=70).contains(left)), "{percent_left:?}");
}

#[test]
fn a_five_star_chase_at_night_ends_on_the_station_steps() {
    let (mut chased, mut arrests) = (0, 0);
    let end = replay(CHASE, "", |test| {
        let world = &test.game().world;
        chased += i32::from(world.police.wanted.stars() == 5 && world.day.is_dark());
        arrests += i32::from(test.game().events.iter().any(|&event| event == Cue::Arrest.into()));
    });
    assert!(chased > 900, "{chased}");
    assert_eq!((arrests, end.police.wanted.stars()), (1, 0));
    assert_eq!(Kit { health: Default::default(), ..end.player.kit }, Kit::default());
    assert_eq!(end.player.at.round(), Site::StationSteps.pixel());
}

#[test]
fn every_screen_plays_the_same_game_and_repaints_all_that_changes() {
    for flags in [
        "--panel st7735-128x160 --rotation 90",
        "--panel ili9341-240x320 --rotation 90",
        "--format rgb444",
    ] {
        let crcs = |flags: &str| {
            let mut crcs = vec![];
            let end = replay(ERRANDS, flags, |test| {
                if test.game().world.time % 100 < 3 {
                    crcs.push(test.picture().crc32());
                }
            });
            assert_eq!(end.player.kit.cash, 10);
            crcs
        };
        assert_eq!(crcs(flags), crcs(&format!("{flags} --full-redraw")));
    }
}
