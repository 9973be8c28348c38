//! What the world tells the speaker and the HUD.

use city_rules::story::Goal;

use super::District;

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

/// A set of cues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cues(u32);

impl Cues {
    pub(super) fn add(&mut self, cue: Cue) {
        self.0 |= 1 << cue as u8;
    }

    /// Whether `cue` is in the set.
    pub fn contains(self, cue: Cue) -> bool {
        self.0 & 1 << cue as u8 != 0
    }
}

/// Something that the banner says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The game has begun.
    Welcome,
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
    /// The last chapter was.
    StoryDone(u16),
    /// A job's clock ran out.
    JobFailed,
    /// The free pistol was picked up.
    Pistol,
    /// The player went down.
    Busted,
}

impl Notice {
    /// How long it stays up.
    pub const fn ticks(self) -> u8 {
        match self {
            Self::Welcome | Self::Goal(_) | Self::StoryDone(_) => 240,
            _ => 130,
        }
    }
}
