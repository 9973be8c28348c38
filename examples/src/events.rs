//! An event queue: the rules say what happened, and the score and the sound each read it.

use scanbeam::prelude::*;

enum Happened {
    Bounced,
    Caught { points: u32 },
    Missed,
}

/// Press A as the dot crosses the middle.
#[derive(Default)]
pub struct Events {
    events: EventQueue<Happened, 4>,
    phase: i32,
    score: u32,
}

impl Events {
    fn dot(&self) -> i32 {
        (self.phase - 120).abs() - 60
    }

    /// The rules know nothing of scores or speakers.
    fn play(&mut self, input: &Input) {
        self.phase = (self.phase + 2) % 240;
        if self.dot().abs() == 60 {
            self.events.push(Happened::Bounced);
        }
        if input.pressed(Button::A) {
            self.events.push(match self.dot().unsigned_abs() {
                off @ ..12 => Happened::Caught { points: 12 - off },
                _ => Happened::Missed,
            });
        }
    }
}

impl Game<Sound> for Events {
    const MIN_SIZE: Size = Size::new(136, 64);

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
        canvas.clear(Color::hex(0x141a2e));
        canvas.text(format_args!("A catches. Score {}", self.score), (4, 4), Color::WHITE);
        canvas.look_at((0, 0));
        canvas.fill_rect(Rect::centered((0, 0), (24, 24)), Color::hex(0x34467a));
        canvas.fill_circle((self.dot(), 0), 5, Color::ORANGE);
    }
}
