//! Sound effects: ready ones, one of our own, and a held one that is retuned as it plays.

use scanbeam::prelude::*;

const WARP: Tone =
    Tone::new(Wave::Saw, 150, 700).slide_to(1800, 700).arpeggio(&[0, 12], 30).tremolo(50, 90);

const SOUNDS: &[(&str, Tone)] = &[
    ("coin", sfx::COIN),
    ("jump", sfx::JUMP),
    ("bounce", sfx::BOUNCE),
    ("step", sfx::STEP),
    ("laser", sfx::LASER),
    ("shot", sfx::SHOT),
    ("hit", sfx::HIT),
    ("hurt", sfx::HURT),
    ("explosion", sfx::EXPLOSION),
    ("power up", sfx::POWER_UP),
    ("win", sfx::WIN),
    ("lose", sfx::LOSE),
    ("warp", WARP),
];

/// A sound board.
#[derive(Default)]
pub struct Effects {
    chosen: usize,
    last: SoundHandle,
    sounding: bool,
    engine: SoundHandle,
    revs: i32,
}

impl Game<Sound> for Effects {
    fn update(&mut self, ctx: &mut Context<Sound>) {
        for (button, step) in [(Button::Down, 1), (Button::Up, SOUNDS.len() - 1)] {
            if ctx.input.pressed(button) {
                self.chosen = (self.chosen + step) % SOUNDS.len();
                ctx.sound.play(&sfx::BLIP);
            }
        }
        if ctx.input.pressed(Button::A) {
            self.last = ctx.sound.play(&SOUNDS[self.chosen].1);
        }
        self.sounding = ctx.sound.is_playing(self.last);

        self.revs = (self.revs + if ctx.input.held(Button::B) { 1 } else { -2 }).clamp(0, 100);
        ctx.sound.play_while(self.revs > 0, &sfx::ENGINE, &mut self.engine);
        ctx.sound.retune(self.engine, self.revs * 24);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x141a2e));
        canvas.text("A plays. Hold B to rev.", (12, 10), Color::WHITE);
        for (index, (name, _)) in SOUNDS.iter().enumerate() {
            let y = 34 + 13 * index as i32;
            if index == self.chosen {
                let color = Color::hex(if self.sounding { 0xc8503c } else { 0x34467a });
                canvas.fill_rect(Rect::new(8, y - 1, 100, 13), color);
            }
            canvas.text(name, (12, y), Color::hex(0xdce4ff));
        }
        canvas.text("engine", (130, 34), Color::hex(0xdce4ff));
        canvas.rect(Rect::new(130, 48, 102, 10), Color::GRAY);
        canvas.fill_rect(Rect::new(131, 49, self.revs, 8), Color::ORANGE);
    }
}
