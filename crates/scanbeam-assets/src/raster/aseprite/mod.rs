//! Aseprite files: frames, tags and slices.

mod blend;
mod flatten;

use crate::contents::{Clip, Contents, Direction, SliceKey};
use crate::error::Outcome;
use crate::limits::{self, Budget};
use crate::picture::{Area, ColorKey};
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::tags::{AnimationDirection, Tag};
use aseprite_loader::binary::raw_file::{RawFile, parse_raw_file};
use flatten::damaged;

/// Counts the chunks, and hides those of user data: nothing here reads them, and the parser would
/// follow their nesting until the stack overflowed. Any damage is left for the parser to find.
fn screen_chunks(bytes: &mut [u8]) -> Outcome<()> {
    const USER_DATA: [u8; 2] = [0x20, 0x20];
    const PALETTE: [u8; 2] = [0x19, 0x20];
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
            if chunk[4..6] == USER_DATA || chunk[4..6] == PALETTE && !trim_palette(&mut chunk[6..])
            {
                chunk[4..6].fill(0);
            }
        }
    }
    Ok(())
}

/// The parser expects as many entries as the whole palette has, and no index over 255. This makes
/// a chunk say so, and returns whether it has any entry that a pixel can name.
fn trim_palette(chunk: &mut [u8]) -> bool {
    let [size, first, last, ..] = chunk.as_chunks_mut().0 else { return true };
    let (from, to) = (u32::from_le_bytes(*first), u32::from_le_bytes(*last).min(255));
    (*size, *last) = ((to + 1).saturating_sub(from).to_le_bytes(), to.to_le_bytes());
    from <= 255
}

/// The width and height in the header, if this is an Aseprite file.
pub fn size(bytes: &[u8]) -> Option<(u32, u32)> {
    let [_, _, [0xE0, 0xA5], _, width, height, ..] = *bytes.as_chunks().0 else { return None };
    Some((u16::from_le_bytes(width).into(), u16::from_le_bytes(height).into()))
}

pub fn read(mut bytes: Vec<u8>, key: ColorKey) -> Outcome<Contents> {
    screen_chunks(&mut bytes)?;
    let file = parse_raw_file(&bytes).map_err(|_| damaged("its chunks cannot be read"))?;
    let (width, height) = (file.header.width.into(), file.header.height.into());
    if file.frames.len() != usize::from(file.header.frames) {
        return Err(damaged(format!("it ends after frame {}", file.frames.len())));
    }
    limits::check_sides(width, height)?;
    let pixels = Area::sized(width, height).count() * file.frames.len() as u64;
    Budget::new(limits::PIXELS, "pixels").spend(pixels)?;

    let mut listed = Budget::new(limits::LISTED_FRAMES, "frames in tags and slices");
    for chunk in file.frames.iter().flat_map(|frame| &frame.chunks) {
        listed.spend(match chunk {
            Chunk::Tags(chunk) => chunk.tags.iter().map(|tag| tag.frames.len()).sum(),
            Chunk::Slice(chunk) => file.frames.len() * chunk.slice_keys.len().max(1),
            _ => 0,
        } as u64)?;
    }
    let mut contents = flatten::frames(&file, key)?;
    for chunk in file.frames.iter().flat_map(|frame| &frame.chunks) {
        match chunk {
            Chunk::Tags(chunk) => {
                for tag in &chunk.tags {
                    contents.names.clips.push(clip(&file, tag.name, tag_frames(tag)?)?);
                }
            }
            Chunk::Slice(chunk) => {
                let keys = chunk.slice_keys.iter().map(|key| SliceKey {
                    frame: key.frame_number,
                    area: Area { x: key.x, y: key.y, width: key.width, height: key.height },
                    pivot: key.pivot.map(|at| (at.x, at.y)),
                    center: key.nine_patch.map(|it| Area {
                        x: it.x,
                        y: it.y,
                        width: it.width,
                        height: it.height,
                    }),
                });
                contents.add_slice(chunk.name, &Vec::from_iter(keys));
            }
            _ => {}
        }
    }
    if file.frames.len() > 1 {
        contents.names.clips.push(clip(&file, Clip::WHOLE, (0..file.frames.len()).collect())?);
    }
    Ok(contents)
}

fn tag_frames(tag: &Tag) -> Outcome<Vec<usize>> {
    let direction = match tag.animation_direction {
        AnimationDirection::Forward => Direction { backwards: false, returns: false },
        AnimationDirection::Reverse => Direction { backwards: true, returns: false },
        AnimationDirection::PingPong => Direction { backwards: false, returns: true },
        AnimationDirection::PingPongReverse => Direction { backwards: true, returns: true },
        AnimationDirection::Unknown(_) => {
            return Err(format!("the tag {:?} has an unknown direction; choose another", tag.name));
        }
    };
    Ok(direction.order(tag.frames.clone().map(usize::from).collect()))
}

fn clip(file: &RawFile, name: &str, frames: Vec<usize>) -> Outcome<Clip> {
    let timed = |frame: usize| Some((frame, file.frames.get(frame)?.duration.into()));
    let frames = frames.into_iter().map(timed).collect::<Option<_>>();
    let frames = frames.ok_or_else(|| damaged(format!("the tag {name:?} runs past the end")))?;
    Ok(Clip { name: name.to_owned(), frames })
}
