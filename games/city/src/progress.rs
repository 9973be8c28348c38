//! What outlasts switching off.

use city_rules::health::FULL_VEST;
use city_rules::shop::Kit;
use city_rules::weapons::{Gun, PISTOL, SHOTGUN};
use scanbeam::prelude::*;

use crate::world::World;

/// The save.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde", default)]
pub struct Progress {
    pub chapters_finished: u8,
    cash: u16,
    /// The gun in hand, and the spare.
    guns: [Option<SavedGun>; 2],
    vest: u8,
}

/// A kind of gun, and its rounds.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(crate = "scanbeam::serde")]
enum SavedGun {
    Pistol(u8),
    Shotgun(u8),
}

impl Save for Progress {
    const NAME: &str = "city";
}

impl Progress {
    pub fn of(world: &World) -> Self {
        let Kit { cash, gun, spare, health } = world.player.kit;
        let guns = [gun, spare].map(|gun| gun.map(SavedGun::from));
        Self { chapters_finished: world.jobs.story.finished, cash, guns, vest: health.vest }
    }

    pub fn kit(self) -> Kit {
        let [gun, spare] = self.guns.map(|gun| gun.map(Gun::from));
        let mut kit = Kit { gun, spare, ..Kit::default() };
        kit.earn(self.cash);
        kit.health.vest = self.vest.min(FULL_VEST);
        kit
    }

    /// Whether it has another chapter or other cash.
    pub fn is_far_from(self, other: Self) -> bool {
        (self.chapters_finished, self.cash) != (other.chapters_finished, other.cash)
    }
}

impl From<Gun> for SavedGun {
    fn from(gun: Gun) -> Self {
        let kind = if *gun.weapon == SHOTGUN { Self::Shotgun } else { Self::Pistol };
        kind(gun.rounds.unwrap_or(0))
    }
}

impl From<SavedGun> for Gun {
    fn from(saved: SavedGun) -> Self {
        let (mut gun, rounds) = match saved {
            SavedGun::Pistol(rounds) => (Self::new(&PISTOL), rounds),
            SavedGun::Shotgun(rounds) => (Self::new(&SHOTGUN), rounds),
        };
        gun.rounds = Some(rounds);
        gun
    }
}
