//! Scenes from the games' own recordings, for their pages and the README.

use scanbeam::audio::Speaker;
use scanbeam::prelude::*;
use scanbeam_sim::{Picture, Playtest};

use crate::album::Album;

const BRICKS: &str = include_str!("../../../games/bricks/recordings/two-levels.txt");
const CHASE: &str = include_str!("../../../games/city/recordings/chase.txt");
const DUNGEON: &str = include_str!("../../../games/dungeon/recordings/playthrough.txt");
const PLATFORMER: &str = include_str!("../../../games/platformer/recordings/playthrough.txt");
const RACER: &str = include_str!("../../../games/racer/recordings/three-tracks.txt");

pub fn pictures(album: &mut Album) {
    stills::<_, bricks::Bricks>(album, "bricks", BRICKS, &[1000]);
    stills::<_, dungeon::Dungeon>(album, "dungeon", DUNGEON, &[340, 1020]);
    stills::<_, platformer::Platformer>(album, "platformer", PLATFORMER, &[810, 2700]);
    stills::<_, city::City>(album, "city", CHASE, &[1080, 5130]);
    stills::<_, racer::Racer>(album, "racer", RACER, &[4200, 8400]);

    // Every pixel of these moves, so they are large enough without zoom.
    album.zoom = 1;
    let city = frames::<_, city::City>(CHASE, |tick| (1150..1370).contains(&tick));
    album.gif("city", &mut city.into_iter());
    let racer = frames::<_, racer::Racer>(RACER, |tick| (460..680).contains(&tick));
    album.gif("racer", &mut racer.into_iter());
}

fn stills<S: Speaker, G: Game<S> + Default>(
    album: &Album,
    name: &str,
    recording: &str,
    ticks: &[u32],
) {
    for (number, frame) in (1..).zip(frames::<S, G>(recording, |tick| ticks.contains(&tick))) {
        album.png(&format!("{name}-{number}"), &frame);
    }
}

/// What the game shows after each tick of `recording` that `is_wanted`.
fn frames<S: Speaker, G: Game<S> + Default>(
    recording: &str,
    is_wanted: impl Fn(u32) -> bool,
) -> Vec<Picture> {
    let (mut frames, mut ticks) = (Vec::new(), 0);
    Playtest::watch(G::default(), recording, "", |test| {
        ticks += 1;
        if is_wanted(ticks) {
            frames.push(test.picture().clone());
        }
    });
    frames
}
