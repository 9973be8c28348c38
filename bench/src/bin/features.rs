//! Counts one of the scenes of `bench/scenes`. The input is its name.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::boxed::Box;

use scanbeam_bench::rig::count_frames;
use scanbeam_core::game::{Console, Game};
use scanbeam_core::input::Buttons;
use scanbeam_core::panel::{Scene, Screen};

scanbeam_guest::main!(main);

const FRAMES: u32 = 6;

fn main() {
    let name = str::from_utf8(scanbeam_guest::input()).expect("a name");
    scanbeam_scenes::visit(name, Counter).expect("a scene of that name");
}

struct Counter;

impl scanbeam_scenes::Visitor for Counter {
    #[inline(never)]
    fn visit<G: Game + Default>(self, screen: Screen) {
        let console = Box::new(Console::new(G::default(), screen.logical_size(), 1));
        let console = core::cell::RefCell::new(console);
        let tick = || console.borrow_mut().update(Buttons::default());
        count_frames(screen, FRAMES, &tick, &|canvas, _| console.borrow().draw(canvas));
    }
}
