//! The game's words.

use city_rules::story::Goal;
use scanbeam::prelude::*;

use super::{CYAN, GOLD, GREEN, INK, PINK, RED, TEXT};
use crate::world::{Action, District, Notice, Space, Station, World};

fn district_name(district: District) -> &'static str {
    match district {
        District::Downtown => "Downtown",
        District::Park => "Heron Park",
        District::Marina => "The Marina",
        District::Suburbs => "Maple Rise",
        District::Beach => "Long Sands",
    }
}

fn station_name(station: Station) -> &'static str {
    match station {
        Station::NightShift => "Night Shift FM",
        Station::LowTide => "Low Tide 98",
        Station::BrassTacks => "Brass Tacks",
        Station::Gravel => "Gravel Radio",
    }
}

fn instruction(goal: Goal) -> &'static str {
    match goal {
        Goal::FetchCar => "Fetch the red car from the marina",
        Goal::DeliverCar => "Now get it to Maple Rise",
        Goal::Captain => "Take a gun to the police station, and find the captain at the back",
        Goal::LoseStars => "Lie low until the stars are gone",
        Goal::Kills(_) => "Twelve in Heron Park. The shells are free, and each kill is armour",
    }
}

/// A strip across the screen, which opens and closes like a blind.
pub fn banner(canvas: &mut Canvas, notice: Notice, ticks_left: u8, window: Rect) {
    let (title, color, detail, pay) = match notice {
        Notice::Welcome => ("CINDER KEY", CYAN, "Answer the phone, or take the parcel", 0),
        Notice::District(district) => ("", Color::WHITE, district_name(district), 0),
        Notice::Parcel => ("", GOLD, "Run the parcel to the gold ring", 0),
        Notice::Delivered(pay) => ("DELIVERED", GOLD, "", pay),
        Notice::Late => ("TOO LATE", RED, "", 0),
        Notice::Goal(goal) => ("", PINK, instruction(goal), 0),
        Notice::JobDone(pay) => ("JOB DONE", GREEN, "", pay),
        Notice::StoryDone(pay) => ("ALL YOURS", GREEN, "The last job is done", pay),
        Notice::JobFailed => ("JOB LOST", RED, "The phone will ring again", 0),
        Notice::Pistol => ("", Color::WHITE, "A pistol. B fires it", 0),
        Notice::Busted => ("LOCKED UP", RED, "", 0),
    };
    // On a small screen it says less, and covers the timer rather than the player.
    let small = window.height < 160;
    let title = if small && !detail.is_empty() { "" } else { title };
    let style = TEXT.center().wrap(window.width - 12);
    let title_height = if title.is_empty() { 0 } else { 20 };
    let detail_size = if detail.is_empty() { Size::default() } else { style.measure(detail) };
    let height = title_height + detail_size.height + if pay > 0 { 11 } else { 0 } + 5;
    let width = if title.is_empty() { detail_size.width + 14 } else { window.width };
    let top = if small { 0 } else { 19 };
    let strip = Rect::new((window.width - width) / 2, window.y + top, width, height);

    let open = i32::from(ticks_left.min(notice.ticks() - ticks_left + 1)) * 4;
    canvas.clipped(Rect { height: height.min(open), ..strip }, |canvas| {
        let (x, y) = (strip.center().x, strip.y + 2);
        canvas.fill_rect(strip, INK);
        canvas.fill_rect((strip.x, strip.bottom() - 1, strip.width, 1), color);
        canvas.text(title, (x, y - 1), TEXT.center().color(color).zoom(2));
        canvas.text(detail, (x, y + title_height), style);
        if pay > 0 {
            canvas.text(format_args!("+${pay}"), (x, strip.bottom() - 14), style.color(GREEN));
        }
    });
}

/// The line in the corner, and whether it says what A does.
pub fn prompt(world: &World) -> Option<(&'static str, bool)> {
    if world.player.down > 0 {
        return None;
    }
    if let Some(car) = world.driven().filter(|car| car.motion.speed != 0) {
        return (world.player.seated < 200).then(|| (station_name(car.paint.station()), false));
    }
    let action = world.action().map(|action| match action {
        Action::Enter(Space::Shop) => "Enter the shop",
        Action::Enter(_) => "Enter the station",
        Action::Leave => "Leave",
        Action::Browse => "Buy",
        Action::GetIn(_) => "Take the car",
        Action::GetOut => "Get out",
        Action::Answer => "Answer",
    });
    let warning = world.is_staked_out().then_some(("Police are outside", false));
    warning.or(action.map(|words| (words, true)))
}
