//! What the player owns, and the shop that sells it.

use crate::health::{FULL_VEST, Health};
use crate::weapons::{Gun, PISTOL, SHOTGUN, Weapon};

/// The most cash that the player can carry.
pub const MAX_CASH: u16 = 9_999;

/// A line of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A loaded pistol.
    Pistol,
    /// A new vest.
    Vest,
    /// A loaded shotgun.
    Shotgun,
}

impl Item {
    /// The catalogue, cheapest first.
    pub const ALL: [Self; 3] = [Self::Pistol, Self::Vest, Self::Shotgun];

    /// What it costs.
    pub const fn price(self) -> u16 {
        [60, 120, 150][self as usize]
    }
}

/// Why the shop will not sell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It costs more than the player has.
    TooDear,
    /// The player has one as good as new.
    Owned,
}

/// What the police take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loss {
    /// Dollars.
    pub cash: u16,
    /// How many guns.
    pub guns: u8,
    /// Whether there was any of a vest.
    pub vest: bool,
}

/// What the player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kit {
    /// Dollars.
    pub cash: u16,
    /// The gun in hand.
    pub gun: Option<Gun>,
    /// The other kind, for when that runs out.
    pub spare: Option<Gun>,
    /// Health and vest.
    pub health: Health,
}

impl Kit {
    /// Adds pay, up to [`MAX_CASH`].
    pub fn earn(&mut self, pay: u16) {
        self.cash = self.cash.saturating_add(pay).min(MAX_CASH);
    }

    /// Whether there is anything to fire.
    pub fn is_armed(&self) -> bool {
        [self.gun, self.spare].iter().flatten().any(|gun| !gun.is_empty())
    }

    /// Takes a loaded gun in hand. One of the other kind becomes the spare.
    pub fn take(&mut self, weapon: &'static Weapon) {
        let before = self.gun.replace(Gun::new(weapon));
        if let Some(other) = before.filter(|gun| gun.weapon != weapon) {
            self.spare = Some(other).filter(|gun| !gun.is_empty());
        }
    }

    /// Moves on by a tick. An empty gun gives way to the spare.
    pub fn update(&mut self) {
        self.health.update();
        if let Some(gun) = &mut self.gun {
            gun.update();
            if gun.is_empty() && gun.is_ready() && self.spare.is_some() {
                self.gun = self.spare.take();
            }
        }
    }

    /// Pays for `item` and takes it. A gun that the player has fully loaded is only taken in hand.
    pub fn buy(&mut self, item: Item) -> Result<(), Refusal> {
        let weapon = match item {
            Item::Pistol => &PISTOL,
            Item::Shotgun => &SHOTGUN,
            Item::Vest if self.health.vest == FULL_VEST => return Err(Refusal::Owned),
            Item::Vest => return self.pay(item).map(|()| self.health.vest = FULL_VEST),
        };
        let is_new = |gun: &Gun| gun.weapon == weapon && gun.rounds == weapon.rounds;
        let is_owned = [self.gun, self.spare].iter().flatten().any(is_new);
        if !is_owned {
            self.pay(item)?;
        }
        self.take(weapon);
        if is_owned { Err(Refusal::Owned) } else { Ok(()) }
    }

    /// Gives up everything to the police.
    pub fn surrender(&mut self) -> Loss {
        Loss {
            cash: core::mem::take(&mut self.cash),
            guns: [self.gun.take(), self.spare.take()].iter().flatten().count() as u8,
            vest: core::mem::take(&mut self.health.vest) > 0,
        }
    }

    fn pay(&mut self, item: Item) -> Result<(), Refusal> {
        self.cash = self.cash.checked_sub(item.price()).ok_or(Refusal::TooDear)?;
        Ok(())
    }
}
