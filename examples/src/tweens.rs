//! A tween with each ease, sent back and forth by a timer.

use scanbeam::prelude::*;

const EASES: [Ease; 6] =
    [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Overshoot, Ease::Bounce];
const COLORS: [u32; 6] = [0xf0f0f8, 0xff7060, 0xffc840, 0x68d878, 0x58c8e8, 0xc890f8];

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
        canvas.clear(Color::hex(0x141a2e));
        let Size { width, height } = canvas.size();
        let lanes = Grid::column((62, 4, (width - 66) * 5 / 6, height - 8), EASES.len());
        for (index, runner) in self.runners.iter().enumerate() {
            let (lane, color) = (lanes.cell(index), Color::hex(COLORS[index]));
            let y = lane.center().y;
            canvas.text(format_args!("{:?}", EASES[index]), (4, y - 5), color);
            let track = Rect::new(lane.x + lane.width / 10, y - 1, lane.width, 3);
            canvas.fill_rect(track, Color::hex(0x34467a));
            canvas.fill_circle((track.x + track.width * runner.value() / 100, y), 5, color);
        }
    }
}
