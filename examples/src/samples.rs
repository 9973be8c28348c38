//! Sound from files: effects from WAV files, a loop that is retuned, and music from an Ogg file.

use scanbeam::prelude::*;

scanbeam::sample!(mod chime, "assets/sounds/chime.wav");
scanbeam::sample!(mod knock, "assets/sounds/knock.wav");
scanbeam::sample!(mod boom, "assets/sounds/boom.wav");
// This file has loop points, so it plays until it is stopped.
scanbeam::sample!(mod motor, "assets/sounds/motor.wav");
scanbeam::music!(mod music_box, "assets/sounds/music_box.ogg");

const PADS: [(Button, &str, Sample); 3] = [
    (Button::Left, "Left: knock", knock::SAMPLE),
    (Button::Up, "Up: a rising chime", chime::SAMPLE.volume(70)),
    (Button::Right, "Right: boom", boom::SAMPLE.essential()),
];

/// A sound board of recordings.
#[derive(Default)]
pub struct Samples {
    handles: [SoundHandle; 3],
    sounding: [bool; 3],
    chimes: i32,
    motor: SoundHandle,
    revs: i32,
    has_music: bool,
}

impl Game<Sound> for Samples {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn start(&mut self, ctx: &mut Context<Sound>) {
        ctx.sound.fade_in_music(&music_box::SONG, 500);
    }

    fn update(&mut self, ctx: &mut Context<Sound>) {
        for (index, (button, _, sample)) in PADS.iter().enumerate() {
            if ctx.input.pressed(*button) {
                let cents = if *button == Button::Up { self.chimes * 200 } else { 0 };
                self.handles[index] = ctx.sound.play(&sample.transpose(cents));
            }
            self.sounding[index] = ctx.sound.is_playing(self.handles[index]);
        }
        if ctx.input.pressed(Button::Up) {
            self.chimes = (self.chimes + 1) % 5;
        }

        self.revs = (self.revs + if ctx.input.held(Button::B) { 1 } else { -2 }).clamp(0, 100);
        ctx.sound.play_while(self.revs > 0, &motor::SAMPLE, &mut self.motor);
        ctx.sound.retune(self.motor, self.revs * 18);

        if ctx.input.pressed(Button::A) {
            if self.has_music {
                ctx.sound.fade_out_music(800);
            } else {
                ctx.sound.play_music(&music_box::SONG);
            }
        }
        self.has_music = ctx.sound.is_music_playing();
    }

    fn draw(&self, canvas: &mut Canvas) {
        let theme = Theme::DEFAULT;
        canvas.clear(theme.panel);
        let rows = Grid::column(canvas.view().grown(-4), 6).gap(3);
        theme.label(canvas, rows.cell(0), "Sounds from files");
        let pads = PADS.iter().map(|pad| pad.1).zip(self.sounding);
        let others = [("Hold B: motor", self.revs > 0), ("A: music on and off", self.has_music)];
        for (row, (name, is_sounding)) in (1..).zip(pads.chain(others)) {
            theme.button(canvas, rows.cell(row), name, is_sounding);
        }
    }
}
