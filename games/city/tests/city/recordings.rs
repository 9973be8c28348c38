//! The recorded play-throughs. If a change puts them out of step, make them again with
//! `cargo run -p city --example record-city`.

use city::City;
use city::world::{Cue, Notice, Site, World};
use city_rules::shop::Kit;
use city_rules::weapons::PISTOL;
use scanbeam::prelude::*;
use scanbeam_sim::{Playtest, Script};

pub const ERRANDS: &str = include_str!("../../recordings/errands.txt");
pub const STORY: &str = include_str!("../../recordings/story.txt");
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
    let end = replay(ERRANDS, "", |test| cash.push(test.game().world.kit.cash));
    cash.dedup();
    assert_eq!(cash, [0, 30, 70, 10]);
    assert_eq!(end.kit.gun.map(|gun| gun.weapon), Some(&PISTOL));
}

#[test]
fn the_story_is_finished_with_about_a_quarter_of_each_clock_left() {
    let (mut clocks, mut pay) = ([const { Vec::new() }; 3], vec![]);
    let end = replay(STORY, "", |test| {
        let World { story, notice, .. } = test.game().world;
        if let Some(ticks) = story.job.and_then(|job| job.clock) {
            clocks[usize::from(story.finished)].push(ticks);
        }
        if let Some((Notice::JobDone(dollars) | Notice::StoryDone(dollars), _)) = notice {
            pay.push(dollars);
        }
    });
    pay.dedup();
    assert_eq!((end.story.chapter(), pay), (None, vec![100, 125, 200]));
    let percent_left = clocks.map(|clock| 100 * clock[clock.len() - 1] / clock[0]);
    assert!(percent_left.iter().all(|left| (21..=29).contains(left)), "{percent_left:?}");
}

#[test]
fn a_five_star_chase_at_night_ends_on_the_station_steps() {
    let (mut chased, mut arrests) = (0, 0);
    let end = replay(CHASE, "", |test| {
        let world = &test.game().world;
        chased += i32::from(world.wanted.stars() == 5 && world.day.is_dark());
        arrests += i32::from(world.cues.contains(Cue::Arrest));
    });
    assert!(chased > 900, "{chased}");
    assert_eq!((arrests, end.wanted.stars(), end.kit), (1, 0, Kit::default()));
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
            assert_eq!(end.kit.cash, 10);
            crcs
        };
        assert_eq!(crcs(flags), crcs(&format!("{flags} --full-redraw")));
    }
}
