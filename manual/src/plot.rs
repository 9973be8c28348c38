//! Records what the mixer plays, and plots it.

use scanbeam::audio::{Mix, Mixer, SAMPLE_RATE, Speaker, TICK_SAMPLES};
use scanbeam::prelude::*;

pub const PAPER: Color = Color::hex(0x181C2C);
pub const RULE: Color = Color::hex(0x384058);
pub const LABEL: TextStyle = TextStyle::new(Color::hex(0xA8B0C8));
/// For the lines of a plot, in turn.
pub const INKS: [Color; 6] = [
    Color::hex(0x60D8C0),
    Color::hex(0xFFC840),
    Color::hex(0xFF7868),
    Color::hex(0x68B0FF),
    Color::hex(0xC890F8),
    Color::hex(0x88D860),
];

/// The samples of `ticks` ticks. `update` is called on each, with its number.
pub fn record<const VOICES: usize>(
    ticks: usize,
    mut update: impl FnMut(&mut Sound<VOICES>, usize),
) -> Vec<i16> {
    let (mut sound, mut mixer) = (Sound::default(), Mixer::default());
    let mut samples = vec![0; ticks * TICK_SAMPLES];
    for (tick, samples) in samples.chunks_mut(TICK_SAMPLES).enumerate() {
        sound.begin_tick();
        update(&mut sound, tick);
        sound.hand_over(&mut mixer);
        mixer.render(samples);
    }
    samples
}

/// The first `ticks` of what `play` starts.
pub fn record_from<const VOICES: usize>(
    ticks: usize,
    play: impl FnOnce(&mut Sound<VOICES>),
) -> Vec<i16> {
    let mut play = Some(play);
    record(ticks, |sound, _| play.take().map_or((), |play| play(sound)))
}

/// The first `ticks` of an effect.
pub fn record_effect(ticks: usize, effect: &dyn Playable) -> Vec<i16> {
    record_from(ticks, |sound: &mut Sound| _ = sound.play(effect))
}

/// Draws `samples` across `area`, with the loudest at full height.
pub fn wave(canvas: &mut Canvas, area: Rect, samples: &[i16], ink: Color) {
    let middle = area.center().y;
    let peak = samples.iter().map(|&sample| i32::from(sample).abs()).max().unwrap_or(0).max(1);
    canvas.fill_rect((area.x, middle, area.width, 1), RULE);
    let start_of = |x| (x as usize * samples.len() / area.width as usize).min(samples.len() - 1);
    let y_of = |&sample: &i16| middle - i32::from(sample) * (area.height / 2) / peak;
    for x in 0..area.width {
        // Each column shares a sample with the next, so that the line has no gaps.
        let heights = samples[start_of(x)..=start_of(x + 1)].iter().map(y_of);
        let (top, bottom) = (heights.clone().min().unwrap(), heights.max().unwrap());
        canvas.line((area.x + x, top), (area.x + x, bottom), ink);
    }
}

/// Draws the pitch of one voice across `area`, from `low` hertz at its bottom to `high` at its top.
/// The pitch is measured, from the time between two rises of the wave.
pub fn pitch(
    canvas: &mut Canvas,
    area: Rect,
    samples: &[i16],
    (low, high): (u32, u32),
    ink: Color,
) {
    const LEVEL: f64 = 200.0;
    let rises = samples.windows(2).enumerate().filter_map(|(at, pair)| {
        let (before, after) = (f64::from(pair[0]), f64::from(pair[1]));
        (before < LEVEL && after >= LEVEL).then(|| at as f64 + (LEVEL - before) / (after - before))
    });
    let octaves = |hertz: f64| (hertz / f64::from(low)).log2();
    for rises in Vec::from_iter(rises).windows(4) {
        let (cycle, length) = (&rises[1..3], |at: usize| rises[at + 1] - rises[at]);
        // A cycle that is unlike both of its neighbours is split between two notes.
        if [0, 2].iter().all(|&other| (length(other) / length(1) - 1.0).abs() > 0.04) {
            continue;
        }
        let height = octaves(f64::from(SAMPLE_RATE) / length(1)) / octaves(high.into());
        if (0.0..=1.0).contains(&height) {
            let x_of =
                |at: f64| area.x + (at * f64::from(area.width)) as i32 / samples.len() as i32;
            let y = area.bottom() - (height * f64::from(area.height)).round() as i32;
            canvas
                .fill_rect(Rect::from_edges(x_of(cycle[0]), y - 1, x_of(cycle[1]) + 1, y + 1), ink);
        }
    }
}

/// Writes the times of the first and the last of `samples` under `area`.
pub fn time_axis(canvas: &mut Canvas, area: Rect, samples: &[i16]) {
    let millis = samples.len() * 1000 / SAMPLE_RATE as usize;
    canvas.text("0", (area.x, area.bottom() + 2), LABEL);
    canvas.text(format_args!("{millis} ms"), (area.right(), area.bottom() + 2), LABEL.right());
}

/// Fills the screen with a titled box for each of `items`, and has `draw` fill it.
pub fn panels<T>(
    canvas: &mut Canvas,
    columns: usize,
    items: &[(&str, T)],
    draw: impl Fn(&mut Canvas, Rect, &T, Color),
) {
    canvas.clear(PAPER);
    let grid = Grid::new(canvas.view().grown(-4), columns, items.len()).gap(4);
    for (index, (title, item)) in items.iter().enumerate() {
        let (cell, ink) = (grid.cell(index), INKS[index % INKS.len()]);
        canvas.fill_rounded_rect(cell, 3, Color::hex(0x242A40));
        canvas.text(title, (cell.x + 4, cell.y + 2), Color::WHITE);
        draw(
            canvas,
            Rect { y: cell.y + 12, height: cell.height - 12, ..cell }.grown(-4),
            item,
            ink,
        );
    }
}
