//! Says where a traced guest spent its instructions.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use addr2line::Loader;
use anyhow::{Result, anyhow};

use crate::guest::Trace;

/// How many rows each ranking shows.
const ROWS: usize = 30;

/// Ranks functions and source lines on standard error, and writes an annotated disassembly.
pub fn show(label: &str, elf: &Path, trace: &Trace) -> Result<()> {
    let symbols = load(elf)?;
    let (mut functions, mut lines) = (BTreeMap::new(), BTreeMap::new());
    let (mut listing, mut heading) = (String::new(), String::new());
    for (&address, instruction) in trace {
        let (function, line) = locate(&symbols, address)?;
        if function != heading {
            writeln!(listing, "\n{function}:")?;
            heading.clone_from(&function);
        }
        writeln!(
            listing,
            "{:>10}  {address:x}  {:<44} {line}",
            instruction.runs, instruction.text
        )?;
        *functions.entry(function).or_default() += instruction.runs;
        *lines.entry(line).or_default() += instruction.runs;
    }
    eprintln!("\n{label}: {} instructions", functions.values().sum::<u64>());
    rank(functions);
    rank(lines);
    let path = crate::root().join("target").join(format!("{label}.asm"));
    fs::create_dir_all(crate::root().join("target"))?;
    fs::write(&path, listing)?;
    eprintln!("\nEvery instruction with its count: {}", path.display());
    Ok(())
}

fn load(elf: &Path) -> Result<Loader> {
    Loader::new(elf).map_err(|error| anyhow!("{error}"))
}

fn symbol_at(symbols: &Loader, address: u64) -> String {
    addr2line::demangle_auto(symbols.find_symbol(address).unwrap_or("?").into(), None).into_owned()
}

/// The linked function that holds `address`, and the innermost line of the project inlined there.
fn locate(symbols: &Loader, address: u32) -> Result<(String, String)> {
    let mut function = symbol_at(symbols, address.into());
    let mut frames = symbols.find_frames(address.into()).map_err(|error| anyhow!("{error}"))?;
    let mut line = None;
    while let Some(frame) = frames.next()? {
        let here = frame.location.and_then(|location| {
            let file = Path::new(location.file?).strip_prefix(crate::root()).ok()?;
            Some(format!("{}:{}", file.display(), location.line?))
        });
        line = line.or(here);
        if let Some(name) = frame.function {
            function = name.demangle()?.into_owned();
        }
    }
    let line = line.unwrap_or_else(|| function.clone());
    Ok((function, line))
}

fn rank(counts: BTreeMap<String, u64>) {
    let total: u64 = counts.values().sum();
    let mut counts: Vec<_> = counts.into_iter().map(|(name, runs)| (runs, name)).collect();
    counts.sort_by(|a, b| b.cmp(a));
    eprintln!();
    for (runs, name) in counts.into_iter().take(ROWS) {
        eprintln!("{runs:>12} {:>5.1}%  {name}", 100.0 * runs as f64 / total as f64);
    }
}
