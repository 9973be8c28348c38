//! Frames and their names, as the readers of picture files find them.

use crate::error::Outcome;
use crate::picture::{Area, Picture, Pixel};
use std::ops::Range;

/// A named animation of a file's frames.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    /// What it is called.
    pub name: String,
    /// Each frame's number, with the milliseconds that it shows for.
    pub frames: Vec<(usize, u32)>,
}

/// What a reader finds in a file.
#[derive(Default)]
pub struct Contents {
    pub frames: Vec<Picture>,
    pub palette: Option<Vec<Pixel>>,
    pub names: Names,
}

/// The parts of a file that have names.
#[derive(Default)]
pub struct Names {
    pub stills: Vec<(String, Range<usize>)>,
    pub clips: Vec<Clip>,
    pub slices: Vec<Slice>,
}

/// An Aseprite slice, with its rectangle, pivot and nine-slice centre in each frame.
pub struct Slice {
    pub name: String,
    pub areas: Vec<Area>,
    pub pivots: Vec<Option<(i32, i32)>>,
    pub centers: Vec<Option<Area>>,
}

/// A slice from one frame on, until its next key. The pivot and the centre are measured
/// from the slice.
pub struct SliceKey {
    pub frame: u32,
    pub area: Area,
    pub pivot: Option<(i32, i32)>,
    pub center: Option<Area>,
}

impl Contents {
    /// Its pivot becomes the anchor of the frames that have none yet.
    pub fn add_slice(&mut self, name: &str, keys: &[SliceKey]) {
        let mut slice = Slice {
            name: name.to_owned(),
            areas: Vec::new(),
            pivots: Vec::new(),
            centers: Vec::new(),
        };
        for (frame, number) in self.frames.iter_mut().zip(0..) {
            let key =
                keys.iter().rfind(|key| key.frame <= number).filter(|key| key.area.count() > 0);
            let area = key.map(|key| key.area).unwrap_or_default();
            let pivot = key.and_then(|key| key.pivot);
            let pivot = pivot.map(|(x, y)| (area.x.saturating_add(x), area.y.saturating_add(y)));
            frame.anchor = frame.anchor.or(pivot);
            slice.areas.push(area);
            slice.pivots.push(pivot);
            slice.centers.push(key.and_then(|key| key.center).map(|center| Area {
                x: area.x.saturating_add(center.x),
                y: area.y.saturating_add(center.y),
                ..center
            }));
        }
        self.names.slices.push(slice);
    }
}

impl Clip {
    /// The name of the animation of all a file's frames.
    pub(crate) const WHOLE: &str = "animation";

    pub(crate) fn check(&self, frame_count: usize) -> Outcome {
        if let Some((frame, _)) = self.frames.iter().find(|(frame, _)| *frame >= frame_count) {
            let last = frame_count - 1;
            return Err(format!("asks for frame {frame}, but the frames are 0 to {last}"));
        }
        check_duration(&self.frames)
    }
}

/// Refuses an animation that the engine cannot play.
pub fn check_duration(frames: &[(usize, u32)]) -> Outcome {
    match frames.iter().map(|&(_, millis)| u64::from(millis)).sum::<u64>() {
        1..=86_400_000 => Ok(()),
        _ => Err("must last from a millisecond to a day".into()),
    }
}

/// How an Aseprite tag plays.
#[derive(Clone, Copy)]
pub struct Direction {
    pub backwards: bool,
    /// Whether it turns round at the end and comes back.
    pub returns: bool,
}

impl Direction {
    pub fn order(self, mut frames: Vec<usize>) -> Vec<usize> {
        if self.backwards {
            frames.reverse();
        }
        if self.returns && frames.len() > 2 {
            frames.extend(Vec::from_iter(frames[1..frames.len() - 1].iter().rev().copied()));
        }
        frames
    }
}
