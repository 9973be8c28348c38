//! A game whose frame rate can be worked out on paper, to check the model against.

#![no_std]
#![no_main]

use core::arch::asm;

use scanbeam_core::prelude::*;

scanbeam_guest::main!(scanbeam_guest::play::<Known, _>);

/// While A is held every frame is all new. While B is, `draw` takes four million instructions.
#[derive(Default)]
struct Known {
    shade: u8,
    is_slow: bool,
}

impl Game for Known {
    fn update(&mut self, ctx: &mut Context) {
        self.shade = self.shade.wrapping_add(if ctx.input.held(Button::A) { 16 } else { 0 });
        self.is_slow = ctx.input.held(Button::B);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::rgb(self.shade, 0, 0));
        if self.is_slow {
            // SAFETY: touches one register.
            unsafe { asm!("2: addi {0}, {0}, -1", "bnez {0}, 2b", inout(reg) 2_000_000 => _) };
        }
    }
}
