//! The game's words.

use core::fmt;

use city_rules::shop::{Item, Loss};
use city_rules::story::{Chapter, Goal};

use crate::Lesson;
use crate::world::{Action, District, Jobs, Space, Station};

pub const CALLER: &str = "Marlo";
pub const ANSWER: &str = "Answer the phone, or take the parcel";
pub const DELIVER: &str = "Run the parcel to the gold ring";
pub const FREE_PLAY: &str = "The island is yours. Parcels still pay: follow the gold arrow";

/// What the voice on the phone says.
pub fn call(chapter: Chapter) -> &'static str {
    match chapter {
        Chapter::Delivery => {
            "I want a certain red car. The pink arrow will lead you to it.\n\n\
             You will be on the clock, so hold A to run."
        }
        Chapter::Hit => {
            "The police captain has to go. He sits at the back of the station.\n\n\
             Need a gun? One lies in the square, and the shop sells more."
        }
        Chapter::Rampage => {
            "Last job: take down twelve people in Heron Park.\n\n\
             Here is a shotgun. The shells are free, and each kill mends your vest."
        }
    }
}

pub fn instruction(goal: Goal) -> &'static str {
    match goal {
        Goal::FetchCar => "Follow the pink arrow to the red car",
        Goal::DeliverCar => "Drive the red car to the pink ring in Maple Rise",
        Goal::FindGun => "Get a gun: one lies in the square, and the shop sells more",
        Goal::Captain => "Shoot the captain, at the back of the police station. B fires",
        Goal::LoseStars => "Hide until the stars are gone. The shop is a good place",
        Goal::Kills(_) => "Take down twelve people in Heron Park. B fires",
    }
}

/// What there is to do now, for the pause menu.
pub fn reminder(jobs: &Jobs) -> &'static str {
    match jobs.story.goal() {
        Some(goal) => instruction(goal),
        None if jobs.courier.clock.is_some() => DELIVER,
        None if jobs.story.chapter().is_some() => ANSWER,
        None => FREE_PLAY,
    }
}

pub fn lesson(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Run => "Hold A to run",
        Lesson::Steer => "Press the way you want to drive",
        Lesson::Hide => "Hide from the police to lose stars",
    }
}

pub fn action(action: Action) -> &'static str {
    match action {
        Action::Enter(Space::Shop) => "Enter the shop",
        Action::Enter(_) => "Enter the station",
        Action::Leave => "Leave",
        Action::Browse => "Buy",
        Action::GetIn(_) => "Take the car",
        Action::GetOut => "Get out",
        Action::Answer => "Answer",
    }
}

/// Its name and price, and what it is good for.
pub fn item(item: Item) -> (&'static str, &'static str) {
    match item {
        Item::Pistol => ("Pistol $60", "10 rounds, long reach"),
        Item::Vest => ("Vest $120", "Takes 50 points of harm"),
        Item::Shotgun => ("Shotgun $150", "12 shells, one is enough"),
    }
}

pub fn district(district: District) -> &'static str {
    match district {
        District::Downtown => "Downtown",
        District::Park => "Heron Park",
        District::Marina => "The Marina",
        District::Suburbs => "Maple Rise",
        District::Beach => "Long Sands",
    }
}

pub fn station(station: Station) -> &'static str {
    match station {
        Station::NightShift => "Night Shift FM",
        Station::LowTide => "Low Tide 98",
        Station::BrassTacks => "Brass Tacks",
        Station::Gravel => "Gravel Radio",
    }
}

/// Displays as a sentence that says what the police took.
pub struct Taken(pub Loss);

impl fmt::Display for Taken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Loss { cash, guns, vest } = self.0;
        let gear = match (guns, vest) {
            (0, false) => "",
            (0, true) => "your vest",
            (1, false) => "your gun",
            (1, true) => "your gun and vest",
            (_, false) => "your guns",
            (_, true) => "your guns and vest",
        };
        match (cash, gear) {
            (0, "") => f.write_str("You had nothing for them to take"),
            (0, _) => write!(f, "They took {gear}"),
            (_, "") => write!(f, "They took your ${cash}"),
            _ => write!(f, "They took ${cash} and {gear}"),
        }
    }
}
