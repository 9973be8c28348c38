//! A song of four tracks, which can be paused, faded and hurried while it plays.

use scanbeam::prelude::*;

const THEME: Song = song! {
    tempo: 128,
    instruments::LEAD => "
        a4 - c5 e5 - d5 c5 d5 | c5 - a4 - - . a4 c5 | e5 - g5 e5 - d5 c5 e5 | d5 - - - . b4 c5 d5 |
        e5 - a5 g5 - e5 d5 e5 | c5 - f5 - - e5 d5 c5 | b4 - d5 g5 - f5 e5 d5 |
        /16 e5 f5 e5 d5 /4 b4 g#4 . |",
    instruments::BASS => "
        [a2 a3]4 | [f2 f3]4 | [c3 c4]4 | [g2 g3]4 |
        [a2 a3]4 | [f2 f3]4 | [g2 g3]4 | [e2 e3]3 g#2 b2 |",
    // Four bars, so it plays twice each time round.
    drums::KIT => "[k h s h k k s h |]3 k h s h /16 k . s . s s t t |",
    instruments::PLUCK => "/16 @60
        [a3 c4 e4 c4]4 | [a3 c4 f4 c4]4 | [g3 c4 e4 c4]4 | [g3 b3 d4 b3]4 |
        [a3 c4 e4 c4]4 | [a3 c4 f4 c4]4 | [g3 b3 d4 b3]4 | [g#3 b3 e4 b3]4 |",
};

/// A music player.
pub struct Music {
    wanted: bool,
    paused: bool,
    speed: i32,
    volume: i32,
}

impl Default for Music {
    fn default() -> Self {
        Self { wanted: true, paused: false, speed: 100, volume: 100 }
    }
}

impl Game<Sound> for Music {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn update(&mut self, ctx: &mut Context<Sound>) {
        self.wanted ^= ctx.input.pressed(Button::B);
        if !self.wanted {
            ctx.sound.fade_out_music(1500);
        } else if !ctx.sound.is_music_playing() {
            ctx.sound.fade_in_music(&THEME, 300);
            self.paused = false;
        }

        self.paused ^= ctx.input.pressed(Button::A);
        if self.paused {
            ctx.sound.pause_music();
        } else {
            ctx.sound.resume_music();
        }

        self.speed = (self.speed + ctx.input.dpad().x).clamp(50, 200);
        self.volume = (self.volume - ctx.input.dpad().y).clamp(0, 100);
        ctx.sound.set_music_speed(Fixed::ratio(self.speed, 100));
        ctx.sound.set_music_volume(self.volume);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let theme = Theme::DEFAULT;
        let text = TextStyle::new(theme.text).center();
        canvas.clear(theme.panel);
        canvas.look_at((0, 0));
        let state = match (self.wanted, self.paused) {
            (false, _) => "Stopped",
            (true, true) => "Paused",
            (true, false) => "Playing",
        };
        canvas.text(state, (0, -58), text.color(theme.accent).zoom(2));
        canvas.text("A: pause   B: fade out or in", (0, -28), text);
        let dials =
            [("Left, Right: speed", self.speed, 200), ("Up, Down: volume", self.volume, 100)];
        for ((name, percent, most), y) in dials.into_iter().zip([-4, 28]) {
            canvas.text(format_args!("{name} {percent}%"), (0, y), text);
            theme.bar(canvas, (-70, y + 14, 140, 9), Fixed::ratio(percent, most));
        }
    }
}
