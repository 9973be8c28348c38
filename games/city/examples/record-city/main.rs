//! Makes the recordings again, after a change to the rules or the map:
//! `cargo run -p city --example record-city`. Name one to make only that.

mod pilot;
mod route;

use anyhow::{Context as _, Result, ensure};
use city::world::{Action, District, MARKED_CAR, Role, Site, Space, World};
use city_rules::space::center_of;
use city_rules::story::{Chapter, Goal};
use city_rules::streets::junction_tile;
use pilot::{Aim, Pilot};
use route::Route;
use scanbeam::prelude::*;

type Play = fn(&mut Pilot) -> Result<()>;

/// The benchmarks play all of `recordings/`, so the one that is only for a test lies elsewhere.
const PLAYS: [(&str, &str, Play); 4] = [
    ("recordings/errands", "Two courier runs, and a pistol bought with the pay.", errands),
    ("recordings/story", "All three chapters.", story),
    (
        "recordings/chase",
        "A drive round the island, then five stars at night and the station steps.",
        chase,
    ),
    ("tests/city/newcomer", "All three chapters at a walk, with a wrong turn in each.", newcomer),
];

fn main() -> Result<()> {
    let only = std::env::args().nth(1);
    let plays =
        PLAYS.iter().filter(|play| only.as_deref().is_none_or(|name| play.0.ends_with(name)));
    ensure!(plays.clone().count() > 0, "the recordings are errands, story, chase and newcomer");
    for (name, about, play) in plays {
        let succeeds = |seed| {
            let mut pilot = Pilot::new(seed);
            play(&mut pilot).inspect_err(|why| println!("{name}, seed {seed}: {why}")).ok()?;
            pilot.wait(60);
            Some(pilot)
        };
        let pilot =
            (1..=40).find_map(succeeds).with_context(|| format!("the bot cannot play {name}"))?;
        let path = format!("{}/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        pilot.save(&path, about);
    }
    Ok(())
}

fn errands(pilot: &mut Pilot) -> Result<()> {
    for leg in 0..3 {
        let drop = pilot.world().jobs.parcel();
        pilot.go(drop.context("no parcel")?, |world| world.jobs.parcel() != drop)?;
        if leg == 1 {
            pilot.steal()?;
        }
    }
    pilot.go_and(Site::ShopDoor.pixel(), Action::Enter(Space::Shop))?;
    pilot.go_and(Site::Till.pixel(), Action::Browse)?;
    for button in [Button::Down, Button::A, Button::Up, Button::A, Button::B] {
        pilot.wait(30);
        pilot.tap(button);
    }
    ensure!(pilot.world().player.kit.gun.is_some(), "nothing was bought");
    pilot.go_and(Site::Exit(Space::Shop).pixel(), Action::Leave)
}

fn story(pilot: &mut Pilot) -> Result<()> {
    answer(pilot, Chapter::Delivery)?;
    pilot.go(Site::FreePistol.pixel(), |world| world.player.kit.is_armed())?;
    deliver_car(pilot)?;

    answer(pilot, Chapter::Hit)?;
    pilot.steal()?;
    shoot_captain(pilot)?;

    pilot.steal()?;
    answer(pilot, Chapter::Rampage)?;
    finish(pilot)
}

fn newcomer(pilot: &mut Pilot) -> Result<()> {
    pilot.is_newcomer = true;
    pilot.wait(240);
    answer(pilot, Chapter::Delivery)?;
    go_to(pilot, junction(3, 1))?;
    deliver_car(pilot)?;

    answer(pilot, Chapter::Hit)?;
    pilot.steal()?;
    go_to(pilot, junction(3, 3))?;
    pilot.tap(Button::A);
    pilot.go(Site::FreePistol.pixel(), |world| world.player.kit.is_armed())?;
    go_to(pilot, junction(4, 3))?;
    shoot_captain(pilot)?;

    answer(pilot, Chapter::Rampage)?;
    go_to(pilot, junction(4, 4))?;
    finish(pilot)
}

fn junction(x: i32, y: i32) -> Point {
    center_of(junction_tile(Point::new(x, y)))
}

fn is_near(goal: Point, world: &World) -> bool {
    world.player.at.round().manhattan(goal) < 40
}

fn go_to(pilot: &mut Pilot, goal: Point) -> Result<()> {
    pilot.go(goal, |world| is_near(goal, world))
}

fn answer(pilot: &mut Pilot, chapter: Chapter) -> Result<()> {
    pilot.go_and(Site::Phone(chapter).pixel(), Action::Answer)?;
    pilot.read();
    ensure!(pilot.world().jobs.story.job.is_some(), "the phone was not answered");
    // A person reads the instruction before setting off.
    pilot.wait(if pilot.is_newcomer { 300 } else { 100 });
    Ok(())
}

fn deliver_car(pilot: &mut Pilot) -> Result<()> {
    pilot.go_and(pilot.world().traffic.cars[MARKED_CAR].at.round(), Action::GetIn(MARKED_CAR))?;
    pilot.go(Site::Garage.pixel(), |world| world.jobs.story.job.is_none())?;
    ensure!(pilot.world().jobs.story.finished == 1, "the car was late");
    Ok(())
}

/// And then hides in the shop, and buys a vest.
fn shoot_captain(pilot: &mut Pilot) -> Result<()> {
    pilot.go_and(Site::StationDoor.pixel(), Action::Enter(Space::Station))?;
    let captain =
        |world: &World| world.people().find(|person| person.role == Role::Captain).copied();
    let route = Route::new(pilot.world(), captain(pilot.world()).context("no captain")?.at.round());
    let is_done = |world: &World| world.jobs.story.goal() != Some(Goal::Captain);
    let score = |world: &World| {
        -4 * captain(world).map_or(0, |captain| i32::from(captain.health))
            - route.from(world.player.at.round()).max(48)
    };
    pilot.pursue(600, Aim { score: &score, is_done: &is_done, violent: true })?;
    pilot.go_and(Site::Exit(Space::Station).pixel(), Action::Leave)?;
    pilot.go_and(Site::ShopDoor.pixel(), Action::Enter(Space::Shop))?;
    pilot.go_and(Site::Till.pixel(), Action::Browse)?;
    while pilot.world().police.wanted.stars() > 0 {
        pilot.wait(1);
    }
    ensure!(pilot.world().jobs.story.finished == 2, "the hit failed");
    for button in [Button::Down, Button::A, Button::B] {
        pilot.wait(20);
        pilot.tap(button);
    }
    pilot.go_and(Site::Exit(Space::Shop).pixel(), Action::Leave)
}

/// Plays the last chapter, and watches the ending.
fn finish(pilot: &mut Pilot) -> Result<()> {
    pilot.go(Site::ParkMiddle.pixel(), |world| world.viewpoint.district == District::Park)?;
    pilot.rampage()?;
    ensure!(pilot.world().jobs.story.finished == 3, "the rampage was late");
    pilot.wait(200);
    pilot.read();
    Ok(())
}

fn chase(pilot: &mut Pilot) -> Result<()> {
    pilot.steal()?;
    for goal in [junction(2, 5), junction(4, 5), junction(4, 6), junction(6, 6), junction(6, 3)] {
        go_to(pilot, goal)?;
    }
    let mut lap =
        [junction(4, 1), junction(1, 2), junction(2, 3), junction(3, 5)].into_iter().cycle();
    let mut drive_until = |pilot: &mut Pilot, is_done: &dyn Fn(&World) -> bool| {
        while let Some(goal) = lap.next().filter(|_| !is_done(pilot.world())) {
            pilot.go(goal, |world| is_near(goal, world) || is_done(world))?;
        }
        anyhow::Ok(())
    };
    drive_until(pilot, &|world| world.day.clock() >= (19, 30))?;

    let score = |world: &World| 300 * i32::from(world.police.wanted.stars()) - to_prey(world);
    let is_done = |world: &World| world.police.wanted.stars() == 5;
    pilot.pursue(2000, Aim { score: &score, is_done: &is_done, violent: true })?;
    let since = pilot.world().time;
    drive_until(pilot, &|world| world.time > since + 1000)?;
    ensure!(pilot.world().police.wanted.stars() == 5, "the police gave up");

    pilot.tap(Button::A);
    while pilot.world().police.wanted.stars() == 5 {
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
