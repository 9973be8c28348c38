//! The wanted level, and how the police answer it.

/// The most stars.
pub const MAX_STARS: u8 = 5;
/// How long an officer keeps looking after losing sight of the player.
pub const ALERT_TICKS: u16 = 312;
/// How long officers wait outside a door that they saw the player use.
pub const STAKEOUT_TICKS: u16 = 500;

const TICKS_PER_STAR: u16 = 375;

/// What earns stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crime {
    /// Firing a gun.
    Shot,
    /// Hurting a passer-by.
    CivilianHurt,
    /// Killing one.
    CivilianKilled,
    /// Hurting an officer.
    OfficerHurt,
    /// Killing one.
    OfficerKilled,
}

/// How hard the police try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Response {
    /// One new person in this many is an officer.
    pub one_in: i32,
    /// The patrol cars on the streets.
    pub patrol_cars: usize,
    /// How fast they give chase.
    pub speed: i32,
    /// How far they spot the player, in pixels.
    pub range: i32,
}

/// The player's stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    stars: u8,
    unseen: u16,
}

impl Wanted {
    /// From 0 to [`MAX_STARS`].
    pub const fn stars(self) -> u8 {
        self.stars
    }

    /// Whether the police have lost sight of the player, so that the stars are wearing off.
    pub const fn is_fading(self) -> bool {
        self.unseen > 30
    }

    /// Counts a crime.
    pub fn report(&mut self, crime: Crime) {
        let (floor, bump) = match crime {
            Crime::Shot => (1, 0),
            Crime::CivilianHurt => (1, 1),
            Crime::CivilianKilled | Crime::OfficerHurt => (2, 1),
            Crime::OfficerKilled => (3, 2),
        };
        *self = Self { stars: (self.stars + bump).clamp(floor, MAX_STARS), unseen: 0 };
    }

    /// Moves on by a tick, in or out of the police's sight.
    pub fn update(&mut self, seen: bool) {
        self.unseen = if seen || self.stars == 0 { 0 } else { self.unseen + 1 };
        if self.unseen == TICKS_PER_STAR {
            *self = Self { stars: self.stars - 1, unseen: 0 };
        }
    }

    /// The police's answer to these stars.
    pub const fn response(self) -> Response {
        let stars = self.stars as usize;
        Response {
            one_in: [6, 5, 4, 3, 2, 2][stars],
            patrol_cars: [0, 0, 1, 1, 2, 3][stars],
            speed: [288, 288, 320, 352, 384, 400][stars],
            range: [0, 112, 144, 176, 208, 240][stars],
        }
    }
}
