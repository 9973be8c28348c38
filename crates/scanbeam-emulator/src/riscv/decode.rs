//! From an instruction's bits to its operation, operands and cost.

use super::{bits, compressed, sign_extend};

/// An operation, by its mnemonic. A compressed instruction is the one that it stands for.
#[expect(missing_docs, reason = "the RISC-V specification defines them")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Op {
    /// Code that has not run yet.
    #[default]
    Undecoded,
    Illegal,
    /// `slti x0, x0, N`, which does nothing on a chip, and tells an emulator the number `N`.
    Hint,
    Lui, Auipc, Jal, Jalr,
    Beq, Bne, Blt, Bge, Bltu, Bgeu,
    Lb, Lh, Lw, Lbu, Lhu, Sb, Sh, Sw,
    Addi, Slti, Sltiu, Xori, Ori, Andi, Slli, Srli, Srai,
    Add, Sub, Sll, Slt, Sltu, Xor, Srl, Sra, Or, And,
    Mul, Mulh, Mulhsu, Mulhu, Div, Divu, Rem, Remu,
    /// Any atomic operation. `imm` is its `funct5`.
    Atomic,
    /// Any access to a control register. `imm` has its number, and its `funct3` from bit 12 up.
    Csr,
    Fence, FenceI, Ecall, Ebreak, Mret, Wfi,
}

/// A decoded instruction. An operand that it lacks is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Instruction {
    /// What it does.
    pub op: Op,
    /// The register that it writes.
    pub rd: u8,
    /// The first register that it reads.
    pub rs1: u8,
    /// The second.
    pub rs2: u8,
    /// Its length in bytes.
    pub length: u8,
    /// What it costs, unless it is a branch that is taken.
    pub cycles: u8,
    /// Its constant.
    pub imm: i32,
}

impl Instruction {
    /// The instruction at the start of `code`. What follows it decides whether a load stalls.
    pub fn decode(code: &[u8]) -> Self {
        let mut this = Self::alone(code);
        if matches!(this.op, Op::Lb | Op::Lh | Op::Lw | Op::Lbu | Op::Lhu) && this.rd != 0 {
            let next = Self::alone(&code[this.length.into()..]);
            this.cycles += u8::from(next.rs1 == this.rd || next.rs2 == this.rd);
        }
        this
    }

    fn alone(code: &[u8]) -> Self {
        match *code {
            [a, b, ..] if a & 3 != 3 => {
                Self { length: 2, ..compressed::decode(u16::from_le_bytes([a, b]).into()) }
            }
            [a, b, c, d, ..] => decode(u32::from_le_bytes([a, b, c, d])),
            _ => Self::ILLEGAL,
        }
    }

    pub(super) const ILLEGAL: Self = Self::new(Op::Illegal, 0, 0, 0, 0);

    pub(super) const fn new(op: Op, rd: u32, rs1: u32, rs2: u32, imm: i32) -> Self {
        let cycles = match op {
            Op::Jal | Op::Jalr | Op::Mulh | Op::Mulhsu | Op::Mulhu => 2,
            Op::Atomic | Op::Mret => 3,
            Op::Div | Op::Divu | Op::Rem | Op::Remu => 34,
            _ => 1,
        };
        Self { op, rd: rd as u8, rs1: rs1 as u8, rs2: rs2 as u8, length: 4, cycles, imm }
    }
}

fn decode(word: u32) -> Instruction {
    use Op::*;
    let (rd, rs1, rs2) = (bits(word, 7, 5), bits(word, 15, 5), bits(word, 20, 5));
    let (funct3, funct7) = (bits(word, 12, 3) as usize, word >> 25);
    let with_constant = |op| Instruction::new(op, rd, rs1, 0, word as i32 >> 20);
    let with_registers = |op| Instruction::new(op, rd, rs1, rs2, 0);
    let shift = |op| Instruction::new(op, rd, rs1, 0, rs2 as i32);
    let upper = |op| Instruction::new(op, rd, 0, 0, (word & !0xfff) as i32);
    let bare = |op| Instruction::new(op, 0, 0, 0, 0);
    match (word & 0x7f, funct3, funct7) {
        (0x37, ..) => upper(Lui),
        (0x17, ..) => upper(Auipc),
        (0x6f, ..) => {
            let high = word >> 31 << 20 | bits(word, 12, 8) << 12;
            let offset = high | bits(word, 20, 1) << 11 | bits(word, 21, 10) << 1;
            Instruction::new(Jal, rd, 0, 0, sign_extend(offset, 21))
        }
        (0x67, 0, _) => with_constant(Jalr),
        (0x63, ..) => {
            let op = [Beq, Bne, Illegal, Illegal, Blt, Bge, Bltu, Bgeu][funct3];
            let high = word >> 31 << 12 | bits(word, 7, 1) << 11;
            let offset = high | bits(word, 25, 6) << 5 | bits(word, 8, 4) << 1;
            Instruction::new(op, 0, rs1, rs2, sign_extend(offset, 13))
        }
        (0x03, ..6, _) => with_constant([Lb, Lh, Lw, Illegal, Lbu, Lhu][funct3]),
        (0x23, ..3, _) => {
            Instruction::new([Sb, Sh, Sw][funct3], 0, rs1, rs2, sign_extend(funct7 << 5 | rd, 12))
        }
        (0x13, 1, 0) => shift(Slli),
        (0x13, 5, 0) => shift(Srli),
        (0x13, 5, 0x20) => shift(Srai),
        (0x13, 2, _) if rd == 0 && rs1 == 0 => with_constant(Hint),
        (0x13, ..) => with_constant([Addi, Illegal, Slti, Sltiu, Xori, Illegal, Ori, Andi][funct3]),
        (0x33, _, 0) => with_registers([Add, Sll, Slt, Sltu, Xor, Srl, Or, And][funct3]),
        (0x33, _, 1) => with_registers([Mul, Mulh, Mulhsu, Mulhu, Div, Divu, Rem, Remu][funct3]),
        (0x33, 0, 0x20) => with_registers(Sub),
        (0x33, 5, 0x20) => with_registers(Sra),
        (0x2f, 2, _) => Instruction::new(Atomic, rd, rs1, rs2, (word >> 27) as i32),
        (0x0f, 0, _) => bare(Fence),
        (0x0f, 1, _) => bare(FenceI),
        (0x73, 0, _) => bare(match word {
            0x0000_0073 => Ecall,
            0x0010_0073 => Ebreak,
            0x3020_0073 => Mret,
            0x1050_0073 => Wfi,
            _ => Illegal,
        }),
        (0x73, 1..=3 | 5.., _) => {
            Instruction::new(Csr, rd, rs1, 0, (word >> 20 | (funct3 as u32) << 12) as i32)
        }
        _ => Instruction::ILLEGAL,
    }
}
