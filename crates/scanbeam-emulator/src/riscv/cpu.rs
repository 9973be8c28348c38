//! Runs instructions.

use std::fmt;

use super::csr::Csrs;
use super::{Instruction, Op, SP};

const TAKEN_BRANCH_EXTRA_CYCLES: u32 = 2;
/// An estimate.
const TRAP_CYCLES: u32 = 5;

/// All that is around a [`Cpu`].
pub trait Bus {
    /// The instruction at `address`, or [`Op::Undecoded`] if [`decode`](Self::decode) has not seen it.
    fn fetch(&mut self, address: u32) -> Instruction;

    /// Prepares the instruction at `address` for `fetch`, and says whether there is code there.
    fn decode(&mut self, address: u32) -> bool;

    /// Forgets what was decoded, since the program has written code.
    fn forget_code(&mut self);

    /// Reads 1, 2 or 4 bytes for the instruction at `pc`, if there is anything at `address`.
    fn load(&mut self, address: u32, bytes: usize, pc: u32) -> Option<u32>;

    /// Writes the low 1, 2 or 4 bytes of `value`, if `address` takes them.
    fn store(&mut self, address: u32, bytes: usize, value: u32) -> Option<()>;

    /// Lets cycles pass.
    fn spend(&mut self, cycles: u32);

    /// How many have passed.
    fn cycles(&self) -> u64;

    /// Whether the CPU should stop with [`Stop::Due`] before its next instruction.
    fn is_due(&self) -> bool;

    /// Notes a new value of the stack pointer, which the instruction at `pc` gave it.
    fn move_stack(&mut self, _pointer: u32, _pc: u32) {}
}

/// Why [`Cpu::run`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The bus asked for it, or a control register was written, so an interrupt may be due.
    Due,
    /// A handler has returned.
    Returned,
    /// The program waits for an interrupt.
    Asleep,
    /// The program has passed an [`Op::Hint`] with this number.
    Hint(u32),
    /// The instruction at `pc` failed. [`Cpu::raise`] passes that on to the program.
    Exception(Exception),
}

/// What is wrong with an instruction. Numbers are addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exception {
    /// There is no code here.
    Fetch(u32),
    /// It is no instruction of this CPU.
    Illegal,
    /// It is `ebreak`.
    Breakpoint,
    /// It writes what a watchpoint guards.
    Watchpoint(u32),
    /// There is nothing to read here.
    Load(u32),
    /// There is nothing to write here.
    Store(u32),
    /// It is `ecall`.
    Call,
}

impl fmt::Display for Exception {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fetch(address) => write!(f, "a jump to {address:#x}, where there is no code"),
            Self::Illegal => f.write_str("an illegal instruction"),
            Self::Breakpoint => f.write_str("a breakpoint"),
            Self::Watchpoint(address) => write!(f, "a write to the guarded word at {address:#x}"),
            Self::Load(address) => write!(f, "a read of {address:#x}, where there is nothing"),
            Self::Store(address) => write!(f, "a write to {address:#x}, where there is no RAM"),
            Self::Call => f.write_str("a system call"),
        }
    }
}

/// The registers of a core.
#[derive(Default)]
pub struct Cpu {
    /// The address of the next instruction.
    pub pc: u32,
    /// `x0` to `x31`.
    pub registers: [u32; 32],
    /// How many instructions it has run.
    pub retired: u64,
    has_atomics: bool,
    reserved: Option<u32>,
    csrs: Csrs,
}

impl Cpu {
    /// A core that starts at `pc` with interrupts on, as an ESP32's ROM leaves it.
    pub fn new(pc: u32, has_atomics: bool) -> Self {
        let mut cpu = Self { pc, has_atomics, ..Self::default() };
        cpu.csrs.enable_interrupts();
        cpu
    }

    /// Whether it takes interrupts now.
    pub fn are_interrupts_on(&self) -> bool {
        self.csrs.are_interrupts_on()
    }

    /// Enters the handler of the interrupt with this number.
    pub fn interrupt(&mut self, number: u32, bus: &mut impl Bus) {
        self.trap(1 << 31 | number, 0, bus);
    }

    /// Enters the handler of exceptions.
    pub fn raise(&mut self, exception: Exception, bus: &mut impl Bus) {
        let (cause, value) = match exception {
            Exception::Fetch(address) => (1, address),
            Exception::Illegal => (2, 0),
            Exception::Breakpoint => (3, self.pc),
            Exception::Watchpoint(address) => (3, address),
            Exception::Load(address) => (5, address),
            Exception::Store(address) => (7, address),
            Exception::Call => (11, 0),
        };
        self.trap(cause, value, bus);
    }

    fn trap(&mut self, cause: u32, value: u32, bus: &mut impl Bus) {
        self.pc = self.csrs.enter_trap(cause, self.pc, value);
        self.reserved = None;
        bus.spend(TRAP_CYCLES);
    }

    /// Runs instructions until something else has to happen.
    pub fn run(&mut self, bus: &mut impl Bus) -> Stop {
        // A local stays in one of the host's registers.
        let mut pc = self.pc;
        let stop = loop {
            if bus.is_due() {
                break Stop::Due;
            }
            if let Err(stop) = self.step(&mut pc, bus) {
                break stop;
            }
        };
        self.pc = pc;
        stop
    }

    #[inline(always)]
    fn step(&mut self, pc: &mut u32, bus: &mut impl Bus) -> Result<(), Stop> {
        use Op::*;
        let instruction @ Instruction { op, rd, rs1, rs2, length, cycles, imm } = bus.fetch(*pc);
        let [a, b] = [rs1, rs2].map(|register| self.registers[usize::from(register & 31)]);
        let (here, constant) = (*pc, imm as u32);
        let (mut next, address) = (here.wrapping_add(length.into()), a.wrapping_add(constant));
        let mut cycles = u32::from(cycles);
        let mut branch = |is_taken: bool| {
            if is_taken {
                next = here.wrapping_add(constant);
                cycles += TAKEN_BRANCH_EXTRA_CYCLES;
            }
            0
        };
        let high_product = |a: i64, b: i64| (a.wrapping_mul(b) >> 32) as u32;
        let result = match op {
            Lui => constant,
            Auipc => here.wrapping_add(constant),
            Jal => std::mem::replace(&mut next, here.wrapping_add(constant)),
            Jalr => std::mem::replace(&mut next, address & !1),
            Beq => branch(a == b),
            Bne => branch(a != b),
            Blt => branch((a as i32) < b as i32),
            Bge => branch(a as i32 >= b as i32),
            Bltu => branch(a < b),
            Bgeu => branch(a >= b),
            Lb => load(bus, address, 1, here)? as i8 as u32,
            Lh => load(bus, address, 2, here)? as i16 as u32,
            Lw => load(bus, address, 4, here)?,
            Lbu => load(bus, address, 1, here)?,
            Lhu => load(bus, address, 2, here)?,
            Sb => self.store(bus, address, 1, b)?,
            Sh => self.store(bus, address, 2, b)?,
            Sw => self.store(bus, address, 4, b)?,
            Addi => address,
            Slti => ((a as i32) < imm).into(),
            Sltiu => (a < constant).into(),
            Xori => a ^ constant,
            Ori => a | constant,
            Andi => a & constant,
            Slli => a.wrapping_shl(constant),
            Srli => a.wrapping_shr(constant),
            Srai => (a as i32).wrapping_shr(constant) as u32,
            Add => a.wrapping_add(b),
            Sub => a.wrapping_sub(b),
            Sll => a.wrapping_shl(b),
            Slt => ((a as i32) < b as i32).into(),
            Sltu => (a < b).into(),
            Xor => a ^ b,
            Srl => a.wrapping_shr(b),
            Sra => (a as i32).wrapping_shr(b) as u32,
            Or => a | b,
            And => a & b,
            Mul => a.wrapping_mul(b),
            Mulh => high_product((a as i32).into(), (b as i32).into()),
            Mulhsu => high_product((a as i32).into(), b.into()),
            Mulhu => high_product(a.into(), b.into()),
            Div if b == 0 => u32::MAX,
            Div => (a as i32).wrapping_div(b as i32) as u32,
            Divu => a.checked_div(b).unwrap_or(u32::MAX),
            Rem if b == 0 => a,
            Rem => (a as i32).wrapping_rem(b as i32) as u32,
            Remu => a.checked_rem(b).unwrap_or(a),
            Fence => 0,
            Atomic => self.atomic(bus, constant, a, b, here)?,
            Undecoded => {
                return bus.decode(here).then_some(()).ok_or(Exception::Fetch(here).into());
            }
            Illegal => return Err(Exception::Illegal.into()),
            Ebreak => return Err(Exception::Breakpoint.into()),
            Ecall => return Err(Exception::Call.into()),
            Csr | FenceI | Mret | Wfi | Hint => {
                let stop;
                (*pc, stop) = self.system(instruction, next, bus);
                return Err(stop);
            }
        };
        self.registers[usize::from(rd & 31)] = result;
        self.registers[0] = 0;
        // An address is loaded in two steps, and the first gives only its upper bits.
        if usize::from(rd) == SP && !matches!(op, Lui | Auipc) {
            bus.move_stack(result, here);
        }
        self.retired += 1;
        *pc = next;
        bus.spend(cycles);
        Ok(())
    }

    #[inline(always)]
    fn store(&self, bus: &mut impl Bus, to: u32, bytes: usize, value: u32) -> Result<u32, Stop> {
        if self.csrs.is_watched(to) {
            return Err(Exception::Watchpoint(to).into());
        }
        bus.store(to, bytes, value).map(|()| 0).ok_or(Exception::Store(to).into())
    }

    #[cold]
    fn atomic(
        &mut self,
        bus: &mut impl Bus,
        function: u32,
        address: u32,
        operand: u32,
        pc: u32,
    ) -> Result<u32, Stop> {
        if !self.has_atomics {
            return Err(Exception::Illegal.into());
        }
        let old = load(bus, address, 4, pc)?;
        let (new, result) = match function {
            0 => (old.wrapping_add(operand), old),
            1 => (operand, old),
            // Load and reserve, and store if still reserved.
            2 => {
                self.reserved = Some(address);
                return Ok(old);
            }
            3 if self.reserved.take() == Some(address) => (operand, 0),
            3 => return Ok(1),
            4 => (old ^ operand, old),
            8 => (old | operand, old),
            12 => (old & operand, old),
            16 => ((old as i32).min(operand as i32) as u32, old),
            20 => ((old as i32).max(operand as i32) as u32, old),
            24 => (old.min(operand), old),
            28 => (old.max(operand), old),
            _ => return Err(Exception::Illegal.into()),
        };
        self.store(bus, address, 4, new).map(|_| result)
    }

    /// Runs an instruction after which the caller must look up. Returns the next one's address.
    #[cold]
    fn system(&mut self, instruction: Instruction, next: u32, bus: &mut impl Bus) -> (u32, Stop) {
        self.retired += 1;
        bus.spend(instruction.cycles.into());
        match instruction.op {
            Op::Mret => return (self.csrs.leave_trap(), Stop::Returned),
            Op::Wfi => return (next, Stop::Asleep),
            Op::Hint => return (next, Stop::Hint(instruction.imm as u32)),
            Op::FenceI => bus.forget_code(),
            _ => self.access_csr(instruction, bus.cycles()),
        }
        (next, Stop::Due)
    }

    fn access_csr(&mut self, Instruction { rd, rs1, imm, .. }: Instruction, cycles: u64) {
        let (number, funct3) = (imm as u32 & 0xfff, imm >> 12);
        let operand = if funct3 & 4 == 0 { self.registers[usize::from(rs1)] } else { rs1.into() };
        let old = match number {
            // `mcycle`, and Espressif's own counter in machine and user mode.
            0xb00 | 0x7e2 | 0x802 => cycles as u32,
            0xb02 => self.retired as u32,
            _ => self.csrs.read(number),
        };
        match funct3 & 3 {
            1 => self.csrs.write(number, operand),
            _ if rs1 == 0 => {}
            2 => self.csrs.write(number, old | operand),
            _ => self.csrs.write(number, old & !operand),
        }
        self.registers[usize::from(rd)] = old;
        self.registers[0] = 0;
    }
}

#[inline(always)]
fn load(bus: &mut impl Bus, address: u32, bytes: usize, pc: u32) -> Result<u32, Stop> {
    bus.load(address, bytes, pc).ok_or(Exception::Load(address).into())
}

impl From<Exception> for Stop {
    fn from(exception: Exception) -> Self {
        Self::Exception(exception)
    }
}
