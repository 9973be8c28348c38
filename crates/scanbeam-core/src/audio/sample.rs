use super::sampled::Clip;
use super::{Tone, Wave};

/// A recorded sound, imported from a file by `sample!`. You play it as you do a [`Tone`], and its
/// methods change it in the same ways.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// # let mut sound: Sound = Sound::default();
/// const THUD: Sample = KNOCK.transpose(-700).volume(80); // Lower and quieter.
/// let thud = sound.play(&THUD);
/// assert!(sound.is_playing(thud));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Sample {
    clip: &'static Clip,
    /// Its volume, priority and transposition. The wave is not heard.
    settings: Tone,
}

impl Sample {
    /// The settings that leave a recording as it is.
    pub(super) const PLAIN: Tone = Tone::new(Wave::Sine, 0, 0).held().volume(100);

    /// For `sample!`.
    #[doc(hidden)]
    pub const fn new(clip: &'static Clip) -> Self {
        Self { clip, settings: Self::PLAIN }
    }

    /// Sets the volume, from 0 to 100. It starts at 100.
    pub const fn volume(self, percent: i32) -> Self {
        Self { settings: self.settings.volume(percent), ..self }
    }

    /// Raises the pitch, or lowers it if `cents` is negative. A higher sample is over sooner.
    pub const fn transpose(self, cents: i32) -> Self {
        Self { settings: self.settings.transpose(cents), ..self }
    }

    /// Marks an effect that the player must hear, as [`Tone::essential`] does.
    pub const fn essential(self) -> Self {
        Self { settings: self.settings.essential(), ..self }
    }

    /// Marks an effect that can be left out, as [`Tone::ambient`] does.
    pub const fn ambient(self) -> Self {
        Self { settings: self.settings.ambient(), ..self }
    }
}

/// What [`Sound::play`](super::Sound::play) takes: a [`Tone`] or a [`Sample`]. One table can hold
/// both kinds as `&dyn Playable`.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// # let mut sound: Sound = Sound::default();
/// const STEPS: [&dyn Playable; 2] = [&sfx::STEP, &KNOCK];
/// let step = sound.play(STEPS[1]);
/// assert!(sound.is_playing(step));
/// ```
pub trait Playable {
    #[doc(hidden)]
    fn patch(&self) -> Patch;
}

/// A tone, or the settings of a clip with that clip.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub(super) tone: Tone,
    pub(super) clip: Option<&'static Clip>,
}

impl Playable for Tone {
    fn patch(&self) -> Patch {
        Patch { tone: *self, clip: None }
    }
}

impl Playable for Sample {
    fn patch(&self) -> Patch {
        Patch { tone: self.settings, clip: Some(self.clip) }
    }
}

impl<T: Playable + ?Sized> Playable for &T {
    fn patch(&self) -> Patch {
        T::patch(self)
    }
}
