//! Shooting, being shot, and going down.

use city_rules::courier::Courier;
use city_rules::shop::Kit;
use city_rules::space::{Heading, stride, within};
use city_rules::story::Goal;
use city_rules::wanted::{Crime, Wanted};
use city_rules::weapons::*;
use scanbeam::prelude::*;

use super::{Car, Cue, DOWN_TICKS, District, Mood, Notice, Role, SHOTS, Site, Space, World};

/// How long someone lies on the ground before they are gone.
const BODY_TICKS: u16 = 150;

/// A bullet, and whose it is.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// The bullet.
    pub bullet: Bullet,
    /// The police's bullets hit only the player, and the player's hit everyone else.
    pub by_police: bool,
}

/// A flash.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spark {
    /// Where it is.
    pub at: Point,
    /// The ticks that it has left. At zero there is nothing to see.
    pub ticks: u8,
}

impl World {
    pub(super) fn spark(&mut self, at: Point) {
        if let Some(oldest) = self.sparks.iter_mut().min_by_key(|spark| spark.ticks) {
            *oldest = Spark { at, ticks: 8 };
        }
    }

    pub(super) fn pull_trigger(&mut self) {
        let aim = self.aim();
        let rampage = matches!(self.story.goal(), Some(Goal::Kills(_)));
        let Some(gun) = &mut self.kit.gun else { return };
        let weapon = gun.weapon;
        match gun.pull() {
            Trigger::Cooling => {}
            Trigger::Empty => self.cues.add(Cue::DryFire),
            Trigger::Fired => {
                if rampage {
                    gun.rounds = weapon.rounds;
                }
                self.fire(weapon, self.player.at, aim);
                self.commit(Crime::Shot);
            }
        }
    }

    /// The way the player faces, bent towards the nearest person about there, since a D-pad has
    /// only eight directions.
    fn aim(&self) -> Angle {
        let (from, facing) = (self.player.at, self.player.facing);
        let offsets = self.people().filter(|person| person.is_up()).map(|person| person.at - from);
        let ahead = offsets.filter(|offset| {
            let Point { x, y } = offset.round();
            let aside = (x * facing.y - y * facing.x).abs();
            within(PISTOL.range, Point::ZERO, offset.round())
                && 2 * aside < x * facing.x + y * facing.y
        });
        let nearest = ahead.min_by_key(|offset| offset.round().manhattan(Point::ZERO));
        nearest.unwrap_or(stride(facing, 256)).angle()
    }

    pub(super) fn fire(&mut self, weapon: &'static Weapon, from: Vec2, aim: Angle) {
        let by_police = *weapon == POLICE;
        let free = self.shots.iter_mut().filter(|slot| slot.is_none());
        for (slot, bullet) in free.zip(Bullet::volley(weapon, from, aim)) {
            *slot = Some(Shot { bullet, by_police });
        }
        self.spark((from + aim.direction() * 9).round());
        self.cues.add(match weapon {
            _ if by_police => Cue::PoliceShot,
            &SHOTGUN => Cue::Shotgun,
            _ => Cue::Pistol,
        });
        let (at, mut screams) = (from.round(), false);
        for person in self.people_mut().iter_mut().flatten() {
            if person.is_up() && !person.is_police() && within(PANIC_RADIUS, at, person.at.round())
            {
                screams |= person.mood == Mood::Calm;
                person.feel(Mood::Panic(at), PANIC_TICKS);
            }
        }
        if screams {
            self.scream_in = 20;
        }
    }

    pub(super) fn update_shots(&mut self) {
        self.sparks.iter_mut().for_each(|spark| spark.ticks = spark.ticks.saturating_sub(1));
        if self.scream_in == 1 {
            self.cues.add(Cue::Panic);
        }
        self.scream_in = self.scream_in.saturating_sub(1);
        for index in 0..SHOTS {
            let Some(Shot { mut bullet, by_police }) = self.shots[index].take() else { continue };
            let space = self.space;
            let player = self.driven().map_or(target(self.player.at.round()), Car::body);
            let people = &*self.people_mut();
            let victim_at = |at: Point| match by_police {
                true => player.contains(at).then_some(0),
                false => people.iter().position(|slot| {
                    slot.as_ref().is_some_and(|p| p.is_up() && target(p.at.round()).contains(at))
                }),
            };
            match bullet.fly(|tile| space.is_wall(tile), victim_at) {
                Flight::Flying => self.shots[index] = Some(Shot { bullet, by_police }),
                Flight::Spent => {}
                Flight::Wall => self.spark(bullet.at.round()),
                Flight::Hit(_) if by_police => {
                    self.kit.health.shot(bullet.damage, self.player.car.is_some());
                    self.suffer();
                }
                Flight::Hit(person) => self.hurt(person, bullet.damage),
            }
        }
    }

    /// The player harms someone.
    pub(super) fn hurt(&mut self, index: usize, damage: u8) {
        let player = self.player.at.round();
        let Some(person) = &mut self.people_mut()[index] else { return };
        person.health = person.health.saturating_sub(damage);
        person.flash = 5;
        let (killed, police) = (person.health == 0, person.is_police());
        match (killed, police) {
            (true, _) => person.feel(Mood::Down, BODY_TICKS),
            (false, true) => person.alert(player),
            (false, false) => person.feel(Mood::Panic(player), PANIC_TICKS),
        }
        let (at, role) = (person.at.round(), person.role);
        self.spark(at);
        self.commit(match (killed, police) {
            (false, false) => Crime::CivilianHurt,
            (true, false) => Crime::CivilianKilled,
            (false, true) => Crime::OfficerHurt,
            (true, true) => Crime::OfficerKilled,
        });
        let counts = match self.story.goal() {
            Some(Goal::Captain) => role == Role::Captain,
            Some(Goal::Kills(_)) => self.space == Space::Island && District::is_park(at),
            _ => false,
        };
        if killed && counts {
            self.advance_story();
        }
    }

    fn commit(&mut self, crime: Crime) {
        let before = self.wanted.stars();
        self.wanted.report(crime);
        self.last_seen = self.street_position();
        if self.wanted.stars() > before {
            self.cues.add(Cue::WantedUp);
        }
    }

    /// A car that was going this way has run into the player, or into the player's car.
    pub(super) fn struck_by_car(&mut self, heading: Heading) {
        if let Some(index) = self.player.car {
            self.cars[index].motion.speed /= 2;
            self.crash(self.player.at - stride(heading.step(), 256) * 9);
        } else if self.player.down == 0 && self.kit.health.struck() {
            (0..6).for_each(|_| _ = self.slide(stride(heading.step(), 256)));
            self.suffer();
        }
    }

    /// Shows that the player was hurt, and starts going down if that was the last straw.
    fn suffer(&mut self) {
        if self.player.down > 0 {
            return;
        }
        self.player.flash = 6;
        self.camera.shake(2, 6);
        self.cues.add(Cue::PlayerHit);
        if self.kit.health.points == 0 {
            if self.player.car.is_some() && !self.get_out() {
                self.abandon_car();
            }
            (self.player.down, self.picker, self.story.job) = (DOWN_TICKS, None, None);
            self.courier = Courier::waiting_at(self.courier.drop);
            self.cues.add(Cue::Arrest);
            self.announce(Notice::Busted);
        }
    }

    pub(super) fn lie_down(&mut self) {
        self.player.flash = self.player.flash.saturating_sub(1);
        self.player.down -= 1;
        if self.player.down == 0 {
            (self.kit, self.wanted) = (Kit::default(), Wanted::default());
            self.arrive(Space::Island, Site::StationSteps.tile());
            self.refill_crowd();
        }
    }
}
