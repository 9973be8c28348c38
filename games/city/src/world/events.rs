//! What the world's systems tell each other, the speaker and the HUD.

use city_rules::shop::Loss;
use city_rules::space::Heading;
use city_rules::story::{Chapter, Goal};
use city_rules::weapons::Weapon;
use scanbeam::prelude::*;

use super::{District, Role};

/// The events of one tick.
pub type Events = EventQueue<Event, 40>;

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Something made a sound.
    Sound(Cue),
    /// There is something to tell the player.
    Notice(Notice),
    /// This gun went off, at this place and in this direction.
    Fired(&'static Weapon, Vec2, Angle),
    /// The player harmed someone.
    Hurt(Victim),
    /// A police bullet hit the player, for this much harm.
    Shot(u8),
    /// A car that was going this way ran into the player, or into the player's car.
    Struck(Heading),
    /// The player's car hit something at this pixel.
    Crashed(Point),
    /// The player's car ran someone over.
    RanOver,
    /// The player picked up the phone that offers this chapter.
    Called(Chapter),
    /// The player stepped up to the shop's till.
    Browsed,
    /// The story is over, and the player is back in the square.
    Ended,
}

/// Someone whom the player harmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victim {
    /// What they do for a living.
    pub role: Role,
    /// Where they stood.
    pub at: Point,
    /// Whether they went down.
    pub is_killed: bool,
}

/// Something that makes a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Cue {
    Pistol,
    Shotgun,
    DryFire,
    PoliceShot,
    Pickup,
    WantedUp,
    CarIn,
    CarOut,
    Arrest,
    Crash,
    Doorway,
    PlayerHit,
    Delivered,
    Failed,
    RunOver,
    Horn,
    Rev,
    Screech,
    District,
    Panic,
    TrafficHorn,
    PassingTraffic,
    Footstep,
}

impl From<Cue> for Event {
    fn from(cue: Cue) -> Self {
        Self::Sound(cue)
    }
}

impl From<Notice> for Event {
    fn from(notice: Notice) -> Self {
        Self::Notice(notice)
    }
}

/// Something that the banner says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The game has begun, with a phone ringing.
    Welcome,
    /// The game has begun, and its story is over.
    WelcomeBack,
    /// The player has come into a district.
    District(District),
    /// A courier run has begun.
    Parcel,
    /// A parcel was delivered, for this pay.
    Delivered(u16),
    /// A parcel was late.
    Late,
    /// A job asks for this next.
    Goal(Goal),
    /// A chapter was finished, for this pay.
    JobDone(u16),
    /// A job's clock ran out.
    JobFailed,
    /// The free pistol was picked up.
    Pistol,
    /// The player went down while wanted, and lost this.
    LockedUp(Loss),
    /// The player went down with no stars.
    KnockedOut,
}

impl Notice {
    /// How long it stays up.
    pub const fn ticks(self) -> u32 {
        match self {
            Self::LockedUp(_) => 330,
            Self::Welcome | Self::WelcomeBack | Self::Goal(_) => 240,
            _ => 130,
        }
    }
}
