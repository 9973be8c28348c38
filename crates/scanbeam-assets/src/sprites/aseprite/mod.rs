//! Aseprite files: frames, tags and slices.

mod blend;
mod flatten;

use super::{Clip, Contents, Slice};
use crate::error::Outcome;
use crate::limits::{self, Budget};
use crate::picture::Area;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::slice::SliceChunk;
use aseprite_loader::binary::chunks::tags::{AnimationDirection, Tag};
use aseprite_loader::binary::raw_file::{RawFile, parse_raw_file};

fn damaged(what: impl std::fmt::Display) -> String {
    format!("is cut off or damaged ({what}); save it again from Aseprite")
}

/// Counts the chunks, and hides those of user data: nothing here reads them, and the parser would
/// follow their nesting until the stack overflowed. Any damage is left for the parser to find.
fn screen_chunks(bytes: &mut [u8]) -> Outcome<()> {
    const USER_DATA: [u8; 2] = [0x20, 0x20];
    /// Takes a frame or a chunk, each of which starts with its length.
    fn take<'a>(bytes: &mut &'a mut [u8]) -> Option<&'a mut [u8]> {
        let length = u32::from_le_bytes(*bytes.first_chunk()?) as usize;
        bytes.split_off_mut(..length).filter(|part| part.len() >= 6)
    }
    let mut budget = Budget::new(limits::CHUNKS, "cels and other chunks");
    let mut frames = bytes.get_mut(128..).unwrap_or_default();
    while let Some(frame) = take(&mut frames) {
        budget.spend(1)?;
        let mut chunks = frame.get_mut(16..).unwrap_or_default();
        while let Some(chunk) = take(&mut chunks) {
            budget.spend(1)?;
            if chunk[4..6] == USER_DATA {
                chunk[4..6].fill(0);
            }
        }
    }
    Ok(())
}

pub(super) fn read(mut bytes: Vec<u8>) -> Outcome<Contents> {
    screen_chunks(&mut bytes)?;
    let file = parse_raw_file(&bytes).map_err(|_| damaged("its chunks cannot be read"))?;
    let (width, height) = (file.header.width.into(), file.header.height.into());
    if file.frames.len() != usize::from(file.header.frames) {
        return Err(damaged(format!("it ends after frame {}", file.frames.len())));
    }
    limits::check_sides(width, height)?;
    let pixels = Area::sized(width, height).count() * file.frames.len() as u64;
    Budget::new(limits::PIXELS, "pixels").spend(pixels)?;

    let mut listed = Budget::new(limits::PIXELS >> 4, "frames in tags and slices");
    for chunk in file.frames.iter().flat_map(|frame| &frame.chunks) {
        listed.spend(match chunk {
            Chunk::Tags(chunk) => chunk.tags.iter().map(|tag| tag.frames.len()).sum(),
            Chunk::Slice(chunk) => file.frames.len() * chunk.slice_keys.len().max(1),
            _ => 0,
        } as u64)?;
    }
    let mut contents = flatten::frames(&file)?;
    for chunk in file.frames.iter().flat_map(|frame| &frame.chunks) {
        match chunk {
            Chunk::Tags(chunk) => {
                for tag in &chunk.tags {
                    contents.names.clips.push(clip(&file, tag.name, tag_frames(tag)?)?);
                }
            }
            Chunk::Slice(chunk) => {
                let slice = slice(chunk, file.frames.len());
                for (frame, pivot) in contents.frames.iter_mut().zip(&slice.pivots) {
                    frame.anchor = frame.anchor.or(*pivot);
                }
                contents.names.slices.push(slice);
            }
            _ => {}
        }
    }
    if file.frames.len() > 1 {
        contents.names.clips.push(clip(&file, "animation", (0..file.frames.len()).collect())?);
    }
    Ok(contents)
}

fn tag_frames(tag: &Tag) -> Outcome<Vec<usize>> {
    let mut frames: Vec<usize> = tag.frames.clone().map(usize::from).collect();
    let (backwards, returns) = match tag.animation_direction {
        AnimationDirection::Forward => (false, false),
        AnimationDirection::Reverse => (true, false),
        AnimationDirection::PingPong => (false, true),
        AnimationDirection::PingPongReverse => (true, true),
        AnimationDirection::Unknown(_) => {
            return Err(format!("the tag {:?} has an unknown direction; choose another", tag.name));
        }
    };
    if backwards {
        frames.reverse();
    }
    if returns && frames.len() > 2 {
        frames.extend(Vec::from_iter(frames[1..frames.len() - 1].iter().rev().copied()));
    }
    Ok(frames)
}

fn clip(file: &RawFile, name: &str, frames: Vec<usize>) -> Outcome<Clip> {
    let timed = |frame: usize| Some((frame, file.frames.get(frame)?.duration.into()));
    let frames = frames.into_iter().map(timed).collect::<Option<_>>();
    let frames = frames.ok_or_else(|| damaged(format!("the tag {name:?} runs past the end")))?;
    Ok(Clip { name: name.to_owned(), frames })
}

/// A slice's place in each frame. A key holds until the next one.
fn slice(chunk: &SliceChunk, frame_count: usize) -> Slice {
    let (areas, pivots) = (0..frame_count as u32)
        .map(|frame| match chunk.slice_keys.iter().rfind(|key| key.frame_number <= frame) {
            Some(key) if key.width > 0 && key.height > 0 => (
                Area { x: key.x, y: key.y, width: key.width, height: key.height },
                key.pivot.map(|at| (key.x.saturating_add(at.x), key.y.saturating_add(at.y))),
            ),
            _ => Default::default(),
        })
        .unzip();
    Slice { name: chunk.name.to_owned(), areas, pivots }
}
