use std::collections::{BTreeMap, HashMap};

/// How often each instruction of a guest ran while it was counting, by address.
pub type Trace = BTreeMap<u32, Instruction>;

/// One instruction of a [`Trace`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// Its disassembly.
    pub text: String,
    /// How often it ran.
    pub runs: u64,
}

/// The encodings of the two counter reads with which a guest resumes and pauses counting.
const RESUME: &str = "b02022f3";
const PAUSE: &str = "b0202373";

/// A run of instructions that QEMU translated together. Reading a counter always ends one.
#[derive(Default)]
struct Block {
    instructions: Vec<(u32, String)>,
    sets_counting: Option<bool>,
    runs: u64,
}

/// Follows QEMU's log, which lists each block when it is translated and names it at each run.
#[derive(Default)]
pub struct Tracer {
    blocks: Vec<Block>,
    by_host_address: HashMap<u64, usize>,
    translated: Option<Block>,
    /// The block last named. It counts once the next line shows that it really ran.
    entered: Option<usize>,
    counting: bool,
}

impl Tracer {
    pub fn read(&mut self, line: &str) {
        if let Some(rest) = line.strip_prefix("Trace 0: 0x") {
            self.enter(rest.split(' ').next().and_then(|hex| u64::from_str_radix(hex, 16).ok()));
        } else if line.starts_with("Stopped execution") {
            self.entered = None;
        } else if line.starts_with("IN:") {
            self.translated = Some(Block::default());
        } else if let Some(block) = &mut self.translated {
            if let Some((address, encoding, text)) = parse_instruction(line) {
                block.instructions.push((address, text));
                block.sets_counting =
                    [RESUME, PAUSE].contains(&encoding).then(|| encoding == RESUME);
            }
        } else if !line.starts_with("-----") {
            eprintln!("{line}");
        }
    }

    fn enter(&mut self, host_address: Option<u64>) {
        if let Some(index) = self.entered.take() {
            let block = &mut self.blocks[index];
            block.runs += u64::from(self.counting);
            self.counting = block.sets_counting.unwrap_or(self.counting);
        }
        let Some(host_address) = host_address else { return };
        if let Some(block) = self.translated.take() {
            self.by_host_address.insert(host_address, self.blocks.len());
            self.blocks.push(block);
        }
        self.entered = self.by_host_address.get(&host_address).copied();
    }

    pub fn finish(self) -> Trace {
        let mut trace = Trace::new();
        for block in self.blocks.into_iter().filter(|block| block.runs > 0) {
            for (address, text) in block.instructions {
                trace.entry(address).or_insert(Instruction { text, runs: 0 }).runs += block.runs;
            }
        }
        trace
    }
}

/// Splits a line such as `0x80000000:  00000297  auipc  t0,0`.
fn parse_instruction(line: &str) -> Option<(u32, &str, String)> {
    let (address, rest) = line.strip_prefix("0x")?.split_once(':')?;
    let mut words = rest.split_whitespace();
    let encoding = words.next()?;
    Some((u32::from_str_radix(address, 16).ok()?, encoding, words.collect::<Vec<_>>().join(" ")))
}
