use platformer::{Event, Phase};
use scanbeam::game::TICK_MILLIS;
use scanbeam::prelude::*;

use crate::{Fox, map};

#[test]
fn an_orb_is_collected_once() {
    let orb = map::objects::ORB[0].at;
    let mut fox = Fox::at(orb);
    let mut events = fox.hold(60, &[]);
    fox.0.game_mut().level.put_fox(orb.into());
    events.extend(fox.hold(60, &[]));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::FoundOrb(_))).count(), 1);
    assert_eq!(fox.0.game().level.orbs, 1);
}

#[test]
fn the_void_shakes_the_whole_picture_for_200_ms_and_then_respawns() {
    // The first socket of the HUD is where the shake shows that it moves everything.
    let socket = |fox: &mut Fox| {
        let picture = fox.0.picture();
        Rect::new(7, 7, 6, 6)
            .points()
            .map(|at| picture.pixels()[(at.y * 240 + at.x) as usize])
            .collect::<Vec<_>>()
    };
    let mut fox = Fox::at((272, 360));
    let at_rest = socket(&mut fox);
    while !matches!(fox.hold(1, &[])[..], [Event::Died(_)]) {
        assert_eq!(socket(&mut fox), at_rest);
    }
    let mut ticks = 0;
    while fox.0.game().level.phase.state() == Phase::Dead {
        assert_ne!(socket(&mut fox), at_rest, "tick {ticks} is still");
        fox.hold(1, &[]);
        ticks += 1;
    }
    assert!((200..200 + TICK_MILLIS).contains(&(ticks * TICK_MILLIS)));
    assert_eq!(fox.feet(), map::named::SPAWN.at.y);
    fox.hold(16, &[]);
    assert_eq!(socket(&mut fox), at_rest);
}

#[test]
fn spikes_send_the_fox_back_to_its_last_lantern() {
    let lantern = map::objects::LANTERN[1].at;
    let mut fox = Fox::standing_at((lantern.x, lantern.y));
    while !fox.hold(1, &[Button::Left]).contains(&Event::Respawned) {}
    assert_eq!((fox.body().position.x, fox.0.game().level.deaths), (lantern.x.into(), 1));
}

#[test]
fn the_beacon_needs_every_orb() {
    let mut fox = Fox::at(map::named::BEACON.area.center());
    fox.0.game_mut().level.orbs = 2;
    assert!(fox.hold(30, &[]).contains(&Event::CameTooSoon));
    assert_eq!(fox.0.game().level.phase.state(), Phase::Playing);
}

#[test]
fn start_pauses() {
    let mut fox = Fox::at((88, 200));
    fox.hold(1, &[Button::Start]);
    fox.hold(30, &[]);
    assert_eq!(fox.feet(), 200);
    fox.hold(1, &[Button::Start]);
    fox.hold(30, &[]);
    assert_eq!(fox.feet(), 288);
}

#[test]
fn random_play_never_enters_a_wall_or_leaves_the_map_sideways() {
    let terrain = Terrain::new(&map::PLATFORMS, map::flags::SOLID);
    let rng = &mut Rng::new(3);
    for lantern in map::objects::LANTERN {
        let mut fox = Fox::at(lantern.at);
        fox.0.game_mut().level.hero.has_feather = true;
        for _ in 0..1500 {
            let buttons = [Button::Left, Button::Right, Button::Up, Button::Down, Button::A];
            let held: Vec<_> = buttons.into_iter().filter(|_| rng.chance(2, 5)).collect();
            fox.hold(rng.range(1..25) as u32, &held);
            let bounds = fox.body().bounds();
            assert!(!Shape::from(bounds.grown(-1)).overlaps_tiles(&terrain), "{bounds:?}");
            assert!((0..map::MAP.bounds.right()).contains(&bounds.x), "{bounds:?}");
        }
    }
}

#[test]
fn the_level_plays_on_at_a_year_and_where_the_ticks_wrap() {
    for start in [1_971_000_000, u32::MAX - 30] {
        let [young, old] = [0, start].map(|time| {
            let mut test = scanbeam_sim::Playtest::new(platformer::Platformer::default());
            test.game_mut().level.time = time;
            test.play("40\n20 right a").game().level.fox().position
        });
        assert_eq!(young, old);
    }
}
