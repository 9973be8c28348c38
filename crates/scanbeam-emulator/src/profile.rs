//! Where the time goes.

use std::collections::HashMap;
use std::ops::{AddAssign, Sub};

use crate::symbols::{Symbol, Symbols};
use crate::time::Cycles;

/// How often the running function is noted. It is prime, so that it keeps step with no loop.
pub const SAMPLE_PERIOD: Cycles = 1009;
/// Reads are counted for stretches of this many bytes.
const GRAIN: usize = 16;

/// What a stretch of time was spent on. All but `bus` add up to its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Split {
    /// Running the game's `update`.
    pub update: Cycles,
    /// Running its `draw`, and painting.
    pub draw: Cycles,
    /// Mixing sound, reading the buttons, and every interrupt.
    pub drivers: Cycles,
    /// Waiting for code and constants to come from flash.
    pub stalled: Cycles,
    /// Waiting for an interrupt.
    pub asleep: Cycles,
    /// Sending to the panel, which goes on beside the rest.
    pub bus: Cycles,
}

impl Split {
    /// The time in which the CPU ran instructions.
    pub fn running(&self) -> Cycles {
        self.update + self.draw + self.drivers
    }

    /// The length of the stretch.
    pub fn total(&self) -> Cycles {
        self.running() + self.stalled + self.asleep
    }

    fn zip(self, other: Self, combine: fn(Cycles, Cycles) -> Cycles) -> Self {
        Self {
            update: combine(self.update, other.update),
            draw: combine(self.draw, other.draw),
            drivers: combine(self.drivers, other.drivers),
            stalled: combine(self.stalled, other.stalled),
            asleep: combine(self.asleep, other.asleep),
            bus: combine(self.bus, other.bus),
        }
    }

    /// A share of each part.
    pub fn divided(self, count: u64) -> Self {
        let divisor = Self {
            update: count,
            draw: count,
            drivers: count,
            stalled: count,
            asleep: count,
            bus: count,
        };
        self.zip(divisor, |cycles, count| cycles / count.max(1))
    }
}

impl Sub for Split {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        self.zip(earlier, |later, earlier| later - earlier)
    }
}

impl AddAssign for Split {
    fn add_assign(&mut self, more: Self) {
        *self = self.zip(more, |a, b| a + b);
    }
}

/// What one function or one asset has cost.
#[derive(Clone, Debug, Default)]
pub struct Cost {
    /// Its Rust path.
    pub name: String,
    /// The time spent in a function, with its stalls, by sampling.
    pub cycles: Cycles,
    /// The time spent waiting for its own bytes to come from flash.
    pub stalled: Cycles,
    /// How often an asset was read.
    pub reads: u64,
}

/// The costs of a run, the highest first.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// Each function's.
    pub functions: Vec<Cost>,
    /// Those of the art, maps and other constants.
    pub data: Vec<Cost>,
}

/// What the memory notes as the program runs.
pub struct Counters {
    /// By address. These two are kept only while a profile is being made.
    pub samples: Option<HashMap<u32, Cycles>>,
    stalls: HashMap<u32, Cycles>,
    ram_reads: Vec<u64>,
    flash_reads: Vec<u64>,
}

impl Counters {
    pub fn new(ram_bytes: usize, flash_bytes: usize) -> Self {
        let [ram_reads, flash_reads] = [ram_bytes, flash_bytes].map(|bytes| vec![0; bytes / GRAIN]);
        Self { samples: None, stalls: HashMap::new(), ram_reads, flash_reads }
    }

    pub fn start(&mut self) {
        *self = Self::new(self.ram_reads.len() * GRAIN, self.flash_reads.len() * GRAIN);
        self.samples = Some(HashMap::new());
    }

    #[inline(always)]
    pub fn add_ram_read(&mut self, offset: u32) {
        self.ram_reads[offset as usize / GRAIN] += 1;
    }

    pub fn add_flash_read(&mut self, offset: u32) {
        self.flash_reads[offset as usize / GRAIN] += 1;
    }

    #[cold]
    pub fn add_stall(&mut self, address: u32, cycles: Cycles) {
        if self.samples.is_some() {
            *self.stalls.entry(address).or_default() += cycles;
        }
    }

    /// `starts` are the addresses of RAM and of the flash, as data.
    pub fn profile(
        &self,
        symbols: &Symbols,
        starts: [u32; 2],
        function_name: impl Fn(u32) -> String,
    ) -> Profile {
        let (mut functions, mut data) = (HashMap::new(), HashMap::new());
        fn cost<'a>(costs: &'a mut HashMap<String, Cost>, name: &str) -> &'a mut Cost {
            costs.entry(name.into()).or_insert(Cost { name: name.into(), ..Cost::default() })
        }
        for (&address, cycles) in self.samples.iter().flatten() {
            cost(&mut functions, &function_name(address)).cycles += cycles;
        }
        for (&address, cycles) in &self.stalls {
            let Some(symbol) = symbols.at(address) else { continue };
            let costs = if symbol.is_code { &mut functions } else { &mut data };
            cost(costs, symbol.owner()).stalled += cycles;
        }
        // The rest of RAM holds variables.
        let [first, end] = ["_speed_data_start", "_speed_data_end"].map(|name| symbols.mark(name));
        let moved = first.unwrap_or(0)..end.unwrap_or(0);
        for (start, reads) in starts.into_iter().zip([&self.ram_reads, &self.flash_reads]) {
            let addresses = (start + GRAIN as u32 / 2..).step_by(GRAIN);
            for (address, &count) in addresses.zip(reads).filter(|(_, count)| **count > 0) {
                let is_constant = |symbol: &&Symbol| {
                    !symbol.is_code && (start == starts[1] || moved.contains(&address))
                };
                if let Some(symbol) = symbols.at(address).filter(is_constant) {
                    cost(&mut data, symbol.owner()).reads += count;
                }
            }
        }
        let ranked = |costs: HashMap<String, Cost>, key: fn(&Cost) -> u64| {
            let mut costs = Vec::from_iter(costs.into_values());
            costs.sort_by(|a, b| key(b).cmp(&key(a)).then(a.name.cmp(&b.name)));
            costs
        };
        Profile {
            functions: ranked(functions, |cost| cost.cycles),
            data: ranked(data, |cost| cost.stalled + cost.reads),
        }
    }
}
