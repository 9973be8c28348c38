//! Gives each note a track, which is a voice for as long as no effect needs it.

use super::channel::SILENCE;
use super::note::Note;
use super::playback::Playback;

/// Seats each note on the first track that is free, so that the last tracks, which effects take, are
/// missed least. If all of `limit` are busy, the quietest note gives way. Gives the tracks used.
pub fn assign_tracks(playback: &mut Playback, limit: Option<u8>) -> usize {
    let Playback { notes, tempos, loop_start } = playback;
    notes.retain(|note| loudness(note, note.first_tick) >= SILENCE);
    // The latest note on each track, and when its first note in the loop starts.
    let mut tracks: Vec<(usize, Option<usize>)> = Vec::new();
    for index in 0..notes.len() {
        let now = notes[index].first_tick;
        let mut free = (0..tracks.len()).filter(|&track| notes[tracks[track].0].end() <= now);
        // A note that rings on into the next time round goes where it will be left alone longest.
        let free = match notes[index].end() > tempos.len() {
            true => free.max_by_key(|&track| tracks[track].1.unwrap_or(usize::MAX)),
            false => free.next(),
        };
        let track = if let Some(track) = free {
            track
        } else if limit.is_none_or(|limit| tracks.len() < limit.into()) {
            tracks.push((index, None));
            tracks.len() - 1
        } else {
            let rivals = tracks.iter().map(|&(note, _)| note).chain([index]);
            let by_loudness = rivals.map(|note| (loudness(&notes[note], now), note));
            let loser =
                by_loudness.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(index, |(_, note)| note);
            let Note { ticks, first_tick, track, .. } = &mut notes[loser];
            ticks.truncate(now - *first_tick);
            if loser == index {
                continue;
            }
            *track
        };
        notes[index].track = track;
        tracks[track] = (index, tracks[track].1.or((now >= *loop_start).then_some(now)));
    }
    notes.retain(|note| !note.ticks.is_empty());
    tracks.len()
}

/// The highest gain of a note in the second or so from `tick` on.
fn loudness(note: &Note, tick: usize) -> f32 {
    let soon = note.ticks[tick - note.first_tick..].iter().take(50);
    soon.fold(0.0, |loudest, point| point.gain.max(loudest))
}
