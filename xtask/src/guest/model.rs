//! Runs a guest on the virtual board's CPU, with a machine around it like QEMU's.

use anyhow::{Result, bail};
use object::{File, Object, ObjectSegment};
use scanbeam_emulator::riscv::{A0, Bus, Cpu, Exception, Instruction, Stop};

use super::{INPUT_ADDRESS, framed};

const START: u32 = 0x8000_0000;
const BYTES: usize = 192 << 20;

struct Machine {
    memory: Vec<u8>,
    /// Code may be anywhere, so it is decoded into a table that addresses share.
    decoded: Vec<(u32, Instruction)>,
}

impl Machine {
    fn bytes(&mut self, address: u32, count: usize) -> Option<&mut [u8]> {
        self.memory.get_mut(address.wrapping_sub(START) as usize..)?.get_mut(..count)
    }

    fn slot(&mut self, address: u32) -> &mut (u32, Instruction) {
        &mut self.decoded[address as usize / 2 % (1 << 18)]
    }
}

impl Bus for Machine {
    fn fetch(&mut self, address: u32) -> Instruction {
        let (owner, instruction) = *self.slot(address);
        if owner == address { instruction } else { Instruction::default() }
    }

    fn decode(&mut self, address: u32) -> bool {
        let instruction = self.bytes(address, 8).map(|code| Instruction::decode(code));
        instruction.map(|instruction| *self.slot(address) = (address, instruction)).is_some()
    }

    fn forget_code(&mut self) {
        self.decoded.fill(Default::default());
    }

    fn load(&mut self, address: u32, bytes: usize, _: u32) -> Option<u32> {
        let mut word = [0; 4];
        word[..bytes].copy_from_slice(self.bytes(address, bytes)?);
        Some(u32::from_le_bytes(word))
    }

    fn store(&mut self, address: u32, bytes: usize, value: u32) -> Option<()> {
        self.bytes(address, bytes)?.copy_from_slice(&value.to_le_bytes()[..bytes]);
        Some(())
    }

    fn spend(&mut self, _: u32) {}

    fn cycles(&self) -> u64 {
        0
    }

    fn is_due(&self) -> bool {
        false
    }
}

/// Returns what the guest printed.
pub fn run(elf: &[u8], input: &[u8]) -> Result<String> {
    let elf = File::parse(elf)?;
    let mut machine =
        Machine { memory: vec![0; BYTES], decoded: vec![Default::default(); 1 << 18] };
    // The start-up code copies the variables from where they are stored.
    let File::Elf32(headers) = &elf else { bail!("a guest is a 32-bit program") };
    for segment in headers.segments() {
        let address = segment.elf_program_header().p_paddr.get(headers.endian());
        let data = segment.data()?;
        machine
            .bytes(address, data.len())
            .into_iter()
            .for_each(|place| place.copy_from_slice(data));
    }
    let input = framed(input);
    machine
        .bytes(INPUT_ADDRESS, input.len())
        .into_iter()
        .for_each(|place| place.copy_from_slice(&input));

    let (mut cpu, mut output) = (Cpu::new(elf.entry() as u32, true), Vec::new());
    loop {
        match cpu.run(&mut machine) {
            Stop::Exception(Exception::Breakpoint) => {
                // Semihosting: an operation's number, and the address of its arguments.
                let (operation, block) = (cpu.registers[A0], cpu.registers[A0 + 1]);
                let [_, text, length] =
                    [0, 4, 8].map(|at| machine.load(block.wrapping_add(at), 4, 0).unwrap_or(0));
                cpu.registers[A0] = match operation {
                    0x01 => 1,
                    0x05 => {
                        output.extend(
                            machine.bytes(text, length as usize).unwrap_or_default().iter(),
                        );
                        0
                    }
                    0x18 | 0x20 => return Ok(String::from_utf8(output)?),
                    _ => 0,
                };
                cpu.pc += 4;
            }
            Stop::Exception(exception) => bail!("the guest met {exception} at {:#x}", cpu.pc),
            _ => {}
        }
    }
}
