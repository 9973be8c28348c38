//! What most games need: `use scanbeam::prelude::*`.

pub use crate::audio::{Kit, Song, Sound, SoundHandle, Tone, Wave, drums, instruments, sfx};

pub use crate::game::{Context, Game};

pub use crate::input::{Button, Input};

pub use crate::math::{Angle, Fixed, Point, Rect, Rng, Size, Vec2};

pub use crate::{fx, info, song, warn};
