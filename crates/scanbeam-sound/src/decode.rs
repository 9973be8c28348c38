//! From a WAV, Ogg Vorbis, MP3 or FLAC file to mono frames.

use std::io::{Cursor, ErrorKind};
use std::ops::Range;

use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::{MediaSource, MediaSourceStream, ReadOnlySource};

use crate::file::{damaged, too_long};
use crate::recording::Recording;
use crate::{LONGEST, Outcome};

/// Frames a second. The second is twice what a studio uses.
const RATES: std::ops::RangeInclusive<u32> = 1000..=384_000;

/// The most frames that are decoded, which bounds the memory for a file of a high rate.
const MOST_FRAMES: u64 = 48_000 * LONGEST as u64;

fn explain(error: Error) -> String {
    match error {
        Error::Unsupported(why) => {
            format!(
                "is not WAV, Ogg Vorbis, MP3 or FLAC that can be read ({why}); save it again as one"
            )
        }
        Error::ResetRequired => "holds several sounds in a row; save it again as one".into(),
        Error::IoError(_) => damaged("it is cut short"),
        error => damaged(error),
    }
}

/// The file's frames, and the loop that it marks in them.
pub fn decode(kind: &str, mut bytes: Vec<u8>) -> Outcome<(Recording, Option<Range<usize>>)> {
    // Programs often miscount a WAV's whole length. That of its frames is what matters.
    let length = bytes.len() as u32;
    if let [b'R', b'I', b'F', b'F', rest @ ..] = &mut bytes[..]
        && let Some(stated) = rest.first_chunk_mut()
    {
        *stated = u32::from_le_bytes(*stated).max(length - 8).to_le_bytes();
    }
    let loop_points = loop_points(&bytes);
    let is_open_ended =
        wav_chunks(&bytes).any(|chunk| chunk.name == b"data" && chunk.is_open_ended);
    // Given the size of an MP3 that does not state its length, the reader would guess at one.
    let source: Box<dyn MediaSource> = match kind {
        "mp3" => Box::new(ReadOnlySource::new(Cursor::new(bytes))),
        _ => Box::new(Cursor::new(bytes)),
    };
    let stream = MediaSourceStream::new(source, Default::default());
    let mut reader = symphonia::default::get_probe()
        .probe(&Hint::new(), stream, Default::default(), Default::default())
        .map_err(explain)?;
    let no_sound = || explain(Error::Unsupported("it has no track of sound"));
    let track = reader.default_track(TrackType::Audio).ok_or_else(no_sound)?;
    let parameters =
        track.codec_params.as_ref().and_then(|all| all.audio()).ok_or_else(no_sound)?;
    let mut decoder = symphonia::default::get_codecs()
        .make_audio_decoder(parameters, &Default::default())
        .map_err(explain)?;
    let rate = parameters.sample_rate.unwrap_or(0);
    if !RATES.contains(&rate) {
        return Err(damaged(format!("it claims {rate} frames a second")));
    }
    let most_frames = MOST_FRAMES.min(u64::from(rate * LONGEST));
    let too_long = || match most_frames / u64::from(rate) {
        seconds if seconds < LONGEST.into() => {
            format!(
                "is over the limit of {seconds} seconds at {rate} Hz; save it at 48000 Hz or less"
            )
        }
        _ => too_long(),
    };
    let (id, promised) = (track.id, track.num_frames.filter(|_| !is_open_ended).unwrap_or(0));
    if promised > most_frames {
        return Err(too_long());
    }

    let (mut frames, mut interleaved) = (Vec::new(), Vec::<f32>::new());
    loop {
        let packet = match reader.next_packet() {
            Ok(Some(packet)) if packet.track_id != id => continue,
            Ok(Some(packet)) => packet,
            Ok(None) => break,
            Err(Error::IoError(error))
                if error.kind() == ErrorKind::UnexpectedEof && (is_open_ended || kind == "mp3") =>
            {
                break;
            }
            Err(error) => return Err(explain(error)),
        };
        let decoded = decoder.decode(&packet).map_err(explain)?;
        let channels = decoded.num_planes().max(1);
        decoded.copy_to_vec_interleaved(&mut interleaved);
        let mean = |frame: &[f32]| frame.iter().sum::<f32>() / channels as f32;
        frames.extend(interleaved.chunks_exact(channels).map(mean));
        if frames.len() as u64 > most_frames {
            return Err(too_long());
        }
    }

    // Encoders differ by a packet or two on where a sound starts and ends.
    if (frames.len() as u64) < promised - (promised / 8).min(4096) {
        return Err(damaged(format!("it has {} of its {promised} frames", frames.len())));
    }
    if !frames.iter().all(|frame| frame.is_finite()) {
        return Err(damaged("some of its frames are not numbers"));
    }
    let loop_points = loop_points.filter(|points| points.start + 1 < points.end.min(frames.len()));
    let recording = Recording { frames, rate: rate.into(), loop_start: None };
    if recording.peak() < 1e-4 {
        return Err("has no sound in it once its channels are mixed; check the file".into());
    }
    Ok((recording, loop_points))
}

struct Chunk<'a> {
    name: &'a [u8],
    body: &'a [u8],
    /// Whether it has the length that a program writes when it does not know the real one yet.
    is_open_ended: bool,
}

fn number_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

/// The chunks of a WAV file, and none of any other.
fn wav_chunks(bytes: &[u8]) -> impl Iterator<Item = Chunk<'_>> {
    let mut rest = bytes.strip_prefix(b"RIFF").and_then(|rest| rest.get(8..)).unwrap_or_default();
    std::iter::from_fn(move || {
        let (length, name, after) = (number_at(rest, 4)?, &rest[..4], &rest[8..]);
        rest = after.get(length.saturating_add(length % 2)..).unwrap_or_default();
        let body = after.get(..length).unwrap_or(after);
        Some(Chunk { name, body, is_open_ended: length >= 0x7fff_0000 })
    })
}

/// The first loop of a WAV file's sampler chunk, which the decoder skips.
fn loop_points(bytes: &[u8]) -> Option<Range<usize>> {
    let sampler = wav_chunks(bytes).find(|chunk| chunk.name == b"smpl")?.body;
    let (loops, first, last) =
        (number_at(sampler, 28)?, number_at(sampler, 44)?, number_at(sampler, 48)?);
    (loops > 0).then_some(first..last.saturating_add(1))
}
