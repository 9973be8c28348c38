//! Bullets in the air, and flashes.

use city_rules::weapons::{Bullet, Flight, POLICE, SHOTGUN, Weapon, target};
use scanbeam::prelude::*;

use super::{Car, Crowd, Cue, Event, Events, Person, Player};

/// The police have at most two bullets in the air, and the player five.
const SHOTS: usize = 7;

/// A bullet, and whose it is.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// The bullet.
    pub bullet: Bullet,
    /// The police's bullets hit only the player, and the player's hit everyone else.
    pub by_police: bool,
}

/// A flash.
#[derive(Clone, Copy, Debug)]
pub struct Spark {
    /// Where it is.
    pub at: Point,
    /// Runs while it shows.
    pub life: Timer,
}

/// Everything that guns and crashes throw out.
#[derive(Clone, Debug, Default)]
pub struct Gunfire {
    /// The bullets in the air.
    pub shots: Pool<Shot, SHOTS>,
    /// Flashes where guns fire and things are hit.
    pub sparks: Pool<Spark, 6>,
}

impl Gunfire {
    pub(super) fn fire(
        &mut self,
        weapon: &'static Weapon,
        from: Vec2,
        aim: Angle,
        events: &mut Events,
    ) {
        let by_police = *weapon == POLICE;
        for bullet in Bullet::volley(weapon, from, aim) {
            let added = self.shots.insert(Shot { bullet, by_police });
            debug_assert!(added.is_ok(), "guns cool down before the pool fills");
        }
        flash(&mut self.sparks, (from + aim.direction() * 9).round());
        events.push(Event::Sound(match weapon {
            _ if by_police => Cue::PoliceShot,
            &SHOTGUN => Cue::Shotgun,
            _ => Cue::Pistol,
        }));
    }

    pub(super) fn spark(&mut self, at: Point) {
        flash(&mut self.sparks, at);
    }

    /// Flies each bullet for a tick. `car` is the one that the player is in.
    pub(super) fn update(
        &mut self,
        player: &Player,
        car: Option<&Car>,
        crowd: &mut Crowd,
        events: &mut Events,
    ) {
        let Self { shots, sparks } = self;
        sparks.retain(|spark| !spark.life.update());
        let space = player.space;
        let is_hit = |person: &Person, at| person.is_up() && target(person.at.round()).contains(at);
        shots.retain(|Shot { bullet, by_police }| {
            let hits = |at: Point| match by_police {
                true => car.map_or(target(player.at.round()), Car::body).contains(at),
                false => crowd.people(space).any(|person| is_hit(person, at)),
            };
            match bullet.fly(|tile| space.is_wall(tile), |at| hits(at).then_some(at)) {
                Flight::Flying => return true,
                Flight::Spent => {}
                Flight::Wall => flash(sparks, bullet.at.round()),
                Flight::Hit(_) if *by_police => events.push(Event::Shot(bullet.damage)),
                Flight::Hit(at) => {
                    if let Some(person) = crowd.people_mut(space).find(|it| is_hit(it, at)) {
                        events.push(Event::Hurt(person.hurt(bullet.damage, player.at.round())));
                    }
                }
            }
            false
        });
    }
}

/// Adds a spark, if need be in place of the oldest.
fn flash<const N: usize>(sparks: &mut Pool<Spark, N>, at: Point) {
    if let Err(spark) = sparks.insert(Spark { at, life: Timer::after(8) })
        && let Some(oldest) = sparks.values_mut().min_by_key(|spark| spark.life.left())
    {
        *oldest = spark;
    }
}
