//! What a host needs of a game's sound. Games do not call any of this.

/// The game's side of sound: the `S` of `Game<S>`.
///
/// On each tick a host calls [`begin_tick`](Self::begin_tick) and then the game's `update`. After
/// one tick or several it calls [`hand_over`](Self::hand_over). A host with no clock of its own
/// hands over after every tick and then renders [`TICK_SAMPLES`](super::TICK_SAMPLES), which gives
/// the same samples on every target. To feed a second mixer, it first hands over from a clone.
pub trait Speaker: Clone + Default {
    /// The host's side, which makes the samples.
    type Mixer: Mix + Clone + Default + Send + 'static;

    /// Whether there is anything to hear. If not, a host opens no output and keeps no buffer.
    const AUDIBLE: bool;

    /// Lets a tick pass, which frees the voices of sounds that have ended.
    fn begin_tick(&mut self);

    /// Tells the mixer what has changed since the last call. It is short enough to run under the
    /// lock or critical section that guards the mixer. Changes merge while they wait, so nothing
    /// overflows if it is called late or never.
    fn hand_over(&mut self, mixer: &mut Self::Mixer);
}

/// A source of samples, which a host runs from its output's interrupt or callback.
pub trait Mix {
    /// Fills `out` with the next mono samples. How a stream is cut into calls does not change it.
    fn render(&mut self, out: &mut [i16]);

    /// Fades to silence within three ticks and stands still, or carries on. A host suspends
    /// the mixer before its output has to stall, as it does while flash is written.
    fn set_suspended(&mut self, suspended: bool);
}

/// The sound of a game that makes none. Such a game carries no mixer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Silent;

impl Speaker for Silent {
    type Mixer = Self;

    const AUDIBLE: bool = false;

    fn begin_tick(&mut self) {}

    fn hand_over(&mut self, _: &mut Self) {}
}

impl Mix for Silent {
    fn render(&mut self, out: &mut [i16]) {
        out.fill(0);
    }

    fn set_suspended(&mut self, _: bool) {}
}
