//! Every example in one module for the manual's site. It starts the one that the page is named for.
#![no_std]

use scanbeam_core::audio::Speaker;
use scanbeam_core::game::Game;
use scanbeam_web::Host;

struct Chosen(Option<&'static mut Host>);

impl game::List for Chosen {
    fn add<G: Game<S> + 'static, S: Speaker + 'static>(
        &mut self,
        name: &'static str,
        create: fn() -> G,
    ) {
        if Host::is_on_page(name) {
            self.0 = Some(Host::start(create, None));
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn start() -> &'static mut Host {
    let mut chosen = Chosen(None);
    game::add_to(&mut chosen);
    chosen.0.expect("the page is named for an example")
}
