//! The three chapters, each a job taken at a payphone.

/// The kills that the last chapter asks for.
pub const RAMPAGE_KILLS: u8 = 12;

/// What each of them adds to the vest. Nobody lasts twelve kills at five stars without it.
pub const RAMPAGE_MENDING: u8 = 20;

/// A chapter of the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// Fetch a car from the marina and drive it to the suburbs.
    Delivery,
    /// Take down the captain at the back of the station, then lose the stars.
    Hit,
    /// Twelve kills in the park.
    Rampage,
}

impl Chapter {
    /// The chapters in order.
    pub const ALL: [Self; 3] = [Self::Delivery, Self::Hit, Self::Rampage];

    /// The ticks allowed, given the Manhattan length in tiles of the way from the phone through the
    /// job's places. They are enough for a newcomer who walks, and takes a wrong turn.
    pub const fn allowance(self, tiles: u32) -> u32 {
        match self {
            Self::Delivery | Self::Hit => 1200 + 22 * tiles,
            Self::Rampage => 4000 + 22 * tiles,
        }
    }

    /// What it pays.
    pub const fn pay(self) -> u16 {
        [100, 125, 200][self as usize]
    }
}

/// What a job asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Get into the marked car.
    FetchCar,
    /// Drive it to the garage.
    DeliverCar,
    /// Find a gun, with no clock running.
    FindGun,
    /// Take down the captain.
    Captain,
    /// Get rid of every star.
    LoseStars,
    /// This many more kills in the park.
    Kills(u8),
}

/// A job under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    /// What to do next.
    pub goal: Goal,
    /// The ticks left, unless the clock has stopped.
    pub clock: Option<u32>,
}

/// How far the player has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// The number of chapters finished.
    pub finished: u8,
    /// The job under way. Dropping it leaves the phone ringing.
    pub job: Option<Job>,
}

impl Story {
    /// The chapter that is on offer or under way, until all are finished.
    pub fn chapter(self) -> Option<Chapter> {
        Chapter::ALL.get(usize::from(self.finished)).copied()
    }

    /// What the job under way asks for.
    pub fn goal(self) -> Option<Goal> {
        self.job.map(|job| job.goal)
    }

    /// Takes the job on offer, whose way is `tiles` long.
    pub fn answer(&mut self, tiles: u32) {
        self.job = self.chapter().map(|chapter| Job {
            goal: [Goal::FetchCar, Goal::Captain, Goal::Kills(RAMPAGE_KILLS)][chapter as usize],
            clock: Some(chapter.allowance(tiles)),
        });
    }

    /// Stops the hit and its clock until the player is armed, and the job is answered again.
    pub fn wait_for_gun(&mut self) {
        self.job = Some(Job { goal: Goal::FindGun, clock: None });
    }

    /// Meets the goal, or counts one kill. Returns the pay if that finishes the chapter.
    pub fn advance(&mut self) -> Option<u16> {
        let (chapter, job) = (self.chapter()?, self.job.as_mut()?);
        match job.goal {
            Goal::FetchCar => job.goal = Goal::DeliverCar,
            Goal::FindGun | Goal::Captain => *job = Job { goal: Goal::LoseStars, clock: None },
            Goal::Kills(left @ 2..) => job.goal = Goal::Kills(left - 1),
            Goal::DeliverCar | Goal::LoseStars | Goal::Kills(_) => {
                *self = Self { finished: self.finished + 1, job: None };
                return Some(chapter.pay());
            }
        }
        None
    }

    /// Moves on by a tick. Returns whether the clock ran out, which loses the job.
    pub fn update(&mut self) -> bool {
        let Some(Job { clock: Some(ticks), .. }) = &mut self.job else { return false };
        *ticks = ticks.saturating_sub(1);
        let late = *ticks == 0;
        if late {
            self.job = None;
        }
        late
    }
}
