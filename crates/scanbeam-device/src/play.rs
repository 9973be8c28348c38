use core::ops::ControlFlow;

use scanbeam_core::audio::Speaker;
use scanbeam_core::game::{Console, Game, Host, Meter, Runner};
use scanbeam_core::math::Size;
use scanbeam_core::panel::{Bus, Display, Screen};
use scanbeam_core::render::Command;
use scanbeam_core::save::Saves;

/// What [`play`] needs of a board.
pub trait Board<G, S>: Host<S> {
    /// The random seed of this run.
    fn seed(&mut self) -> u64;

    /// Where the game's saves are kept. It is asked once.
    fn saves(&mut self) -> Saves;

    /// Called after each frame, with the number of bytes sent. To break ends the game.
    fn after_frame(&mut self, game: &mut G, bytes: u32) -> ControlFlow<()>;
}

/// Builds a game, starts the panel and plays. All of the game's and the renderer's state is in
/// this call's stack. `screen` is a function so that the compiler sees a board's as a constant.
pub fn play<G: Game<S> + Default, S: Speaker, M: Meter>(
    screen: impl FnOnce() -> Screen,
    bus: &mut dyn Bus,
    board: &mut impl Board<G, S>,
) {
    let list = &mut [Command::EMPTY; Command::USUAL];
    play_in::<G, S, M>(&mut G::default(), list, screen, bus, board);
}

/// Like [`play`], with the game and the display list wherever the caller keeps them.
#[inline(never)]
pub fn play_in<G: Game<S>, S: Speaker, M: Meter>(
    game: &mut G,
    list: &mut [Command],
    screen: impl FnOnce() -> Screen,
    bus: &mut dyn Bus,
    board: &mut impl Board<G, S>,
) {
    let screen = screen();
    let mut display = Display::with_list(screen, list);
    display.start(bus);
    let mut runner = start::<G, S, M>(game, screen.logical_size(), board.seed(), board.micros());
    runner.console.ctx.saves = board.saves();
    loop {
        let bytes = runner.frame(&mut display, bus, board);
        if board.after_frame(runner.console.game, bytes).is_break() {
            return;
        }
    }
}

/// Kept apart, so that the copies made on the way are not on the stack for good.
#[inline(never)]
fn start<G: Game<S>, S: Speaker, M: Meter>(
    game: &mut G,
    screen: Size,
    seed: u64,
    now: u32,
) -> Runner<&mut G, S, M> {
    Runner::new(Console::new(game, screen, seed), now)
}
