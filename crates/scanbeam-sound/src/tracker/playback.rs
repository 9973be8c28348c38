//! Has the library play a module through, and writes down what it does.
//!
//! The player tells each channel's pitch and when it is struck, but its volume only roughly. So it
//! plays a copy of the module in which every sample is a steady full level: what comes out of a
//! channel is then its gain, with all envelopes and effects. One output a tick is enough for that.

use xmrs::prelude::*;
use xmrsplayer::prelude::XmrsPlayer;

use super::channel::{Channel, ChannelTick};
use super::load::cells_of;
use super::note::Note;
use crate::file::too_long;
use crate::{LONGEST, Outcome};

/// The most ticks of notes, in all. Sixteen channels for twenty minutes have a quarter as many.
const MOST_NOTE_TICKS: usize = 1 << 22;

#[derive(Default)]
pub struct Playback {
    /// In the order in which they start. The last may ring on past the end.
    pub notes: Vec<Note>,
    /// The beats a minute of each tick.
    pub tempos: Vec<u16>,
    /// The tick that follows the last.
    pub loop_start: usize,
}

/// A tick is a 24th of a beat.
fn seconds_of(tempo: usize) -> f64 {
    2.5 / tempo.max(1) as f64
}

impl Playback {
    /// `copy` is the same module again, to be altered.
    pub fn of(module: &Module, copy: Module) -> Outcome<Self> {
        let rows = &module.timeline_map.entries;
        let ours = rows.iter().filter(|row| row.song == 0);
        let seconds: f64 =
            ours.map(|row| f64::from(row.speed_at_row) * seconds_of(row.bpm_at_row.into())).sum();
        if seconds > LONGEST.into() {
            return Err(too_long());
        }

        let probe = probe_of(copy);
        let mut player = XmrsPlayer::new(&probe, 48_000, 0);
        let mut channels =
            Vec::from_iter((0..module.get_num_channels()).map(|_| Channel::new(module)));
        let mut playback = Self::default();
        let mut row_starts = std::collections::BTreeMap::new();
        let (mut cells, mut tick_in_row, mut has_looped, mut ticks) = (Vec::new(), 0, false, 0);
        for tick in 0.. {
            if !player.advance_trace_tick() {
                break;
            }
            if tick_in_row == 0 {
                let index = player.timeline_index();
                let first_time = *row_starts.entry(index).or_insert(tick);
                if first_time < tick && !has_looped {
                    (has_looped, playback.loop_start) = (true, first_time);
                }
                let row = rows[index];
                cells = module.row_at_with_playhead(
                    0,
                    row.pattern_idx as usize,
                    row.row_idx as usize,
                    row.tick,
                );
            }
            let (states, volume) = (player.channel_snapshots(), player.global_volume());
            let outputs = player.samples_from_channels().unwrap_or_default();
            let mut sounding = 0;
            for (((channel, (cell, instrument)), state), (left, right)) in
                channels.iter_mut().zip(&cells).zip(states).zip(outputs)
            {
                let moment = ChannelTick {
                    tick,
                    tick_in_row,
                    seconds: seconds_of(player.get_bpm()),
                    cell,
                    instrument: *instrument,
                    state,
                    gain: (f32::from(left).abs() + f32::from(right).abs()) / 32_768.0,
                    master: volume.as_q15_i32() as f32 / 32_768.0,
                    has_looped,
                };
                sounding += channel.follow(&moment, &mut playback.notes);
            }
            ticks += sounding;
            if ticks > MOST_NOTE_TICKS {
                return Err("has more notes than any board has room for; cut it shorter".into());
            }
            // Past the end, it plays on only for the notes that ring into the next time round.
            if !has_looped {
                playback.tempos.push(player.get_bpm().clamp(1, 9999) as u16);
            } else if sounding == 0 || tick >= 2 * playback.tempos.len() {
                break;
            }
            tick_in_row = (tick_in_row + 1) % player.get_tempo().max(1);
        }
        Ok(playback)
    }
}

/// The module with steady samples, one note to a channel, and nothing that colours the sound.
fn probe_of(mut probe: Module) -> Module {
    probe.channel_inserts.clear();
    for instrument in &mut probe.instrument {
        let InstrumentType::Default(instrument) = &mut instrument.instr_type else { continue };
        instrument.behavior = InstrumentBehavior::default();
        let voice = &mut instrument.voice;
        (voice.initial_filter_cutoff, voice.initial_filter_resonance) = (0, 0);
        voice.pitch_envelope.enabled &= !voice.pitch_envelope_as_low_pass_filter;
        for sample in instrument.sample.iter_mut().flatten().filter(|sample| !sample.is_empty()) {
            sample.data = Some(SampleDataType::Mono16([i16::MAX; 2].into()));
            (sample.loop_flag, sample.loop_start, sample.loop_length) = (LoopType::Forward, 0, 2);
            sample.sustain_loop_flag = LoopType::No;
        }
    }
    for (cells, _) in probe.tracks.iter_mut().map(cells_of) {
        for cell in cells {
            cell.effects.retain(|effect| {
                !matches!(
                    effect,
                    TrackEffect::MidiMacro(_)
                        | TrackEffect::InstrumentNewNoteAction(_)
                        | TrackEffect::InstrumentSampleOffset(_)
                )
            });
        }
    }
    probe
}
