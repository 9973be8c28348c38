//! Sound effects: ready ones, one of our own, and a held one that is retuned as it plays.

use scanbeam::prelude::*;

const WARP: Tone =
    Tone::new(Wave::Saw, 150, 700).slide_to(1800, 700).arpeggio(&[0, 12], 30).tremolo(50, 90);

const SOUNDS: &[(&str, Tone)] = &[
    ("confirm", sfx::CONFIRM),
    ("cancel", sfx::CANCEL),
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
    const MIN_SIZE: Size = Size::new(160, 128);

    fn update(&mut self, ctx: &mut Context<Sound>) {
        let moves = [(Button::Left, -1), (Button::Right, 1), (Button::Up, -3), (Button::Down, 3)];
        for (button, step) in moves {
            if ctx.input.pressed(button) {
                self.chosen = (self.chosen as i32 + step).rem_euclid(SOUNDS.len() as i32) as usize;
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
        let lit = Theme { accent: Color::hex(0xff7050), ..Theme::DEFAULT };
        let theme = if self.sounding { lit } else { Theme::DEFAULT };
        let Size { width, height } = canvas.size();
        canvas.clear(theme.panel);
        theme.label(canvas, (0, 1, width, 15), "D-pad: choose   A: play");
        let pads = Grid::new((2, 17, width - 4, height - 36), 3, SOUNDS.len()).gap(2);
        for (index, (name, _)) in SOUNDS.iter().enumerate() {
            theme.button(canvas, pads.cell(index), name, index == self.chosen);
        }
        canvas.text("Hold B: engine", (4, height - 14), theme.text);
        theme.bar(canvas, (84, height - 13, width - 88, 9), Fixed::ratio(self.revs, 100));
    }
}
