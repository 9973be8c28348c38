//! Plays a recording of a game.

use alloc::boxed::Box;
use core::cell::RefCell;
use core::hint::black_box;
use core::ops::ControlFlow;

use scanbeam_core::audio::{Mix, Speaker, TICK_SAMPLES};
use scanbeam_core::game::{Console, Context, Game, Host};
use scanbeam_core::input::Buttons;
use scanbeam_core::panel::{Display, Format, Panel, Screen};
use scanbeam_core::save::Saves;
use scanbeam_device::Board;
use scanbeam_virtual::{Held, Module, Script, VirtualPanel};

use crate::machine::{mark_end, mark_frame};
use crate::timeline::{Clock, MICROSECOND, ModelledBus, Wire};
use crate::{count, counted_so_far, input, report, saves, stack_used, uncounted};

/// A whole guest for the game `G`. The input is a line, `timeline` or `hashes`, and then an input
/// script.
pub fn play<G: Game<S> + Default, S: Speaker>() {
    let text = str::from_utf8(input()).expect("the input is text");
    let (mode, script) = text.split_once('\n').expect("the input starts with a mode");
    let script: Script = script.parse().unwrap_or_else(|error| panic!("{error}"));
    let screen = Screen { logical: script.screen, ..Screen::new(Panel::ST7789_240X240) };
    let screen = screen.at_least(G::MIN_SIZE);
    match mode {
        "hashes" => report_hashes::<G, S>(&script, screen),
        _ => report_timeline::<G, S>(&script, &screen.with_format(Format::Rgb444)),
    }
}

#[inline(never)]
fn report_hashes<G: Game<S> + Default, S: Speaker>(script: &Script, screen: Screen) {
    let module = Module::named(screen.panel.name).expect("the panel is modelled");
    let (mut panel, mut display) = (VirtualPanel::new(module, 0), Display::new(screen));
    display.start(&mut panel);
    let (mut game, seed) = (G::default(), script.seed.unwrap_or(Script::FIXED_SEED));
    let mut console = Console::<_, S>::new(&mut game, screen.logical_size(), seed);
    console.ctx.saves = saves::of(script);
    let (mut mixer, mut sound) = (S::Mixer::default(), crc32fast::Hasher::new());
    for held in script.play() {
        held.tick(&mut console);
        console.ctx.sound.hand_over(&mut mixer);
        let mut samples = [0; TICK_SAMPLES];
        mixer.render(&mut samples);
        sound.update(samples.map(i16::to_le_bytes).as_flattened());
        panel.clear_traffic();
        display.present(&mut panel, &mut console);
        report("frame", panel.picture().unwrap_or_else(|fault| panic!("{fault}")).crc32());
    }
    report("samples", sound.finalize());
}

#[inline(never)]
fn report_timeline<G: Game<S> + Default, S: Speaker>(script: &Script, screen: &Screen) {
    // What the firmware keeps in statics stays out of the measured stack.
    let (clock, wire, bands) = (&Clock::default(), &Wire::default(), &mut [[0; _]; 2]);
    let seed = script.seed.unwrap_or(Script::FIXED_SEED);
    let (ticks, saves) = (Box::new(script.play()), saves::of(script));
    let run = &mut Run { ticks, left: script.ticks(), seed, saves, first_frame: None, bytes: 0 };
    let stack = stack_used(|| {
        count(|| {
            let mixer = &RefCell::new(S::Mixer::default());
            let heard = S::AUDIBLE.then_some(mixer as &RefCell<dyn Mix>);
            let bus = &mut ModelledBus { clock, mixer: heard, wire, bands };
            let board = &mut ModelledBoard::<S> { clock, wire, mixer, heard, run };
            scanbeam_device::play::<G, S, ()>(|| *screen, black_box(bus), board);
        });
    });
    report("instructions", counted_so_far() - run.first_frame.unwrap_or(0));
    report("bus_bytes", run.bytes);
    report("stack", stack);
    mark_end();
}

struct Run {
    ticks: Box<dyn Iterator<Item = Held>>,
    left: u64,
    seed: u64,
    saves: Saves,
    /// The instructions up to the end of the first frame.
    first_frame: Option<u64>,
    /// Sent since then.
    bytes: u64,
}

struct ModelledBoard<'a, S: Speaker> {
    clock: &'a Clock,
    wire: &'a Wire,
    mixer: &'a RefCell<S::Mixer>,
    /// The same mixer, if the game has sound.
    heard: Option<&'a RefCell<dyn Mix>>,
    run: &'a mut Run,
}

impl<S: Speaker> Host<S> for ModelledBoard<'_, S> {
    fn micros(&mut self) -> u32 {
        self.clock.after(0, self.heard, |now| (now / MICROSECOND) as u32)
    }

    fn rest(&mut self, micros: u32) {
        let end = uncounted(|| self.clock.now() + u64::from(micros) * MICROSECOND);
        self.clock.after(end, self.heard, drop);
    }

    fn before_tick(&mut self, ctx: &mut Context<S>) -> Buttons {
        self.run.left = self.run.left.saturating_sub(1);
        let held = uncounted(|| self.run.ticks.next().unwrap_or_default());
        ctx.touch.advance(held.finger);
        held.buttons
    }

    fn after_tick(&mut self, ctx: &mut Context<S>) {
        ctx.sound.hand_over(&mut self.mixer.borrow_mut());
    }
}

impl<G, S: Speaker> Board<G, S> for ModelledBoard<'_, S> {
    fn seed(&mut self) -> u64 {
        self.run.seed
    }

    fn saves(&mut self) -> Saves {
        core::mem::take(&mut self.run.saves)
    }

    fn after_frame(&mut self, _: &mut G, bytes: u32) -> ControlFlow<()> {
        uncounted(|| {
            report("frame_end", self.clock.now().max(self.wire.busy_until.get()) / MICROSECOND);
            mark_frame();
            let is_first = self.run.first_frame.is_none();
            self.run.first_frame.get_or_insert(counted_so_far());
            self.run.bytes += if is_first { 0 } else { u64::from(bytes) };
            if self.run.left > 0 || is_first {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
    }
}
