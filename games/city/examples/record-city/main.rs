//! Makes the recordings again, after a change to the rules or the map:
//! `cargo run -p city --example record-city`. Name one to make only that.

mod pilot;
mod route;

use anyhow::{Context as _, Result, ensure};
use city::world::{Action, District, Role, Site, Space, World};
use city_rules::story::{Chapter, Goal};
use pilot::{Aim, Pilot};
use route::Route;
use scanbeam::prelude::*;

type Play = fn(&mut Pilot) -> Result<()>;

const PLAYS: [(&str, &str, Play); 3] = [
    ("errands", "Two courier runs, and a pistol bought with the pay.", errands),
    ("story", "All three chapters.", story),
    ("chase", "A drive round the island, then five stars at night and the station steps.", chase),
];

fn main() -> Result<()> {
    let only = std::env::args().nth(1);
    let plays = PLAYS.iter().filter(|play| only.as_deref().is_none_or(|name| name == play.0));
    ensure!(plays.clone().count() > 0, "the recordings are errands, story and chase");
    for (name, about, play) in plays {
        let succeeds = |seed| {
            let mut pilot = Pilot::new(seed);
            play(&mut pilot).inspect_err(|why| println!("{name}, seed {seed}: {why}")).ok()?;
            pilot.wait(60);
            Some(pilot)
        };
        let pilot =
            (1..=40).find_map(succeeds).with_context(|| format!("the bot cannot play {name}"))?;
        let path = format!("{}/recordings/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        pilot.save(&path, about);
    }
    Ok(())
}

fn errands(pilot: &mut Pilot) -> Result<()> {
    for leg in 0..3 {
        let drop = pilot.world().drop();
        pilot.go(drop.context("no parcel")?, |world| world.drop() != drop)?;
        if leg == 1 {
            pilot.steal()?;
        }
    }
    pilot.go_and(Site::ShopDoor.pixel(), Action::Enter(Space::Shop))?;
    pilot.go_and(Site::Till.pixel(), Action::Browse)?;
    for button in [Button::Down, Button::B, Button::Up, Button::B, Button::A] {
        pilot.wait(30);
        pilot.tap(button);
    }
    ensure!(pilot.world().kit.gun.is_some(), "nothing was bought");
    pilot.go_and(Site::Exit(Space::Shop).pixel(), Action::Leave)
}

fn story(pilot: &mut Pilot) -> Result<()> {
    let answer = |pilot: &mut Pilot, chapter| {
        pilot.go_and(Site::Phone(chapter).pixel(), Action::Answer)?;
        let clock = pilot.world().clock().context("the phone was not answered")?;
        let since = pilot.world().time;
        // A person reads the instruction before setting off.
        pilot.wait(150);
        anyhow::Ok((clock, since))
    };
    // The share of each clock that is left shows whether the allowances are right.
    let report = |pilot: &Pilot, clock: u32, since: u32| {
        println!("{} of {clock} ticks left", clock.saturating_sub(pilot.world().time - since));
    };

    let (clock, since) = answer(pilot, Chapter::Delivery)?;
    pilot.go(Site::FreePistol.pixel(), |world| world.kit.gun.is_some())?;
    pilot.go_and(pilot.world().cars[0].at.round(), Action::GetIn(0))?;
    pilot.go(Site::Garage.pixel(), |world| world.story.job.is_none())?;
    report(pilot, clock, since);
    ensure!(pilot.world().story.finished == 1, "the car was late");

    let (clock, since) = answer(pilot, Chapter::Hit)?;
    pilot.steal()?;
    pilot.go_and(Site::StationDoor.pixel(), Action::Enter(Space::Station))?;
    let captain =
        |world: &World| world.people().find(|person| person.role == Role::Captain).copied();
    let route = Route::new(pilot.world(), captain(pilot.world()).context("no captain")?.at.round());
    let is_done = |world: &World| world.story.goal() != Some(Goal::Captain);
    let score = |world: &World| {
        -4 * captain(world).map_or(0, |captain| i32::from(captain.health))
            - route.from(world.player.at.round()).max(48)
    };
    pilot.pursue(600, Aim { score: &score, is_done: &is_done, violent: true })?;
    report(pilot, clock, since);
    pilot.go_and(Site::Exit(Space::Station).pixel(), Action::Leave)?;
    pilot.go_and(Site::ShopDoor.pixel(), Action::Enter(Space::Shop))?;
    pilot.go_and(Site::Till.pixel(), Action::Browse)?;
    while pilot.world().wanted.stars() > 0 {
        pilot.wait(1);
    }
    ensure!(pilot.world().story.finished == 2, "the hit failed");
    for button in [Button::Down, Button::B, Button::A] {
        pilot.wait(20);
        pilot.tap(button);
    }
    pilot.go_and(Site::Exit(Space::Shop).pixel(), Action::Leave)?;

    pilot.steal()?;
    let (clock, since) = answer(pilot, Chapter::Rampage)?;
    pilot.go(Site::ParkMiddle.pixel(), |world| world.district == District::Park)?;
    pilot.rampage()?;
    report(pilot, clock, since);
    ensure!(pilot.world().story.finished == 3, "the rampage was late");
    Ok(())
}

fn chase(pilot: &mut Pilot) -> Result<()> {
    let near = |goal: Point| move |world: &World| world.player.at.round().manhattan(goal) < 40;
    let junction = |x: i32, y: i32| Point::new(x * 256 + 248, y * 256 + 248);
    pilot.steal()?;
    for goal in [junction(2, 5), junction(4, 5), junction(4, 6), junction(6, 6), junction(6, 3)] {
        pilot.go(goal, near(goal))?;
    }
    let mut lap =
        [junction(4, 1), junction(1, 2), junction(2, 3), junction(3, 5)].into_iter().cycle();
    let mut drive_until = |pilot: &mut Pilot, is_done: &dyn Fn(&World) -> bool| {
        while let Some(goal) = lap.next().filter(|_| !is_done(pilot.world())) {
            pilot.go(goal, |world| near(goal)(world) || is_done(world))?;
        }
        anyhow::Ok(())
    };
    drive_until(pilot, &|world| world.day.clock() >= (19, 30))?;

    let score = |world: &World| 300 * i32::from(world.wanted.stars()) - to_prey(world);
    let is_done = |world: &World| world.wanted.stars() == 5;
    pilot.pursue(2000, Aim { score: &score, is_done: &is_done, violent: true })?;
    let since = pilot.world().time;
    drive_until(pilot, &|world| world.time > since + 1000)?;
    ensure!(pilot.world().wanted.stars() == 5, "the police gave up");

    pilot.tap(Button::A);
    while pilot.world().wanted.stars() == 5 {
        pilot.wait(1);
    }
    ensure!(pilot.world().player.at.round() == Site::StationSteps.pixel(), "nobody came");
    Ok(())
}

/// The distance to the nearest person.
fn to_prey(world: &World) -> i32 {
    let people = world.people().filter(|person| person.is_up()).map(|person| person.at.round());
    let distances = people.map(|at| at.manhattan(world.player.at.round()));
    distances.min().unwrap_or(300) as i32
}
