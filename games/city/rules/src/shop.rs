//! What the player owns, and the shop that sells it.

use crate::health::{FULL_VEST, Health};
use crate::weapons::{Gun, PISTOL, SHOTGUN};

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

/// All that going down resets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kit {
    /// Dollars.
    pub cash: u16,
    /// One gun at a time.
    pub gun: Option<Gun>,
    /// Health and vest.
    pub health: Health,
}

impl Kit {
    /// Adds pay, up to [`MAX_CASH`].
    pub fn earn(&mut self, pay: u16) {
        self.cash = self.cash.saturating_add(pay).min(MAX_CASH);
    }

    /// Pays for `item` and takes it. A gun replaces the one in hand.
    pub fn buy(&mut self, item: Item) -> Result<(), Refusal> {
        let mut after = *self;
        match item {
            Item::Pistol => after.gun = Some(Gun::new(&PISTOL)),
            Item::Vest => after.health.vest = FULL_VEST,
            Item::Shotgun => after.gun = Some(Gun::new(&SHOTGUN)),
        }
        if after == *self {
            return Err(Refusal::Owned);
        }
        after.cash = self.cash.checked_sub(item.price()).ok_or(Refusal::TooDear)?;
        *self = after;
        Ok(())
    }
}
