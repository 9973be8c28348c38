//! The card and the fireworks at the end of the story.

use scanbeam::prelude::*;

const fn firework(colors: &'static [Color]) -> ParticleStyle {
    let speed = (fx!(1.6), fx!(2.2));
    ParticleStyle {
        count: 14,
        speed,
        drag: 5,
        life: (34, 44),
        colors,
        size: (4, 2),
        ..ParticleStyle::EXPLOSION
    }
}

static FIREWORKS: [ParticleStyle; 3] = [
    firework(&[Color::WHITE, Color::hex(0xFFCC44)]),
    firework(&[Color::WHITE, Color::hex(0xFF66CC)]),
    firework(&[Color::WHITE, Color::hex(0x44EEFF)]),
];

/// The ending, while it shows.
#[derive(Clone, Debug)]
pub struct Ending {
    /// In the pixels of the screen.
    pub fireworks: Particles<28>,
    /// Runs until A may close it, since the player comes here with a thumb on the buttons.
    pub hold: Timer,
    launch: Timer,
}

impl Ending {
    pub(crate) fn new() -> Self {
        Self { fireworks: Particles::new(), hold: Timer::after(200), launch: Timer::every(22) }
    }

    /// Lets a tick pass, and returns whether it stays.
    pub(crate) fn update(&mut self, ctx: &mut Context<Sound>) -> bool {
        self.hold.tick();
        self.fireworks.update();
        if self.launch.tick() {
            // They have dice of their own, since the size of the screen must not change the game.
            let mut rng = Rng::new(ctx.time.into());
            let Size { width, height } = ctx.screen;
            let at = (rng.range(20..width - 20), rng.range(30..height / 2));
            self.fireworks.emit(&FIREWORKS[ctx.time as usize % FIREWORKS.len()], at, &mut rng);
        }
        self.hold.is_running() || !ctx.input.pressed(Button::A)
    }
}
