//! Every game and example in one program: `cargo run --release -- NAME FLAGS`.

mod cards;
mod menu;

use std::process::ExitCode;

use scanbeam::audio::Speaker;
use scanbeam::game::Game;
use scanbeam_examples::List;
use scanbeam_sim::App;

use crate::menu::Launcher;

fn main() -> ExitCode {
    let mut apps = Apps::default();
    apps.add("bricks", bricks::Bricks::default);
    apps.add("platformer", platformer::Platformer::default);
    apps.add("city", city::City::default);
    apps.add("dungeon", dungeon::Dungeon::default);
    apps.add("racer", racer::Racer::default);
    scanbeam_examples::add_to(&mut apps);
    let Apps { names, apps } = apps;
    let menu = App::menu("launcher", move || Launcher::new(&names), |menu| menu.chosen.take());
    scanbeam_sim::launch(menu, apps)
}

#[derive(Default)]
struct Apps {
    names: Vec<&'static str>,
    apps: Vec<App>,
}

impl List for Apps {
    fn add<G: Game<S> + 'static, S: Speaker + 'static>(
        &mut self,
        name: &'static str,
        create: fn() -> G,
    ) {
        self.names.push(name);
        self.apps.push(App::new(name, create));
    }
}
