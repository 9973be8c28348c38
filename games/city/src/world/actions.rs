//! What a tap of A does.

use city_rules::space::{feet, within};

use super::{Driver, Player, Site, Space, Traffic};

/// How near the player must be to a door, a phone or the till.
const REACH: i32 = 14;

/// What a tap of A would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Go into a room.
    Enter(Space),
    /// Go back to the street.
    Leave,
    /// Open the shop's list.
    Browse,
    /// Take the car with this number.
    GetIn(usize),
    /// Leave the car.
    GetOut,
    /// Pick up the phone that rings.
    Answer,
}

impl Action {
    /// The one within the player's reach. Doors and the ringing `phone` come before cars, which can
    /// be entered from another side.
    pub(super) fn within_reach(
        player: &Player,
        traffic: &Traffic,
        phone: Option<Site>,
    ) -> Option<Self> {
        let at = player.at.round();
        let beside = |site: Site| within(REACH, at, site.pixel());
        match player.space {
            _ if player.car.is_some() => Some(Self::GetOut),
            Space::Island if beside(Site::StationDoor) => Some(Self::Enter(Space::Station)),
            Space::Island if beside(Site::ShopDoor) => Some(Self::Enter(Space::Shop)),
            Space::Island if phone.is_some_and(beside) => Some(Self::Answer),
            Space::Island => {
                let reach = feet(at).grown(7);
                let cars = traffic.cars.iter().enumerate().filter(|(_, car)| {
                    car.is_near(at, 32)
                        && car.driver != Driver::Absent
                        && car.body().overlaps(reach)
                });
                let nearest = cars.min_by_key(|(_, car)| car.at.round().manhattan(at));
                nearest.map(|(index, _)| Self::GetIn(index))
            }
            Space::Shop if beside(Site::Till) => Some(Self::Browse),
            room => beside(Site::Exit(room)).then_some(Self::Leave),
        }
    }
}
