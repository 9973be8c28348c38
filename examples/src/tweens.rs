//! A tween at each pace, sent back and forth by a timer.

use scanbeam::prelude::*;

const EASES: [Ease; 6] =
    [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Overshoot, Ease::Bounce];

/// Six runners and their starter.
pub struct Race {
    runners: [Tween<i32>; 6],
    starter: Timer,
}

impl Default for Race {
    fn default() -> Self {
        let runners = EASES.map(|ease| Tween::new(0, 100, 60).ease(ease));
        Self { runners, starter: Timer::every(ticks_in(1500)) }
    }
}

impl Game for Race {
    const MIN_SIZE: Size = Size::new(160, 128);

    fn update(&mut self, _: &mut Context) {
        let is_due = self.starter.update();
        for runner in &mut self.runners {
            runner.update();
            if is_due {
                runner.head_for(100 - runner.value(), 60);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x203040));
        let lanes = Grid::column(Rect::centered(canvas.view().center(), (120, 120)), EASES.len());
        for (index, runner) in self.runners.iter().enumerate() {
            let lane = lanes.cell(index);
            canvas.text(format_args!("{:?}", EASES[index]), lane.top_left(), Color::GRAY);
            let x = lane.x + lane.width * runner.value() / 100;
            canvas.fill_circle((x, lane.y + 14), 4, Color::ORANGE);
        }
    }
}
