//! The size of a RISC-V function's stack frame, read from its code.

use scanbeam_emulator::riscv::{Instruction, Op, SP};

/// How far a function moves the stack pointer down.
pub fn frame_bytes(mut code: &[u8]) -> u64 {
    // A large frame's size is first put together in a register.
    let (mut constants, mut bytes) = ([0i32; 32], 0);
    while !code.is_empty() {
        let Instruction { op, rd, rs1, rs2, length, imm, .. } = Instruction::decode(code);
        let [rd, rs1, rs2] = [rd, rs1, rs2].map(usize::from);
        let step = match op {
            Op::Addi if (rd, rs1) == (SP, SP) => imm,
            Op::Add if (rd, rs1) == (SP, SP) => constants[rs2],
            Op::Sub if (rd, rs1) == (SP, SP) => constants[rs2].wrapping_neg(),
            _ => 0,
        };
        bytes += u64::from(step.min(0).unsigned_abs());
        constants[rd] = match op {
            _ if rd == 0 => 0,
            Op::Lui => imm,
            Op::Addi => constants[rs1].wrapping_add(imm),
            Op::Slli => constants[rs1].wrapping_shl(imm as u32),
            _ => 0,
        };
        code = code.get(length.into()..).unwrap_or_default();
    }
    bytes
}
