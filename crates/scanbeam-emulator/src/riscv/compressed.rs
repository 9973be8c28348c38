//! The 16-bit forms of common instructions.

use super::{Instruction, Op, bits, sign_extend};

/// Gathers a constant whose bits are scattered. `places` says where each bit of the instruction
/// goes, from bit `top` down, as the specification's tables do.
fn gather(half: u32, top: u32, places: &[u32]) -> u32 {
    places.iter().zip((0..=top).rev()).map(|(place, bit)| bits(half, bit, 1) << place).sum()
}

pub fn decode(half: u32) -> Instruction {
    use Op::*;
    let (ra, sp, new) = (super::RA as u32, super::SP as u32, Instruction::new);
    let (rd, rs2) = (bits(half, 7, 5), bits(half, 2, 5));
    // Three bits name one of the registers 8 to 15.
    let (short_rs1, short_rs2) = (8 + bits(half, 7, 3), 8 + bits(half, 2, 3));
    let small = sign_extend(bits(half, 12, 1) << 5 | rs2, 6);
    let word_offset = (gather(half, 12, &[5, 4, 3]) | gather(half, 6, &[2, 6])) as i32;
    let jump = sign_extend(gather(half, 12, &[11, 4, 9, 8, 10, 6, 7, 3, 2, 1, 5]), 12);
    let branch = sign_extend(gather(half, 12, &[8, 4, 3]) | gather(half, 6, &[7, 6, 2, 1, 5]), 9);
    match (half & 3, half >> 13) {
        (0, 0) => match gather(half, 12, &[5, 4, 9, 8, 7, 6, 2, 3]) {
            0 => Instruction::ILLEGAL,
            offset => new(Addi, short_rs2, sp, 0, offset as i32),
        },
        (0, 2) => new(Lw, short_rs2, short_rs1, 0, word_offset),
        (0, 6) => new(Sw, 0, short_rs1, short_rs2, word_offset),
        (1, 0) => new(Addi, rd, rd, 0, small),
        (1, 1) => new(Jal, ra, 0, 0, jump),
        (1, 2) => new(Addi, rd, 0, 0, small),
        (1, 3) if small == 0 => Instruction::ILLEGAL,
        (1, 3) if rd == sp => {
            let offset = gather(half, 12, &[9]) | gather(half, 6, &[4, 6, 8, 7, 5]);
            new(Addi, sp, sp, 0, sign_extend(offset, 10))
        }
        (1, 3) => new(Lui, rd, 0, 0, small << 12),
        (1, 4) => match (bits(half, 10, 2), small) {
            (0, 0..) => new(Srli, short_rs1, short_rs1, 0, small),
            (1, 0..) => new(Srai, short_rs1, short_rs1, 0, small),
            (2, _) => new(Andi, short_rs1, short_rs1, 0, small),
            (3, 0..) => {
                let op = [Sub, Xor, Or, And][bits(half, 5, 2) as usize];
                new(op, short_rs1, short_rs1, short_rs2, 0)
            }
            _ => Instruction::ILLEGAL,
        },
        (1, 5) => new(Jal, 0, 0, 0, jump),
        (1, 6) => new(Beq, 0, short_rs1, 0, branch),
        (1, 7) => new(Bne, 0, short_rs1, 0, branch),
        (2, 0) if small >= 0 => new(Slli, rd, rd, 0, small),
        (2, 2) if rd != 0 => {
            let offset = gather(half, 12, &[5]) | gather(half, 6, &[4, 3, 2, 7, 6]);
            new(Lw, rd, sp, 0, offset as i32)
        }
        (2, 4) => match (bits(half, 12, 1), rd, rs2) {
            (0, 0, 0) => Instruction::ILLEGAL,
            (0, _, 0) => new(Jalr, 0, rd, 0, 0),
            (0, ..) => new(Add, rd, 0, rs2, 0),
            (_, 0, 0) => new(Ebreak, 0, 0, 0, 0),
            (_, _, 0) => new(Jalr, ra, rd, 0, 0),
            _ => new(Add, rd, rd, rs2, 0),
        },
        (2, 6) => new(Sw, 0, sp, rs2, gather(half, 12, &[5, 4, 3, 2, 7, 6]) as i32),
        _ => Instruction::ILLEGAL,
    }
}
