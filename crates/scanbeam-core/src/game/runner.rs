use super::{Console, Context, FrameTimes, Game, Meter, Pacer};
use crate::audio::Speaker;
use crate::input::Buttons;
use crate::panel::{Bus, Display, Scene};
use crate::render::{Canvas, Command};

/// What a [`Runner`] needs of a board, besides its bus.
pub trait Host<S> {
    /// A clock in microseconds, which may wrap.
    fn micros(&mut self) -> u32;

    /// Rests for up to this long.
    fn rest(&mut self, micros: u32);

    /// The buttons held on the tick that is about to run. The host may fill in more of `ctx`.
    fn before_tick(&mut self, ctx: &mut Context<S>) -> Buttons;

    /// Carries out what the tick asked for, such as handing its sound over to the mixer.
    fn after_tick(&mut self, ctx: &mut Context<S>);

    /// Called when the ticks that are due have run, and a frame is about to be drawn.
    fn before_frame(&mut self) {}
}

/// The game loop of a board: ticks on time, and frames as fast as the bus takes them.
///
/// The painter waits for the bus more than half of the time. Ticks that fall due run in those waits,
/// so that the next frame can start the moment that this one ends.
pub struct Runner<G, S, M = ()> {
    /// The game and its context.
    pub console: Console<G, S>,
    /// What the frames are reported to.
    pub meter: M,
    pacer: Pacer,
    /// Whether a tick has run since the last frame was drawn.
    has_moved_on: bool,
    last_frame_end: u32,
}

impl<G: Game<S>, S: Speaker, M: Meter> Runner<G, S, M> {
    /// A loop whose first tick is due `now`, on the host's clock.
    #[inline(always)]
    pub fn new(console: Console<G, S>, now: u32) -> Self {
        let (meter, pacer) = (M::default(), Pacer::new(now));
        Self { console, meter, pacer, has_moved_on: false, last_frame_end: now }
    }

    /// Runs the ticks that are due, resting first if there is nothing new to show, and sends a frame.
    /// Returns the number of bytes sent.
    pub fn frame(
        &mut self,
        display: &mut Display<impl AsMut<[Command]>>,
        bus: &mut dyn Bus,
        host: &mut impl Host<S>,
    ) -> u32 {
        let mut frame = Frame { runner: self, host, times: FrameTimes::default() };
        loop {
            let now = frame.host.micros();
            for _ in 0..frame.runner.pacer.take_all(now) {
                frame.tick();
            }
            if core::mem::take(&mut frame.runner.has_moved_on) {
                break;
            }
            frame.host.rest(frame.runner.pacer.micros_to_wait(now));
        }

        frame.host.before_frame();
        let (start, earlier_updates) = (frame.clock(), frame.times.update);
        let bytes = display.present(bus, &mut frame);
        if M::IS_ON {
            let (end, times) = (frame.clock(), frame.times);
            let elsewhere = (times.update - earlier_updates).saturating_add(times.bus_wait);
            let paint = end.wrapping_sub(start).saturating_sub(elsewhere);
            let total = end.wrapping_sub(core::mem::replace(&mut self.last_frame_end, end));
            self.meter.record(FrameTimes { total, paint, bytes, ..times });
        }
        bytes
    }
}

struct Frame<'a, G, S, M, H> {
    runner: &'a mut Runner<G, S, M>,
    host: &'a mut H,
    times: FrameTimes,
}

impl<G: Game<S>, S: Speaker, M: Meter, H: Host<S>> Frame<'_, G, S, M, H> {
    /// The time, if anyone is measuring.
    fn clock(&mut self) -> u32 {
        if M::IS_ON { self.host.micros() } else { 0 }
    }

    fn tick(&mut self) {
        let start = self.clock();
        let console = &mut self.runner.console;
        let held = self.host.before_tick(&mut console.ctx);
        console.update(held);
        self.host.after_tick(&mut console.ctx);
        self.runner.has_moved_on = true;
        self.times.update = self.times.update.saturating_add(self.clock().wrapping_sub(start));
    }
}

impl<G: Game<S>, S: Speaker, M: Meter, H: Host<S>> Scene for Frame<'_, G, S, M, H> {
    fn time(&self) -> u32 {
        self.runner.console.time()
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.runner.console.draw(canvas);
        self.runner.meter.draw(canvas);
    }

    fn wait(&mut self, bus: &mut dyn Bus, is_drawn: bool) {
        // One tick at a time, so that the bus is fed again before it runs dry.
        if is_drawn && self.runner.pacer.take(self.host.micros()) {
            self.tick();
        }
        if M::IS_ON {
            let start = self.clock();
            bus.band();
            self.times.bus_wait =
                self.times.bus_wait.saturating_add(self.clock().wrapping_sub(start));
        }
    }
}
