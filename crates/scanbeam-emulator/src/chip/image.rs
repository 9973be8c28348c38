//! Finds the program in flash, as the boot loader does.

use anyhow::{Context, Result, ensure};

use crate::layout::Layout;
use crate::time::Cycles;

const PARTITION_TABLE: usize = 0x8000;
const HEADER_BYTES: usize = 24;

pub struct Image<'a> {
    pub entry: u32,
    /// Each part's address and content.
    pub segments: Vec<(u32, &'a [u8])>,
    /// The period of the flash's clock.
    pub flash_clock: Cycles,
    /// Whether flash is read on four wires, and not two.
    pub is_quad: bool,
}

fn word(bytes: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?))
}

impl<'a> Image<'a> {
    pub fn find(flash: &'a [u8], layout: &Layout) -> Result<Self> {
        let entries = flash.get(PARTITION_TABLE..).unwrap_or_default().chunks_exact(32);
        let mut entries = entries.take_while(|entry| entry.starts_with(&[0xaa, 0x50]));
        let start = entries.find(|entry| entry[2] == 0).and_then(|entry| word(entry, 4));
        let program = start.and_then(|start| flash.get(start as usize..));
        let program = program.context("it has no partition table that names a program")?;
        let header = program.first_chunk::<HEADER_BYTES>().filter(|header| header[0] == 0xe9);
        let header = header.context("its partition holds no program")?;
        let id = u16::from_le_bytes([header[12], header[13]]);
        ensure!(id == layout.id, "it was not built for the {}", layout.chip.name());

        let (mut segments, mut end) = (Vec::new(), HEADER_BYTES);
        for _ in 0..header[1] {
            let segment = word(program, end)
                .zip(word(program, end + 4))
                .and_then(|(at, bytes)| Some((at, program.get(end + 8..)?.get(..bytes as usize)?)));
            let segment = segment.context("it is cut short")?;
            end += 8 + segment.1.len();
            segments.push(segment);
        }
        let bytes = segments.iter().flat_map(|segment| segment.1);
        let checksum = bytes.fold(0xef, |sum, byte| sum ^ byte);
        ensure!(program.get(end | 15) == Some(&checksum), "its checksum is wrong");

        // The C6 has no code for 40 MHz, and takes that one to mean 80.
        let flash_clock = match header[3] & 15 {
            0 if !layout.is_c6() => 4,
            1 => 6,
            2 => 8,
            _ => 2,
        };
        let entry = word(header, 4).unwrap_or_default();
        Ok(Self { entry, segments, flash_clock, is_quad: header[2] < 2 })
    }
}
