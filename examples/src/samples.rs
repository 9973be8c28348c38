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
    (Button::Up, "Up: chime, higher each time", chime::SAMPLE.volume(70)),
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
        canvas.clear(Color::hex(0x141a2e));
        canvas.text("Sounds from files", (12, 10), Color::WHITE);
        let width = canvas.size().width - 16;
        let pads =
            PADS.iter().zip(self.sounding).map(|(pad, on)| (pad.1, if on { 100 } else { 0 }));
        let music = ("A: music on and off", if self.has_music { 100 } else { 0 });
        for (row, (name, percent)) in (0..).zip(pads.chain([("Hold B: motor", self.revs), music])) {
            let bar = Rect::new(8, 30 + 19 * row, width, 16);
            canvas.fill_rect(bar, Color::hex(0x34467a));
            canvas.fill_rect(Rect { width: width * percent / 100, ..bar }, Color::hex(0xc8503c));
            canvas.text(name, (12, bar.y + 3), Color::hex(0xdce4ff));
        }
    }
}
