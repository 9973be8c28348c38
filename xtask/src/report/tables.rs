//! The docs' tables, in Markdown. A figure that has not been measured leaves its cell empty.

use serde_json::Value;

use super::{reference, rows};

/// The table called `name`, from all the figures of the baseline.
pub fn named(name: &str, all: &Value) -> Option<String> {
    let own = &all[name];
    Some(match name {
        "headlines" => headlines(all),
        "games" => games(own, &all["games-c6"], &all["racer-c6"]),
        "more-games" => more_games(own),
        "size" => size(&all["games"], &all["size-dot"]),
        "render" => render(own, &all["render-rgb444"]),
        "features" => features(own, &all["scenes"]),
        "tones" => tones(&all["audio"]),
        "recorded" => recorded(&all["audio"], &all["audio-modules"]),
        "physics" => physics(own),
        "physics-calls" => list("Call | Instructions", &all["physics"], rows::PHYSICS_CALLS),
        "paths" => table("Search | Instructions", every(own, rows::PATHS), |row| {
            [row.label(), number(row.figures, 0)]
        }),
        "saves" => saves(own),
        "first-build" => list("Command | CPU time, s", own, rows::FIRST_BUILDS),
        "watch" => watch(own),
        "import" => import(own),
        "headless" => headless(own),
        _ => return None,
    })
}

fn headlines(all: &Value) -> String {
    let city = &all["games"]["city"];
    let both = |workload: &str, figure: &str| {
        let [a, b] = ["render", "render-rgb444"].map(|run| number(&all[run][workload][figure], 0));
        format!("{a} in RGB565; {b} in RGB444")
    };
    let theirs = |work| decimal(reference::instructions(work), 0);
    let kilobytes = |bytes: Option<f64>| decimal(bytes.map(|bytes| bytes / 1024.0), 0);
    let [least, most] = reference::RENDER_RAM.map(|bytes| kilobytes(Some(bytes)));
    let rows = [
        format!(
            "The city game's frame rate | {} fps in RGB444, and {} in its slowest second, \
             modelled at 160 MHz | {} fps, on a 240 MHz board",
            decimal(city["fps"].as_f64().map(f64::floor), 0),
            decimal(city["fps_low"].as_f64().map(f64::floor), 0),
            reference::CITY_FPS,
        ),
        format!(
            "The RAM that it needs | {} KB, and what is left is spent on speed | over {} KB",
            kilobytes(ram_needed(city)),
            kilobytes(Some(reference::CITY_RAM)),
        ),
        format!(
            "Its flash | {} KB | {} KB",
            kilobytes(city["flash"].as_f64()),
            kilobytes(Some(reference::CITY_FLASH)),
        ),
        format!(
            "Instructions for a frame of a scrolling city | {} | {}",
            both("city_scroll", "instructions"),
            theirs("city_scroll"),
        ),
        format!(
            "For a frame of one room with a moving hero | {} | {}",
            both("platform_room", "instructions"),
            theirs("platform_room"),
        ),
        format!(
            "Bytes sent for that frame | {} | {}",
            both("platform_room", "bus_bytes"),
            decimal(Some(reference::BUS_BYTES), 0),
        ),
        format!(
            "RAM for rendering | {} KB | {least} to {most} KB",
            kilobytes(render_ram(&all["render"], &all["render-rgb444"])),
        ),
        format!(
            "Instructions for a sample of eight voices | {}, at 32,000 Hz | {}, at 22,050 Hz",
            number(&all["audio"]["voices_8"], 0),
            theirs("voices_8"),
        ),
        format!(
            "For a step of 60 bodies | {} | {}",
            number(&all["physics"]["bodies_60"], 0),
            theirs("bodies_60"),
        ),
    ];
    table("What | Scanbeam | PixelRoot32", rows, |row| [row])
}

fn games(c3: &Value, c6: &Value, racer_on_c6: &Value) -> String {
    let headings = "Game | fps | Slowest second | Running, ms | Stalled, ms | Bus bytes | \
                    fps on the C6 | Slowest second";
    let table = table(headings, every(c3, &[]), |row| {
        let on_c6 = c6.get(row.name).unwrap_or(&racer_on_c6[row.name]);
        let on_c6 = ["fps", "fps_low"].map(|figure| number(&on_c6[figure], 1));
        [row.code(), pace(&row), row.figure("bus_bytes", 0), on_c6.join(" | ")]
    });
    format!(
        "{table}\nThe reference's own city runs at {} fps on a real 240 MHz ESP32. It takes over {} \
         bytes of RAM with its buffers,\nand {} bytes of flash.\n",
        reference::CITY_FPS,
        decimal(Some(reference::CITY_RAM), 0),
        decimal(Some(reference::CITY_FLASH), 0),
    )
}

fn more_games(games: &Value) -> String {
    let headings = "Name | What it is | fps | Slowest second | Running, ms | Stalled, ms";
    table(headings, every(games, rows::MORE_GAMES), |row| {
        [row.code(), row.description.into(), pace(&row)]
    })
}

/// Four cells on how fast a game runs.
fn pace(row: &Row) -> String {
    let figures = [("fps", 1), ("fps_low", 1), ("running_ms", 2), ("stalled_ms", 2)];
    figures.map(|(name, places)| row.figure(name, places)).join(" | ")
}

fn size(games: &Value, dot: &Value) -> String {
    let headings = "Bytes | Static RAM | Stack | RAM needed | Spent for speed | Flash";
    table(headings, every(dot, &[]).chain(every(games, &[])), |row| {
        let [statics, stack, speed, flash] =
            ["static_ram", "stack", "speed_ram", "flash"].map(|name| row.figure(name, 0));
        [row.code(), statics, stack, decimal(ram_needed(row.figures), 0), speed, flash]
    })
}

fn ram_needed(size: &Value) -> Option<f64> {
    Some(size["static_ram"].as_f64()? + size["stack"].as_f64()?)
}

fn render(rgb565: &Value, rgb444: &Value) -> String {
    let headings =
        "Workload | Scene | Reference | RGB565 | Fewer | RGB444 | Fewer | Bus bytes in RGB565";
    let table = table(headings, every(rgb565, rows::WORKLOADS), |row| {
        let theirs = reference::instructions(row.name);
        let [in_565, in_444] = [rgb565, rgb444].map(|run| {
            let ours = run[row.name]["instructions"].as_f64();
            let fewer = theirs.zip(ours).map(|(theirs, ours)| format!("{:.1}x", theirs / ours));
            format!("{} | {}", decimal(ours, 0), fewer.unwrap_or_default())
        });
        let bytes = row.figure("bus_bytes", 0);
        [row.code(), row.description.into(), decimal(theirs, 0), in_565, in_444, bytes]
    });
    let [least, most] = reference::RENDER_RAM.map(|bytes| decimal(Some(bytes), 0));
    format!(
        "{table}\nRendering takes at most {} bytes of RAM in either format, with its DMA buffers, \
         its display list and its stack.\nThe reference takes {least} to {most}, and sends {} bytes \
         for every frame.\n",
        decimal(render_ram(rgb565, rgb444), 0),
        decimal(Some(reference::BUS_BYTES), 0),
    )
}

fn render_ram(rgb565: &Value, rgb444: &Value) -> Option<f64> {
    let workloads = every(rgb565, &[]).chain(every(rgb444, &[]));
    workloads.filter_map(|row| row.figures["ram_bytes"].as_f64()).reduce(f64::max)
}

fn features(counted: &Value, timed: &Value) -> String {
    let headings = "Scene | What it draws | Instructions | Running, ms | Stalled, ms | fps";
    table(headings, every(counted, rows::SCENES), |row| {
        let times = ["running_ms", "stalled_ms", "fps"].map(|it| number(&timed[row.name][it], 1));
        [row.code(), row.description.into(), row.figure("instructions", 0), times.join(" | ")]
    })
}

fn tones(audio: &Value) -> String {
    let headings = "Work | Scanbeam, at 32,000 Hz | Reference, at 22,050 Hz";
    let table = table(headings, described(audio, rows::TONES), |row| {
        [row.label(), number(row.figures, 1), decimal(reference::instructions(row.name), 0)]
    });
    format!(
        "{table}\nWith eight voices, `Sound` and its mixer take {} bytes of RAM, and mixing tones \
         takes {} bytes of stack.\n",
        number(&audio["ram_bytes"], 0),
        number(&audio["stack_bytes"], 0),
    )
}

fn recorded(audio: &Value, modules: &Value) -> String {
    let rows = described(audio, rows::RECORDED).chain(described(modules, rows::MODULES));
    table("Recorded sound | Instructions a sample", rows, |row| {
        [row.label(), number(row.figures, 1)]
    })
}

fn physics(physics: &Value) -> String {
    let headings = "World | Instructions a step | Reference | RAM, bytes | Stack, bytes";
    table(headings, described(physics, rows::WORLDS), |row| {
        let [ram, stack] =
            ["ram", "stack"].map(|kind| number(&physics[format!("{}_{kind}", row.name)], 0));
        let theirs = decimal(reference::instructions(row.name), 0);
        [row.label(), number(row.figures, 0), theirs, ram, stack]
    })
}

fn saves(saves: &Value) -> String {
    let headings = "Value | Instructions to load | The first load | To store | The slowest store | \
                    Stack to store, bytes";
    table(headings, every(saves, rows::SAVES), |row| {
        let figures = ["load", "first_load", "store", "slowest_store", "stack"];
        [row.label(), figures.map(|name| row.figure(name, 0)).join(" | ")]
    })
}

fn watch(edits: &Value) -> String {
    let headings = "What is saved | Until the new window, s | CPU time of the build, s";
    table(headings, every(edits, rows::EDITS), |row| {
        [row.label(), row.figure("seconds", 1), row.figure("cpu_seconds", 1)]
    })
}

fn import(files: &Value) -> String {
    let headings = "File | Adds to the first build, s | To each later build, s";
    table(headings, every(files, rows::IMPORTS), |row| {
        [row.label(), row.figure("first_seconds", 2), row.figure("later_seconds", 2)]
    })
}

fn headless(runs: &Value) -> String {
    table("Run | Ticks | Ticks a second", every(runs, &[]), |row| {
        [row.code(), row.figure("ticks", 0), row.figure("ticks_a_second", 0)]
    })
}

/// A table with one figure in each row.
fn list(headings: &str, figures: &Value, rows: rows::Descriptions) -> String {
    table(headings, described(figures, rows), |row| [row.label(), number(row.figures, 0)])
}

/// One named entry of a benchmark's result.
struct Row<'a> {
    name: &'a str,
    description: &'a str,
    figures: &'a Value,
}

impl Row<'_> {
    fn code(&self) -> String {
        format!("`{}`", self.name)
    }

    fn label(&self) -> String {
        if self.description.is_empty() { self.code() } else { self.description.into() }
    }

    fn figure(&self, name: &str, places: usize) -> String {
        number(&self.figures[name], places)
    }
}

/// The entries that have a description, in the descriptions' order.
fn described(result: &Value, rows: rows::Descriptions) -> impl Iterator<Item = Row<'_>> {
    rows.iter().filter_map(|&(name, description)| {
        Some(Row { name, description, figures: result.get(name)? })
    })
}

/// The same, and then all the other entries.
fn every(result: &Value, rows: rows::Descriptions) -> impl Iterator<Item = Row<'_>> {
    let entries = result.as_object().into_iter().flatten();
    let others = entries.filter(move |(name, _)| rows.iter().all(|row| row.0 != *name));
    let others = others.map(|(name, figures)| Row { name, description: "", figures });
    described(result, rows).chain(others)
}

fn table<T, const N: usize>(
    headings: &str,
    rows: impl IntoIterator<Item = T>,
    cells: impl Fn(T) -> [String; N],
) -> String {
    let rule = "---|".repeat(headings.split('|').count());
    let rows = rows.into_iter().map(|row| format!("| {} |\n", cells(row).join(" | ")));
    format!("| {headings} |\n|{rule}\n{}", rows.collect::<String>())
}

fn number(figure: &Value, places: usize) -> String {
    decimal(figure.as_f64(), places)
}

/// With commas between the thousands.
fn decimal(value: Option<f64>, places: usize) -> String {
    let mut text = value.map(|value| format!("{value:.places$}")).unwrap_or_default();
    let point = text.find('.').unwrap_or(text.len());
    (1..point).rev().skip(2).step_by(3).for_each(|at| text.insert(at, ','));
    text
}
