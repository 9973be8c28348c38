//! Every game and example in one program: `cargo run --release -- NAME FLAGS`.

use std::process::ExitCode;

use scanbeam::audio::Speaker;
use scanbeam::game::Game;
use scanbeam_examples::List;
use scanbeam_sim::App;

fn main() -> ExitCode {
    let mut apps = Apps(Vec::new());
    // One line for each game: `apps.add("bricks", bricks::Bricks::default);`
    scanbeam_examples::add_to(&mut apps);
    scanbeam_sim::launch(App::new("dot", scanbeam_examples::dot::Dot::default), apps.0)
}

struct Apps(Vec<App>);

impl List for Apps {
    fn add<G: Game<S> + 'static, S: Speaker + 'static>(
        &mut self,
        name: &'static str,
        create: fn() -> G,
    ) {
        self.0.push(App::new(name, create));
    }
}
