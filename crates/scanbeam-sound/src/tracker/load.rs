//! Loads a module, and corrects it where the library would not play it as its tracker does. Each
//! correction was found by comparing real modules with `compare.py`.

use std::collections::{HashMap, HashSet};

use xmrs::core::daw::automation::{LaneKind, LfoEvent, SlideEvent};
use xmrs::core::fixed::fixed::{Q8_8, Q15};
use xmrs::prelude::*;

use super::{extent, rewrite};
use crate::Outcome;
use crate::file::damaged;

/// The frames a second at which the library plays middle C.
pub const MIDDLE_C: f32 = 8372.0;

pub fn load(kind: &str, bytes: &[u8]) -> Outcome<Module> {
    let cut_short = || damaged("it is cut short");
    let check = |end| if extent::reaches(bytes, end) { Ok(()) } else { Err(cut_short()) };
    // Modules often have the wrong extension. All but the oldest say what they are.
    let module = if bytes.starts_with(b"IMPM") {
        check(extent::of_it(bytes))?;
        let (bytes, rates) = rewrite::it(bytes.to_vec()).ok_or_else(cut_short)?;
        // Its middle C is an octave up, and with one of its flags an instrument has many samples.
        let shares_samples = bytes.get(44).is_some_and(|flags| flags & 4 != 0);
        Module::load_it(&bytes).map(|module| tuned(module, &rates, 2.0 * MIDDLE_C, shares_samples))
    } else if bytes.get(44..48) == Some(b"SCRM") {
        check(extent::of_s3m(bytes))?;
        let (bytes, rates) = rewrite::s3m(bytes.to_vec()).ok_or_else(cut_short)?;
        Module::load_s3m(&bytes).map(|module| tuned(module, &rates, MIDDLE_C, false))
    } else if bytes.starts_with(b"Extended Module") {
        check(extent::of_xm(bytes))?;
        Module::load_xm(&rewrite::xm(bytes).ok_or_else(cut_short)?)
    } else if kind == "mod" {
        check(extent::of_mod(bytes))?;
        Module::load_mod(bytes)
    } else {
        return Err(damaged(format!("it does not start as a .{kind} file does")));
    };
    let mut module = module.map_err(damaged)?;

    for instrument in &mut module.instrument {
        match &mut instrument.instr_type {
            InstrumentType::Opl(_) => {
                return Err("has AdLib instruments, which are not samples; export it as Ogg".into());
            }
            InstrumentType::Default(InstrDefault { voice, .. }) => {
                correct_loop(&mut voice.volume_envelope, module.origin);
                correct_loop(&mut voice.pitch_envelope, module.origin);
                correct_auto_vibrato(&mut voice.vibrato, module.origin);
            }
            _ => {}
        }
    }
    restore_volumes(&mut module);
    merge_held_rows(&mut module);
    end_song_slides(&mut module);
    keep_tempo_slides(&mut module);
    if module.origin == Some(ModuleFormat::Xm)
        && matches!(module.frequency_type, FrequencyType::AmigaFrequencies)
    {
        narrow_vibratos(&mut module);
    }
    Ok(module)
}

/// The cells of a track, and the instrument that plays them.
pub fn cells_of(track: &mut Track) -> (&mut [Cell], usize) {
    match track {
        Track::Notes { rows, instrument, .. } => (rows, *instrument),
        Track::Euclidean { prototype, instrument, .. } => {
            (std::slice::from_mut(prototype), *instrument)
        }
        Track::Audio { .. } => (&mut [], 0),
    }
}

/// Tunes each sample from its rate. The library puts some up to half a semitone out.
fn tuned(mut module: Module, rates: &[usize], middle_c: f32, shares_samples: bool) -> Module {
    for (number, instrument) in module.instrument.iter_mut().enumerate() {
        let InstrumentType::Default(instrument) = &mut instrument.instr_type else { continue };
        for (place, sample) in instrument.sample.iter_mut().enumerate() {
            let rate = rates.get(if shares_samples { place } else { number });
            let (Some(sample), Some(&rate @ 1..)) = (sample, rate) else { continue };
            let semitones = 12.0 * (rate as f32 / middle_c).log2();
            let rest = semitones - semitones.round();
            sample.relative_pitch = semitones.round() as i8;
            sample.finetune = Finetune::from_q15_i32_sat((rest * 32_768.0) as i32);
        }
    }
    module
}

/// The library plays a row that is held as that row again, and strikes its notes again too.
fn merge_held_rows(module: &mut Module) {
    let place = |row: &TimelineEntry| (row.song, row.order_idx, row.row_idx, row.loop_iter);
    module.timeline_map.entries.dedup_by(|again, row| {
        let ticks = row.speed_at_row.checked_add(again.speed_at_row);
        let Some(ticks) = ticks.filter(|_| place(again) == place(row)) else { return false };
        row.speed_at_row = ticks;
        true
    });
}

/// A slide of the whole song's tempo or volume lasts for its row. The library lets it run on.
fn end_song_slides(module: &mut Module) {
    for lane in &mut module.automation {
        use AutomationTarget::{Bpm, GlobalVolume};
        let (Bpm | GlobalVolume, LaneKind::Slide { events }, 0) =
            (lane.target, &mut lane.kind, lane.song)
        else {
            continue;
        };
        let by_tick: HashMap<_, _> = events.drain(..).map(|event| (event.tick(), event)).collect();
        let mut was_sliding = false;
        for &TimelineEntry { tick, .. } in
            module.timeline_map.entries.iter().filter(|row| row.song == 0)
        {
            let event = by_tick.get(&tick).copied();
            events.extend(event.or(was_sliding.then_some(SlideEvent::Clear { tick })));
            was_sliding = event.is_some();
        }
    }
}

/// The library slides the tempo within a row, and forgets that at the next.
fn keep_tempo_slides(module: &mut Module) {
    let (mut tempos, mut slides) = (HashSet::new(), HashMap::new());
    for lane in module.lanes_for(AutomationTarget::Bpm, 0) {
        match &lane.kind {
            LaneKind::Points(ticks) => tempos.extend(ticks.iter().map(|point| point.tick)),
            LaneKind::Slide { events } => slides.extend(events.iter().map(|event| match *event {
                SlideEvent::Set { tick, rate, .. } => (tick, i32::from(rate.raw())),
                _ => (event.tick(), 0),
            })),
            _ => {}
        }
    }
    let (mut slid_to, mut slide) = (None, 0);
    for row in module.timeline_map.entries.iter_mut().filter(|row| row.song == 0) {
        slid_to.take_if(|_| tempos.contains(&row.tick));
        row.bpm_at_row = slid_to.unwrap_or(row.bpm_at_row);
        slide = slides.get(&row.tick).copied().unwrap_or(slide);
        if slide != 0 {
            let tempo = i32::from(row.bpm_at_row) + slide * (i32::from(row.speed_at_row) - 1);
            slid_to = Some(tempo.clamp(32, 255) as u16);
        }
    }
}

/// The library follows an envelope's loop only once its key is let go, and starts to fade a note
/// whose loop touches the last point. It also takes a tick too long over an XM's loop.
fn correct_loop(envelope: &mut Envelope, format: Option<ModuleFormat>) {
    let Envelope { loop_start_point: start, loop_end_point: end, .. } = *envelope;
    let Some(last) = envelope.point.last().filter(|_| envelope.loop_enabled) else { return };
    envelope.point.push(EnvelopePoint { frame: last.frame + 1, value: last.value });
    let is_xm_loop = format == Some(ModuleFormat::Xm) && start < end;
    if !envelope.sustain_enabled || is_xm_loop && end <= envelope.sustain_start_point {
        envelope.sustain_enabled = true;
        (envelope.sustain_start_point, envelope.sustain_end_point) = (start, end);
    }
    if is_xm_loop
        && let Some([before, end]) = envelope.point.get_mut(end - 1..=end)
        && end.frame > before.frame + 1
    {
        end.frame -= 1;
    }
}

/// The library brings an instrument's own vibrato in too soon, and runs an IT's four times too fast.
fn correct_auto_vibrato(
    Vibrato { speed, depth, sweep, .. }: &mut Vibrato,
    format: Option<ModuleFormat>,
) {
    let mut delay = speed.raw();
    if format == Some(ModuleFormat::It) {
        (*speed, delay) = (Q8_8::from_raw(speed.raw() / 4), depth.as_q8_8_i16() / 4);
        if sweep.raw() == 0 {
            *depth = PitchDelta::ZERO;
        }
    }
    *sweep = Q8_8::from_raw(sweep.raw().saturating_mul(delay));
}

/// An instrument's number with no note puts the volume back to the sample's own.
fn restore_volumes(module: &mut Module) {
    for (cells, number) in module.tracks.iter_mut().map(cells_of) {
        let Some(InstrumentType::Default(instrument)) =
            module.instrument.get(number).map(|it| &it.instr_type)
        else {
            continue;
        };
        let Some(sample) = instrument.sample.iter().flatten().next() else { continue };
        let value = match module.quirks.sample_volume_is_static_gain {
            true => sample.default_note_volume,
            false => Volume::from_q15(sample.volume.raw()),
        };
        for cell in cells.iter_mut().filter(|cell| matches!(cell.event, CellEvent::InstrReset)) {
            // First, so that a volume in the cell itself overrules it.
            cell.effects.insert(0, TrackEffect::Volume { value, tick: 0 });
        }
    }
}

/// In an XM with Amiga periods, the library's vibrato is four times too wide.
fn narrow_vibratos(module: &mut Module) {
    for lane in &mut module.automation {
        let (AutomationTarget::TrackPitch(_), LaneKind::Lfo { events }) =
            (lane.target, &mut lane.kind)
        else {
            continue;
        };
        for event in events {
            if let LfoEvent::Set { depth, .. } | LfoEvent::DepthOnly { depth, .. } = event {
                *depth = Q15::from_raw((depth.raw() + 2) / 4);
            }
        }
    }
}
