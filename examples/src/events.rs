//! An event queue: the rules say what happened, and the score and the sound each read it.

use scanbeam::prelude::*;

scanbeam::sprites!(mod coin, "assets/coin.png",
    cell = (16, 16), anchor = (8, 8), animations = [spin(0..6, 90)]);

enum Happened {
    Bounced,
    Caught { points: u32 },
    Missed,
}

/// Press A as the coin crosses the middle.
#[derive(Default)]
pub struct Events {
    events: EventQueue<Happened, 4>,
    phase: i32,
    score: u32,
}

impl Events {
    fn coin(&self) -> i32 {
        (self.phase - 120).abs() - 60
    }

    /// The rules know nothing of scores or speakers.
    fn play(&mut self, input: &Input) {
        self.phase = (self.phase + 2) % 240;
        if self.coin().abs() == 60 {
            self.events.push(Happened::Bounced);
        }
        if input.pressed(Button::A) {
            self.events.push(match self.coin().unsigned_abs() {
                off @ ..12 => Happened::Caught { points: 12 - off },
                _ => Happened::Missed,
            });
        }
    }
}

impl Game<Sound> for Events {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn update(&mut self, ctx: &mut Context<Sound>) {
        self.events.clear().expect("a tick has at most two events");
        self.play(&ctx.input);

        for event in self.events.iter() {
            match event {
                Happened::Caught { points } => self.score += points,
                Happened::Missed => self.score = 0,
                Happened::Bounced => {}
            }
        }
        for event in self.events.iter() {
            ctx.sound.play(match event {
                Happened::Bounced => &sfx::BOUNCE,
                Happened::Caught { .. } => &sfx::COIN,
                Happened::Missed => &sfx::HURT,
            });
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let text = TextStyle::new(Color::WHITE).center();
        canvas.clear(Color::hex(0x141a2e));
        canvas.look_at((0, 0));
        canvas.text(self.score, (0, -54), text.color(Color::hex(0xffc840)).zoom(3));
        canvas.fill_rounded_rect(Rect::centered((0, 0), (142, 22)), 10, Color::hex(0x283058));
        canvas.fill_rounded_rect(Rect::centered((0, 0), (24, 30)), 4, Color::hex(0x48a050));
        canvas.sprite(coin::SPIN.frame_at(canvas.time()), (self.coin(), 0));
        canvas.text("Press A when the coin\nis on the green", (0, 28), text);
    }
}
